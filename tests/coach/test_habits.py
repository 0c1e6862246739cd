"""A habit's advice must be right for every hand that it names."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from bot.casino.coaching.practice import deal_practice_hand
from bot.game import PRESETS, Action, Rules, value_of_card
from bot.game.cards import DECK
from bot.game.round import Phase, Round
from bot.game.scoring import score
from bot.game.shoe import shuffled_shoe
from bot.model.coaching.advice import insurance_gain, is_near_tie
from bot.model.coaching.decision import Decision, Puzzle
from bot.model.coaching.habits import Habit, Holding, Spot, habits_of, upcard_rank
from bot.model.coaching.practice_hand import PracticeHand
from bot.ui.interactions import routes
from tests.coach.players import check_under, grade, values_of

CLASSIC, VEGAS = Rules(), PRESETS["vegas"]
PLAIN = replace(CLASSIC, split=False, surrender=False, double=None, blackjack_pays="6:5")


def careless_round(rules, rng):
    """Several seats, long hands, and players who cannot always afford to double or split."""
    shoe = shuffled_shoe(rng.randbytes(32), [], rules.decks)
    game = Round.deal(rules, dict.fromkeys(range(1, rng.choice((2, 2, 4))), 100), shoe)
    for seat in game.to_act if game.phase is Phase.INSURANCE else ():
        game.insure(seat.player, rng.random() < 0.5, shoe)
    while not game.over:
        game.play(rng.choice((Action.HIT, Action.STAND)), shoe, could_raise=rng.random() < 0.8)
    return game


def hands_named(spot, rules):
    by_points = {}
    for first, second in combinations_with_replacement(DECK[:10], 2):
        total, soft = score((first, second), rules)
        if spot.holding.is_insurance:
            fits, total = (total == 21) == (spot.holding is Holding.EVEN_MONEY), 0
        elif spot.holding is Holding.PAIR:
            fits, total = first == second, value_of_card(first)
        else:
            fits = soft == (spot.holding is Holding.SOFT)
        if fits and spot.least_points <= total <= spot.most_points:
            by_points.setdefault(total, []).append((first, second))
    hands = [h for all_ in by_points.values() for h in [h for h in all_ if h[0] != h[1]] or all_]
    upcards = [c for c in DECK[:10] if spot.least_upcard <= upcard_rank(c) <= spot.most_upcard]
    return [Decision(hand, upcard, rules) for hand, upcard in product(hands, upcards)]


def is_right(habit, decision):
    if habit.spot.holding.is_insurance:
        game = PracticeHand(decision, of_insurance=True).dealt(100)
        return habit.best == (insurance_gain(game, game.seats[0]) > 0)
    puzzle = Puzzle(decision, values_of(decision.question))
    return habit.best in puzzle.values and is_near_tie(100 * puzzle.cost(habit.best), 100)


@pytest.mark.parametrize(
    ("played_under", "rules"),
    [(CLASSIC, CLASSIC), (VEGAS, VEGAS), (PLAIN, PLAIN), (CLASSIC, PLAIN), (PLAIN, VEGAS)],
)
@pytest.mark.slow
def test_the_advice_is_right_for_every_hand_that_a_habit_names(played_under, rules):
    rng = Random(19)
    grades = [grade(careless_round(played_under, rng)) for _ in range(250)]
    mistakes = [mistake for each in grades for mistake in each.mistakes]
    for size in (5, 20, 60, len(mistakes)):
        habits = habits_of(rng.sample(mistakes, size), check_under(rules))
        for habit in habits:
            named = hands_named(habit.spot, rules)
            assert named
            assert [each for each in named if not is_right(habit, each)] == [], habit
    assert sum(habit.times for habit in habits) > len(mistakes) / 2


@pytest.mark.slow
def test_practice_deals_each_habit_in_proportion_to_its_cost():
    spots = [Spot(Holding.HARD, total, total, 8, 8) for total in (13, 14, 15)]
    habits = [
        Habit(spot, Action.STAND, Action.HIT, 1, cost)
        for spot, cost in zip(spots, (900, 300, 2), strict=True)
    ]
    weights = routes.read_spots(routes.write_spots(spots), routes.write_weights(habits))
    dealt = [deal_practice_hand(weights, CLASSIC, seed).decision for seed in range(1_300)]
    totals = Counter(score(each.cards, CLASSIC).total for each in dealt)
    assert totals == pytest.approx({13: 900, 14: 300, 15: 100}, abs=50)


def test_the_longest_practice_button_fits_in_an_id():
    route = routes.PractiseAnswer("h12160711" * 3, 2**63 - 2, 2**32, Action.SURRENDER, "999", 4, 4)
    assert len(routes.custom_id(route)) <= 100
    assert routes.read_custom_id(routes.custom_id(route)) == route
