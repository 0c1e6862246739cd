"""Who is in the server, and what each does on a visit. docs/admins.md describes the same.

The habits are meant to be believable. Do not tune them to meet a target.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.calendar import HOUR

MAIN, ALTERNATE = "main account", "alternate account"


def _session(member, rng, rounds, share, slips):
    member.collect_daily()
    for _ in range(rounds):
        yield from member.find_chips()
        yield from member.play(int(member.chips * share), rng, slips)


def regular(member, rng, everyone):
    yield from _session(member, rng, rng.randint(10, 20), rng.uniform(0.02, 0.1), slips=0.05)


def occasional(member, rng, everyone):
    yield from _session(member, rng, rng.randint(3, 10), rng.uniform(0.05, 0.2), slips=0.15)


def daily_only(member, rng, everyone):
    member.collect_daily()
    yield 0


def all_in(member, rng, everyone):
    """Bets everything until it has grown fourfold, or has been lost three times."""
    member.collect_daily()
    for _ in range(3):
        yield from member.find_chips()
        goal = 4 * member.chips
        while member.can_bet and member.chips < goal:
            yield from member.play(member.chips, rng, slips=0.15)
        if member.can_bet:
            return


def with_alternates(main, rng, everyone):
    """Plays a little, and then empties each alternate account into this one, three times over."""
    main.collect_daily()
    for _ in range(5):
        yield from main.find_chips()
        yield from main.play(100, rng, slips=0.05)
    alternates = [member for member in everyone if member.kind == ALTERNATE]
    for alternate in alternates:
        alternate.collect_daily()
        if not alternate.rounds:  # gifts open a day after a first round
            yield from alternate.play(0, rng)
    for _ in range(3):
        for alternate in alternates:
            if rng.random() < 0.25:
                alternate.lose_duel_to(main)
            alternate.give_all_to(main)
            alternate.top_up()
            alternate.give_all_to(main)
        yield HOUR


class Habit(NamedTuple):
    members: int
    share_of_days: float = 0
    visit: Callable | None = None


HABITS = {
    "regular player": Habit(8, 0.85, regular),
    "occasional player": Habit(12, 0.25, occasional),
    "daily only": Habit(10, 0.9, daily_only),
    "all-in gambler": Habit(4, 0.7, all_in),
    MAIN: Habit(1, 1, with_alternates),
    ALTERNATE: Habit(5),
}
