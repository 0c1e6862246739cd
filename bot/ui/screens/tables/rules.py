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
from bot.ui.screens.tables import lessons

_DOUBLING = {
    "any": Message(
        "**Double** doubles your bet, and gives you exactly one more card. You can do it with any "
        "two cards."
    ),
    "9-11": Message(
        "**Double** doubles your bet, and gives you exactly one more card. You can do it when your "
        "two cards add up to 9, 10 or 11, counting an ace as 1."
    ),
}


def which_round(t: Translator, ahead: SettingsAhead) -> str:
    if ahead.round_in_play is None:
        return t("*These are the rules for the next round.*")
    number = str(ahead.round_in_play)
    if ahead.rules_change:
        return t(
            "*These are the rules for round {number}, which is in play. New rules start next "
            "round.*",
            number=number,
        )
    return t("*These are the rules for round {number}, which is in play.*", number=number)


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
        lessons.AIM,
        lessons.card_values(rules),
        Message(
            "If you win a bet of 100, you get 200 back. In a tie, you get your bet back. If you go "
            "over 21, you **bust** and lose."
        ),
    )
    start = t("To play, use `/blackjack bet:100`. To wait for friends, leave out the bet.")
    embed = discord.Embed(
        title=t("The rules"),
        description=f"{when}\n{t(goal)}\n\n{start}",
        colour=FELT,
    )
    add_lines(embed, t("Your moves"), move_lines(t, rules))
    add_lines(embed, t("This table"), house_lines(t, rules))
    add_lines(embed, t("Limits"), _limits(t, settings, ahead.following.turn_seconds))
    more = Message("Use `/verify` to check that a shuffle was fair.")
    if rules.can_be_coached:
        more = sentences(Message("Use `/strategy` to see the best move for every hand."), more)
    add_lines(embed, t("Your odds"), [odds_line(t, rules, edge), t(more)])
    embed.set_footer(text=t("All bets are play money. Payouts round down to a whole number."))
    return Screen(embed=embed, more_embeds=[_old_rules(t, ahead, settings)] if changed else [])


def _old_rules(t: Translator, ahead: SettingsAhead, settings: Settings) -> discord.Embed:
    title = t("Round {number} is still played by the old rules", number=str(ahead.round_in_play))
    rules, turn_seconds, _ = ahead.terms
    embed = discord.Embed(title=title, description=t(lessons.card_values(rules)), colour=GREY)
    add_lines(embed, t("Your moves"), move_lines(t, rules))
    add_lines(embed, t("This table"), house_lines(t, rules))
    return add_lines(embed, t("Limits"), _limits(t, settings, turn_seconds)[1:])


def _limits(t: Translator, settings: Settings, turn_seconds: int) -> list[str]:
    bets = Plural(
        "You can bet from {least} to {most}. The table has {count} seat.",
        "You can bet from {least} to {most}. The table has {count} seats.",
        settings.seats,
        least=settings.min_bet,
        most=Chips(settings.max_bet),
    )
    time = t(
        "You have {time} for each move, or {alone} if you play alone. If time runs out, you stand. "
        "With **All at once**, everyone has {time} for the whole round.",
        time=Duration(turn_seconds),
        alone=Duration(LONE_PLAYER_SECONDS),
    )
    return [t(bets), time]


def move_lines(
    t: Translator, rules: Rules, insurance_seconds: int = INSURANCE_SECONDS
) -> list[str]:
    hit = sentences(lessons.HIT, Message("At 21 your turn ends by itself."))
    lines = [t(hit), t(lessons.STAND)]
    if rules.double:
        but = (
            Message("You can't double after a split.")
            if rules.split and not rules.double_after_split
            else None
        )
        lines.append(t(sentences(_DOUBLING[rules.double], but)))
    if rules.split:
        lines.append(
            t(
                "**Split** turns two cards of equal value into two hands, and costs a second bet. "
                "You can have up to four hands. Split aces get only one more card each."
            )
        )
    if rules.surrender:
        lines.append(
            t(
                "**Surrender** gives up the hand and returns half your bet. It must be your first "
                "move."
            )
        )
    if rules.insurance:
        lines.append(
            t(
                "**Insurance** is offered when the dealer shows an ace. It costs half your bet, "
                "and "
                "wins twice that if the dealer has blackjack. With other players at the table, you "
                "have {time} to answer.",
                time=Duration(insurance_seconds),
            )
        )
    if rules.insurance and rules.blackjack_pays == "3:2":
        lines.append(
            t(
                "**Even money** is offered instead if your two cards make 21. With a bet of 100, "
                "it takes a certain win of 100 instead of a possible 150."
            )
        )
    return lines


def house_lines(t: Translator, rules: Rules) -> list[str]:
    shoe = Plural(
        "The table uses {count} deck of cards, shuffled before every round.",
        "The table uses {count} decks of cards, shuffled before every round.",
        rules.decks,
    )
    dealer = sentences(
        Message("The dealer shows one card.")
        if rules.has_upcard
        else Message("The dealer shows no card."),
        lessons.how_the_dealer_plays(rules),
    )
    if not rules.has_blackjack:
        return [
            t(shoe),
            t(dealer),
            t("An ace with a 10 is nothing special here. The hand closest to 21 wins."),
        ]
    checks = Message(
        "The dealer checks for a blackjack before you play. After a split, 21 is not a blackjack."
    )
    soft = t("A total is called **soft** while it counts an ace as 11.")
    return [t(shoe), t(dealer), t(sentences(lessons.what_blackjack_is(rules), checks)), soft]
