"""This module shows the coach's statistics, which split a result into odds, mistakes and luck."""

import discord

from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Percent, Signed
from bot.model.coaching.coach_report import CoachReport
from bot.model.coaching.luck import Rarity
from bot.ui.pictures.expectation import draw_expectation
from bot.ui.screen import FELT, Picture, Screen, add_lines

_PICTURE = "coach.png"
_USUAL_LUCK = 3  # one player in this many, or fewer, is nothing to remark on


def nothing_to_check_screen(t: Translator, found: CoachReport) -> Screen:
    lead = t(
        "The coach has no advice yet. Play more rounds with `/blackjack`, then use `/coach` again."
    )
    return Screen("\n".join([lead, *_left_out(t, found)]))


def statistics_screen(t: Translator, found: CoachReport) -> Screen:
    """Show the coach's statistics. This draws a picture, so call it off the event loop."""
    if not found.grades:
        return nothing_to_check_screen(t, found)
    lines = [
        t(_result(found)),
        "- " + t("Expected result with the best moves: **{chips}**", chips=Signed(found.edge)),
        "- " + t("Your mistakes: **{chips}**", chips=Signed(found.mistakes)),
        "- " + t("Luck and everything else: **{chips}**", chips=Signed(found.luck)),
        "",
        t(_how_rare(found.rarity)),
        *([t(_share(found))] if found.decisions else []),
        *(f"-# {note}" for note in _left_out(t, found)),
    ]
    title = t.plain(Message("Your results: skill and luck"))
    embed = discord.Embed(title=title, description="\n".join(lines), colour=FELT)
    legend = [
        t("The bottom counts your rounds, and the left side shows how much you won or lost."),
        "🟩 " + t("What you really won or lost"),
        "🟨 " + t("Your moves, with average luck"),
        "⬜ " + t("The best moves, with average luck"),
    ]
    add_lines(embed, t.plain(Message("How to read the chart")), legend)
    embed.set_image(url=f"attachment://{_PICTURE}")
    picture = Picture(_PICTURE, draw_expectation(t, found.grades), t.plain(_alt_text(found)))
    return Screen(embed=embed, files=[picture])


def _result(found: CoachReport) -> Message:
    rounds, chips = len(found.grades), Chips(abs(found.net))
    if found.net > 0:
        result = Plural(
            "You won **{chips}** in {count} round.",
            "You won **{chips}** in {count} rounds.",
            rounds,
            chips=chips,
        )
    elif found.net < 0:
        result = Plural(
            "You lost **{chips}** in {count} round.",
            "You lost **{chips}** in {count} rounds.",
            rounds,
            chips=chips,
        )
    else:
        result = Plural(
            "You won as much as you lost in {count} round.",
            "You won as much as you lost in {count} rounds.",
            rounds,
        )
    return sentences(result, Message("These three parts add up to that result:"))


def _alt_text(found: CoachReport) -> Message:
    return Plural(
        "A line chart of your net winnings over {count} round. They end at {net}. With average "
        "luck, your moves would end at {own}, and the best moves at {best}.",
        "A line chart of your net winnings over {count} rounds. They end at {net}. With average "
        "luck, your moves would end at {own}, and the best moves at {best}.",
        len(found.grades),
        net=Signed(found.net),
        own=Signed(found.edge + found.mistakes),
        best=Signed(found.edge),
    )


def _how_rare(rarity: Rarity | None) -> Message:
    if rarity is None:
        return Message(
            "To say how unusual your luck was, the coach needs more rounds with bets of a similar "
            "size."
        )
    one_in = rarity.one_in
    if one_in <= _USUAL_LUCK:
        return Message("Your luck was about average.")
    if rarity.rarer_still and rarity.lucky:
        return Message(
            "You were very lucky: fewer than **1 player in {one_in}** would do this well with the "
            "same moves.",
            one_in=one_in,
        )
    if rarity.rarer_still:
        return Message(
            "You were very unlucky: fewer than **1 player in {one_in}** would do this badly with "
            "the same moves.",
            one_in=one_in,
        )
    if rarity.lucky:
        return Message(
            "You were lucky: about **1 player in {one_in}** would do this well with the same "
            "moves.",
            one_in=one_in,
        )
    return Message(
        "You were unlucky: about **1 player in {one_in}** would do this badly with the same moves.",
        one_in=one_in,
    )


def _share(found: CoachReport) -> Message:
    best, decisions = found.best_decisions, found.decisions
    return Plural(
        "You chose well in {best} of {count} decision ({share}).",
        "You chose well in {best} of {count} decisions ({share}).",
        decisions,
        best=best,
        share=Percent(1000 * best // decisions / 1000, 1),  # down, so that only all is 100%
    )


def _left_out(t: Translator, found: CoachReport) -> list[str]:
    unchosen = Plural(
        "In {count} decision, time ran out or you couldn't bet enough for the best move. That "
        "cost about {cost}, but does not count as a mistake.",
        "In {count} decisions, time ran out or you couldn't bet enough for the best move. That "
        "cost about {cost}, but does not count as a mistake.",
        found.unchosen,
        cost=Chips(round(found.unchosen_cost)),
    )
    unjudged = Plural(
        "{count} round is left out, because the coach can't judge it.",
        "{count} rounds are left out, because the coach can't judge them.",
        found.unjudged,
    )
    return [t(note) for note in (unchosen, unjudged) if note.count]
