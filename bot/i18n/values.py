"""Values that a message shows in a way of their own."""

from dataclasses import dataclass

_STAND_IN = "\x1f#"  # a control character, which no name from Discord or a file starts with


@dataclass(frozen=True, slots=True)
class Chips:
    """An amount with its unit: 1,000 chips."""

    count: float  # a fraction only as an average


@dataclass(frozen=True, slots=True)
class Signed:
    """A gain or a loss: +100, −50 or ±0."""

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
    """A time that each reader sees relative to their own now."""

    timestamp: float


@dataclass(frozen=True, slots=True)
class Name:
    """A person's own choice of name, which must stay plain text. Empty once they are forgotten."""

    display_name: str


def stand_in_name(user_id: int) -> str:
    """Stored for someone whose name the bot has yet to see. It shows as "Player 1234"."""
    return _STAND_IN + str(user_id)[-4:]


def stand_in_digits(name: str) -> str:
    """Empty for a real name."""
    return name.removeprefix(_STAND_IN) if name.startswith(_STAND_IN) else ""
