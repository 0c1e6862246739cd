from bot.casino.economy.history import history
from bot.casino.economy.standings import balance, leaderboard
from bot.i18n.values import Name
from bot.model.accounts import Kind, Movement
from bot.model.economy.rankings import PAGE_SIZE, Balance, Board
from tests.casino.harness import ANN, BO, refused


def test_history_turns_pages_of_whole_rounds_both_ways(house, table):
    for _ in range(2 * PAGE_SIZE):
        table.deal(ANN, "A K")
    first = house.bank(history, ANN, 0)
    second = house.bank(history, ANN, first.lines[-1].last.id)
    third = house.bank(history, ANN, second.lines[-1].last.id)
    pages = (first, second, third)
    balances = [line.worth for page in pages for line in page.lines]
    assert balances == list(range(4000, 999, -150))
    assert [(page.has_newer, page.has_older) for page in pages] == [
        (False, True),
        (True, True),
        (True, False),
    ]
    assert house.bank(history, ANN, -second.lines[0].last.id) == first
    assert house.bank(history, ANN, third.lines[-1].last.id) == first


def test_looking_at_a_stranger_opens_no_account(house):
    with refused("no record here", who=Name("ann")):
        house.bank(history, ANN, 0)
    assert house.bank(balance, ANN.user_id) == Balance(1000)
    assert house.account(ANN) is None


def test_a_rank_counts_the_chips_on_tables(house, table):
    house.set_chips(BO, 1001)
    table.win(ANN)
    table.deal(ANN, bet=500)
    assert house.bank(balance, ANN.user_id) == Balance(600, 500, rank=1, players=2)


def test_a_leaderboard_page_out_of_range_is_the_nearest(house):
    for user_id in range(PAGE_SIZE + 1):
        house.set_chips(ANN._replace(user_id=user_id), 5)
    pages = [house.bank(leaderboard, 1, Board.CHIPS, page).page for page in (0, 1, 2, 3)]
    assert pages == [1, 1, 2, 2]


def test_a_page_of_the_longest_rounds_is_whole(house):
    def fill(bank):
        account = bank.open_account(ANN)
        for number in range(1, PAGE_SIZE + 2):
            for kind in (Kind.BET, Kind.INSURANCE, *[Kind.SPLIT] * 3, *[Kind.DOUBLE] * 4):
                bank.post(account, Movement(kind, -1, 1, number))
            bank.post(account, Movement(Kind.PAYOUT, 9, -9, number))

    house.bank(fill)
    assert [len(line.entries) for line in house.bank(history, ANN, 0).lines] == [10] * PAGE_SIZE
