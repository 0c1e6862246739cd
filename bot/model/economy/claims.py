"""This module holds the rules for free chips: the daily claim and the top-up."""

from dataclasses import dataclass

from bot.model.calendar import DAY, HOUR, believed, day_of, made_at, next_midnight
from bot.model.settings import Settings

STREAK_DAYS = 10  # that it takes a streak to double the daily chips
TOP_UP_CHIPS, TOP_UP_SECONDS = 100, HOUR
GIVING_OPENS_SECONDS = DAY
USUAL_BET = 100


@dataclass(slots=True)
class Claims:
    """Claims record when an account last took free chips, and when it first played."""

    daily_at: float
    daily_due: float  # the next midnight, in the time zone of that moment
    daily_streak: int
    top_up_at: float
    first_round_at: float | None

    def next_daily(self, now: float, zone: str) -> float:
        """Return when the next daily claim opens.

        The day must have ended in both the old time zone and the new, so a change gains nothing.
        """
        if not believed(self.daily_at, now):
            return 0
        return max(self.daily_due, next_midnight(self.daily_at, zone))

    def next_top_up(self, now: float) -> float:
        return believed(self.top_up_at, now) + TOP_UP_SECONDS

    def claim_daily(self, now: float, zone: str) -> None:
        days_since = (day_of(now, zone) - day_of(self.daily_at, zone)).days
        unbroken = days_since <= 1 or now < self.daily_due + DAY
        self.daily_streak = self.daily_streak + 1 if unbroken else 1
        self.daily_at, self.daily_due = now, next_midnight(now, zone)


@dataclass(frozen=True, slots=True)
class Daily:
    """A `Daily` says what one daily claim paid, and when the next one opens."""

    chips: int
    bonus: int
    streak: int
    balance: int
    next_at: float
    small_bet: int | None = None  # to offer, if they can bet


def streak_bonus(streak: int, daily_chips: int) -> int:
    return daily_chips * min(streak - 1, STREAK_DAYS) // STREAK_DAYS


def old_enough_at(user_id: int, settings: Settings) -> float:
    """Return when a Discord account is old enough for free chips and gifts."""
    days = settings.account_age_days
    return made_at(user_id) + days * DAY if days else 0


def small_bet(balance: int, settings: Settings) -> int | None:
    """Return a bet that leaves most of a balance for later, or None if no bet is in reach."""
    if balance < settings.min_bet:
        return None
    return max(settings.min_bet, min(balance // 10, USUAL_BET, settings.max_bet))


def top_up_chips(settings: Settings) -> int:
    return max(TOP_UP_CHIPS, settings.min_bet)
