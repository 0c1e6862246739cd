"""What a server's admins choose."""

from dataclasses import dataclass

from bot.game import PRESETS, Rules

MAX_SEATS = 7


@dataclass(frozen=True, slots=True)
class Settings:
    rules: Rules = PRESETS["classic"]
    hints: bool = True
    min_bet: int = 10
    max_bet: int = 100_000
    seats: int = MAX_SEATS
    turn_seconds: int = 45
    starting_chips: int = 1_000
    daily_chips: int = 500
    time_zone: str = "UTC"
    gift_limit: int = 1_000


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    settings: Settings
    season: int
