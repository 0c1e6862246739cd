"""SQLite uses a partial index only if a query spells its condition as the index does."""

import pytest

from bot.casino.admin.report import compile_report
from bot.casino.bank import Bank
from bot.model.accounts import Kind, Movement, Person
from bot.model.economy.rankings import Board
from tests.database import connect, create, sqlite_only, store_on

pytestmark = sqlite_only


@pytest.fixture
def db(backend):
    create(backend)
    with connect(backend) as opened:
        yield opened


def plans(db, work, containing):
    statements = []
    db.set_trace_callback(statements.append)
    work()
    db.set_trace_callback(None)
    return [
        "; ".join(row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {sql}"))
        for sql in statements
        if containing in sql
    ]


def test_forgetting_reads_only_the_entries_with_notes(db):
    store = store_on(db)
    account = Bank(store, 1, now=0).open_account(Person(1, 1, "ann"))
    (plan,) = plans(db, lambda: store.erasure.unlink(1, account, 0), "UPDATE ledger")
    assert "INDEX ledger_notes" in plan
    assert plan.count("SCAN") == 1, plan


@pytest.mark.parametrize(
    ("board", "index"), [(Board.CHIPS, "worth"), (Board.NET, "net"), (Board.WEEK, "week")]
)
def test_a_leaderboard_is_read_from_its_index(db, board, index):
    store = store_on(db)
    Bank(store, 1, now=0).open_account(Person(1, 1, "ann"))
    db.execute("UPDATE accounts SET net = 5, week = 1")
    ranking = store.rankings.of(1, board, week=1)
    for containing in ("ORDER BY", "count(*)"):
        found = plans(db, lambda: (ranking.page(1), ranking.standing(1)), containing)
        assert found
        for plan in found:
            assert f"INDEX accounts_by_{index} " in plan
            assert "TEMP B-TREE" not in plan


def test_the_report_does_no_more_work_for_more_rounds(db):
    bank = Bank(store_on(db), 1, now=10**9)
    account = bank.open_account(Person(1, 1, "ann"))

    def steps_after(rounds):
        bank.post_all([(account, Movement(Kind.PAYOUT, 1))] * rounds)
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        compile_report(bank)
        db.set_progress_handler(None, 1)
        return len(steps)

    few = steps_after(1)
    assert steps_after(500) <= few
