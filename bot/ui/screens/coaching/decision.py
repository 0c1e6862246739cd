"""This module builds the parts of a screen that asks one decision, then shows each move's worth."""

from collections.abc import Callable

import discord

from bot.game import Action
from bot.i18n.message import Term, sentences
from bot.i18n.translator import Translator
from bot.model.coaching.advice import is_near_tie
from bot.model.coaching.decision import Decision, Puzzle
from bot.model.coaching.practice_hand import BET
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions.routes import Route
from bot.ui.screen import FELT, RED, Button, Rows
from bot.ui.screens.coaching import words
from bot.ui.screens.coaching.moves import explain_button

NEXT_HAND = Term("button", "Next hand")
_MOST_IN_A_ROW = 4  # on a phone


def question_embed(
    t: Translator, title: str, decision: Decision, faces: CardFaces
) -> discord.Embed:
    lines = [*_hand(t, decision, faces), t("What is the best move?")]
    embed = discord.Embed(title=title, description="\n".join(lines), colour=FELT)
    return embed.set_footer(text=terms.rules_in_short(t.plain, decision.rules))


def move_buttons(t: Translator, decision: Decision, route: Callable[[Action], Route]) -> Rows:
    """Return the moves' buttons, all in one colour so that none looks like the answer."""
    buttons = [Button(t(terms.MOVE_BUTTONS[move]), route(move)) for move in decision.moves]
    return [buttons[:_MOST_IN_A_ROW], [*buttons[_MOST_IN_A_ROW:], explain_button(t)]]


def is_right(puzzle: Puzzle, made: Action) -> bool:
    return is_near_tie(puzzle.cost(made) * BET, BET)


def answer_embed(
    t: Translator, title: str, puzzle: Puzzle, made: Action, faces: CardFaces
) -> discord.Embed:
    names, right = terms.MOVE_BUTTONS, is_right(puzzle, made)
    lines = [
        *_hand(t, puzzle.decision, faces),
        "",
        t(sentences(words.MEANINGS[puzzle.best], words.if_all_lose(puzzle.values))),
        t(words.averages_heading(BET)),
        *(
            "- " + t(words.average(names[move], puzzle.values[move] * BET))
            for move in puzzle.ranked
        ),
    ]
    verdict = words.verdict(names[made], names[puzzle.best], right=right)
    return marked_embed(title, t(verdict), lines, right=right)


def marked_embed(title: str, verdict: str, lines: list[str], *, right: bool) -> discord.Embed:
    description = "\n".join([f"{'✅' if right else '❌'} {verdict}", *lines])
    return discord.Embed(title=title, description=description, colour=FELT if right else RED)


def _hand(t: Translator, decision: Decision, faces: CardFaces) -> list[str]:
    soft = words.SOFT if words.is_called_soft(decision, decision.rules) else None
    return [
        words.cards_heading(t, decision.cards, decision.upcard, faces),
        t(sentences(words.situation(decision, decision.upcard, decision.rules), soft)),
    ]
