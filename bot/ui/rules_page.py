"""The rules in words."""

from functools import lru_cache

import discord

from bot.game import Rules
from bot.model.settings import Settings
from bot.model.table import INSURANCE_SECONDS, LONE_PLAYER_SECONDS
from bot.ui import text
from bot.ui.screen import FELT, Screen, add_lines

_ACES = {
    "1 or 11": "An ace is 11, or 1 if that would bust you. A total with an ace at 11 is *soft*.",
    "always 11": "An ace is always 11, so two aces bust.",
    "always 1": "An ace is always 1.",
}


@lru_cache(maxsize=256)
def rules_in_short(rules: Rules) -> str:
    return text.dotted(
        f"Blackjack pays {rules.blackjack_pays or '1:1'}"
        if rules.has_blackjack
        else f"Aces {rules.aces}",
        "Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on 17",
        text.counted(rules.decks, "deck"),
    )


def rules_page(rules: Rules, settings: Settings, odds: str) -> Screen:
    embed = discord.Embed(
        title="How to play",
        description=(
            "Get closer to 21 than the dealer, without going over. J, Q and K are 10. "
            f"{_ACES[rules.aces]} A win pays your bet again, a tie returns it, and going over 21 "
            "always loses.\n\n`/blackjack bet:100` deals at once. `/blackjack` alone opens the "
            "table, so that friends can join."
        ),
        colour=FELT,
    )
    add_lines(embed, "Your moves", _moves(rules))
    add_lines(embed, "This table", _house(rules))
    add_lines(embed, "Limits", _limits(settings))
    more = "`/strategy` shows best play. " if rules.can_be_coached else ""
    add_lines(embed, "Your odds", [odds, f"{more}`/verify` lets you check the shuffle."])
    embed.set_footer(text="Chips are play money. A fraction of a chip rounds down.")
    return Screen(embed=embed)


def _limits(settings: Settings) -> list[str]:
    return [
        f"Bets from {settings.min_bet:,} to {settings.max_bet:,} chips, "
        f"{text.counted(settings.seats, 'seat')}.",
        f"{text.duration(settings.turn_seconds)} a move, then you stand "
        f"({text.duration(LONE_PLAYER_SECONDS)} if you play alone).",
    ]


def _moves(rules: Rules) -> list[str]:
    lines = ["**Hit**: take a card. 21 stands by itself.", "**Stand**: keep your hand."]
    if rules.double:
        hands = (
            "any two cards"
            if rules.double == "any"
            else "two cards that total 9 to 11 (an ace as 1)"
        )
        after = " Not after a split." if rules.split and not rules.double_after_split else ""
        lines.append(f"**Double**: on {hands}, double your bet for exactly one more card.{after}")
    if rules.split:
        lines.append(
            "**Split**: play two cards of equal value as two hands, for a second bet. Up to four "
            "hands. Split aces get one card each."
        )
    if rules.surrender:
        lines.append("**Surrender**: as your first move, give up and take half your bet back.")
    if rules.insurance:
        lines.append(
            "**Insurance**: when the dealer shows an ace, a side bet of half your bet that pays "
            f"2:1 if the dealer has blackjack. You have {INSURANCE_SECONDS} s to answer."
        )
    return lines


def _house(rules: Rules) -> list[str]:
    soft_17 = "and on soft 17" if rules.dealer_hits_soft_17 else "and stands on every 17"
    lines = [
        f"{text.counted(rules.decks, 'deck')}, shuffled before every round.",
        f"The dealer shows {rules.dealer_shows}, and hits on 16 or less {soft_17}.",
    ]
    if not rules.has_blackjack:
        return [*lines, "There is no blackjack here: the closest to 21 wins."]
    return [
        *lines,
        "An ace and a ten-value card, dealt to you and not from a split, is a **blackjack** and "
        f"pays {rules.blackjack_pays or '1:1'}. The dealer checks for one before you play.",
    ]
