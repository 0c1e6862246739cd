"""This module picks hands that people get wrong, and that have one clearly best move."""

from collections.abc import Awaitable, Callable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from bot.game import Action, Rules, value_of_card
from bot.game.cards import DECK
from bot.model.coaching.decision import Decision, Puzzle

CLEAR_MARGIN = 0.03  # of a bet
_MOST_ALIKE = 2  # hands of a day with the same best move


class Trap(NamedTuple):
    """A trap lists hands and upcards that invite a wrong move.

    Cards are values, with an ace as 1.
    """

    hands: list[tuple[int, int]]
    upcards: tuple[int, ...]
    tempting: Action


def _hard(*totals: int) -> list[tuple[int, int]]:
    return [(a, b) for a in range(3, 11) for b in range(2, a) if a + b in totals]


def _soft(*totals: int) -> list[tuple[int, int]]:
    return [(1, total - 11) for total in totals]


def _pairs(*values: int) -> list[tuple[int, int]]:
    return [(value, value) for value in values]


# A day takes from each kind in turn. The coach decides which are traps under a server's rules.
KINDS = (
    (  # the fear of a bust, and the hope of a better total
        Trap(_hard(12), (2, 3), Action.STAND),
        Trap(_hard(14, 15, 16), (7, 8, 9, 10, 1), Action.STAND),
        Trap(_hard(12, 13), (4, 5, 6), Action.HIT),
        Trap(_hard(13, 14), (2, 3), Action.HIT),
    ),
    (  # soft totals that look good enough
        Trap(_soft(18), (3, 4, 5, 6, 9, 10, 1), Action.STAND),
        Trap(_soft(17), (2, 3, 4, 5, 6, 7, 8), Action.STAND),
        Trap(_soft(13, 14, 15, 16), (4, 5, 6), Action.HIT),
    ),
    (  # too few doubles, and too many
        Trap(_hard(9), (3, 4, 5, 6), Action.HIT),
        Trap(_hard(10, 11), (7, 8, 9, 10), Action.HIT),
        Trap(_hard(9), (7, 8), Action.DOUBLE),
        Trap(_hard(10), (10, 1), Action.DOUBLE),
        Trap(_soft(13, 14, 15), (2, 3), Action.DOUBLE),
    ),
    (  # too few splits, and too many
        Trap(_pairs(9), (2, 3, 4, 5, 6, 8, 9), Action.STAND),
        Trap(_pairs(8), (7, 8, 9, 10, 1), Action.HIT),
        Trap(_pairs(2, 3, 7), (4, 5, 6, 7), Action.HIT),
        Trap(_pairs(9), (7, 10), Action.SPLIT),
        Trap(_pairs(5, 10), (5, 6), Action.SPLIT),
        Trap(_pairs(4), (2, 3), Action.SPLIT),
        Trap(_pairs(6, 7), (9,), Action.SPLIT),  # against 8, doubling after a split can tip it
    ),
    (  # giving up too late, and too soon
        Trap(_hard(15, 16), (10, 1), Action.HIT),
        Trap(_hard(13, 14), (9, 10, 1), Action.SURRENDER),
        Trap(_hard(15, 16, 17), (7, 8), Action.SURRENDER),
    ),
)


async def pick_puzzles(
    solve: Callable[[Decision], Awaitable[Puzzle]], rules: Rules, seed: bytes, count: int
) -> tuple[Puzzle, ...]:
    """Pick the hands of a daily challenge.

    The same seed and rules give the same hands, so those who ask at once share the work.
    """
    rng = Random(seed)
    picked: dict[tuple[int, bool], Puzzle] = {}
    # So that one button cannot score well. The limit rises only if the rules leave no other way.
    for most_alike in range(_MOST_ALIKE, count + 1):
        kinds = [_candidates(traps, rules, rng) for traps in rng.sample(KINDS, len(KINDS))]
        while kinds and len(picked) < count:
            kind = kinds.pop(0)
            for decision, tempting in kind:
                if _total(decision) in picked:
                    continue
                puzzle = await solve(decision)
                alike = sum(other.best is puzzle.best for other in picked.values())
                tricky = puzzle.best is not tempting and puzzle.margin >= CLEAR_MARGIN
                if tricky and alike < most_alike:
                    picked[_total(decision)] = puzzle
                    kinds.append(kind)
                    break
    return tuple(picked.values())


def _total(decision: Decision) -> tuple[int, bool]:
    """Return the hand's total with aces as 1, and whether it has an ace.

    No two hands of a day may match in both, or one's answer could give away the other's.
    """
    values = [value_of_card(card) for card in decision.cards]
    return sum(values), 1 in values


def _candidates(
    traps: tuple[Trap, ...], rules: Rules, rng: Random
) -> Iterator[tuple[Decision, Action]]:
    # Weighted so that each trap is as likely to come first, however many hands it has.
    spots = sorted(
        (rng.expovariate(1) * len(trap.hands) * len(trap.upcards), hand, upcard, trap.tempting)
        for trap in traps
        for hand, upcard in product(trap.hands, trap.upcards)
    )
    for _, hand, upcard, tempting in spots:
        deck = rng.sample(DECK, len(DECK))
        cards = []
        for value in (*hand, upcard):
            cards.append(next(card for card in deck if value_of_card(card) == value))
            deck.remove(cards[-1])
        decision = Decision(tuple(cards[:2]), cards[2], rules)
        if tempting in decision.moves:
            yield decision, tempting
