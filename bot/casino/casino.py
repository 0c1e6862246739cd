"""The way in for commands: runs a job at a table, or on a server's accounts."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.casino.bank import Bank
from bot.casino.coaching.coach import Coach
from bot.casino.table_transaction import Shuffler
from bot.casino.tables.manager import HearsFrom, TableManager
from bot.casino.tournaments.manager import TournamentManager
from bot.model.accounts import Person
from bot.model.refusal import NotSaved, Refusal
from bot.model.settings import Settings
from bot.storage.database import Database
from bot.tasks import Tasks

T = TypeVar("T")

_MOST_WHOLE_READS = 8
_RETRY_SECONDS = 5


class Casino:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        shuffler: Shuffler,
        tasks: Tasks,
        hears_from: HearsFrom,
    ) -> None:
        self.database, self.now = database, now
        self.coach = Coach()
        self.tables = TableManager(database, now, shuffler, tasks, hears_from)
        self.tournaments = TournamentManager(database, self.tables, now, tasks, hears_from)
        self._reading_whole: set[int] = set()
        self._settings: dict[int, Settings] = {}

    async def settings_of(self, server_id: int) -> Settings:
        """For what every interaction needs. It stays true, as only this process can change them."""
        if server_id not in self._settings:
            server = await self.database.reader.run(lambda store: store.servers.get(server_id))
            self._settings.setdefault(server_id, server.settings)  # unless they changed meanwhile
        return self._settings[server_id]

    def known_settings(self, server_id: int | None) -> Settings:
        """For an answer that cannot wait for the database."""
        return self._settings.get(server_id or 0) or Settings()

    def note_settings(self, server_id: int, settings: Settings) -> None:
        self._settings[server_id] = settings

    async def read_whole(self, server_id: int, job: Callable[[Bank], T]) -> T:
        """For a job that reads all of a server. Those take turns, out of the players' way."""
        if server_id in self._reading_whole or len(self._reading_whole) >= _MOST_WHOLE_READS:
            raise Refusal("A file or report is still being put together. Try again shortly.")
        now = self.now()
        self._reading_whole.add(server_id)
        try:
            return await self.database.long_reader.run(
                lambda store: job(Bank(store, server_id, now))
            )
        finally:
            self._reading_whole.discard(server_id)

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

    async def write(
        self, server_id: int, job: Callable[[Bank], T], *, even_if_closed: bool = False
    ) -> T:
        now = self.now()
        return await self.database.writer.run(
            lambda store: job(Bank(store, server_id, now, even_if_closed=even_if_closed))
        )


async def retry_until_saved(attempt: Callable[[], Awaitable[T]]) -> T:
    """Work that has begun cannot be refused, so it waits for the database."""
    while True:
        try:
            return await attempt()
        except NotSaved:
            await asyncio.sleep(_RETRY_SECONDS)
