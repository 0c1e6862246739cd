"""This backend keeps a casino in PostgreSQL."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from bot.model.shard_set import ShardSet
from bot.storage.audit import Audit, audit, audit_books
from bot.storage.database import Database
from bot.storage.job_runner import Outage
from bot.storage.postgres import locks, schema, transfer
from bot.storage.postgres.address import describe
from bot.storage.postgres.connection import Connection
from bot.storage.postgres.runner import PostgresRunner
from bot.storage.postgres.writer import PostgresWriter
from bot.storage.problems import DatabaseAway, DatabaseProblem
from bot.storage.sqlite import files, loss

log = logging.getLogger(__name__)

_STANDBY_POLL_SECONDS = 0.5
_OWNERS_HEAD_START_SECONDS = 3  # after the database itself was away
_READ_SECONDS, _LONG_READ_SECONDS = 10, 120
_IDENTIFY_SECONDS = 5.5  # Discord takes one every 5 s


@dataclass(frozen=True, slots=True)
class PostgresBackend:
    path: Path
    url: str = field(repr=False)

    def __post_init__(self) -> None:
        describe(self.url)  # refuses an unreadable one here, and not in the middle of a log line

    def __str__(self) -> str:
        return describe(self.url)

    @asynccontextmanager
    async def open(self, shards: ShardSet) -> AsyncIterator[Database]:
        """Open the database, after waiting for as long as another process has any of the shards."""
        async with AsyncExitStack() as stack:
            with self._explained():
                db = await self._wait_for(shards)
                stack.callback(db.close)
                await asyncio.to_thread(self._prepare, db)
            loop, taken_over = asyncio.get_running_loop(), asyncio.Event()
            outage = Outage()  # for the two that are polled, and so see it end
            writer = PostgresWriter(
                self.url, shards, db, outage, lambda: loop.call_soon_threadsafe(taken_over.set)
            )
            reader = PostgresRunner(self.url, shards, patience=_READ_SECONDS, outage=outage)
            long_reader = PostgresRunner(self.url, shards, patience=_LONG_READ_SECONDS)
            for runner in (writer, reader, long_reader):
                stack.push_async_callback(runner.close)
            for watch in (writer.keep_alive, writer.let_go_when_cut_off):
                stack.callback(asyncio.create_task(watch()).cancel)
            yield Database(
                self.path,
                shards,
                writer,
                reader,
                long_reader,
                None,
                self._wait_to_identify,
                taken_over,
            )

    def audit(self) -> Audit:
        with self._casino() as db:
            if not schema.is_outdated(db):
                with db.snapshot():
                    return audit_books(db)
        with TemporaryDirectory() as folder:  # an audit reads only the newest format
            self.copy_to(copy := Path(folder, self.path.name))
            return audit(copy)

    def copy_to(self, target: Path, stop: threading.Event | None = None) -> None:
        with self._casino() as db, files.writing(target, self) as partial:
            transfer.dump(db, partial, stop)

    @contextmanager
    def sole_use(self) -> Iterator[None]:
        with self.connected() as db:
            locks.keep_bots_out(db)
            yield

    def is_blank(self) -> bool:
        with self.connected() as db:
            return not schema.stored_format(db)

    def round_counter(self) -> tuple[bytes, int] | None:
        with self.connected() as db:
            if schema.stored_format(db):
                return db.value("SELECT identity FROM meta"), transfer.next_round(db)
        return None

    def replace_with(self, staged: Path, kept: Path) -> Path | None:
        if had_one := not self.is_blank():
            self.copy_to(kept)
        with self.connected() as db, db.raw.transaction():
            transfer.load(db, staged, lambda rows: None)
            db.execute("UPDATE meta SET in_use = 1")
        staged.unlink()
        files.remove_side_files(staged)
        return kept if had_one else None

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        with self._explained(), closing(Connection(self.url)) as db:
            yield db

    @contextmanager
    def _casino(self) -> Iterator[Connection]:
        with self.connected() as db:
            if not schema.stored_format(db):
                raise DatabaseProblem(f"There is no blackjack data in {self}. Check DATABASE_URL.")
            yield db

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            kind = DatabaseAway if isinstance(error, psycopg.OperationalError) else DatabaseProblem
            raise kind(
                f"Cannot use {self}: {str(error).splitlines()[0]}. Check DATABASE_URL, and the "
                "database user's permissions."
            ) from None

    async def _wait_for(self, shards: ShardSet) -> Connection:
        db: Connection | None = await asyncio.to_thread(Connection, self.url)
        announced = False
        try:
            while True:
                try:
                    if db is not None and await asyncio.to_thread(
                        locks.claim_or_stand_by, db, shards
                    ):
                        return db
                except psycopg.Error:
                    if db is not None and not db.raw.closed:
                        raise
                    db = None
                if not announced:
                    log.info(
                        "Standing by: another process has %s. This one takes over when it ends.",
                        shards,
                    )
                    announced = True
                await asyncio.sleep(_STANDBY_POLL_SECONDS)
                if db is None:
                    with suppress(DatabaseProblem, psycopg.Error):
                        db = await asyncio.to_thread(Connection, self.url)
                        await asyncio.sleep(_OWNERS_HEAD_START_SECONDS)
        except BaseException:
            if db:
                db.close()
            raise

    def _prepare(self, db: Connection) -> None:
        if not schema.stored_format(db):
            if advice := loss.explain(self.path, time.time(), str(self)):
                raise DatabaseProblem(advice)
            log.info("The database in %s is new: nobody has chips yet.", self)
        with schema.sole_migration(db):
            if schema.is_outdated(db):
                self._keep_old_format(db)
            schema.migrate(db)
        db.execute("UPDATE meta SET in_use = 1 WHERE in_use = 0")
        db.execute("DELETE FROM last_commits WHERE at < now() - interval '30 days'")

    def _keep_old_format(self, db: Connection) -> None:
        target = files.old_format_copy(self.path, schema.stored_format(db))
        try:
            with files.writing(target, self) as partial:
                transfer.dump(db, partial, None)
        except DatabaseProblem as problem:
            raise DatabaseProblem(
                f"The database needs a backup before its upgrade. {problem} Set DATABASE_PATH to "
                "a file in a folder that has room, and that this user may write to."
            ) from None
        log.info("Upgrading the database. A backup of it as it was is in %s.", target)

    async def _wait_to_identify(self) -> None:
        def take_turn() -> float:
            with self.connected() as db:
                return (
                    float(
                        db.value(
                            f"""UPDATE meta SET next_identify = greatest(next_identify, now())
                        + interval '{_IDENTIFY_SECONDS} s'
                        RETURNING extract(epoch FROM next_identify - now())::float8"""
                        )
                    )
                    - _IDENTIFY_SECONDS
                )

        try:
            seconds = await asyncio.to_thread(take_turn)
        except DatabaseProblem:
            seconds = _IDENTIFY_SECONDS
        await asyncio.sleep(seconds)
