"""The way in for commands: runs a job at a table, or on a server's accounts."""

from collections.abc import Callable
from typing import TypeVar

from bot.casino.bank import Bank
from bot.casino.coaching import Coach
from bot.casino.croupier import Shuffler
from bot.casino.floor import Floor
from bot.storage.database import Database
from bot.tasks import Tasks

T = TypeVar("T")


class Casino:
    def __init__(
        self, database: Database, now: Callable[[], float], shuffler: Shuffler, tasks: Tasks
    ) -> None:
        self.database, self.now = database, now
        self.coach = Coach()
        self.floor = Floor(database, now, shuffler, tasks)

    async def read(self, server_id: int, job: Callable[[Bank], T]) -> T:
        now = self.now()
        return await self.database.reader.run(lambda books: job(Bank(books, server_id, now)))

    async def write(self, server_id: int, job: Callable[[Bank], T]) -> T:
        now = self.now()
        return await self.database.writer.run(lambda books: job(Bank(books, server_id, now)))
