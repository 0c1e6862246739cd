from dataclasses import FrozenInstanceError, replace

import pytest

from bot import game
from bot.game import PRESETS, Card, Rules
from bot.game.scoring import score
from tests.shoes import cards

CLASSIC = PRESETS["classic"]


def test_a_card_reads_suit_first():
    assert [(c.suit, c.rank) for c in map(Card.parse, ["H6", "D10", " sq ", "CA"])] == [
        ("H", "6"),
        ("D", "10"),
        ("S", "Q"),
        ("C", "A"),
    ]
    assert str(Card.parse("D10")) == "D10"


@pytest.mark.parametrize("text", ["", "6H", "H1", "H11", "X5", "H"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)


@pytest.mark.parametrize(
    ("function", "hand", "expected"),
    [
        (game.value_of_card, "A", 1),
        (game.value_of_card, "7", 7),
        (game.value_of_card, "10", 10),
        (game.value_of_card, "J", 10),
        (game.value_of_card, "K", 10),
        (game.higher_card, "A 2", Card.S2),
        (game.higher_card, "K 9", Card.SK),
        (game.higher_card, "K 10", (Card.SK, Card.S10)),
        (game.value_of_ace, "7 3", 11),
        (game.value_of_ace, "7 4", 1),
        (game.value_of_ace, "A 2", 1),
        (game.is_blackjack, "A K", True),
        (game.is_blackjack, "10 A", True),
        (game.is_blackjack, "A A", False),
        (game.is_blackjack, "A 9", False),
        (game.can_split_pairs, "Q K", True),
        (game.can_split_pairs, "A K", False),
        (game.can_double_down, "4 4", False),
        (game.can_double_down, "A 8", True),
        (game.can_double_down, "A 10", True),
        (game.can_double_down, "6 6", False),
    ],
)
def test_card_functions(function, hand, expected):
    assert function(*cards(hand)) == expected


@pytest.mark.parametrize(
    ("preset", "hand", "expected"),
    [
        ("classic", "A A 10", (12, False)),
        ("classic", "A A A 6", (19, True)),
        ("classic", "A 5", (16, True)),
        ("classic", "A 5 6", (12, False)),
        ("explorer", "A A", (22, False)),
        ("aces-low", "A K", (11, False)),
    ],
)
def test_totals(preset, hand, expected):
    assert score(cards(hand), PRESETS[preset]) == expected


@pytest.mark.parametrize(
    ("hand", "standing_on_soft_17", "hitting_soft_17"),
    [
        ("K Q", False, False),
        ("A 9", False, False),
        ("A 6", False, True),
        ("A 6 K", False, False),
        ("K 6", True, True),
    ],
)
def test_dealer_hits(hand, standing_on_soft_17, hitting_soft_17):
    assert game.dealer_hits(cards(hand), CLASSIC) is standing_on_soft_17
    assert game.dealer_hits(cards(hand), Rules(dealer_hits_soft_17=True)) is hitting_soft_17


def test_presets():
    assert {
        name: (r.decks, r.aces, r.dealer_shows, r.blackjack_pays, r.double, r.split)
        for name, r in PRESETS.items()
    } == {
        "classic": (1, "1 or 11", "one card", "3:2", "9-11", True),
        "vegas": (6, "1 or 11", "one card", "3:2", "any", True),
        "explorer": (1, "always 11", "no card", None, None, False),
        "aces-low": (1, "always 1", "one card", None, None, False),
    }
    for rules in PRESETS.values():
        assert rules.split == rules.double_after_split == rules.surrender == rules.insurance
        assert not rules.dealer_hits_soft_17
    with pytest.raises(FrozenInstanceError):
        CLASSIC.decks = 2


@pytest.mark.parametrize("change", [{"decks": 0}, {"decks": 9}, {"blackjack_pays": "2:1"}])
def test_rules_refuse_unknown_values(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        replace(CLASSIC, **change)
