"""This module declares the settings that a server's admins choose, and their presets."""

from dataclasses import dataclass, fields, replace
from typing import Any

from bot.game import PRESETS, Rules
from bot.i18n.message import Message, Plural, Term
from bot.i18n.own_names import OWN_NAMES
from bot.i18n.values import CURRENCY, Duration, Percent
from bot.model.calendar import DAY, week_end, week_of
from bot.model.rule_settings import RULE_SETTINGS
from bot.model.setting_kinds import (
    Amount,
    Channel,
    Choice,
    CurrencyName,
    GameChannels,
    Group,
    Number,
    Option,
    Role,
    Setting,
    Switch,
    TimeZone,
    declare,
)

MAX_SEATS = 7
MAX_CHANNELS = 25
OFF = Term("setting", "off")
_LANGUAGES = Choice(
    {"automatic": Option("", Message("automatic (the language of whoever opens the table)"))}
    | {code: Option(code, name) for code, name in OWN_NAMES.items()}
)


def _percent(percent: int) -> Percent:
    return Percent(percent / 100, 0)


def _minutes(minutes: int) -> Duration:
    return Duration(60 * minutes)


def _days(days: int) -> Message:
    return Plural("{count} day", "{count} days", days) if days else OFF


@dataclass(frozen=True, slots=True)
class Settings:
    """A default is what a server that never chose has, so it never changes. Presets may."""

    rules: Rules = PRESETS["classic"]
    hints: bool = declare(
        True,
        Group.RULES,
        Switch(),
        Message("Hints"),
        Message("Whether the table has a Hint button"),
    )
    min_bet: int = declare(
        10, Group.LIMITS, Amount(), Message("Minimum bet"), Message("The minimum bet, at least 2")
    )
    max_bet: int = declare(
        100_000,
        Group.LIMITS,
        Amount(),
        Message("Maximum bet"),
        Message("The maximum bet, up to 1,000,000,000"),
    )
    seats: int = declare(
        MAX_SEATS,
        Group.LIMITS,
        Number(1, MAX_SEATS),
        Message("Seats at a table"),
        Message("How many players can sit at one table"),
    )
    turn_seconds: int = declare(
        45,
        Group.LIMITS,
        Number(10, 300, Duration),
        Message("Time for each move"),
        Message("Seconds for each move at a shared table"),
    )
    channels: tuple[int, ...] = declare(
        (),
        Group.TABLES,
        GameChannels(),
        Message("Game channels"),
        Message("Where people can play. If you choose none, they can play everywhere"),
    )
    solo: bool = declare(
        False,
        Group.TABLES,
        Switch(),
        Message("Start at a solo table"),
        Message("Whether players start at a table of their own"),
    )
    all_at_once: bool = declare(
        False,
        Group.TABLES,
        Switch(),
        Message("Everyone plays at the same time"),
        Message("Whether players move at the same time, not in turns"),
    )
    duels: bool = declare(
        True,
        Group.TABLES,
        Switch(),
        Message("Duels"),
        Message("Whether members can start duels"),
    )
    starting_chips: int = declare(
        1_000,
        Group.ECONOMY,
        Amount(),
        Message("Starting balance"),
        Message("What players start with, also in a new season"),
    )
    currency: str = declare(
        "",
        Group.ECONOMY,
        CurrencyName(),
        Message("Currency"),
        Message("Your own name or emoji for chips, such as gold"),
    )
    time_zone: str = declare(
        "UTC",
        Group.ECONOMY,
        TimeZone(),
        Message("Time zone"),
        Message("Sets when days start. Enter a city, Europe/Berlin or UTC+2"),
    )
    daily_chips: int = declare(
        500,
        Group.FREE_CHIPS,
        Amount({0: OFF}),
        Message("Daily {currency}", currency=CURRENCY),
        Message("What /daily gives, before any extra. 0 turns it off"),
        "daily",
    )
    daily_taper_at: int = declare(
        0,
        Group.FREE_CHIPS,
        Amount({0: OFF}),
        Message("Balance at which the daily is smallest"),
        Message("Richer players get less from /daily. 0 pays everyone the same"),
    )
    daily_smallest: int = declare(
        50,
        Group.FREE_CHIPS,
        Amount(),
        Message("Smallest daily"),
        Message("What /daily shrinks to for the richest players"),
    )
    streak_grace: bool = declare(
        False,
        Group.FREE_CHIPS,
        Switch(),
        Message("Forgive a missed day"),
        Message("Whether a /daily streak survives one missed day a week"),
    )
    daily_role: int | None = declare(
        None,
        Group.FREE_CHIPS,
        Role(may_be_managed=False),
        Message("Role with a larger daily"),
        Message("Members with this role get more from /daily"),
    )
    daily_role_percent: int = declare(
        50,
        Group.FREE_CHIPS,
        Number(1, 1_000, _percent),
        Message("Extra for that role"),
        Message("How many percent more that role gets"),
    )
    top_up_chips: int | None = declare(
        None,
        Group.FREE_CHIPS,
        Amount({0: OFF, None: Message("100, or the minimum bet if that is more")}),
        Message("Top-up"),
        Message("Free chips for someone who can't afford a bet. 0 turns it off"),
        "top_up",
    )
    top_up_minutes: int = declare(
        60,
        Group.FREE_CHIPS,
        Number(1, 10_080, _minutes),
        Message("Time between top-ups"),
        Message("Minutes to wait for the next top-up"),
    )
    gift_limit: int = declare(
        1_000,
        Group.GIFTS,
        Amount({0: Message("gifts are off")}),
        Message("Most to give in a day"),
        Message("The most that a player can give in a day. 0 turns gifts off"),
    )
    receive_limit: int = declare(
        0,
        Group.GIFTS,
        Amount({0: Term("setting", "no limit")}),
        Message("Most to receive in a day"),
        Message("The most that a player can be given in a day. 0 is no limit"),
    )
    top_up_gifts: bool = declare(
        True,
        Group.GIFTS,
        Switch(),
        Message("Players may give top-ups away"),
        Message("Whether chips from a top-up can be given away"),
    )
    account_age_days: int = declare(
        0,
        Group.GIFTS,
        Number(0, 3_650, _days),
        Message("Minimum account age"),
        Message("Days that a Discord account must exist for free chips, gifts and tournaments"),
    )
    players_only: bool = declare(
        False,
        Group.SEASONS,
        Switch(),
        Message("Rank only people who play"),
        Message("Whether only people who have played are ranked"),
    )
    season_ranking: str = declare(
        "chips",
        Group.SEASONS,
        Choice(
            {
                "chips": Option("chips", Message("largest balance")),
                "net": Option("net", Message("net winnings")),
            }
        ),
        Message("Season medals go by"),
        Message("What decides a season's winners"),
    )
    season_min_rounds: int = declare(
        1,
        Group.SEASONS,
        Number(1, 10_000),
        Message("Rounds needed for a medal"),
        Message("How many rounds a player needs for a season medal"),
    )
    season_months: int = declare(
        0,
        Group.SEASONS,
        Choice(
            {
                "off": Option(0, Message("never")),
                "month": Option(1, Message("every month")),
                "quarter": Option(3, Message("every quarter")),
            }
        ),
        Message("End the season automatically"),
        Message("Ends seasons by themselves, which resets every balance"),
        "season_ends",
    )
    recap_channel: int | None = declare(
        None,
        Group.SEASONS,
        Channel(with_embeds=True),
        Message("Weekly recap channel"),
        Message("Where the week's top players are posted on Mondays"),
    )
    moderator_role: int | None = declare(
        None,
        Group.STAFF,
        Role(),
        Message("Moderator role"),
        Message("Can see histories, block members, close tables and run tournaments"),
    )
    log_channel: int | None = declare(
        None,
        Group.STAFF,
        Channel(),
        Message("Log channel"),
        Message("Where the bot posts what admins and moderators do"),
    )
    language: str = declare(
        "",
        Group.LANGUAGE,
        _LANGUAGES,
        Message("Language"),
        Message("The language of public messages"),
        "name",
    )
    language_for_everyone: bool = declare(
        False,
        Group.LANGUAGE,
        Switch(),
        Message("Use it for private answers"),
        Message("Whether private answers use this language too"),
        "for_everyone",
    )
    kept_week: tuple[int, float] = (0, 0)  # a week and its end, from a change of time zone

    def value_of(self, key: str) -> Any:
        return getattr(self.rules if key in RULE_KEYS else self, key)

    @property
    def rules_preset(self) -> str | None:
        return next((name for name, rules in PRESETS.items() if rules == self.rules), None)

    @property
    def economy_preset(self) -> str | None:
        matching = (name for name, values in ECONOMIES.items() if replace(self, **values) == self)
        return next(matching, None)

    def public_language(self, openers: str) -> str:
        return self.language or openers

    def private_language(self, own: str) -> str:
        return self.public_language(own) if self.language_for_everyone else own

    def week_at(self, now: float) -> int:
        week, until = self.kept_week
        return week if until - 9 * DAY < now < until else week_of(now, self.time_zone)

    def in_zone(self, zone: str, now: float) -> "Settings":
        """Return the settings in a new zone. The current week lasts until it has ended in both."""
        week, (kept, until) = self.week_at(now), self.kept_week
        ends = [week_end(week, zone), week_end(week, self.time_zone), until * (kept == week)]
        return replace(self, time_zone=zone, kept_week=(week, max(ends)))


RULE_KEYS = frozenset(rule.key for rule in RULE_SETTINGS)
SETTINGS: dict[str, Setting] = {rule.key: rule for rule in RULE_SETTINGS} | {
    each.name: each.metadata["setting"]._replace(key=each.name)
    for each in fields(Settings)
    if each.metadata
}
"""Every setting, by its key."""

_BALANCED: dict[str, Any] = {
    "daily_taper_at": 5_000,
    "daily_smallest": 50,
    "streak_grace": True,
    "receive_limit": 1_000,
    "top_up_gifts": False,
    "players_only": True,
    "season_ranking": "net",
    "season_min_rounds": 20,
}
ECONOMIES = {"balanced": _BALANCED, "classic": {key: getattr(Settings(), key) for key in _BALANCED}}

_RULE_PRESETS = {
    "classic": Message("classic (one deck, and bets can be doubled on totals of 9 to 11)"),
    "vegas": Message("vegas (six decks, and bets can be doubled on any two cards)"),
    "explorer": Message("explorer (aces are 11, and the dealer shows no card)"),
    "aces-low": Message("aces-low (aces are 1, and players only take a card or stop)"),
}
_ECONOMY_PRESETS = {
    "balanced": Message("balanced (playing counts, and the rich get smaller dailies)"),
    "classic": Message("classic (everyone gets the full daily, and the richest wins)"),
}
CHOOSABLE = {
    "rules_preset": Setting(
        Group.RULES,
        Choice({name: Option(name, words) for name, words in _RULE_PRESETS.items()}),
        Message("Set of rules"),
        Message("A ready-made set of rules"),
        "name",
        "rules_preset",
    ),
    "economy_preset": Setting(
        Group.ECONOMY,
        Choice({name: Option(name, words) for name, words in _ECONOMY_PRESETS.items()}),
        Message("Kind of economy"),
        Message("Sets dailies, gift limits and rankings together"),
        "preset",
        "economy_preset",
    ),
} | SETTINGS
"""The settings, and the presets, which are chosen as a setting is but stand for several."""


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    settings: Settings
    season: int
    purging: bool = False
    changing_season: bool = False
