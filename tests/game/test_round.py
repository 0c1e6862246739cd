import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game import PRESETS, Action, Rules
from bot.game.round import IllegalMove, Phase, Round
from bot.game.scoring import score
from bot.game.shoe import shuffled_shoe
from tests.shoes import cards, stacked

CLASSIC, VEGAS = PRESETS["classic"], PRESETS["vegas"]
EXPLORER, ACES_LOW = PRESETS["explorer"], PRESETS["aces-low"]


def play(*seats, dealer, then="", moves="", rules=CLASSIC, bet=100):
    shoe = stacked(*seats, dealer=dealer, then=then)
    game = Round.deal(rules, dict.fromkeys(range(len(seats)), bet), shoe)
    answering = iter(range(len(seats)))
    for move in moves.split():
        if move in ("yes", "no"):
            game.insure(next(answering), move == "yes", shoe)
        elif move == "silence":
            game.time_out(shoe)
        else:
            game.play(Action(move), shoe)
    return game


def outcomes(game):
    assert game.over
    return " ".join(hand.outcome for seat in game.seats for hand in seat.hands)


@pytest.mark.parametrize(
    ("rules", "hand", "dealer", "then", "moves", "outcome", "net"),
    [
        (CLASSIC, "K 9", "K 8", "", "stand", "win", 100),
        (CLASSIC, "K 8", "K 8", "", "stand", "push", 0),
        (CLASSIC, "K 7", "K Q", "", "stand", "lose", -100),
        (CLASSIC, "K 2", "K 6", "K", "stand", "win", 100),
        (CLASSIC, "K 6", "K 6", "K", "hit", "bust", -100),
        (CLASSIC, "K 6", "K Q", "5", "hit", "win", 100),
        (CLASSIC, "A K", "6 5", "", "", "blackjack", 150),
        (CLASSIC, "A K", "K A", "", "", "push", 0),
        (CLASSIC, "6 5", "K A", "", "", "lose", -100),
        (CLASSIC, "K 8", "6 A", "", "stand", "win", 100),
        (Rules(dealer_hits_soft_17=True), "K 8", "6 A", "2", "stand", "lose", -100),
        (Rules(blackjack_pays="6:5"), "A K", "6 5", "", "", "blackjack", 120),
        (Rules(blackjack_pays=None), "A K", "6 5", "", "", "blackjack", 100),
        (CLASSIC, "6 5", "K 8", "9", "double", "win", 200),
        (CLASSIC, "6 5", "K 8", "2", "double", "lose", -200),
        (VEGAS, "K 2", "K 6", "K", "double", "bust", -200),
        (CLASSIC, "K 6", "K 6", "", "surrender", "surrender", -50),
        (CLASSIC, "K 9", "A K", "", "yes", "lose", 0),
        (CLASSIC, "K 9", "A K", "", "no", "lose", -100),
        (CLASSIC, "K 9", "A K", "", "silence", "lose", -100),
        (CLASSIC, "K 9", "A 7", "", "yes stand", "win", 50),
        (CLASSIC, "A K", "A K", "", "yes", "win", 100),
        (CLASSIC, "A K", "A 7", "", "yes", "win", 100),
        (Rules(blackjack_pays="6:5"), "A K", "A K", "", "yes", "push", 100),
        (Rules(blackjack_pays="6:5"), "A K", "A 7", "", "yes", "blackjack", 70),
        (Rules(insurance=False), "K 9", "A K", "", "", "lose", -100),
        (Rules(dealer_shows="no card"), "K 9", "A K", "", "", "lose", -100),
        (CLASSIC, "8 8", "K 7", "3 K 6 K", "split double hit", "win bust", 100),
        (CLASSIC, "Q K", "K 9", "A 9", "split stand", "win push", 100),
        (CLASSIC, "A A", "K 7", "K A", "split", "win lose", 0),
        (CLASSIC, "A A", "6 5", "K K K", "split", "push push", 0),
        (CLASSIC, "8 8", "K 7", "K 2", "split silence", "win lose", 0),
        (EXPLORER, "A A", "K 7", "", "", "bust", -100),
        (EXPLORER, "K 2", "A A", "", "stand", "win", 100),
        (EXPLORER, "A A", "A A", "", "", "bust", -100),
        (EXPLORER, "A K", "K 7", "", "", "win", 100),
        (EXPLORER, "K 6", "A K", "5", "hit", "push", 0),
        (ACES_LOW, "A K", "A K", "9 7", "hit stand", "win", 100),
    ],
)
def test_one_seat(rules, hand, dealer, then, moves, outcome, net):
    game = play(hand, dealer=dealer, then=then, moves=moves, rules=rules)
    assert (outcomes(game), game.seats[0].net) == (outcome, net)
    assert len(game.dealt) == 4 + len(then.split())


@pytest.mark.parametrize(
    ("hand", "dealer", "moves", "payout"),
    [("A K", "6 5", "", 37), ("K 6", "K 6", "surrender", 7), ("K 6", "A K", "yes", 21)],
)
def test_fractions_of_a_chip_round_down(hand, dealer, moves, payout):
    assert play(hand, dealer=dealer, moves=moves, bet=15).seats[0].payout == payout


@pytest.mark.parametrize("dealers_draw", ["5", "K"])
def test_a_blackjack_pays_in_full_whatever_the_dealer_draws(dealers_draw):
    game = play("A K", "K 9", dealer="K 6", then=dealers_draw, moves="stand")
    assert game.seats[0].net == 150


def test_a_bust_loses_though_the_dealer_busts_later():
    game = play("K 6", "K 2", dealer="K 6", then="K K", moves="hit stand")
    assert outcomes(game) == "bust win"


@pytest.mark.parametrize(
    ("rules", "hand", "then", "moves", "legal"),
    [
        (CLASSIC, "5 5", "", "", "hit stand double split surrender"),
        (CLASSIC, "K 2", "", "", "hit stand surrender"),
        (VEGAS, "K 2", "", "", "hit stand double surrender"),
        (VEGAS, "2 2", "5", "hit", "hit stand"),
        (CLASSIC, "8 8", "3", "split", "hit stand double"),
        (Rules(double_after_split=False), "8 8", "3", "split", "hit stand"),
        (CLASSIC, "8 8", "8 8", "split split", "hit stand split"),
        (CLASSIC, "8 8", "8 8 8", "split split split", "hit stand"),
        (ACES_LOW, "5 5", "", "", "hit stand"),
    ],
)
def test_legal_moves(rules, hand, then, moves, legal):
    game = play(hand, dealer="K 7", then=then, moves=moves, rules=rules)
    assert " ".join(game.legal_actions) == legal


def test_a_resplit_hand_is_played_next():
    game = play("H8 D8", dealer="K 7", then="2 C8 3 4", moves="split stand split stand stand")
    assert [hand.cards for hand in game.seats[0].hands] == [
        cards("H8 2"),
        cards("D8 3"),
        cards("C8 4"),
    ]


def test_illegal_moves_raise():
    with pytest.raises(IllegalMove):
        play("K 2", dealer="K 7", moves="split")
    with pytest.raises(IllegalMove):
        play("K 2", dealer="A 7", moves="hit")
    with pytest.raises(IllegalMove):
        play("K 2", dealer="K 7", moves="yes")


def test_insurance_waits_for_every_seat():
    assert play("K 2", "K 3", dealer="A K", moves="yes").phase is Phase.INSURANCE
    game = play("K 2", "K 3", dealer="A K", moves="yes silence")
    assert [seat.net for seat in game.seats] == [0, -100]


def test_a_timeout_stands_only_that_seat():
    game = play("K 2", "K 3", dealer="K 7", moves="silence")
    assert [seat.timed_out for seat in game.seats] == [True, False]
    assert game.turn[0].player == 1


def test_the_dealers_cards_stay_down_until_the_end():
    assert play("K 2", dealer="H9 D7").dealer_face_up == cards("H9")
    assert play("K 2", dealer="H9 D7", rules=EXPLORER).dealer_face_up == []
    assert play("K 2", "3 4", dealer="H9 D7").players_cards(6) == cards("K 3 2 4")


@pytest.mark.parametrize("rules", [*PRESETS.values(), replace(VEGAS, decks=1, aces="always 1")])
@settings(max_examples=200, derandomize=True, deadline=None)
@given(seed=st.integers(0, 2**32), bets=st.lists(st.integers(2, 10**5), min_size=1, max_size=7))
def test_random_rounds_end_and_conserve_chips(rules, seed, bets):
    rng = random.Random(seed)
    shoe = shuffled_shoe(rng.randbytes(32), [], rules.decks)
    game = Round.deal(rules, dict(enumerate(bets)), shoe)
    paid = list(bets)
    if game.phase is Phase.INSURANCE:
        for player, bet in enumerate(bets):
            take = rng.random() < 0.5
            even_money = rules.blackjack_pays == "3:2" and game.seats[player].has_blackjack(rules)
            paid[player] += bet // 2 * (take and not even_money)
            game.insure(player, take, shoe)
    while not game.over:
        assert {Action.HIT, Action.STAND} <= set(game.legal_actions)
        action, player = rng.choice(game.legal_actions), game.turn[0].player
        paid[player] += bets[player] * action.costs_a_bet
        game.play(action, shoe)

    hands = [hand for seat in game.seats for hand in seat.hands]
    assert [seat.staked for seat in game.seats] == paid
    assert sorted(game.dealt) == sorted(game.dealer + [c for hand in hands for c in hand.cards])
    for hand in hands:
        assert 0 <= hand.payout <= hand.bet * 5 // 2
        assert score(hand.cards, rules).bust == (hand.outcome == "bust")


@pytest.mark.slow
def test_a_full_table_that_runs_the_deck_dry_plays_on():
    def greedy_round(seed):
        shoe = shuffled_shoe(seed.to_bytes(32), [], 1)
        game = Round.deal(Rules(insurance=False), dict.fromkeys(range(7), 10), shoe)
        while not game.over:
            game.play(Action.SPLIT if "split" in game.legal_actions else Action.HIT, shoe)
        return game

    longest = max(map(greedy_round, range(2000)), key=lambda game: len(game.dealt))
    assert len(longest.dealt) > 52
    assert len(set(longest.dealt[:52])) == 52
