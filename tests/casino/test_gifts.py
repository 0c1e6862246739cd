import pytest

from bot.casino.economy.gifts import give
from bot.casino.privacy import exclusion
from bot.i18n.values import Chips, Moment, Name
from bot.model.accounts import MAX_BALANCE, Kind, Movement
from bot.model.calendar import DAY, HOUR
from tests.casino.harness import ADMIN, ANN, BO, NOON, refused


@pytest.fixture
def gift(house, table):
    """Gives from Ann, who has 1,100 chips and played a day ago."""
    table.win(ANN)
    house.wait(DAY)
    return lambda typed, to=BO: house.bank(give, ANN, to, str(typed))


@pytest.mark.parametrize(("typed", "chips"), [("1", 1), ("1000", 1000), ("all", 1000)])
def test_a_gift_moves_chips_and_names_both_sides(house, gift, typed, chips):
    assert gift(typed) == chips
    assert (house.chips(ANN), house.chips(BO)) == ((1100 - chips, 0), (1000 + chips, 0))
    assert [house.entries(person)[0].actor_name for person in (ANN, BO)] == ["bo", "ann"]


def test_giving_opens_a_day_after_the_first_round(house, table):
    with refused("Use `/blackjack`"):
        house.bank(give, ANN, BO, "1")
    table.win(ANN)
    house.wait(DAY - 1)
    with refused("one day after your first round", when=Moment(NOON + DAY)):
        house.bank(give, ANN, BO, "1")


def test_the_limit_counts_the_last_24_hours(house, gift):
    gift(999)
    house.wait(HOUR)
    with refused("You can give only", limit=Chips(1000), left=1):
        gift(2)
    gift(1)
    house.wait(DAY - HOUR - 1)
    with refused("reached the limit", when=Moment(NOON + 2 * DAY)):
        gift(1)
    house.wait(1)
    assert gift(100) == 100


def test_only_spendable_chips_can_be_given(house, table, gift):
    table.deal(ANN, bet=1000)
    with refused("can't be given", balance=100, held=1000):
        gift(101)
    assert gift(100) == 100
    with refused("balance is only", balance=0):
        gift("all")


def test_gifts_that_make_no_sense_are_refused(house, gift):
    with refused("at least", least=Chips(1)):
        gift(0)
    with refused("to yourself"):
        gift(1, to=ANN)
    house.configure(gift_limit=0)
    with refused("turned gifts off"):
        gift(1)


def test_a_blocked_player_cannot_give(house, gift):
    house.tx(exclusion.set_blocked, ADMIN, ANN, True)
    with refused("blocked you"):
        gift(1)


def test_a_gift_stops_at_the_receivers_ceiling_counting_chips_on_tables(house, table, gift):
    table.deal(BO)
    house.bank(lambda bank: bank.post(house.account(BO), Movement(Kind.GRANT, MAX_BALANCE - 1005)))
    assert gift(5) == 5
    with refused("can't have more than", who=Name("bo"), most=Chips(MAX_BALANCE)):
        gift(1)
