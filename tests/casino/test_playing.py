from dataclasses import replace

import pytest

from bot.casino.admin.settings import change_settings
from bot.casino.privacy import exclusion
from bot.casino.tables import arriving, betting, playing, rounds
from bot.game import Action
from bot.i18n.values import Chips, Name
from bot.model.refusal import Outdated
from bot.model.tables.parts import Where
from tests.casino.harness import ADMIN, ANN, BO, CY, OTHER_SERVER, refused


@pytest.mark.parametrize(
    ("hand", "then", "moves", "chips"),
    [
        ("K 9", "", "stand", 1100),
        ("K 8", "", "stand", 1000),
        ("K 7", "K", "hit", 900),
        ("K 6", "", "surrender", 950),
        ("A K", "", "", 1150),
        ("6 5", "K", "double", 1200),
        ("9 9", "K K", "split stand stand", 1200),
    ],
)
def test_a_round_pays_what_it_owes(house, table, hand, then, moves, chips):
    table.deal(ANN, hand, then=then)
    for move in moves.split():
        table.move(ANN, move)
    assert house.chips(ANN) == (chips, 0)


@pytest.mark.parametrize(("move", "chips"), [("double", (2000, 0)), ("split", (0, 1000))])
def test_exactly_enough_chips_raise_a_stake(house, table, move, chips):
    table.deal(ANN, "5 5", then="K K", bet=500)
    table.move(ANN, move)
    assert house.chips(ANN) == chips


@pytest.mark.parametrize("move", ["double", "split"])
def test_one_chip_too_few_does_not(house, table, move):
    house.set_chips(ANN, 199)
    table.deal(ANN, "5 5", then="K K")
    with refused("This move costs", price=100, balance=Chips(99)):
        table.move(ANN, move)


@pytest.mark.parametrize(
    ("chips", "blocked", "could"), [(200, False, True), (199, False, False), (200, True, False)]
)
def test_a_move_records_whether_the_player_could_raise(house, table, chips, blocked, could):
    house.set_chips(ANN, chips)
    table.deal(ANN, "6 5")
    if blocked:
        house.tx(exclusion.set_blocked, ADMIN, ANN, True)
    assert table.move(ANN, "stand").table.deal.round.moves[0].could_raise is could


def test_doubling_with_the_last_chips_counts_as_affordable(table):
    table.deal(ANN, "6 5", then="K", bet=500)
    assert table.move(ANN, "double").table.deal.round.moves[0].could_raise


def test_a_move_must_be_legal_and_in_turn(table):
    table.seat(ANN, BO)
    with refused("can't make this move"):
        table.move(ANN, "split")
    with refused("not your turn", who=Name("ann")):
        table.move(BO, "stand")
    with refused("aren't in this round"):
        table.move(CY, "stand")


def test_a_move_from_an_old_screen_is_outdated(table):
    number = table.deal(ANN, "2 3", then="2").table.deal.number
    table.move(ANN, "hit")
    with refused("your move was not made", Outdated):
        table.run(playing.move, ANN, number, 0, Action.HIT)
    table.move(ANN, "stand")
    with refused("from an earlier round", Outdated):
        table.move(ANN, "hit")
    table.deal(ANN)
    with refused("from an earlier round", Outdated):
        table.run(playing.move, ANN, number, 0, Action.STAND)


@pytest.mark.parametrize(
    ("hole", "take", "chips"),
    [("K", True, (1000, 0)), ("K", False, (900, 0)), ("7", True, (850, 150))],
)
def test_insurance_costs_half_a_bet_and_pays_two_to_one(house, table, hole, take, chips):
    table.deal(ANN, dealer=f"A {hole}")
    table.insure(ANN, take)
    assert house.chips(ANN) == chips


def test_insurance_is_answered_once_and_before_any_move(house, table):
    house.stack("K 9", "K 9", dealer="A 7")
    table.lobby(ANN, BO)
    table.run(betting.deal_now, ANN, table.next)
    table.insure(ANN, False)
    with refused("already answered"):
        table.insure(ANN, True)
    with refused("your move was not made", Outdated):
        table.move(ANN, "stand")
    table.insure(BO, False)
    with refused("offer has ended", Outdated):
        table.insure(BO, True)


def test_a_deadline_stands_the_hand(house, table):
    table.deal(ANN)
    table.expire()
    assert house.chips(ANN) == (1100, 0)


def test_a_deadline_deals_the_bets(house, table):
    house.stack("K 9", dealer="9 9")
    table.lobby(ANN)
    assert table.expire().table.running


def test_a_deadline_that_a_move_overtook_does_not_stand_the_next_player(table):
    stale = table.seat(ANN, BO).table.wait
    before = table.move(ANN, "stand").table
    assert table.expire(stale).table == replace(before, version=before.version + 1)


def test_a_round_in_play_keeps_its_rules(house, table):
    def rules_at(table):
        return house.bank(arriving.settings_ahead, table.place, ANN.user_id).terms.rules

    table.deal(ANN)
    house.bank(change_settings, surrender=False)
    assert rules_at(table).surrender
    table.move(ANN, "surrender")
    assert not rules_at(table).surrender
    assert not rules_at(house.table(11)).surrender


def test_a_round_is_revealed_only_when_over_and_only_to_its_server(house, table):
    number = house.tx(rounds.committed_table, table.place, ANN, Where.USUAL).upcoming.number
    secret = table.state.upcoming.secret
    table.deal(ANN)
    with refused("no finished round"):
        house.bank(rounds.past_round, number)
    table.move(ANN, "stand")
    assert house.bank(rounds.past_round, number)[0].secret == secret != table.state.upcoming.secret
    with refused("no finished round"):
        house.bank(rounds.past_round, number, server=OTHER_SERVER)
