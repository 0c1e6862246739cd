"""These types tell the translator how to format a value in a message."""

from dataclasses import dataclass

_STAND_IN = "\x1f#"  # a control character, which no name from Discord or a file starts with


@dataclass(frozen=True, slots=True)
class Chips:
    """This amount is shown with its unit: 1,000 chips."""

    count: float  # a fraction only as an average


class Currency:
    """This value is shown as the server's own word or emoji for chips, with no amount."""


CURRENCY = Currency()


@dataclass(frozen=True, slots=True)
class Signed:
    """This gain or loss is shown with its sign: +100, −50 or ±0."""

    amount: float
    decimals: int = 0


@dataclass(frozen=True, slots=True)
class Percent:
    fraction: float
    decimals: int


@dataclass(frozen=True, slots=True)
class Duration:
    seconds: float


@dataclass(frozen=True, slots=True)
class Moment:
    """A moment is shown relative to each reader's present time."""

    timestamp: float


@dataclass(frozen=True, slots=True)
class DateAndTime:
    """This moment is shown with its weekday, date and time, in each reader's own time zone."""

    timestamp: float


@dataclass(frozen=True, slots=True)
class Name:
    """A person chose this name, so it must stay plain text. It is empty once they are forgotten."""

    display_name: str


def stand_in_name(user_id: int) -> str:
    """Return the name to store until the bot sees the real one. It shows as "Player 1234"."""
    return _STAND_IN + str(user_id)[-4:]


def stand_in_digits(name: str) -> str:
    """Return the digits of a stand-in name, or an empty string for a real name."""
    return name.removeprefix(_STAND_IN) if name.startswith(_STAND_IN) else ""
