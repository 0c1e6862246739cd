"""This module describes roles that are for sale, and those that have been paid for."""

import math
from typing import NamedTuple

MAX_LISTINGS = 25  # what a menu holds
MAX_DAYS = 365
NEVER = math.inf  # when a permanent role is due
ANY_MEMBERSHIP = 0.0  # as `joined_at`, while it is not known which membership has the role


class Offer(NamedTuple):
    role_id: int
    price: int
    days: int  # 0: for good


class Listing(NamedTuple):
    offer: Offer
    admin_id: int | None  # on whose rank it is sold; None once they are forgotten


class MemberRole(NamedTuple):
    """A `MemberRole` identifies one role of one member."""

    server_id: int
    user_id: int
    role_id: int


class Purchase(NamedTuple):
    """A purchase is kept until it is refunded, its role ends, or its buyer is forgotten."""

    id: int  # the interaction
    holder: MemberRole
    account: int
    price: int
    days: int
    season: int
    joined_at: float  # tells this membership from a later one
    pending: bool  # paid for, and not known to be given
    due_at: float

    def is_owed(self, joined_at: float, now: float) -> bool:
        """Return whether the buyer has left, which takes all roles, and rejoined before its end."""
        return not self.pending and self.due_at > now and joined_at > self.joined_at + 1
