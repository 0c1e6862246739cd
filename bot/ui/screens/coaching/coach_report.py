"""This module shows `/coach`, which splits a net into the house edge, mistakes and luck."""

import discord

from bot.game import Card
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Percent, Signed
from bot.model.coaching.coach_report import CoachReport
from bot.model.coaching.habits import ACE_UP, Choice, Habit, Holding, Spot
from bot.model.coaching.luck import Rarity
from bot.ui import terms
from bot.ui.interactions import routes
from bot.ui.pictures.expectation import draw_expectation
from bot.ui.screen import FELT, Button, Screen, add_lines, dotted


def grading_screen(t: Translator, graded: int, rounds: int) -> Screen:
    return Screen(
        t(
            "Grading your rounds: {graded} of {rounds}. If this stops, `/coach` carries on.",
            graded=graded,
            rounds=rounds,
        )
    )


def coach_report_screen(t: Translator, found: CoachReport) -> Screen:
    """Show the coach's report. This draws a picture, so call it off the event loop."""
    if not found.grades:
        return Screen("\n".join([t("There is nothing to grade yet."), *_left_out(t, found)]))
    split = "\n".join([*_split(t, found), *(f"-# {note}" for note in _left_out(t, found))])
    embed = discord.Embed(title=t("Is it rigged, or is it me?"), description=split, colour=FELT)
    if found.decisions:
        add_lines(embed, _share(t, found), _habits(t, found.habits))
    embed.set_image(url="attachment://coach.png")
    legend = [
        "🟩 " + t("Your net, round by round"),
        "🟨 " + t("Expected with your play"),
        "⬜ " + t("Expected with best play"),
    ]
    embed.set_footer(text="\n".join(legend))
    practise = routes.Practise(routes.write_spots(habit.spot for habit in found.habits))
    button = Button(t(Term("button", "Practise")), practise, discord.ButtonStyle.primary)
    return Screen(
        embed=embed,
        rows=[[button]] if found.habits else [],
        files=[("coach.png", draw_expectation(found.grades))],
    )


def _split(t: Translator, found: CoachReport) -> list[str]:
    net = Plural(
        "Net over {count} round: **{net}**",
        "Net over {count} rounds: **{net}**",
        len(found.grades),
        net=Signed(found.net),
    )
    if found.edge > 0:
        edge = t("Your edge, with best play: **{chips}**", chips=Signed(found.edge))
    else:
        edge = t("House edge, with best play: **{chips}**", chips=Signed(found.edge))
    return [
        t(net),
        "- " + edge,
        "- " + t("Your mistakes: **{chips}**", chips=Signed(found.mistakes)),
        "- " + t("Luck: **{chips}**", chips=Signed(found.luck)),
        t(_how_rare(found.rarity)),
    ]


def _how_rare(rarity: Rarity | None) -> Message:
    if rarity is None:
        return Message("It takes more rounds of similar bets to say how rare such luck is.")
    runs = rarity.one_in
    if rarity.rarer_still and rarity.lucky:
        return Message("By luck alone, **under 1 run in {runs}** goes better.", runs=runs)
    if rarity.rarer_still:
        return Message("By luck alone, **under 1 run in {runs}** goes worse.", runs=runs)
    if rarity.lucky:
        return Message("By luck alone, **about 1 run in {runs}** goes better.", runs=runs)
    return Message("By luck alone, **about 1 run in {runs}** goes worse.", runs=runs)


def _share(t: Translator, found: CoachReport) -> str:
    best, decisions = found.best_decisions, found.decisions
    share = Percent(1000 * best // decisions / 1000, 1)  # down, so that only all is 100%
    return t("Best decisions: {best} of {all} ({share})", best=best, all=decisions, share=share)


def _habits(t: Translator, habits: list[Habit]) -> list[str]:
    lines = [t("Your costliest habits:") if habits else t("**No mistakes.**")]
    for habit in habits:
        where, holding = t(_where(habit.spot)), habit.spot.holding
        choice = Plural(
            "You chose {made} over {best} ({count} time).",
            "You chose {made} over {best} ({count} times).",
            habit.times,
            made=_choice(habit.made, holding),
            best=_choice(habit.best, holding),
        )
        cost = Signed(-round(habit.cost)) if habit.cost >= 1 else Signed(-habit.cost, 1)
        lines += [dotted(f"**{t.show(cost)}**", f"**{where}**"), t(choice)]
    return lines


def _where(spot: Spot) -> Message:
    if spot.holding.is_insurance:
        return Message("Dealer shows an ace")
    alone = spot.least_upcard == spot.most_upcard
    ace = terms.upcard(Card.SA) if alone else Term("the end of a range of cards", "ace")
    least, most = (ace if up == ACE_UP else up for up in (spot.least_upcard, spot.most_upcard))
    total, upcard = _span(spot.least_points, spot.most_points), _span(least, most)
    if spot.holding is Holding.HARD:
        return Message("Hard {total} against {upcard}", total=total, upcard=upcard)
    if spot.holding is Holding.SOFT:
        return Message("Soft {total} against {upcard}", total=total, upcard=upcard)
    if total == 1:
        return Message("A pair of aces against {upcard}", upcard=upcard)
    return Message("A pair of {value}s against {upcard}", value=total, upcard=upcard)


def _span(least: Message | int, most: Message | int) -> Message | int:
    if least == most:
        return least
    return Term("a range of totals or cards", "{least}–{most}", least=least, most=most)


def _choice(choice: Choice, holding: Holding) -> Message:
    if isinstance(choice, bool):
        return terms.insurance_answer(choice, holding is Holding.EVEN_MONEY)
    return terms.MOVES[choice]


def _left_out(t: Translator, found: CoachReport) -> list[str]:
    unchosen = Plural(
        "{count} timeout or move you couldn't stake is not graded. Its cost, {cost}, is in Luck, "
        "but not in how rare that is.",
        "{count} timeouts or moves you couldn't stake are not graded. Their cost, {cost}, is in "
        "Luck, but not in how rare that is.",
        found.unchosen,
        cost=Chips(round(found.unchosen_cost)),
    )
    unjudged = Plural(
        "{count} round that the coach can't judge is left out.",
        "{count} rounds that the coach can't judge are left out.",
        found.unjudged,
    )
    return [t(note) for note in (unchosen, unjudged) if note.count]
