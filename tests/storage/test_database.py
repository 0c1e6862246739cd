import asyncio
import sqlite3
import threading
import time

import pytest

from bot.casino.bank import Bank
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.tables import arriving
from bot.casino.tables.restoring import restore
from bot.model.accounts import Kind, Movement, Person
from bot.model.calendar import DAY
from bot.model.refusal import NotSaved, Refusal
from bot.model.table_parts import Place
from bot.storage import backups
from bot.storage.audit import audit
from bot.storage.database import open_database
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files
from bot.storage.store import Store
from tests.disk import failing_commits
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
        across = MultiTableTransaction(store, 100, lambda *_: stacked("K Q", dealer="9 9"))
        at = across.table(Place(1, channel))
        arriving.arrive(at, person, "100")
        return at.save().table

    return job


async def test_a_job_that_fails_midway_leaves_no_trace_and_spares_its_batch(database):
    jobs = [add(1), add(20, then_refuse=True), add(-5_000), add(300)]
    results = await asyncio.gather(*map(database.writer.run, jobs), return_exceptions=True)
    assert [type(r) for r in results] == [int, Refusal, sqlite3.IntegrityError, int]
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
    assert (first, type(error), last) == (1_001, sqlite3.OperationalError, 1_301)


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
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert list(await database.writer._connection.execute_fetchall(pragmas)) == [("wal", 2)]


@pytest.mark.parametrize("statement", ["UPDATE ledger SET chips = 5", "DELETE FROM ledger"])
async def test_the_ledger_is_append_only(database, path, statement):
    await database.writer.run(add(1))
    with files.connect(path, "rw") as db, pytest.raises(sqlite3.IntegrityError, match="append"):
        db.execute(statement)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE accounts SET chips = chips + 1",
        "UPDATE accounts SET held = 0",
        "DELETE FROM tables",
        "DELETE FROM accounts",
    ],
)
async def test_the_audit_names_the_account(database, path, tmp_path, damage):
    await database.writer.run(bet(ANN, 10))
    copy = backups.back_up(path, tmp_path, now=0)
    with files.connect(copy, "rw") as db:
        db.execute(damage)
    assert [problem[:9] for problem in audit(copy).problems] == ["Account 1"]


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


async def test_one_backup_a_day_and_seven_kept(database, path):
    (path.parent / "backups").mkdir()
    (path.parent / "backups" / "mine.db").touch()
    made = [backups.back_up_daily(path, n * DAY / 2, threading.Event()) for n in range(20)]
    assert [file is not None for file in made] == [True, False] * 10
    kept = sorted(file.name for file in (path.parent / "backups").iterdir())
    assert kept == [*(f"blackjack-daily-1970-01-{day:02}.db" for day in range(4, 11)), "mine.db"]


@pytest.mark.parametrize("replaced", ["intact", "damaged", "missing"])
async def test_restore(path, tmp_path, replaced):
    backup = tmp_path / "backup.db"
    async with open_database(path) as database:
        await database.writer.run(bet(ANN, 10))
        before = await database.writer.run(bet(BO, 10))
        backups.back_up(path, backup, now=100)
        latest = await database.writer.run(bet(BO, 11))
    if replaced == "damaged":
        path.write_bytes(b"rubbish" * 1_000)
    old_bytes, backup_bytes = path.read_bytes(), backup.read_bytes()
    if replaced == "missing":
        path.unlink()

    kept = restore(path, backup, now=200)

    assert kept is None if replaced == "missing" else kept.read_bytes() == old_bytes
    assert backup.read_bytes() == backup_bytes
    assert audit(path).problems == []
    with files.connect(path, "ro") as db:
        store = Store(db)
        table = store.tables.get(Place(1, 10))
        assert [seat.hands[0].done for seat in table.result.round.seats] == [True]
        assert table.upcoming.secret != before.upcoming.secret
        assert table.upcoming.number > latest.upcoming.number
        assert (store.accounts.find(1, 2).chips, store.accounts.find(1, 2).name) == (1_000, BO.name)


def test_restore_refuses_what_is_no_backup(path, tmp_path):
    files.migrate(path)
    before, backup = path.read_bytes(), tmp_path / "backup.db"
    for content in (b"", b"a,b\n1,2\n", before[: len(before) // 2]):
        backup.write_bytes(content)
        with pytest.raises(DatabaseProblem):
            restore(path, backup, now=0)
    assert path.read_bytes() == before


def test_a_backup_from_before_the_first_round_skips_numbers_too(path, tmp_path):
    files.migrate(backup := tmp_path / "backup.db")
    restore(path, backup, now=time.time() + 3_600)
    with files.connect(path, "rw") as db:
        assert Store(db).tables.take_round_number() > 3_000_000
