"""This module shows the daily challenge: a hand, its answer, the result and the shared post."""

import discord

from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Moment, Name
from bot.model.coaching.challenge import Progress
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen
from bot.ui.screens.coaching import words
from bot.ui.screens.coaching.decision import NEXT_HAND, answer_embed, move_buttons, question_embed

_SQUARES = {True: "🟩", False: "🟥"}
_PRIMARY = discord.ButtonStyle.primary


def progress_screen(t: Translator, progress: Progress, faces: CardFaces) -> Screen:
    """Show the player's next hand, or else their result."""
    if progress.finished:
        return _result_screen(t, progress)
    challenge, hand = progress.challenge, len(progress.attempt.answers)
    decision = challenge.puzzles[hand].decision
    rows = move_buttons(t, decision, lambda move: routes.ChallengeAnswer(challenge.id, hand, move))
    intro = t(
        "Choose the best move for each hand. You bet nothing, and only your first answer counts."
    )
    embed = question_embed(t, _title(t, progress, hand), decision, faces)
    return Screen(None if hand else intro, embed, rows)


def answer_screen(t: Translator, progress: Progress, hand: int, faces: CardFaces) -> Screen:
    puzzle, made = progress.challenge.puzzles[hand], progress.attempt.answers[hand]
    route = routes.ChallengeNext(progress.challenge.id)
    label = Term("button", "See my score") if progress.finished else NEXT_HAND
    return Screen(
        embed=answer_embed(t, _title(t, progress, hand), puzzle, made, faces),
        rows=[[Button(t(label), route, _PRIMARY)]],
    )


def shared_screen(t: Translator, progress: Progress, name: str) -> Screen:
    """Show a result as plain text, which needs no permission to embed. Name no card or move."""
    heading = Plural(
        "**{who}** played the daily challenge of {day}, and got **{right} of {count}** hand right.",
        "**{who}** played the daily challenge of {day}, and got **{right} of {count}** hands "
        "right.",
        len(progress.marks),
        who=Name(name),
        day=progress.challenge.day,
        right=sum(progress.marks),
    )
    invitation = t("Use `/challenge` to try it yourself.")
    return Screen("\n".join([t(heading), _squares(progress), _streak(t, progress), invitation]))


def _result_screen(t: Translator, progress: Progress) -> Screen:
    challenge, marks = progress.challenge, progress.marks
    lines = [t(_what_is_next(progress)), f"## {_squares(progress)}"]
    lines += [t(words.score_of(sum(marks), len(marks))), _streak(t, progress), ""]
    for puzzle, right in zip(challenge.puzzles, marks, strict=True):
        decision = puzzle.decision
        best = t(
            "With {hand} against {upcard}, the best move is **{best}**.",
            hand=terms.hand_faced(decision, decision.rules),
            upcard=terms.upcard(decision.upcard),
            best=terms.MOVE_BUTTONS[puzzle.best],
        )
        lines.append(f"{_SQUARES[right]} {best}")
    if any(words.is_called_soft(each.decision, each.decision.rules) for each in challenge.puzzles):
        lines.append(f"-# {t(words.SOFT)}")
    title = t.plain(Message("Daily challenge of {day}", day=challenge.day))
    route = routes.ChallengeShare(challenge.id)
    return Screen(
        embed=discord.Embed(title=title, description="\n".join(lines), colour=GOLD),
        rows=[[Button(t(Term("button", "Share")), route, _PRIMARY, progress.attempt.shared)]],
    )


def _title(t: Translator, progress: Progress, hand: int) -> str:
    hands = len(progress.challenge.puzzles)
    return t.plain(Message("Daily challenge: hand {place} of {hands}", place=hand + 1, hands=hands))


def _squares(progress: Progress) -> str:
    return "".join(_SQUARES[right] for right in progress.marks)


def _what_is_next(progress: Progress) -> Message:
    if not progress.has_next:
        return Message(
            "You have finished today's challenge. There will be no new one while the server has "
            "its present rules, because the bot can't work out their best moves."
        )
    return Message(
        "You have finished today's challenge. The next one starts {when}.",
        when=Moment(progress.ends_at),
    )


def _streak(t: Translator, progress: Progress) -> str:
    days = progress.attempt.streak
    return t(Plural("Streak: **{count} day** in a row", "Streak: **{count} days** in a row", days))
