"""All the tables: commits each change to one, and keeps its clock."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.table_transaction import Shuffler, TableTransaction
from bot.casino.tables.timekeeper import Timekeeper
from bot.model.refusal import NotSaved
from bot.model.table import TableView
from bot.model.table_parts import Place, Wait
from bot.storage.database import Database
from bot.storage.store import Store
from bot.tasks import Tasks

T = TypeVar("T")

# A change this close to the last commit may have died with the process before it was shown.
_MAYBE_UNSHOWN_SECONDS = 5


class Listener(Protocol):
    """Told of what happens at a table without a click."""

    def redraw(self, view: TableView) -> None: ...

    def nudge(self, view: TableView) -> None: ...


class TableManager:
    def __init__(
        self, database: Database, now: Callable[[], float], shuffler: Shuffler, tasks: Tasks
    ) -> None:
        self._database, self._now, self._shuffler, self._tasks = database, now, shuffler, tasks
        self._unshown: list[TableView] = []
        self._listeners: list[Listener] = []
        self._timekeeper = Timekeeper(
            now, expired=self._expire, halfway=self._nudge, never_shown=self.abandon
        )
        self.shown = self._timekeeper.shown
        self.deadline = self._timekeeper.deadline

    def subscribe(self, listener: Listener) -> None:
        self._listeners.append(listener)

    async def change(self, place: Place, work: Callable[[TableTransaction], None]) -> TableView:
        """Do `work` at a table and commit it. The caller shows the view."""

        def job(across: MultiTableTransaction) -> TableTransaction:
            work(at := across.table(place))
            return at

        try:
            return await self.choose_and_change(job)
        except NotSaved:
            # The player could not move, so the time that has passed is not held against them.
            self._start_afresh(place)
            raise

    async def choose_and_change(
        self, work: Callable[[MultiTableTransaction], TableTransaction]
    ) -> TableView:
        """Commit the table that `work` picks and changes. The caller shows the view."""
        view = await self.change_several(lambda across: work(across).save())
        self._timekeeper.changed(view)
        return view

    async def change_several(self, work: Callable[[MultiTableTransaction], T]) -> T:
        """Commit `work`, and show the tables that it saved."""
        now = self._now()

        def job(store: Store) -> tuple[T, list[TableView]]:
            across = MultiTableTransaction(store, now, self._shuffler)
            return work(across), across.changed

        result, views = await self._database.writer.run(job)
        for view in views:
            self._timekeeper.changed(view)
            self._redraw(view)
        return result

    async def look(self, place: Place) -> TableView | None:
        now = self._now()

        def job(store: Store) -> TableView | None:
            at = MultiTableTransaction(store, now, self._shuffler).existing_table(place)
            return at.view() if at else None

        return await self._database.reader.run(job)

    async def recover(self) -> None:
        """Find the tables that the last run left. They are shown once Discord is there."""
        now = self._now()

        def job(store: Store) -> list[TableView]:
            places = store.tables.unfinished(_MAYBE_UNSHOWN_SECONDS)
            across = MultiTableTransaction(store, now, self._shuffler)
            return [across.table(place).view() for place in places]

        for view in await self._database.reader.run(job):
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
            with suppress(NotSaved):  # the next click on the message tells us again
                await self._database.writer.run(job)

        self._tasks.spawn(remember())

    def abandon(self, place: Place) -> None:
        """Settle a table that cannot be shown, by standing."""
        self._tasks.spawn(self._change_unasked(place, TableTransaction.close))

    def _expire(self, place: Place, wait: Wait) -> None:
        self._tasks.spawn(self._change_unasked(place, lambda at: at.expire(wait)))

    async def _change_unasked(self, place: Place, work: Callable[[TableTransaction], None]) -> None:
        try:
            self._redraw(await self.change(place, work))
        except NotSaved:
            pass  # its clock has started afresh, and will come back to it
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
