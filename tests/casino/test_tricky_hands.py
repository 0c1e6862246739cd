"""The hands that a challenge is made of."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.casino.coaching.tricky_hands import CLEAR_MARGIN, pick_puzzles
from bot.coach import action_values
from bot.game import PRESETS, Rules, value_of_card
from bot.model.coaching.decision import Puzzle

HIT_OR_STAND = Rules(double=None, split=False, surrender=False)


async def solve(decision):
    return Puzzle(decision, action_values(decision.rules, decision.cards, decision.upcard))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        PRESETS["vegas"],
        HIT_OR_STAND,
        replace(HIT_OR_STAND, decks=8, dealer_hits_soft_17=True, surrender=True),
    ],
)
@pytest.mark.slow
async def test_any_rules_get_five_different_hands_with_a_clear_answer(rules):
    for seed in range(5):
        puzzles = await pick_puzzles(solve, rules, bytes([seed]), 5)
        assert len({frozenset(map(value_of_card, p.decision.cards)) for p in puzzles}) == 5
        for puzzle in puzzles:
            best, second, *_ = sorted(puzzle.values.values(), reverse=True)
            assert best - second >= CLEAR_MARGIN
            assert set(puzzle.values) == set(puzzle.decision.moves) <= set(rules.actions)
            assert len({*puzzle.decision.cards, puzzle.decision.upcard}) == 3


@pytest.mark.parametrize(
    ("rules", "days", "most"), [(Rules(), 30, 2), (PRESETS["vegas"], 30, 2), (HIT_OR_STAND, 5, 3)]
)
@pytest.mark.slow
async def test_always_pressing_one_button_scores_little(rules, days, most):
    for seed in range(days):
        puzzles = await pick_puzzles(solve, rules, bytes([seed]), 5)
        assert max(Counter(puzzle.best for puzzle in puzzles).values()) <= most


@pytest.mark.slow
async def test_every_move_is_sometimes_the_answer_and_the_chart_agrees(coach):
    rules, answers = PRESETS["vegas"], set()
    _, chart = await coach.study(rules)
    for seed in range(30):
        for puzzle in await pick_puzzles(solve, rules, bytes([seed]), 5):
            assert chart.choose(puzzle.decision.cards, puzzle.decision.upcard, rules) is puzzle.best
            answers.add(puzzle.best)
    assert answers == set(rules.actions)
