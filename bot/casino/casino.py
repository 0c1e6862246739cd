"""This module is the way in for commands, which run jobs at a table or on a server's accounts."""

from collections.abc import Callable
from typing import TypeVar

from bot.casino.bank import Bank
from bot.casino.coaching.coach import Coach
from bot.casino.games import GAMES
from bot.casino.live.long_work import LongWorkRunner, retry_until_saved
from bot.casino.live.manager import GameManager, HearsFrom
from bot.casino.table_transaction import Shuffler
from bot.model.accounts import Person
from bot.model.busy import Busy
from bot.model.refusal import Refusal
from bot.model.settings import Settings
from bot.storage.database import Database
from bot.tasks import Tasks

T = TypeVar("T")

_MOST_WHOLE_READS = 8


class Casino:
    """The casino runs the cogs' jobs, and owns the game manager, the coach and the long work."""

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
        self.background = Tasks()  # for long work, which shutdown does not wait for
        self.games = GameManager(GAMES, database, now, shuffler, tasks, hears_from)
        self.long_work = LongWorkRunner(self.games, tasks, self.background)
        self.on_recovery: list[Callable[[], None]] = []
        self.schedule_changed: Callable[[], None] = lambda: None  # set by what keeps the schedule
        database.writer.after_doubt = lambda: self.background.spawn(retry_until_saved(self.recover))
        self._reading_whole = Busy(_MOST_WHOLE_READS)
        self._settings: dict[int, Settings] = {}

    async def recover(self) -> None:
        """Take up whatever the database has under way.

        This runs at the start, and again after a commit of which nobody knows if it went through.
        """
        self._settings.clear()
        await self.games.recover()
        await self.long_work.resume()
        for take_up in self.on_recovery:
            take_up()

    async def settings_of(self, server_id: int) -> Settings:
        """Return a server's settings, which are cached because every interaction needs them.

        The cache stays true, as only this process can change them.
        """
        if server_id not in self._settings:
            server = await self.database.reader.run(lambda store: store.servers.get(server_id))
            self._settings.setdefault(server_id, server.settings)  # unless they changed meanwhile
        return self._settings[server_id]

    def known_settings(self, server_id: int | None) -> Settings:
        """Return the cached settings or the defaults, for an answer that cannot wait for a read."""
        return self._settings.get(server_id or 0) or Settings()

    def note_settings(self, server_id: int, settings: Settings) -> None:
        self._settings[server_id] = settings

    async def read_whole(self, server_id: int, job: Callable[[Bank], T]) -> T:
        """Run a job that reads all of a server. Such jobs take turns, out of the players' way."""
        busy = Refusal("A file or report is still being put together. Try again shortly.")
        now, read = self.now(), self.database.long_reader.run
        with self._reading_whole.holding(server_id, busy):
            return await read(lambda store: job(Bank(store, server_id, now)))

    async def read(self, server_id: int, job: Callable[[Bank], T]) -> T:
        now = self.now()
        return await self.database.reader.run(lambda store: job(Bank(store, server_id, now)))

    async def refresh_name(self, person: Person) -> None:
        """Store a person's new name for a command that only reads.

        Those that write do it anyway.
        """

        def rename(bank: Bank) -> None:
            if account := bank.find(person.user_id):
                bank.rename(account, person.name)

        known = await self.read(person.server_id, lambda bank: bank.find(person.user_id))
        if known and known.name != person.name:
            await self.write(person.server_id, rename)

    async def write(
        self, server_id: int, job: Callable[[Bank], T], *, even_if_closed: bool = False
    ) -> T:
        return await self.games.commit(
            lambda tx: job(tx.bank(server_id)), even_if_closed=even_if_closed
        )
