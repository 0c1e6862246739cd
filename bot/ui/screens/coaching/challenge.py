"""This module shows the daily challenge: a hand, its answer, the result and the shared post."""

import discord

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Moment, Name
from bot.model.coaching.challenge import Progress
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen, dotted
from bot.ui.screens.coaching.decision import answer_embed, move_buttons, question_embed

_SQUARES = {True: "🟩", False: "🟥"}
_PRIMARY = discord.ButtonStyle.primary


def progress_screen(t: Translator, progress: Progress, faces: CardFaces) -> Screen:
    """Show the player's next hand, or else their result."""
    if progress.finished:
        return _result_screen(t, progress)
    challenge, hand = progress.challenge, len(progress.attempt.answers)
    decision = challenge.puzzles[hand].decision
    rows = move_buttons(t, decision, lambda move: routes.ChallengeAnswer(challenge.id, hand, move))
    return Screen(embed=question_embed(t, _title(t, progress, hand), decision, faces), rows=rows)


def answer_screen(t: Translator, progress: Progress, hand: int, faces: CardFaces) -> Screen:
    puzzle, made = progress.challenge.puzzles[hand], progress.attempt.answers[hand]
    route = routes.ChallengeNext(progress.challenge.id)
    return Screen(
        embed=answer_embed(t, _title(t, progress, hand), puzzle, made, faces),
        rows=[[Button(t(Term("button", "Next")), route, _PRIMARY)]],
    )


def shared_screen(t: Translator, progress: Progress, name: str) -> Screen:
    """Show a result as plain text, which needs no permission to embed. Name no card or move."""
    heading = t(
        "**{who}** played `/challenge` on {day}.", who=Name(name), day=progress.challenge.day
    )
    return Screen("\n".join([heading, _squares(progress), _score(t, progress)]))


def _result_screen(t: Translator, progress: Progress) -> Screen:
    challenge = progress.challenge
    lines = [f"## {_squares(progress)}", _score(t, progress), ""]
    for puzzle, right in zip(challenge.puzzles, progress.marks, strict=True):
        decision = puzzle.decision
        best = t(
            "On {hand} against {upcard}, best is **{best}**.",
            hand=terms.hand_faced(decision, decision.rules),
            upcard=terms.upcard(decision.upcard),
            best=terms.MOVES[puzzle.best],
        )
        lines.append(f"{_SQUARES[right]} {best}")
    lines += ["", t("This challenge ends {when}.", when=Moment(progress.ends_at))]
    title = t("Challenge of {day}", day=challenge.day)
    route = routes.ChallengeShare(challenge.id)
    return Screen(
        embed=discord.Embed(title=title, description="\n".join(lines), colour=GOLD),
        rows=[[Button(t(Term("button", "Share")), route, _PRIMARY, progress.attempt.shared)]],
    )


def _title(t: Translator, progress: Progress, hand: int) -> str:
    hands = len(progress.challenge.puzzles)
    return t("Challenge: hand {place} of {hands}", place=hand + 1, hands=hands)


def _squares(progress: Progress) -> str:
    return "".join(_SQUARES[right] for right in progress.marks)


def _score(t: Translator, progress: Progress) -> str:
    streak = progress.attempt.streak
    return dotted(
        t("Score: **{right} of {hands}**", right=sum(progress.marks), hands=len(progress.marks)),
        t(Plural("Streak: **{count} day**", "Streak: **{count} days**", streak)),
    )
