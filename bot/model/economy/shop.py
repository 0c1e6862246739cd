"""This module describes roles that are for sale, and those that have been paid for."""

from typing import NamedTuple

MAX_LISTINGS = 25  # what a menu holds
MAX_DAYS = 365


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
    """A purchase is kept only while it has to be settled, or its role has to be taken back."""

    id: int  # the interaction
    holder: MemberRole
    account: int
    price: int
    days: int
    season: int
    joined_at: float  # tells this membership from a later one
    pending: bool  # paid for, and not known to be given
    due_at: float
