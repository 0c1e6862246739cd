"""A server where 1,000 players have played a million rounds in the last 30 days."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.casino.admin.report import compile_report
from bot.casino.bank import Bank
from bot.model.admin.report import REPORT_DAYS
from bot.model.calendar import DAY
from bot.model.settings import Server, Settings
from bot.storage.sqlite.backend import SqliteBackend
from tests.bench.report import report
from tests.database import connect, create, store_on
from tests.loopback.server import SERVER

PLAYERS, ROUNDS = 1_000, 1_000_000
_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)"


def build(backend, rounds=ROUNDS):
    """Each round has a bet and a payout in the ledger. Half are won, and half lost."""
    create(backend)
    span = (REPORT_DAYS - 1) * DAY
    with connect(backend) as db:
        store_on(db).servers.save(Server(SERVER, Settings(), 1))
        db.execute(
            f"""{_NUMBERS} INSERT INTO accounts (server_id, user_id, name, chips, rounds, listed)
            SELECT ?, i + 1, 'player', 1000000, 1, 1 FROM n""",
            (PLAYERS, SERVER),
        )
        db.execute(
            f"""{_NUMBERS} INSERT INTO ledger
            (account, at, season, kind, chips, held, balance, round, note)
            SELECT 1 + i / 2 % {PLAYERS}, ? + i * ?, 1,
                CASE i % 2 WHEN 0 THEN 'bet' ELSE 'payout' END,
                CASE i % 4 WHEN 1 THEN 200 WHEN 3 THEN 0 ELSE -100 END,
                CASE i % 2 WHEN 0 THEN 100 ELSE -100 END, 0, i / 2, '' FROM n""",
            (2 * rounds, time.time() - span, span / (2 * rounds)),
        )


def report_seconds(backend):
    with connect(backend) as db:
        started = time.perf_counter()
        compile_report(Bank(store_on(db), SERVER, time.time()))
        return time.perf_counter() - started


async def economy_report():
    with TemporaryDirectory() as folder:
        build(backend := SqliteBackend(Path(folder, "casino.db")))
        worst = max(report_seconds(backend) for _ in range(5))
    report("Worst figures for /casino report, a million rounds", 1000 * worst, 1000, " ms")
