"""An open database: one connection that writes, and two that read beside it."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.storage import files
from bot.storage.job_runner import JobRunner

log = logging.getLogger(__name__)

# temp_store keeps each job's savepoint out of a temporary file.
_WRITER_PRAGMAS = """PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.writer = JobRunner(writes=True)
        self.reader = JobRunner(writes=False)
        self.long_reader = JobRunner(writes=False)  # for what reads a whole server


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        files.is_first_start(path)  # before the lock, so that a refusal leaves no lock file
        stack.enter_context(files.sole_use(path))
        new = files.is_first_start(path)
        files.migrate(path)
        if new:
            log.info("The database %s is new: nobody has chips yet.", path)
        database = Database(path)
        await database.writer.open(files.uri(path, "rw"), _WRITER_PRAGMAS)
        stack.push_async_callback(database.writer.close)
        for reader in (database.reader, database.long_reader):
            await reader.open(files.uri(path, "ro"), "")
            stack.push_async_callback(reader.close)
        yield database
