"""Against an independent analyser (see "about" in reference.json), and against brute force."""

import json
import math
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from bot.coach import action_values, house_edge
from bot.coach.edge import strategy_chart
from bot.game import PRESETS, Action, Rules, dealer_hits, is_blackjack, value_of_card
from bot.game.cards import DECK
from bot.game.scoring import legal_actions, score
from tests.odds import play_by_the_chart
from tests.shoes import cards

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())
CLASSIC, VEGAS = PRESETS["classic"], PRESETS["vegas"]


@pytest.mark.parametrize("case", REFERENCE["hands"], ids=lambda c: f"{c['hand']}v{c['upcard']}")
def test_reference_hands(case):
    *hand, upcard = cards(" ".join([*case["hand"], case["upcard"]]))
    rules, values = Rules(**case["rules"]), dict(case["values"])
    if "split" in values and case["hand"] != ["A", "A"]:
        # The reference always resplits. With three hands held, nobody can.
        once = action_values(rules, hand, upcard, hands=3)[Action.SPLIT]
        values["split"] = max(values["split"], once)
    assert action_values(rules, hand, upcard) == {
        move: pytest.approx(value, abs=1e-4 if move == "split" else 1e-8)
        for move, value in values.items()
    }


@pytest.mark.parametrize("case", REFERENCE["edges"], ids=lambda c: str(c["house_edge_percent"]))
@pytest.mark.slow
def test_reference_edges(case):
    edge = house_edge(Rules(**case["rules"]))
    assert 100 * edge == pytest.approx(case["house_edge_percent"], abs=1e-4)


def test_reference_chart():
    (reference,) = REFERENCE["charts"]
    chart = strategy_chart(Rules(**reference["rules"]))
    del chart.soft[12]  # two aces that may not be split, which the reference never doubles
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    sections = chart.hard, chart.soft, chart.pairs
    assert list(map(len, sections)) == [17, 8, 10]
    for name, section in zip(("hard", "soft", "pair"), sections, strict=True):
        for total, row in section.items():
            written = " ".join("".join(letters[move] for move in cell) for cell in row)
            assert written == reference[name]["A" if total == 1 else str(total)]


@pytest.mark.slow
def test_a_blackjack_without_its_bonus_costs_half_a_bet_each_time():
    unmatched = 2 * 4 / 52 * 16 / 51 * (1 - 2 * 3 / 50 * 15 / 49)
    without = house_edge(replace(CLASSIC, blackjack_pays=None))
    assert without - house_edge(CLASSIC) == pytest.approx(unmatched / 2)


def brute_force(rules, hand, upcard, unseen):
    """Deals the hole card first and every other card after it, as the game does."""

    def draws(pool):
        for card in set(pool):
            place = pool.index(card)
            yield card, pool.count(card) / len(pool), pool[:place] + pool[place + 1 :]

    @cache
    def stand(mine, dealer, pool):
        if dealer_hits(dealer, rules):
            return sum(p * stand(mine, (*dealer, card), rest) for card, p, rest in draws(pool))
        theirs = score(dealer, rules).total
        return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)

    def worth(action, held, worlds):  # a world is a hole card, its chance, and the cards left
        total = score(held, rules).total
        if total > 21:
            return -sum(p for _, p, _ in worlds)
        if action == "stand":
            return sum(p * stand(total, (upcard, hole), pool) for hole, p, pool in worlds)
        by_card = {}
        for hole, p, pool in worlds:
            for card, q, rest in draws(pool):
                by_card.setdefault(card, []).append((hole, p * q, rest))
        if action == "double":
            return 2 * sum(worth("stand", (*held, c), after) for c, after in by_card.items())
        return sum(
            max(
                worth(move, (*held, c), after)
                for move in legal_actions((*held, c), rules) or ["stand"]
            )
            for c, after in by_card.items()
        )

    worlds = [world for world in draws(unseen) if not is_blackjack(upcard, world[0])]
    clear = sum(p for _, p, _ in worlds)
    moves = set(legal_actions(hand, rules)) & {"hit", "stand", "double"}
    return {move: worth(move, hand, worlds) / clear for move in moves}


@pytest.mark.parametrize("seed", range(40))
def test_depleted_shoes_against_brute_force(seed):
    rng = random.Random(seed)
    rules = Rules(decks=rng.randint(1, 8), double="any", dealer_hits_soft_17=seed % 2 == 0)
    shoe = [DECK[value_of_card(card) - 1] for card in DECK * rules.decks]
    rng.shuffle(shoe)
    while is_blackjack(*shoe[:2]):
        rng.shuffle(shoe)
    hand, upcard, unseen, seen = tuple(shoe[:2]), shoe[2], tuple(sorted(shoe[3:13])), shoe[13:]
    expected, values = (
        brute_force(rules, hand, upcard, unseen),
        action_values(rules, hand, upcard, seen),
    )
    assert {move: values[move] for move in expected} == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("left", [0, 1, 2, 5, 12, -10])
@pytest.mark.parametrize("dealt", ["H2 D2 CA", "HA DA CK", "HK D6 C5"])
def test_a_nearly_empty_deck_or_a_second_one(dealt, left):
    *hand, upcard = cards(dealt)
    rest = [card for card in DECK if card not in (*hand, upcard)]
    seen = rest[left:] if left >= 0 else rest + list(DECK[:-left])
    values = action_values(CLASSIC, hand, upcard, seen)
    assert set(values) == set(legal_actions(hand, CLASSIC))
    assert all(math.isfinite(value) and abs(value) <= 8 for value in values.values())


def test_only_tens_left():
    *hand, upcard = cards("H5 D6 C6")
    seen = [card for card in DECK if value_of_card(card) < 10 and card not in (*hand, upcard)]
    expected = {"hit": 1, "stand": 1, "double": 2, "surrender": -0.5}
    assert action_values(CLASSIC, hand, upcard, seen) == pytest.approx(expected)


def test_after_a_split():
    *hand, upcard = cards("8 8 6")
    by_hands = [action_values(VEGAS, hand, upcard, hands=hands) for hands in (1, 2, 3, 4)]
    assert ["surrender" in values for values in by_hands] == [True, False, False, False]
    assert by_hands[0]["split"] > by_hands[1]["split"] > by_hands[2]["split"]
    assert "split" not in by_hands[3]


def test_finished_hands():
    (six,) = cards("6")
    assert action_values(VEGAS, cards("A K"), six) == {Action.STAND: 1.5}
    assert list(action_values(VEGAS, cards("7 7 7"), six)) == [Action.STAND]
    assert action_values(VEGAS, cards("K K 2"), six) == {}


@pytest.mark.parametrize(
    "rules", [PRESETS["explorer"], PRESETS["aces-low"], Rules(dealer_shows="no card")]
)
def test_rules_without_a_coach(rules):
    with pytest.raises(ValueError, match="coach needs"):
        house_edge(rules)
    with pytest.raises(ValueError, match="coach needs"):
        action_values(rules, cards("K 6"), DECK[5])


def test_impossible_cards():
    with pytest.raises(ValueError, match="more cards"):
        action_values(CLASSIC, cards("A A A A"), DECK[0])


@pytest.mark.parametrize(
    "rules",
    [CLASSIC, Rules(decks=8, double=None, split=False, surrender=False, blackjack_pays=None)],
)
@pytest.mark.slow
def test_the_real_game_played_by_the_chart_comes_near_the_edge(rules):
    played = play_by_the_chart(rules, strategy_chart(rules), rounds=30_000, seed=1)
    assert played.edge == pytest.approx(house_edge(rules), abs=3 * played.error)
