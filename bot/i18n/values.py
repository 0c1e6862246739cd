"""Values that a message shows in a way of their own."""

from dataclasses import dataclass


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
