"""This module refuses settings that are unreadable, or that make no sense together."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.game import Rules
from bot.i18n.escaping import CUSTOM_EMOJI, is_visible
from bot.i18n.message import Message
from bot.i18n.values import Chips
from bot.model.refusal import Contradictions, Refusal
from bot.model.settings import Settings

_LONGEST_CURRENCY = 16
EMOJI_NAME = re.compile(r":(\w{2,32}):", re.ASCII)
# Punctuation that is no markup after a name's first character. A dot before a letter makes a link.
_PUNCTUATION = re.compile(r"(?<=.)(?:[-\u2010-\u2014\u2019&!?·・]|\.(?!\w))")
_LEAST_MIN_BET = 2  # so that insurance and a surrender are at least a chip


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
        "This server has no emoji called `:{name}:`. Try again with the name of one of its emoji, "
        "or paste the emoji itself.",
        name=name,
    )


def check_together(settings: Settings) -> None:
    if settings.min_bet < _LEAST_MIN_BET:
        raise Refusal(
            "The minimum bet must be at least {least}. Enter a larger amount.",
            least=Chips(_LEAST_MIN_BET),
        )
    if settings.min_bet > settings.max_bet:
        raise Refusal(
            "The minimum bet ({least}) can't be over the maximum bet ({most}). Change the other "
            "limit first, or change both at once with `/casino limits`.",
            least=settings.min_bet,
            most=settings.max_bet,
        )
    if settings.language_for_everyone and not settings.language:
        raise Refusal(
            "First choose the server's language in `/casino settings`. Then you can use that "
            "language for private answers too."
        )


def change_rules(current: Rules, changes: dict[str, Any]) -> Rules:
    """Return the changed rules, or refuse if they make no sense together."""
    rules = replace(current, **changes)
    ace, fixed_aces = 11 if rules.aces == "always 11" else 1, not rules.has_blackjack
    nonsense = {
        Message(
            "Make blackjack pay nothing extra. When aces always count as {ace}, there is no "
            "blackjack to pay for.",
            ace=ace,
        ): fixed_aces and rules.blackjack_pays is not None,
        Message(
            "Turn off insurance. When aces always count as {ace}, there is no blackjack to insure "
            "against.",
            ace=ace,
        ): fixed_aces and rules.insurance,
        Message(
            "Turn off the rule that the dealer hits soft 17. When aces always count as {ace}, no "
            "total is soft.",
            ace=ace,
        ): fixed_aces and rules.dealer_hits_soft_17,
        Message(
            "Turn off insurance. Insurance is only offered when the dealer shows an ace, and "
            "under these rules the dealer shows no card."
        ): not fixed_aces and not rules.has_upcard and rules.insurance,
        # Left on from before, it does no harm, and applies again when both are back.
        Message("Allow doubling and splitting. Doubling after a split needs both."): (
            changes.get("double_after_split") and not (rules.double and rules.split)
        ),
    }
    if reasons := [reason for reason, applies in nonsense.items() if applies]:
        heading = Message(
            "Those rules don't work together, so nothing was changed. Make these changes first, "
            "or make them all at once with `/casino rules`:"
        )
        raise Contradictions(heading, reasons)
    return rules
