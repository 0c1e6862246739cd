"""Simulated players, and single rounds whose grades can be worked out by hand."""

import math
from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest
from pytest import approx

from bot.coach import action_values
from bot.game import Action, Rules
from bot.game.round import Round
from bot.model.coaching.coach_report import assess as assess_with
from bot.model.coaching.habits import Holding, Spot
from bot.model.coaching.luck import rarity_of
from tests.coach.players import always_stand, best_play, check_under, edge_of, grade, play
from tests.shoes import cards, stacked

RULES = Rules()
EDGE_ON_100 = approx(0.0596, abs=1e-4)  # these rules favour the player


def assess(grades):
    return assess_with(grades, check_under(RULES))


@cache
def run(strategy, rounds=6_000):
    rng = Random(1)
    games = [play(RULES, strategy, rng) for _ in range(rounds)]
    return games, [grade(game) for game in games]


def played(*hands, dealer, then="", moves="", bet=100, insure=None, rules=RULES, **options):
    shoe = stacked(*hands, dealer=dealer, then=then)
    game = Round.deal(rules, dict.fromkeys(range(1, len(hands) + 1), bet), shoe)
    for seat in game.to_act if insure is not None else ():
        game.insure(seat.player, insure, shoe)
    for move in moves.split():
        game.play(Action(move), shoe, **options)
    game.stand_all(shoe)
    return game


def worth(hand, upcard, seen=""):
    values = action_values(RULES, cards(hand), *cards(upcard), cards(seen))
    return {action.value: 100 * value for action, value in values.items()}


@pytest.mark.slow
def test_best_play_has_no_mistakes():
    found = assess(run(best_play)[1])
    assert (found.mistakes, found.habits, found.unchosen) == (0, [], 0)
    assert found.best_decisions == found.decisions > 6_000
    assert found.edge == round(-edge_of(RULES) * 100 * 6_000)


@pytest.mark.parametrize("strategy", [best_play, always_stand])
@pytest.mark.slow
def test_luck_averages_zero(strategy):
    lucks = [each.luck_of_the_cards for each in run(strategy)[1]]
    assert abs(fmean(lucks)) < 2.5 * stdev(lucks) / math.sqrt(len(lucks))


@pytest.mark.slow
def test_always_standing_costs_what_the_values_say():
    games, grades = (each[:500] for each in run(always_stand))
    values = [action_values(RULES, m.cards, game.dealer[0]) for game in games for m in game.moves]
    costs = [100 * (max(each.values()) - each[Action.STAND]) for each in values]
    found = assess(grades)
    assert -found.mistakes == approx(sum(costs), rel=0.005)  # but for what Review lets pass
    assert sum(g.expected for g in grades) == approx(-edge_of(RULES) * 50_000 - sum(costs))
    assert found.net == sum(game.seats[0].net for game in games)
    assert len(found.habits) == 3
    assert found.habits[0].cost >= found.habits[1].cost >= found.habits[2].cost


@pytest.mark.parametrize(
    ("strategy", "sizes"),
    [(best_play, [1] * 40), (always_stand, [1] * 40), (best_play, [1, 2, 5] * 40)],
)
@pytest.mark.slow
def test_luck_is_as_rare_as_stated(strategy, sizes):
    grades, rng, runs = run(strategy)[1], Random(2), 3_000
    drift = fmean(each.luck_of_the_cards for each in grades)  # the sample's own luck
    scaled = {size: [_scaled(each, size, drift) for each in grades] for size in set(sizes)}
    said = [rarity_of([rng.choice(scaled[size]) for size in sizes]) for _ in range(runs)]
    for lucky in (False, True):
        for one_in, rounded_from in ((3, 2.5), (6, 5.5), (15, 14.5)):
            share = sum(each.lucky == lucky and each.one_in >= one_in for each in said) / runs
            assert share == approx(1 / rounded_from, rel=0.2)
        assert sum(each.lucky == lucky and each.rarer_still for each in said) / runs < 0.016


def _scaled(one, size, drift):
    expected = size * (one.expected + drift)
    return replace(one, bet=size * one.bet, net=size * one.net, best_play=expected, mistakes=[])


@pytest.mark.slow
def test_no_rarity_is_stated_for_few_rounds_or_one_huge_bet():
    grades = run(best_play)[1][:499]
    assert rarity_of(grades) and rarity_of(grades[:30])
    assert rarity_of([]) is rarity_of(grades[:29]) is None
    assert rarity_of([*grades, _scaled(grades[0], 50, 0)]) is None


@pytest.mark.slow
def test_a_short_run_claims_no_more_than_it_can_tell():
    loss = grade(played("K 7", dealer="9 9", moves="stand"))
    assert rarity_of([loss] * 30) == (100, False, True)
    assert rarity_of([loss] * 200) == (1_000, False, True)


def test_a_timeout_is_no_mistake_and_its_cost_is_told_from_the_cards():
    found, values = grade(played("5 6", dealer="6 K", then="2")), worth("5 6", "6")
    assert (found.decisions, found.mistakes, found.unchosen) == (0, [], 1)
    assert found.unchosen_cost == approx(values["double"] - values["stand"])
    assert found.luck_of_the_cards == approx(-100 - found.best_play + found.unchosen_cost)


@pytest.mark.parametrize("move", ["hit", "stand"])
def test_a_player_who_cannot_double_is_judged_among_the_other_moves(move):
    found = grade(played("5 6", dealer="6 K", then="K 2", moves=move, could_raise=False))
    values = worth("5 6", "6")
    assert found.unchosen_cost == approx(values["double"] - values["hit"])
    assert found.best_play - found.expected == approx(values["hit"] - values[move])


@pytest.mark.parametrize(
    ("hand", "moves", "holding", "cost"),
    [
        ("9 9", "stand", Holding.INSURANCE, 50 * (1 - 3 * 16 / 49)),
        ("A K", "", Holding.EVEN_MONEY, 150 * 34 / 49 - 100),
    ],
)
def test_insuring_alone_is_a_mistake(hand, moves, holding, cost):
    (mistake,) = grade(played(hand, dealer="A 7", insure=True, moves=moves)).mistakes
    assert mistake == (holding, 0, 11, True, False, approx(cost))


def test_insurance_is_best_where_the_table_shows_no_tens():
    hands, gain = ("2 3", "4 5", "H2 H3", "H4 H5"), 50 * (3 * 16 / 43 - 1)
    yes, no, silent = (grade(played(*hands, dealer="A K", insure=i)) for i in (True, False, None))
    assert (yes.mistakes, yes.best_play - gain) == ([], EDGE_ON_100)
    assert [mistake.cost for mistake in no.mistakes] == [approx(gain)]
    assert (silent.mistakes, silent.unchosen, silent.unchosen_cost) == ([], 1, approx(gain))


def test_what_other_seats_cards_are_worth_is_not_luck():
    others = "4 5", "H4 H5", "D4 D5"
    game = played("K 6", *others, dealer="7 K", moves="stand")
    values, found = worth("K 6", "7", " ".join(others)), grade(game)
    assert max(values, key=values.get) != "hit"  # which is best alone
    assert found.best_play - max(values.values()) + values["hit"] == EDGE_ON_100


@pytest.mark.parametrize("all_at_once", [False, True])
def test_best_play_has_no_mistakes_at_a_shared_table(all_at_once):
    rng = Random(3)
    games = [play(RULES, best_play, rng, seats=3, all_at_once=all_at_once) for _ in range(40)]
    found = assess([grade(game, 2) for game in games])
    assert found.habits == []
    assert found.net == sum(game.seat_of(2).net for game in games)


@pytest.mark.parametrize(("hand", "moves"), [("A K", ""), ("K 6", "surrender")])
def test_half_a_chip_rounded_off_is_the_houses(hand, moves):
    found = grade(played(hand, dealer="Q 9", moves=moves, bet=101))
    assert (found.mistakes, found.best_play) == ([], approx(-101 * edge_of(RULES) - 0.5))


def test_a_bad_split_costs_what_a_hint_says():
    game = played("K Q", dealer="6 K", then="9 H9 2", moves="split stand stand")
    values = worth("K Q", "6")
    (mistake,) = grade(game).mistakes
    assert mistake.cost == approx(values["stand"] - values["split"])


def test_a_habit_spans_only_what_went_wrong():
    stood = [("K 3", "8 K"), ("K 4", "9 K"), ("K 2", "2 K"), ("K 3", "6 K")]
    found = assess([grade(played(h, dealer=d, then="7", moves="stand")) for h, d in stood])
    assert [(habit.spot, habit.times) for habit in found.habits] == [
        (Spot(Holding.HARD, 13, 14, 8, 9), 2),
        (Spot(Holding.HARD, 12, 12, 2, 2), 1),
    ]
