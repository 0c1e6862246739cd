"""An open database has one connection that writes, and two that read beside it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.storage.job_runner import JobRunner
from bot.storage.sqlite import files
from bot.storage.sqlite.runner import SqliteRunner

log = logging.getLogger(__name__)

# temp_store keeps each job's savepoint out of a temporary file.
_WRITER_PRAGMAS = """PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"""


@dataclass(frozen=True, slots=True)
class Database:
    path: Path  # of the SQLite file. Backups go beside it, whichever database is used
    shards: ShardSet
    writer: JobRunner
    reader: JobRunner
    long_reader: JobRunner  # for what reads a whole server
    scrub: Callable[[], Awaitable[None]] | None = None  # clears erased data out of a log
    wait_to_identify: Callable[[], Awaitable[None]] | None = None  # in turn with other processes
    taken_over: asyncio.Event = field(default_factory=asyncio.Event)


@asynccontextmanager
async def open_database(path: Path, shards: ShardSet = ALL_SHARDS) -> AsyncIterator[Database]:
    """Open a SQLite file for this process alone, and create or migrate it if necessary."""
    async with AsyncExitStack() as stack:
        files.is_first_start(path)  # before the lock, so that a refusal leaves no lock file
        stack.enter_context(files.sole_use(path))
        new = files.is_first_start(path)
        files.migrate(path)
        if new:
            log.info("The database %s is new: nobody has chips yet.", path)
        writer, *readers = (SqliteRunner(writes=writes) for writes in (True, False, False))
        await writer.open(files.uri(path, "rw"), _WRITER_PRAGMAS, shards)
        stack.push_async_callback(writer.close)
        for reader in readers:
            await reader.open(files.uri(path, "ro"), "", shards)
            stack.push_async_callback(reader.close)
        yield Database(path, shards, writer, readers[0], readers[1], scrub=writer.empty_log)
