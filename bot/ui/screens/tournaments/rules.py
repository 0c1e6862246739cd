"""This module shows the rules of a tournament or a duel, which may differ from the server's."""

import discord

from bot.i18n.message import Plural, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Duration
from bot.model.tournaments.tournament import LEAST_BET, MOST_BET, STACK, Tournament
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Screen, add_lines
from bot.ui.screens.tables import lessons
from bot.ui.screens.tables.rules import house_lines, move_lines


def tournament_rules_screen(t: Translator, tournament: Tournament) -> Screen:
    plan = tournament.plan
    embed = discord.Embed(
        title=t("The rules of your duel")
        if tournament.is_duel
        else t("The rules of this channel's tournament"),
        description=t(sentences(lessons.AIM, lessons.card_values(plan.rules))),
        colour=FELT,
    )
    add_lines(
        embed, t("Your moves"), move_lines(t, plan.rules, insurance_seconds=plan.turn_seconds)
    )
    add_lines(embed, t("This table"), house_lines(t, plan.rules))
    play = Plural(
        "You start with {stack}, which is separate from your balance, and play {count} hand. You "
        "can bet from {least} to {most}.",
        "You start with {stack}, which is separate from your balance, and play {count} hands. You "
        "can bet from {least} to {most}.",
        plan.hands,
        stack=STACK,
        least=LEAST_BET,
        most=MOST_BET,
    )
    time = t(
        "At the table with other players, you have {time} for each bet or move. If time runs out, "
        "the bot bets the minimum and stands for you until you press **I'm back**.",
        time=Duration(plan.turn_seconds),
    )
    add_lines(embed, t("Limits"), [t(play), time])
    others = Button(t(Term("button", "Rules of ordinary tables")), routes.ShowRules())
    return Screen(embed=embed, rows=[[others]])
