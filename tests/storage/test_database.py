import asyncio
import sqlite3
import threading
import time

import psycopg
import pytest

from bot.casino.admin.restoring import restore
from bot.casino.bank import Bank
from bot.casino.tables import arriving
from bot.casino.transaction import Transaction
from bot.model.accounts import Kind, Movement, Person
from bot.model.calendar import DAY
from bot.model.live import Place
from bot.model.refusal import NotSaved, Refusal
from bot.model.shard_set import ALL_SHARDS
from bot.storage import backups
from bot.storage.audit import audit
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files
from bot.storage.sqlite.backend import SqliteBackend
from tests.database import INTEGRITY_ERRORS, connect, create, query, sqlite_only, store_on
from tests.disk import failing_commits
from tests.postgres import SERVER_URL
from tests.shoes import stacked

ANN, BO = Person(1, 1, "ann"), Person(1, 2, "Robert'); DROP TABLE accounts;--")


def add(chips, *, then_refuse=False):
    def job(store):
        bank = Bank(store, 1, now=0)
        account = bank.open_account(ANN)
        bank.post(account, Movement(Kind.GRANT, chips))
        if then_refuse:
            raise Refusal("no")
        return account.chips

    return job


def bet(person, channel):
    def job(store):
        tx = Transaction(store, 100, lambda *_: stacked("K Q", dealer="9 9"))
        at = tx.table(Place(1, channel))
        arriving.arrive(at, person, "100")
        return at.save().table

    return job


def contents(backend):
    """To compare by: SQLite's own bytes, or the rows in a copy of PostgreSQL."""
    if not SERVER_URL:
        return backend.path.read_bytes()
    backend.copy_to(copy := backend.path.with_name("contents.db"))
    with files.connect(copy, "ro") as db:
        return sorted(db.iterdump())


async def test_a_job_that_fails_midway_leaves_no_trace_and_spares_its_batch(database):
    jobs = [add(1), add(20, then_refuse=True), add(-5_000), add(300)]
    results = await asyncio.gather(*map(database.writer.run, jobs), return_exceptions=True)
    assert type(results[1]) is Refusal
    assert isinstance(results[2], INTEGRITY_ERRORS)
    assert (results[0], results[3]) == (1_001, 1_301)


async def test_a_job_runs_once_however_many_beside_it_are_refused(database):
    runs = []

    def counted(number):
        job = add(1, then_refuse=number % 2)
        return lambda store: runs.append(number) or job(store)

    jobs = map(database.writer.run, map(counted, range(200)))
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert runs == list(range(200))
    assert results[::2] == list(range(1_001, 1_101))


async def test_a_faulty_statement_fails_its_own_job_and_is_no_disk_failure(database):
    def faulty(store):
        add(20)(store)
        store.ledger._db.execute("SELECT no_such_column FROM ledger")

    jobs = map(database.writer.run, [add(1), faulty, add(300)])
    first, error, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (first, last) == (1_001, 1_301)
    assert type(error) in (sqlite3.OperationalError, psycopg.errors.UndefinedColumn)


@sqlite_only
async def test_a_disk_that_fills_during_a_job_refuses_its_whole_batch(database, errors):
    def too_large(store):
        store.accounts.create(Person(1, 9, "x" * 1_000_000))

    await database.writer._connection.execute_fetchall("PRAGMA max_page_count = 1")
    jobs = map(database.writer.run, [add(1), too_large])
    assert {type(r) for r in await asyncio.gather(*jobs, return_exceptions=True)} == {NotSaved}
    assert "full" in errors.take()[0]


async def test_a_failed_commit_refuses_its_whole_batch(database, errors):
    async with failing_commits(database):
        jobs = map(database.writer.run, [add(1), add(2)])
        assert {type(r) for r in await asyncio.gather(*jobs, return_exceptions=True)} == {NotSaved}
    assert len(errors.take()) == 1
    assert await database.writer.run(add(0)) == 1_000


async def test_a_cancelled_caller_does_not_disturb_the_others(database):
    first, second = (asyncio.create_task(database.writer.run(add(n))) for n in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    assert await second == 1_003


async def test_every_commit_is_synced(database):
    sql, synced = "SELECT * FROM pragma_journal_mode, pragma_synchronous", ("wal", 2)
    if SERVER_URL:
        sql, synced = "SHOW synchronous_commit", ("on",)
    assert (
        await database.writer.run(lambda store: store.ledger._db.execute(sql).fetchone()) == synced
    )


@pytest.mark.parametrize("statement", ["UPDATE ledger SET chips = 5", "DELETE FROM ledger"])
async def test_the_ledger_is_append_only(database, backend, statement):
    await database.writer.run(add(1))
    with connect(backend) as db, pytest.raises(INTEGRITY_ERRORS, match="append"):
        db.execute(statement)


@pytest.mark.parametrize(("chips", "held"), [(-1_001, 0), (0, -1)])
async def test_the_database_itself_refuses_an_overdraft(database, backend, chips, held):
    await database.writer.run(add(0))
    sql = """INSERT INTO ledger (account, at, season, kind, chips, held, balance, note)
        VALUES (1, 0, 1, 'grant', ?, ?, 0, '')"""
    with connect(backend) as db, pytest.raises(INTEGRITY_ERRORS, match=r"(?i)check constraint"):
        db.execute(sql, (chips, held))
    assert query(backend, "SELECT chips, held FROM accounts") == [(1_000, 0)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE accounts SET chips = chips + 1",
        "UPDATE accounts SET held = 0",
        "DELETE FROM tables",
        "DELETE FROM accounts",
    ],
)
async def test_the_audit_names_the_account(database, backend, tmp_path, damage):
    await database.writer.run(bet(ANN, 10))
    copy = backups.back_up(backend, tmp_path / "copy.db", now=0)
    with files.connect(copy, "rw") as db:
        db.execute(damage)
    assert [problem[:9] for problem in audit(copy).problems] == ["Account 1"]


@sqlite_only
def test_a_migration_takes_a_copy_first_and_applies_whole_or_not_at_all(path, monkeypatch):
    files.migrate(path)
    current = files.migrations()
    monkeypatch.setattr(files, "migrations", lambda: [*current, "CREATE TABLE x (a); nonsense;"])
    with pytest.raises(DatabaseProblem):
        files.migrate(path)
    monkeypatch.setattr(files, "migrations", lambda: [*current, "CREATE TABLE x (a);"])
    files.migrate(path)
    assert files.stored_version(path) == len(current) + 1
    assert files.stored_version(path.with_name(f"blackjack-format-{len(current)}.db")) == len(
        current
    )


async def test_one_backup_a_day_and_seven_kept(database, backend, path):
    (path.parent / "backups").mkdir()
    (path.parent / "backups" / "mine.db").touch()
    made = [backups.back_up_daily(backend, n * DAY / 2, threading.Event()) for n in range(20)]
    assert [file is not None for file in made] == [True, False] * 10
    kept = sorted(file.name for file in (path.parent / "backups").iterdir())
    assert kept == [*(f"blackjack-daily-1970-01-{day:02}.db.gz" for day in range(4, 11)), "mine.db"]


@pytest.mark.parametrize(
    "replaced", ["intact", pytest.param("damaged", marks=sqlite_only), "missing"]
)
async def test_restore(backend, path, tmp_path, replaced):
    backup = tmp_path / "backup.db"
    async with backend.open(ALL_SHARDS) as database:
        await database.writer.run(bet(ANN, 10))
        before = await database.writer.run(bet(BO, 10))
        backups.back_up(backend, backup, now=100)
        latest = await database.writer.run(bet(BO, 11))
    if replaced == "damaged":
        path.write_bytes(b"rubbish" * 1_000)
    old, backup_bytes = contents(backend), backup.read_bytes()
    if replaced == "missing" and SERVER_URL:
        query(backend, "DROP SCHEMA blackjack CASCADE")
    elif replaced == "missing":
        path.unlink()

    kept = restore(backend, backup, now=200).kept

    assert kept is None if replaced == "missing" else contents(SqliteBackend(kept)) == old
    assert backup.read_bytes() == backup_bytes
    assert backend.audit().problems == []
    with connect(backend) as db:
        store = store_on(db)
        table = store.tables.get(Place(1, 10))
        assert [seat.hands[0].done for seat in table.result.round.seats] == [True]
        assert table.upcoming.secret != before.upcoming.secret
        assert table.upcoming.number > latest.upcoming.number
        assert (store.accounts.find(1, 2).chips, store.accounts.find(1, 2).name) == (1_000, BO.name)


def test_restore_refuses_what_is_no_backup(backend, tmp_path):
    create(backend)
    backend.copy_to(backup := tmp_path / "backup.db")
    before, whole = contents(backend), backup.read_bytes()
    for content in (b"", b"a,b\n1,2\n", whole[: len(whole) // 2]):
        backup.write_bytes(content)
        with pytest.raises(DatabaseProblem):
            restore(backend, backup, now=0)
    assert contents(backend) == before


def test_a_backup_from_before_the_first_round_skips_numbers_too(backend, tmp_path):
    files.migrate(backup := tmp_path / "backup.db")
    restore(backend, backup, now=time.time() + 3_600)
    with connect(backend) as db:
        assert store_on(db).tables.take_round_number() > 3_000_000
