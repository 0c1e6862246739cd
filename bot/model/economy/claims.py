"""This module holds the rules for free chips: the daily claim and the top-up."""

from dataclasses import dataclass

from bot.model.calendar import DAY, believed, day_of, made_at, next_midnight
from bot.model.settings import Settings

STREAK_DAYS = 10  # that it takes a streak to double the daily chips
TOP_UP_CHIPS = 100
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
    forgiven_at: float = 0  # when the streak last survived a missed day
    from_top_ups: int = 0  # of the account's chips; the ledger keeps this up to date

    def next_daily(self, now: float, zone: str) -> float:
        """Return when the next daily claim opens.

        The day must have ended in both the old time zone and the new, so a change gains nothing.
        """
        if not believed(self.daily_at, now):
            return 0
        return max(self.daily_due, next_midnight(self.daily_at, zone))

    def next_top_up(self, now: float, settings: Settings) -> float:
        return believed(self.top_up_at, now) + 60 * settings.top_up_minutes

    def claim_daily(self, now: float, settings: Settings) -> bool:
        """Record a claim, and return whether its streak had a missed day forgiven."""
        zone = settings.time_zone
        days_since = (day_of(now, zone) - day_of(self.daily_at, zone)).days
        unbroken = days_since <= 1 or now < self.daily_due + DAY
        since_forgiven = day_of(now, zone) - day_of(believed(self.forgiven_at, now), zone)
        may_forgive = settings.streak_grace and self.daily_streak and since_forgiven.days >= 7
        forgiven = bool(may_forgive) and not unbroken and days_since == 2
        if forgiven:
            self.forgiven_at = now
        self.daily_streak = self.daily_streak + 1 if unbroken or forgiven else 1
        self.daily_at, self.daily_due = now, next_midnight(now, zone)
        return forgiven


@dataclass(frozen=True, slots=True)
class Daily:
    """A `Daily` says what one daily claim paid, and when the next one opens."""

    chips: int
    bonus: int
    streak: int
    balance: int
    next_at: float
    small_bet: int | None = None  # to offer, if they can bet
    role_bonus: int = 0
    forgiven: bool = False
    full_chips: int = 0  # what it would be for someone with the starting chips


def tapered_daily(worth: int, settings: Settings) -> int:
    """Return the daily chips, which fall in a straight line as a player grows richer."""
    full, smallest = settings.daily_chips, min(settings.daily_smallest, settings.daily_chips)
    above, span = worth - settings.starting_chips, settings.daily_taper_at - settings.starting_chips
    if not settings.daily_taper_at or above <= 0:
        return full
    return smallest if above >= span else full - (full - smallest) * above // span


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
    chosen = settings.top_up_chips
    return max(TOP_UP_CHIPS, settings.min_bet) if chosen is None else chosen
