from fractions import Fraction

import pytest

from bot.casino.tables import arriving, betting
from bot.i18n.values import Chips
from bot.model.refusal import Broke, OtherBet, Outdated, TableFull
from bot.model.tables.table import RESULT_FRESH_SECONDS
from tests.casino.harness import ANN, BO, CY, refused

WORD = "ab" * 32


@pytest.mark.parametrize(("typed", "held"), [("10", 10), ("500", 500), ("all", 500), ("min", 10)])
def test_a_bet_within_the_limits_is_held_and_dealt(house, table, typed, held):
    house.configure(max_bet=500)
    assert table.deal(ANN, bet=typed).table.running
    assert house.chips(ANN) == (1000 - held, held)


@pytest.mark.parametrize(
    ("most", "bet", "words", "values", "offers"),
    [
        (500, 9, "minimum bet", {"least": Chips(10)}, [10]),
        (500, 501, "maximum bet", {"most": Chips(500)}, [500]),
        (5000, 1001, "can't bet", {"bet": 1001, "balance": Chips(1000)}, [100, 1000]),
    ],
)
def test_an_impossible_bet_offers_the_nearest(house, table, most, bet, words, values, offers):
    house.configure(max_bet=most)
    with refused(words, OtherBet, **values) as caught:
        table.run(arriving.arrive, ANN, str(bet), WORD)
    assert caught.value.offers == offers


def test_a_broke_player_is_offered_a_top_up(house, table):
    house.set_chips(ANN, 9)
    with refused("top-up", Broke):
        table.bet(ANN, 10)


def test_only_the_words_of_those_who_bet_enter_the_shuffle(table):
    table.run(arriving.arrive, BO, None, "cd" * 32)
    table.run(arriving.arrive, ANN, "100", WORD)
    assert table.run(betting.deal_now, ANN, table.next).table.deal.word_hashes == [WORD]


def test_a_second_bet_on_one_round_replaces_the_first(house, table):
    table.lobby(ANN)
    with refused("You already bet", bet=100):
        table.bet(ANN, 100)
    for typed, held in (("50", 50), ("all", 1000)):
        table.bet(ANN, typed)
        assert house.chips(ANN) == (1000 - held, held)


def test_a_bet_on_a_round_already_played_stakes_nothing(table):
    played = table.deal(ANN).table.deal.number
    table.move(ANN, "stand")
    with refused("already bet on this round", Outdated):
        table.run(arriving.arrive, ANN, "100", None, played)
    with refused("already bet on this round", Outdated):
        table.run(betting.repeat_bet, ANN, played, played, Fraction(1))


def test_a_bet_in_an_abandoned_lobby_is_dealt_at_once(house, table):
    table.lobby()
    house.wait(120)
    assert table.deal(BO).table.running


def test_a_player_alone_can_open_a_lobby_after_a_round(table):
    table.win(ANN)
    assert table.lobby().table.lobby_since is not None


def test_seats_are_kept_for_the_last_rounds_players(house, table):
    house.configure(seats=2)
    table.win(ANN, BO)
    with refused("Every seat", TableFull):
        table.bet(CY)
    table.again(ANN)
    with refused("Every seat", TableFull):
        table.bet(CY)
    house.stack("K 9", "K 9", dealer="9 9")
    assert table.again(BO).table.running


def test_the_last_seat_can_be_taken_and_no_more(house, table):
    house.configure(seats=1)
    table.lobby(ANN)
    with refused("Every seat", TableFull):
        table.bet(BO)


def test_a_kept_seat_is_free_once_the_result_is_old(house, table):
    house.configure(seats=1)
    table.win(ANN)
    house.wait(RESULT_FRESH_SECONDS)
    assert table.deal(BO).table.running


@pytest.mark.parametrize(("factor", "held"), [("1", 101), ("2", 202), ("1/2", 50)])
def test_playing_again_multiplies_the_last_bet(house, table, factor, held):
    table.deal(ANN, bet=101)
    table.move(ANN, "stand")
    house.stack("K 9", dealer="9 9")
    table.again(ANN, factor)
    assert house.chips(ANN) == (1101 - held, held)


def test_only_a_player_of_that_round_can_play_it_again(house, table):
    table.win(ANN)
    house.wait(RESULT_FRESH_SECONDS)
    table.win(BO)
    for person in (ANN, CY):
        with refused("didn't play the last round"):
            table.again(person)


def test_the_buttons_of_an_old_round_are_outdated(table):
    old = table.lobby().table.upcoming.number
    table.win(ANN)
    table.win(ANN)
    with refused("from an earlier round", Outdated):
        table.run(betting.repeat_bet, ANN, old, old, Fraction(1))
    with refused("from an earlier round", Outdated):
        table.run(betting.leave, ANN, old)


def test_the_form_suggests_the_last_bet_within_balance_and_limits(house, table):
    def suggested(person):
        return house.bank(betting.suggest_bet, table.place, person, table.next)[:2]

    table.deal(ANN, bet=300)
    table.move(ANN, "stand")
    assert (suggested(ANN), suggested(BO)) == ((1300, 300), (1000, 100))
    house.configure(min_bet=150, max_bet=250)
    assert (suggested(ANN), suggested(BO)) == ((1300, 250), (1000, 150))
    house.set_chips(ANN, 200)
    assert suggested(ANN) == (200, 200)
    house.set_chips(ANN, 0)
    with refused("top-up", Broke):
        suggested(ANN)


def test_a_stale_deal_does_not_deal_the_next_lobby(table):
    old = table.lobby().table.upcoming.number
    table.win(ANN)
    table.lobby(ANN)
    with refused("already dealt", Outdated):
        table.run(betting.deal_now, ANN, old)


def test_deal_does_not_replace_a_round_in_play(table):
    table.deal(ANN)
    table.bet(BO)
    with refused("already dealt", Outdated):
        table.run(betting.deal_now, BO, table.next)


def test_only_a_player_with_a_bet_can_deal(table):
    table.win(ANN)
    table.lobby(BO)
    for person in (ANN, CY):
        with refused("Only a player who has bet"):
            table.run(betting.deal_now, person, table.next)


def test_leaving_returns_an_undealt_bet(house, table):
    table.lobby(ANN, BO)
    assert table.leave(ANN).table.left == []
    assert (house.chips(ANN), house.chips(BO)) == ((1000, 0), (900, 100))


def test_a_dealt_bet_cannot_be_taken_back(table):
    number = table.deal(ANN).table.deal.number
    with refused("dealt before you left", Outdated):
        table.run(betting.leave, ANN, number)
    with refused("can't take this bet back"):
        table.leave(ANN)


def test_leaving_takes_a_seat_to_leave(table):
    table.win(ANN, BO)
    table.leave(ANN)
    for person in (ANN, CY):
        with refused("aren't playing at this table"):
            table.leave(person)
    table.deal(BO)
    with refused("aren't playing at this table"):
        table.leave(ANN)


def test_the_round_is_dealt_when_the_last_awaited_player_leaves(house, table):
    table.win(ANN, BO)
    assert not table.again(ANN).table.running
    house.stack("K 9", dealer="9 9")
    assert table.leave(BO).table.running


def test_a_closed_table_takes_no_bet_until_it_is_reopened(table):
    table.lobby(ANN)
    table.close()
    with refused("is closed", Outdated):
        table.run(betting.place_bet, ANN, "100", table.next)
    with refused("is closed", Outdated):
        table.run(betting.deal_now, ANN, table.next)
    assert table.deal(ANN).table.running
