"""This module defines the ways of saying no. A refusal changes nothing, and is shown privately."""

from collections.abc import Sequence

from bot.i18n.message import Message
from bot.i18n.translator import ENGLISH, Translator

TOO_BUSY = Message("The bot is too busy right now, so nothing was changed. Try again in a moment.")
_NO_DATABASE = Message(
    "The bot can't use its database right now, so nothing was changed and nothing was lost. "
    "Try again in a moment."
)


class Refusal(Exception):
    """A refusal carries a message and its values. Whoever shows it chooses the language."""

    def __init__(self, message: str | Message, /, **values: object) -> None:
        self.message = Message(message, **values) if isinstance(message, str) else message

    def told(self, t: Translator) -> str:
        return t(self.message)

    def __str__(self) -> str:
        return self.told(ENGLISH)


class Contradictions(Refusal):
    """Several things are wrong at once."""

    def __init__(self, heading: Message, reasons: Sequence[Message]) -> None:
        super().__init__(heading)
        self.reasons = reasons

    def told(self, t: Translator) -> str:
        return "\n- ".join(map(t, (self.message, *self.reasons)))


class Outdated(Refusal):
    """The click came from a screen that the table has moved on from."""


class ShardTakenOver(Exception):
    """Another process has the server, and whatever this one said could be untrue."""


class DoubleTap(Exception):
    """The press was the second half of a double tap. It is acknowledged, and nothing is said."""


class OtherBet(Refusal):
    """The bet is impossible, but any of `offers` would do."""

    def __init__(self, message: Message, *, offers: Sequence[int]) -> None:
        super().__init__(message)
        self.offers = offers


class TableFull(Refusal):
    """There is no seat for a bet of `chips`, but a solo table would take it."""

    def __init__(self, message: Message, *, chips: int) -> None:
        super().__init__(message)
        self.chips = chips


class Broke(Refusal):
    """The player cannot afford the minimum bet, and may take a top-up."""

    def __init__(self, message: Message, *, top_up: int) -> None:
        super().__init__(message)
        self.top_up = top_up


class NotSaved(Refusal):
    def __init__(self, message: Message = _NO_DATABASE) -> None:
        super().__init__(message)


class DamagedTable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "This table's saved data is damaged. Ask an admin to use `/casino close`, which "
                "clears the table and returns every bet."
            )
        )


class DamagedTournament(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "This tournament's saved data is damaged. Ask an admin to use `/tournament "
                "cancel`, "
                "which clears it and returns every entry fee."
            )
        )
