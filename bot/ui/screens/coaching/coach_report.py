"""This module shows `/coach`, which says what a player should do differently."""

import discord

from bot.game import Action
from bot.i18n.message import Message, Plural, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.coaching.coach_report import CoachReport
from bot.model.coaching.habits import Choice, Habit, Holding, Spot
from bot.model.coaching.practice_hand import HANDS_IN_A_SET
from bot.ui import terms
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Screen, add_lines
from bot.ui.screens.coaching import words
from bot.ui.screens.coaching.statistics import nothing_to_check_screen

_INVITATION = Plural(
    "Press **Practise** to try {count} hand like this. You bet nothing.",
    "Press **Practise** to try {count} hands like this. You bet nothing.",
    HANDS_IN_A_SET,
)


def grading_screen(t: Translator, graded: int, rounds: int) -> Screen:
    progress = Plural(
        "The coach is checking your round, and has done {graded} of {count}. Please wait. If that "
        "number stops rising, use `/coach` again.",
        "The coach is checking your rounds, and has done {graded} of {count}. Please wait. If "
        "that number stops rising, use `/coach` again.",
        rounds,
        graded=graded,
    )
    return Screen(t(progress))


def advice_screen(t: Translator, found: CoachReport, rules: int) -> Screen:
    """Show the coach's advice. `rules` is the digest of the rules that it holds for."""
    if not found.grades:
        return nothing_to_check_screen(t, found)
    statistics = Button(t(Term("button", "Show statistics")), routes.CoachStatistics())
    if not found.habits:
        embed = discord.Embed(description=_without_habits(t, found), colour=FELT)
        return Screen(embed=embed, rows=[[statistics]])
    first, *others = found.habits
    lines = [f"**{t(_advice(first))}**", t(_meaning(first)), t(_cost(first))]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    if others:
        more = [f"- {t(sentences(_advice(habit), _cost(habit)))}" for habit in others]
        add_lines(embed, t.plain(Message("More advice")), more)
    add_lines(
        embed, t.plain(Message("What to do next")), [t(_INVITATION), *_notes(t, found.habits)]
    )
    spots = routes.write_spots(habit.spot for habit in found.habits)
    route = routes.Practise(spots, weights=routes.write_weights(found.habits), rules=rules)
    practise = Button(t(Term("button", "Practise")), route, discord.ButtonStyle.primary)
    return Screen(embed=embed, rows=[[practise, statistics]])


def _without_habits(t: Translator, found: CoachReport) -> str:
    if mistakes := found.decisions - found.best_decisions:
        lead = Message("The coach found no habit for you to change under this server's rules.")
        why: Message = Plural(
            "You made {count} mistake, but no simple advice covers it. Use `/history` to review a "
            "round.",
            "You made {count} mistakes, but no simple advice covers them. Use `/history` to "
            "review a round.",
            mistakes,
        )
    elif found.decisions:
        lead = Message("There is nothing to change, so keep playing as you do.")
        why = Plural(
            "The coach checked {count} round, and found no mistakes.",
            "The coach checked {count} rounds, and found no mistakes.",
            len(found.grades),
        )
    else:
        lead = Message("The coach has no advice yet, because you haven't chosen any moves.")
        why = Message("Play a few rounds with `/blackjack`, then use `/coach` again.")
    return f"**{t(lead)}**\n{t(why)}"


def _advice(habit: Habit) -> Message:
    spot, best = habit.spot, _label(habit.best, habit.spot)
    if spot.holding is Holding.EVEN_MONEY:
        return Message(
            "When you have 21 with two cards and are offered a smaller, certain win, choose "
            "{move}.",
            move=best,
        )
    if spot.holding is Holding.INSURANCE:
        return Message("Choose {move} when the dealer shows an ace.", move=best)
    hand, upcard = _hand(spot), words.upcards(spot.least_upcard, spot.most_upcard)
    if habit.best in (Action.HIT, Action.STAND):
        return Message(
            "Choose {move} when you have {hand} and the dealer shows {upcard}.",
            move=best,
            hand=hand,
            upcard=upcard,
        )
    return Message(
        "Choose {move}, if you can, when you have {hand} and the dealer shows {upcard}.",
        move=best,
        hand=hand,
        upcard=upcard,
    )


def _hand(spot: Spot) -> Message:
    if spot.holding is Holding.PAIR:
        return terms.pair(spot.least_points)
    total = words.span(spot.least_points, spot.most_points)
    if spot.holding is Holding.SOFT:
        return Message("a soft total of {total}", total=total)
    return Message("a total of {total}", total=total)


def _meaning(habit: Habit) -> Message:
    if isinstance(habit.best, Action):
        return words.MEANINGS[habit.best]
    return words.EVEN_MONEY if habit.spot.holding is Holding.EVEN_MONEY else words.INSURANCE


def _cost(habit: Habit) -> Message:
    return Plural(
        "You chose {made} instead {count} time, which cost you about {cost}.",
        "You chose {made} instead {count} times, which cost you about {cost}.",
        habit.times,
        made=_label(habit.made, habit.spot),
        cost=Chips(round(habit.cost) if habit.cost >= 1 else habit.cost),
    )


def _label(choice: Choice, spot: Spot) -> Message:
    if isinstance(choice, Action):
        return terms.MOVE_BUTTONS[choice]
    yes, no = terms.insurance_buttons(spot.holding is Holding.EVEN_MONEY)
    return yes if choice else no


def _notes(t: Translator, habits: list[Habit]) -> list[str]:
    holdings = {habit.spot.holding for habit in habits}
    if Holding.HARD in holdings:
        others = Message(
            "Pairs and soft totals have their own best moves, which `/strategy` shows."
        )
        return [f"-# {t(sentences(others, words.SOFT))}"]
    return [f"-# {t(words.SOFT)}"] if Holding.SOFT in holdings else []
