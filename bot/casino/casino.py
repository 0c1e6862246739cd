"""The way in for commands: runs a job at a table, or on a server's accounts."""

from collections.abc import Callable
from typing import TypeVar

from bot.casino.bank import Bank
from bot.casino.coaching.coach import BUSY, Coach
from bot.casino.table_transaction import Shuffler
from bot.casino.tables.manager import TableManager
from bot.model.accounts import Person
from bot.model.refusal import Refusal
from bot.storage.database import Database
from bot.tasks import Tasks

T = TypeVar("T")


class Casino:
    def __init__(
        self, database: Database, now: Callable[[], float], shuffler: Shuffler, tasks: Tasks
    ) -> None:
        self.database, self.now = database, now
        self.coach = Coach()
        self.tables = TableManager(database, now, shuffler, tasks)

    def put_tables_first(self) -> None:
        """Refuse a hint while moves are queueing, before it has cost anything."""
        if self.database.writer.behind:
            raise Refusal(BUSY)

    async def read(self, server_id: int, job: Callable[[Bank], T]) -> T:
        now = self.now()
        return await self.database.reader.run(lambda store: job(Bank(store, server_id, now)))

    async def refresh_name(self, person: Person) -> None:
        """For commands that only read: those that write do this as they go."""

        def rename(bank: Bank) -> None:
            if account := bank.find(person.user_id):
                bank.rename(account, person.name)

        known = await self.read(person.server_id, lambda bank: bank.find(person.user_id))
        if known and known.name != person.name:
            await self.write(person.server_id, rename)

    async def write(self, server_id: int, job: Callable[[Bank], T]) -> T:
        now = self.now()
        return await self.database.writer.run(lambda store: job(Bank(store, server_id, now)))
