"""This module shows practice hands, one decision after another with no stakes."""

from collections.abc import Callable

import discord

from bot.game import Action
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.coaching.decision import Puzzle
from bot.model.coaching.practice_hand import PracticeHand
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import FELT, RED, Button, Rows, Screen
from bot.ui.screens.coaching.decision import (
    BET,
    answer_embed,
    cards_heading,
    move_buttons,
    question_embed,
)
from bot.ui.screens.coaching.hints import insurance_values

_TITLE = Term("a title", "Practice, with no stakes")


def practice_screen(
    t: Translator,
    practice_hand: PracticeHand,
    route: Callable[[routes.Answer], routes.Route],
    faces: CardFaces,
    *,
    rules_changed: bool,
) -> Screen:
    note = t("The rules have changed, so here is a new hand.") if rules_changed else None
    decision = practice_hand.decision
    embed = question_embed(t, t(_TITLE), decision, faces)
    if not practice_hand.of_insurance:
        return Screen(note, embed, move_buttons(t, decision, route))
    game = practice_hand.dealt(BET)
    yes, no = terms.insurance_buttons(game.offers_even_money(game.seats[0]))
    embed.description = cards_heading(t, decision, faces)
    return Screen(note, embed, [[Button(t(yes), route("yes")), Button(t(no), route("no"))]])


def move_answer_screen(
    t: Translator, puzzle: Puzzle, made: Action, following: routes.Practise, faces: CardFaces
) -> Screen:
    return Screen(embed=answer_embed(t, t(_TITLE), puzzle, made, faces), rows=_next(t, following))


def insurance_answer_screen(
    t: Translator,
    practice_hand: PracticeHand,
    insured: bool,
    following: routes.Practise,
    faces: CardFaces,
) -> Screen:
    """Judge an insurance answer. With only three cards out, declining is always best."""
    game = practice_hand.dealt(BET)
    (seat,) = game.seats
    even_money = game.offers_even_money(seat)
    if insured:
        yes, no = (terms.insurance_answer(answer, even_money) for answer in (True, False))
        verdict = "❌ " + t("You chose {made}. Best was **{best}**.", made=yes, best=no)
    else:
        verdict = "✅ " + t("**{made}** was best.", made=terms.insurance_buttons(even_money)[1])
    lines = [cards_heading(t, practice_hand.decision, faces), verdict, ""]
    lines += insurance_values(t, game, seat, affordable=True)
    colour = RED if insured else FELT
    embed = discord.Embed(title=t(_TITLE), description="\n".join(lines), colour=colour)
    embed.set_footer(text=t("Won or lost on average, on a bet of {bet}.", bet=BET))
    return Screen(embed=embed, rows=_next(t, following))


def _next(t: Translator, route: routes.Practise) -> Rows:
    return [[Button(t(Term("button", "Next")), route, discord.ButtonStyle.primary)]]
