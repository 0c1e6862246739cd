"""This module shows a set of practice hands, one decision at a time, and its score."""

from collections.abc import Callable

import discord

from bot.game import Action
from bot.i18n.message import Message, Term, sentences
from bot.i18n.translator import Translator
from bot.model.coaching.advice import insurance_gain
from bot.model.coaching.decision import Puzzle
from bot.model.coaching.practice_hand import BET, HANDS_IN_A_SET, PracticeHand
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen
from bot.ui.screens.coaching import words
from bot.ui.screens.coaching.decision import (
    NEXT_HAND,
    answer_embed,
    is_right,
    marked_embed,
    move_buttons,
    question_embed,
)
from bot.ui.screens.coaching.hints import insurance_values

_PRIMARY = discord.ButtonStyle.primary
_RULES_CHANGED = Message(
    "The rules have changed, so your last press was not counted. This is a new hand under the new "
    "rules, and the best move may differ from the coach's earlier advice."
)


def practice_screen(
    t: Translator,
    practice_hand: PracticeHand,
    answered: int,
    route: Callable[[routes.Answer], routes.Route],
    faces: CardFaces,
    *,
    rules_changed: bool,
) -> Screen:
    note = t(_RULES_CHANGED) if rules_changed else None
    decision = practice_hand.decision
    embed = question_embed(t, _title(t, answered), decision, faces)
    if not practice_hand.of_insurance:
        return Screen(note, embed, move_buttons(t, decision, route))
    game = practice_hand.dealt(BET)
    even_money = game.offers_even_money(game.seats[0])
    yes, no = terms.insurance_buttons(even_money)
    question = sentences(
        Message("The dealer shows an ace."),
        words.EVEN_MONEY if even_money else words.INSURANCE,
        Message("What is the best move?"),
    )
    cards = words.cards_heading(t, decision.cards, decision.upcard, faces)
    embed.description = f"{cards}\n{t(question)}"
    return Screen(note, embed, [[Button(t(yes), route("yes")), Button(t(no), route("no"))]])


def move_answer_screen(
    t: Translator, puzzle: Puzzle, made: Action, so_far: routes.Practise, faces: CardFaces
) -> Screen:
    embed = answer_embed(t, _title(t, so_far.answered), puzzle, made, faces)
    return _answer_screen(t, embed, so_far, right=is_right(puzzle, made))


def insurance_answer_screen(
    t: Translator,
    practice_hand: PracticeHand,
    insured: bool,
    so_far: routes.Practise,
    faces: CardFaces,
) -> Screen:
    game, decision = practice_hand.dealt(BET), practice_hand.decision
    (seat,) = game.seats
    yes, no = terms.insurance_buttons(game.offers_even_money(seat))
    made, best = (yes if answer else no for answer in (insured, insurance_gain(game, seat) > 0))
    right = made is best
    lines = [words.cards_heading(t, decision.cards, decision.upcard, faces)]
    lines += insurance_values(t, game, seat, affordable=True)
    verdict = t(words.verdict(made, best, right=right))
    embed = marked_embed(_title(t, so_far.answered), verdict, lines, right=right)
    return _answer_screen(t, embed, so_far, right=right)


def _answer_screen(
    t: Translator, answer: discord.Embed, so_far: routes.Practise, *, right: bool
) -> Screen:
    """Follow an answer with the next hand, or after the last with the score and a new set."""
    answered, score = so_far.answered + 1, so_far.right + right
    if answered < HANDS_IN_A_SET:
        following = so_far._replace(answered=answered, right=score)
        return Screen(embed=answer, rows=[[Button(t(NEXT_HAND), following, _PRIMARY)]])
    result = discord.Embed(
        title=t.plain(Message("Practice finished")),
        description=t(words.score_of(score, answered)),
        colour=GOLD,
    )
    again = Button(
        t(Term("button", "Practise again")), so_far._replace(answered=0, right=0), _PRIMARY
    )
    return Screen(embed=answer, more_embeds=[result], rows=[[again]])


def _title(t: Translator, answered: int) -> str:
    return t.plain(
        Message("Practice hand {place} of {hands}", place=answered + 1, hands=HANDS_IN_A_SET)
    )
