"""One connection does all the writing for a process's shards, and holds their locks."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import psycopg

from bot.i18n.message import Message
from bot.model.refusal import NotSaved, ShardTakenOver
from bot.model.shard_set import ShardSet
from bot.storage.job_runner import Outage
from bot.storage.postgres import locks
from bot.storage.postgres.connection import Connection
from bot.storage.postgres.guessing import REMEMBERED_QUERIES, Guessing, Memory
from bot.storage.postgres.runner import PostgresRunner
from bot.storage.problems import DatabaseProblem

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10
_FINDING_OUT_SECONDS, _POLL_SECONDS = 20, 0.2
_ALONE_SECONDS = 60  # without the database, after which a standby may have come unseen
_CLAIM_TRIES = 5  # another process may be in the middle of its own claim

_MARK_IF_WRITTEN = """INSERT INTO last_commits
    SELECT ?, ?, now() WHERE txid_current_if_assigned() IS NOT NULL
    ON CONFLICT (writer) DO UPDATE SET number = excluded.number, at = excluded.at RETURNING 1"""

_OUTCOME_UNKNOWN = Message(
    "The bot lost its database connection while saving, so it can't tell yet whether "
    "your last action was saved. Check `/history` in a moment. Nothing is lost "
    "either way."
)


class PostgresWriter(PostgresRunner):
    def __init__(
        self,
        url: str,
        shards: ShardSet,
        db: Connection,
        outage: Outage,
        on_takeover: Callable[[], object],
    ) -> None:
        """Write through `db`, which must already hold the locks of the shards."""
        super().__init__(url, shards, patience=_PATIENCE_SECONDS, writes=True, outage=outage)
        self._db, self._session = db, _session_of(db)
        self._on_takeover, self._taken_over = on_takeover, False
        self._memory = Memory(REMEMBERED_QUERIES)
        self._name, self._number, self._committing = secrets.token_bytes(16), 0, False
        self._heard_at, self._has_standby = time.monotonic(), False

    async def keep_alive(self) -> None:
        """Keep showing a standby that this process is alive, and restore a lost connection."""
        while True:
            await asyncio.sleep(locks.HEARTBEAT_SECONDS)
            with suppress(NotSaved, ShardTakenOver):
                self._has_standby = await self.run(
                    lambda store: self._db is not None and locks.has_standby(self._db)
                )

    async def let_go_when_cut_off(self) -> None:
        """Give up the shards once a standby may have them, so that no refusal races its answers."""
        while time.monotonic() - self._heard_at < (
            locks.SILENCE_SECONDS if self._has_standby else _ALONE_SECONDS
        ):
            await asyncio.sleep(locks.HEARTBEAT_SECONDS)
        log.warning("The database does not answer, so this process leaves Discord until it does.")
        self._give_up_shards()
        self._cut()

    def _give_up_shards(self) -> None:
        self._taken_over = True
        self._on_takeover()

    async def _transact(self) -> None:
        await super()._transact()
        self._heard_at = time.monotonic()

    def _attempt(self, *, pipelining: bool) -> None:
        self._committing = False
        try:
            super()._attempt(pipelining=pipelining)
        except psycopg.Error:
            lost_while_committing = self._db is None and self._committing
            if not (lost_while_committing and self._did_commit()):
                raise

    def _run_transaction(self, db: Connection) -> None:
        db.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
        # A lone job holds nobody up, and a wrong guess would cost it more than a right one saves.
        guessing = Guessing(db, self._memory, guesses=self._pipelining and self.depth > 1)
        self._run_jobs_through(guessing, db)
        if not guessing.was_right():
            db.execute("ROLLBACK AND CHAIN")
            self._run_jobs_through(guessing := Guessing(db, self._memory, guesses=False), db)
        self._number += 1
        self._committing = bool(db.value(_MARK_IF_WRITTEN, self._name, self._number))
        guessing.remember()
        db.execute("COMMIT")

    def _did_commit(self) -> bool:
        give_up = time.monotonic() + _FINDING_OUT_SECONDS
        while time.monotonic() < give_up:
            try:
                db = self._db = self._db or self._connect()
                # With the locks back, the old connection has ended, so the answer is final.
                sql = "SELECT number FROM last_commits WHERE writer = ?"
                return bool(db.value(sql, self._name) == self._number)
            except (DatabaseProblem, psycopg.Error):
                self._disconnect()
                time.sleep(_POLL_SECONDS)
        log.error("The database was lost during a commit, whose outcome is not known.")
        raise NotSaved(_OUTCOME_UNKNOWN)

    def _connect(self) -> Connection:
        if self._taken_over:
            raise ShardTakenOver
        db = super()._connect()
        try:
            if self._reclaim(db):
                self._session = _session_of(db)
                return db
        except BaseException:
            db.close()
            raise
        db.close()
        log.warning("Another process has taken over.")
        self._give_up_shards()
        raise ShardTakenOver

    def _reclaim(self, db: Connection) -> bool:
        # The server may not have noticed that the old connection is gone.
        sql = "SELECT pid FROM pg_stat_activity WHERE pid = ? AND backend_start::text = ?"
        if pid := db.value(sql, *self._session):
            locks.end(db, pid)
        for _ in range(_CLAIM_TRIES):
            with suppress(DatabaseProblem):  # the new owner has another count
                if locks.claim(db, self._shards):
                    return True
            time.sleep(_POLL_SECONDS)
        return False


def _session_of(db: Connection) -> tuple[int, str]:
    sql = "SELECT pid, backend_start::text FROM pg_stat_activity WHERE pid = pg_backend_pid()"
    pid, started = db.execute(sql).fetchall()[0]
    return pid, started
