"""All the tables: commits each change to one, and keeps its clock."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from bot.casino.table_transaction import Shuffler, TableTransaction
from bot.casino.tables.abandoning import abandon
from bot.casino.transaction import TABLES_A_JOB, Transaction
from bot.casino.wait_clock import WaitClock
from bot.model.refusal import NotSaved, Refusal, ShardTakenOver
from bot.model.tables.parts import Place, Wait
from bot.model.tables.table import SITTING_SECONDS, TableView
from bot.model.tournaments.tournament import Tournament
from bot.storage.database import Database
from bot.storage.store import Store
from bot.tasks import Tasks

log = logging.getLogger(__name__)
T = TypeVar("T")

# A change this close to the last commit may have died with the process before it was shown.
_MAYBE_UNSHOWN_SECONDS = 5


HearsFrom = Callable[[int], Awaitable[bool]]
"""Finds out, by a server's id, whether its clicks are reaching the bot right now."""


class Listener(Protocol):
    """Told of what happens at a table without a click."""

    def redraw(self, view: TableView) -> None: ...

    def nudge(self, view: TableView) -> None: ...

    def drop(self, place: Place) -> None: ...


class TableManager:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        shuffler: Shuffler,
        tasks: Tasks,
        hears_from: HearsFrom,
    ) -> None:
        self._hears_from = hears_from
        self._database, self._now, self._shuffler, self._tasks = database, now, shuffler, tasks
        self._unshown: list[TableView] = []
        self._listeners: list[Listener] = []
        self._tournament_followers: list[Callable[[Tournament], None]] = []
        self._timekeeper = WaitClock(
            now, expired=self._expire, halfway=self._nudge, never_shown=self.abandon
        )
        self.shown = self._timekeeper.shown
        self.deadline = self._timekeeper.deadline

    @property
    def live(self) -> int:
        return len(self._timekeeper)

    def follow_tournaments(self, follow: Callable[[Tournament], None]) -> None:
        self._tournament_followers.append(follow)

    def subscribe(self, listener: Listener) -> None:
        self._listeners.append(listener)

    async def change(self, place: Place, work: Callable[[TableTransaction], None]) -> TableView:
        """Do `work` at a table and commit it. The caller shows the view."""

        def job(tx: Transaction) -> TableTransaction:
            work(table_tx := tx.table(place))
            return table_tx

        try:
            return await self.choose_and_change(job)
        except NotSaved:
            # The player could not move, so the time that has passed is not held against them.
            self._start_afresh(place)
            raise

    async def choose_and_change(self, work: Callable[[Transaction], TableTransaction]) -> TableView:
        """Commit the table that `work` picks and changes. The caller shows the view."""
        view = await self.change_several(lambda tx: work(tx).save())
        self._timekeeper.changed(view)
        return view

    async def change_several(
        self, work: Callable[[Transaction], T], *, even_if_closed: bool = False
    ) -> T:
        """Commit `work`, and show the tables and tournaments that it saved."""
        now = self._now()

        def job(store: Store) -> tuple[T, Transaction]:
            tx = Transaction(store, now, self._shuffler, even_if_closed=even_if_closed)
            return work(tx), tx

        result, done = await self._database.writer.run(job)
        for place in done.deleted:  # or the next table there would seem older than this one
            self._timekeeper.drop(place)
            for listener in self._listeners:
                listener.drop(place)
        for view in done.changed:
            self._timekeeper.changed(view)
            self._redraw(view)
        for tournament in done.tournaments.values():
            for follow in self._tournament_followers:
                follow(tournament)
        return result

    async def look(self, place: Place) -> TableView | None:
        now = self._now()

        def job(store: Store) -> TableView | None:
            table_tx = Transaction(store, now, self._shuffler).existing_table(place)
            return table_tx.view() if table_tx else None

        return await self._database.reader.run(job)

    async def redraw_open(self, server_id: int) -> None:
        """Show a server's new settings at the tables that someone may still be looking at."""
        since = self._now() - SITTING_SECONDS
        places = await self._database.reader.run(
            lambda store: store.tables.in_use(server_id, since)
        )
        for start in range(0, len(places), TABLES_A_JOB):
            for view in await self._views(places[start : start + TABLES_A_JOB]):
                if view.table.is_open:
                    self._redraw(view)

    async def drop_channel(self, server_id: int, channel_id: int) -> None:
        """Settle the tables of a deleted channel, and keep nothing of them."""

        def job(tx: Transaction) -> bool:
            places = tx.store.tables.in_channel(channel_id)
            tx.discard_damaged(server_id, places[:TABLES_A_JOB])
            for table_tx in tx.readable(places[:TABLES_A_JOB]):
                table_tx.close()
                tx.delete(table_tx.table.place)
            return len(places) <= TABLES_A_JOB

        while not await self.change_several(job, even_if_closed=True):
            pass

    async def _views(self, places: list[Place]) -> list[TableView]:
        now = self._now()

        def job(store: Store) -> list[TableView]:
            tx = Transaction(store, now, self._shuffler, even_if_closed=True)
            return [table_tx.view() for table_tx in tx.readable(places)]

        return await self._database.reader.run(job)

    async def recover(self) -> None:
        """Find the tables that the last run left. They are shown once Discord is there."""
        places = await self._database.reader.run(
            lambda store: store.tables.unfinished(_MAYBE_UNSHOWN_SECONDS)
        )
        views = await self._views(places)
        if damaged := len(places) - len(views):
            log.warning("%d table(s) are damaged: `blackjack-bot check` names them.", damaged)
        for view in views:
            self._timekeeper.changed(view)
            if view.table.wait is None and (view.table.message_id or view.table.deal):
                self._unshown.append(view)

    def connection_changed(self, is_connected: Callable[[int], bool]) -> None:
        """`is_connected` tells, by server id, whether clicks can reach the bot."""
        back = self._timekeeper.connection_changed(is_connected)
        unshown, self._unshown = self._unshown, []
        for view in unshown:
            (back if is_connected(view.table.place.server_id) else self._unshown).append(view)
        for view in back:
            self._redraw(view)

    def posted(self, place: Place, message_id: int) -> None:
        """Remember which message shows the table."""
        self._remember(place, message_id=message_id)

    def pinged(self, place: Place, message_id: int | None) -> None:
        """Remember a ping until it is removed, so that a restart does not leave it behind."""
        self._remember(place, ping_id=message_id)

    def _remember(self, place: Place, **ids: Any) -> None:
        def job(store: Store) -> None:
            if table := store.tables.get(place):
                store.tables.rewrite(replace(table, **ids))

        async def remember() -> None:
            with suppress(Refusal, ShardTakenOver):  # the next click on the message tells us again
                await self._database.writer.run(job)

        self._tasks.spawn(remember())

    def abandon(self, place: Place, unseen_round: int | None = None) -> None:
        """Close a table that cannot be shown. A round that certainly never was is void."""
        self._tasks.spawn(
            self._change_unasked(place, lambda table_tx: abandon(table_tx, unseen_round))
        )

    def _expire(self, place: Place, wait: Wait) -> None:
        async def expire_if_heard() -> None:
            if await self._hears_from(place.server_id):
                await self._change_unasked(place, lambda table_tx: table_tx.expire(wait))
            else:  # the player may be pressing in vain
                self._start_afresh(place)

        self._tasks.spawn(expire_if_heard())

    async def _change_unasked(self, place: Place, work: Callable[[TableTransaction], None]) -> None:
        def job(tx: Transaction) -> None:
            if table_tx := tx.existing_table(place):
                work(table_tx)
                tx.save(table_tx)

        try:
            await self.change_several(job)
        except ShardTakenOver:
            self._timekeeper.drop(place)
        except Refusal:
            self._start_afresh(place)  # and come back to it
        except Exception:
            self._start_afresh(place)
            raise

    def _redraw(self, view: TableView) -> None:
        for listener in self._listeners:
            listener.redraw(view)

    def _nudge(self, view: TableView) -> None:
        for listener in self._listeners:
            listener.nudge(view)

    def _start_afresh(self, place: Place) -> None:
        if view := self._timekeeper.start_afresh(place):
            self._redraw(view)
