"""This module puts the rules into words."""

import discord

from bot.game import Rules
from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Duration
from bot.model.settings import Settings
from bot.model.tables.parts import SettingsAhead
from bot.model.tables.table import INSURANCE_SECONDS, LONE_PLAYER_SECONDS
from bot.ui.screen import FELT, GREY, Screen, add_lines
from bot.ui.screens.coaching.hints import odds_line

_ACES = {
    "1 or 11": Message(
        "An ace is 11, or 1 if that would bust you. A total with an ace at 11 is *soft*."
    ),
    "always 11": Message("An ace is always 11, so two aces bust."),
    "always 1": Message("An ace is always 1."),
}
_DOUBLING = {
    "any": Message("**Double**: on any two cards, double your bet for exactly one more card."),
    "9-11": Message(
        "**Double**: on two cards that total 9 to 11 (an ace as 1), double your bet for exactly "
        "one more card."
    ),
}


def which_round(t: Translator, ahead: SettingsAhead) -> str:
    if ahead.round_in_play is None:
        return t("*For the next round.*")
    number = str(ahead.round_in_play)
    if ahead.rules_change:
        return t(
            "*This applies to round {number}, which is in play. New rules start next round.*",
            number=number,
        )
    return t("*For round {number}, now in play.*", number=number)


def rules_screen(
    t: Translator, ahead: SettingsAhead, settings: Settings, edge: float | None
) -> Screen:
    """Explain the rules of the next round. If the one in play has others, those follow."""
    rules, changed = ahead.following.rules, ahead.rules_change
    when = (
        t("**These are the new rules. They start with the next round.**")
        if changed
        else which_round(t, ahead)
    )
    goal = sentences(
        Message("Get closer to 21 than the dealer, without going over. J, Q and K are 10."),
        _ACES[rules.aces],
        Message("A win pays your bet again, a tie returns it, and going over 21 always loses."),
    )
    start = t(
        "`/blackjack bet:100` deals you in, and `solo:True` never waits for others. `/blackjack` "
        "alone opens the table, so that friends can join."
    )
    embed = discord.Embed(
        title=t("How to play"),
        description=f"{when}\n{t(goal)}\n\n{start}",
        colour=FELT,
    )
    add_lines(embed, t("Your moves"), _moves(t, rules))
    add_lines(embed, t("This table"), _house(t, rules))
    add_lines(embed, t("Limits"), _limits(t, settings, ahead.following.turn_seconds))
    more = Message("`/verify` lets you check the shuffle.")
    if rules.can_be_coached:
        more = sentences(Message("`/strategy` shows best play."), more)
    add_lines(embed, t("Your odds"), [odds_line(t, rules, edge), t(more)])
    embed.set_footer(text=t("All bets are play money. Payouts round down to a whole number."))
    return Screen(embed=embed, more_embeds=[_old_rules(t, ahead, settings)] if changed else [])


def _old_rules(t: Translator, ahead: SettingsAhead, settings: Settings) -> discord.Embed:
    title = t("Round {number} is still played by the old rules", number=str(ahead.round_in_play))
    rules, turn_seconds, _ = ahead.terms
    embed = discord.Embed(title=title, description=t(_ACES[rules.aces]), colour=GREY)
    add_lines(embed, t("Your moves"), _moves(t, rules))
    add_lines(embed, t("This table"), _house(t, rules))
    return add_lines(embed, t("Limits"), _limits(t, settings, turn_seconds)[1:])


def _limits(t: Translator, settings: Settings, turn_seconds: int) -> list[str]:
    bets = Plural(
        "Bets from {least} to {most}, {count} seat.",
        "Bets from {least} to {most}, {count} seats.",
        settings.seats,
        least=settings.min_bet,
        most=Chips(settings.max_bet),
    )
    time = t(
        "{time} a move, then you stand ({alone} if you play alone). With **All at once**, it is "
        "{time} for the whole round.",
        time=Duration(turn_seconds),
        alone=Duration(LONE_PLAYER_SECONDS),
    )
    return [t(bets), time]


def _moves(t: Translator, rules: Rules) -> list[str]:
    lines = [t("**Hit**: take a card. 21 stands by itself."), t("**Stand**: keep your hand.")]
    if rules.double:
        but = (
            Message("Not after a split.") if rules.split and not rules.double_after_split else None
        )
        lines.append(t(sentences(_DOUBLING[rules.double], but)))
    if rules.split:
        lines.append(
            t(
                "**Split**: play two cards of equal value as two hands, for a second bet. Up to "
                "four hands. Split aces get one card each."
            )
        )
    if rules.surrender:
        lines.append(t("**Surrender**: as your first move, give up and take half your bet back."))
    if rules.insurance:
        lines.append(
            t(
                "**Insurance**: when the dealer shows an ace, a side bet of half your bet that "
                "pays 2:1 if the dealer has blackjack. Among several players you have {time} to "
                "answer; alone, as long as for a move.",
                time=Duration(INSURANCE_SECONDS),
            )
        )
    if rules.insurance and rules.blackjack_pays == "3:2":
        lines.append(t("**Even money**: insuring a blackjack is free, and wins your bet for sure."))
    return lines


def _house(t: Translator, rules: Rules) -> list[str]:
    shoe = Plural(
        "{count} deck, shuffled before every round.",
        "{count} decks, shuffled before every round.",
        rules.decks,
    )
    dealer = sentences(
        Message("The dealer shows one card.")
        if rules.has_upcard
        else Message("The dealer shows no card."),
        Message("The dealer hits on 16 or less and on soft 17.")
        if rules.dealer_hits_soft_17
        else Message("The dealer hits on 16 or less and stands on every 17."),
    )
    if not rules.has_blackjack:
        return [t(shoe), t(dealer), t("There is no blackjack here: the closest to 21 wins.")]
    blackjack = t(
        "An ace and a ten-value card, dealt to you and not from a split, is a **blackjack** and "
        "pays {odds}. The dealer checks for one before you play.",
        odds=rules.blackjack_pays or "1:1",
    )
    return [t(shoe), t(dealer), blackjack]
