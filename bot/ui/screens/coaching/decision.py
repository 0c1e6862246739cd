"""This module builds the parts of a screen that asks one decision, then shows each move's worth."""

from collections.abc import Callable

import discord

from bot.game import Action
from bot.i18n.translator import Translator
from bot.i18n.values import Signed
from bot.model.coaching.advice import is_near_tie
from bot.model.coaching.decision import Decision, Puzzle
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions.routes import Route
from bot.ui.screen import FELT, RED, Button, Rows

BET = 100  # that the values are shown for
_MOST_IN_A_ROW = 4  # on a phone


def question_embed(
    t: Translator, title: str, decision: Decision, faces: CardFaces
) -> discord.Embed:
    hand, upcard = terms.hand_faced(decision, decision.rules), terms.upcard(decision.upcard)
    question = t("What is the best move on {hand} against {upcard}?", hand=hand, upcard=upcard)
    lines = [cards_heading(t, decision, faces), question]
    embed = discord.Embed(title=title, description="\n".join(lines), colour=FELT)
    return embed.set_footer(text=terms.rules_in_short(t, decision.rules))


def move_buttons(t: Translator, decision: Decision, route: Callable[[Action], Route]) -> Rows:
    """Return the moves' buttons, all in one colour so that none looks like the answer."""
    buttons = [Button(t(terms.MOVE_BUTTONS[move]), route(move)) for move in decision.moves]
    return [buttons[:_MOST_IN_A_ROW], buttons[_MOST_IN_A_ROW:]]


def answer_embed(
    t: Translator, title: str, puzzle: Puzzle, made: Action, faces: CardFaces
) -> discord.Embed:
    right = is_near_tie(puzzle.cost(made) * BET, BET)
    lines = [cards_heading(t, puzzle.decision, faces), _verdict(t, made, puzzle.best, right), ""]
    for move in puzzle.ranked:
        worth = Signed(puzzle.values[move] * BET, 1)
        lines.append(t("{move}: **{worth}**", move=terms.MOVE_BUTTONS[move], worth=worth))
    embed = discord.Embed(title=title, description="\n".join(lines), colour=FELT if right else RED)
    return embed.set_footer(text=t("Won or lost on average, on a bet of {bet}.", bet=BET))


def cards_heading(t: Translator, decision: Decision, faces: CardFaces) -> str:
    hand, upcard = faces.line(decision.cards), faces.line([decision.upcard])
    return "## " + t("{hand} against {upcard}", hand=hand, upcard=upcard)


def _verdict(t: Translator, made: Action, best: Action, right: bool) -> str:
    chosen, better = terms.MOVE_BUTTONS[made], terms.MOVES[best]
    if made is best:
        return "✅ " + t("**{made}** was best.", made=chosen)
    if right:
        return "✅ " + t("**{made}** was as good as {best}.", made=chosen, best=better)
    return "❌ " + t("You chose {made}. Best was **{best}**.", made=terms.MOVES[made], best=better)
