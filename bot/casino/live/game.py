"""This module defines all that the rest of the casino knows about a kind of game."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from bot.casino.transaction import Transaction
from bot.model.live import Cause, LiveView, Place, Wait

GameTx = TypeVar("GameTx", covariant=True)
View = TypeVar("View", bound=LiveView, covariant=True)


class ChipHolder(Protocol):
    """A chip holder is anything that holds players' chips.

    `bot.storage.audit` lists how each is checked.
    """

    def end_some(self, tx: Transaction, server_id: int, cause: Cause) -> bool:
        """Settle or refund as many of a server's games as one job may.

        Return True if none is left.
        """

    def drop_channel(self, tx: Transaction, server_id: int, channel_id: int) -> bool:
        """Do as `end_some` does for the games of a deleted channel, and show nothing."""

    def drop_player(self, tx: Transaction, server_id: int, account: int) -> None:
        """Take out of play someone who is blocked, on a break or being forgotten."""

    def after_restore(self, tx: Transaction) -> None:
        """Replace whatever secrets outlive `end_some`, since a backup's may be known by now."""


class Game(ChipHolder, Protocol[GameTx, View]):
    """A game is a kind of chip holder that has a public message and a clock."""

    view_type: type
    ends_if_never_shown: bool  # or else it waits for as long as Discord keeps failing

    def open(self, tx: Transaction, place: Place) -> GameTx:
        """Open the game for a player's press, or refuse if it is over."""

    def view(self, tx: Transaction, place: Place) -> View | None: ...

    def unfinished(self, tx: Transaction) -> Iterable[View]:
        """Return the games that have a wait, or whose last change may not have been shown."""

    def expire(self, tx: Transaction, place: Place, wait: Wait) -> None:
        """Play on for whoever let `wait` run out, unless the game has moved on."""

    def abandon(self, tx: Transaction, place: Place, unseen_round: int | None) -> None:
        """End a game that cannot be shown. Nobody has seen the cards of `unseen_round`."""

    def remember(self, tx: Transaction, place: Place, **fields: Any) -> None:
        """Store facts about the game's messages, which change nothing on its screen."""
