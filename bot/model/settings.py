"""This module defines and checks the settings that a server's admins choose."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.game import PRESETS, Rules
from bot.i18n.escaping import CUSTOM_EMOJI, is_visible
from bot.i18n.message import Message
from bot.i18n.values import Chips
from bot.model.calendar import DAY, week_end, week_of
from bot.model.refusal import Contradictions, Refusal

MAX_SEATS = 7
MAX_CHANNELS = 25
_LONGEST_CURRENCY = 16
EMOJI_NAME = re.compile(r":(\w{2,32}):", re.ASCII)
# Punctuation that is no markup after a name's first character. A dot before a letter makes a link.
_PUNCTUATION = re.compile(r"(?<=.)(?:[-\u2010-\u2014\u2019&!?·・]|\.(?!\w))")
_LEAST_MIN_BET = 2  # so that insurance and a surrender are at least a chip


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
    solo: bool = False  # where a bet goes that does not say
    all_at_once: bool = False  # how a table plays until its lobby chooses
    duels: bool = True
    moderator_role: int | None = None
    log_channel: int | None = None
    channels: tuple[int, ...] = ()  # where the game may be played; if none, everywhere
    account_age_days: int = 0  # of a Discord account, for free chips and gifts
    receive_limit: int = 0  # on gifts in a day; 0 for none
    currency: str = ""
    language: str = ""  # of public messages; if none, that of whoever brought one about
    language_for_everyone: bool = False  # of private answers too
    kept_week: tuple[int, float] = (0, 0)  # a week and its end, from a change of time zone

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


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    settings: Settings
    season: int
    purging: bool = False
    changing_season: bool = False


def read_currency(typed: str, emojis: Mapping[str, str]) -> str:
    """Read a currency, which is a short name or an emoji. Nothing in it can act as markup.

    `emojis` holds the markup of the server's own emoji, by name.
    """
    name = " ".join(typed.split())
    if name.casefold() in ("chips", "chip", "default"):
        return ""
    if code := EMOJI_NAME.fullmatch(name):
        return _find_emoji(code[1], emojis)
    rest = _PUNCTUATION.sub("", name)
    signs = all(c in " '\u200d" or unicodedata.category(c)[0] in "LMNS" for c in rest)
    plain = signs and is_visible(name) and not set(name) & set("<>|~`") and not name[0].isdigit()
    if CUSTOM_EMOJI.fullmatch(name) or (plain and len(name) <= _LONGEST_CURRENCY):
        return name
    raise Refusal(
        "That can't be used as a currency. Enter an emoji, or a name of up to {most} "
        "characters, such as `gold` or `V-Bucks`. Start the name with a letter, and "
        "leave out signs such as `@`, `*` and brackets. To go back to the usual "
        "currency, enter `chips`.",
        most=_LONGEST_CURRENCY,
    )


def _find_emoji(name: str, emojis: Mapping[str, str]) -> str:
    in_any_case = {each.casefold(): markup for each, markup in emojis.items()}
    if found := emojis.get(name) or in_any_case.get(name.casefold()):
        return found
    raise Refusal(
        "This server has no emoji called `:{name}:`. Run the command again, and choose "
        "the emoji from Discord's emoji picker, or paste the emoji itself.",
        name=name,
    )


def check_limits(settings: Settings) -> None:
    if settings.min_bet < _LEAST_MIN_BET:
        raise Refusal(
            "The minimum bet must be at least {least}. Enter a larger `min_bet`.",
            least=Chips(_LEAST_MIN_BET),
        )
    if settings.min_bet > settings.max_bet:
        raise Refusal(
            "The minimum bet ({least}) can't be over the maximum bet ({most}). Enter a lower "
            "`min_bet` or a higher `max_bet`. You can change both in one command.",
            least=settings.min_bet,
            most=settings.max_bet,
        )


def change_rules(current: Rules, changes: dict[str, Any]) -> Rules:
    """Return the changed rules, or refuse if they make no sense together."""
    rules = replace(current, **changes)
    ace, fixed_aces = 11 if rules.aces == "always 11" else 1, not rules.has_blackjack
    nonsense = {
        Message(
            "Set `blackjack_pays` to none. When aces always count as {ace}, there is no "
            "blackjack to pay for.",
            ace=ace,
        ): fixed_aces and rules.blackjack_pays is not None,
        Message(
            "Set `insurance` to False. When aces always count as {ace}, there is no "
            "blackjack to insure against.",
            ace=ace,
        ): fixed_aces and rules.insurance,
        Message(
            "Set `dealer_hits_soft_17` to False. When aces always count as {ace}, no total "
            "is soft.",
            ace=ace,
        ): fixed_aces and rules.dealer_hits_soft_17,
        Message(
            "Set `insurance` to False. Insurance is only offered when the dealer shows an "
            "ace, and under these rules the dealer shows no card."
        ): not fixed_aces and not rules.has_upcard and rules.insurance,
        # Left on from before, it does no harm, and applies again when both are back.
        Message(
            "Allow both `double` and `split`, or leave out `double_after_split`, which needs both."
        ): (changes.get("double_after_split") and not (rules.double and rules.split)),
    }
    if reasons := [reason for reason, applies in nonsense.items() if applies]:
        heading = Message(
            "Those rules don't work together, so nothing was changed. Run the command again, "
            "with these changes too:"
        )
        raise Contradictions(heading, reasons)
    return rules
