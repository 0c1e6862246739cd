"""Messages beside a table that are true only for a while: hints, offers and pings."""

from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from bot.model.tables.table import Table
from bot.tasks import Tasks
from bot.ui.interactions.failures import quietly


class TemporaryNote(NamedTuple):
    holds: Callable[[Table], bool]
    remove: Callable[[], Awaitable[None]]


class Notes:
    def __init__(self, table: Table, tasks: Tasks) -> None:
        self._table, self._tasks = table, tasks
        self._notes: dict[Hashable, TemporaryNote] = {}

    def add(self, key: Hashable, note: TemporaryNote) -> None:
        """It replaces the one with the same key, and goes as soon as it no longer holds."""
        self._remove(key)
        self._notes[key] = note
        self.follow(self._table)  # the table may have moved on while it was being sent

    def follow(self, table: Table) -> None:
        self._table = table
        for key in [key for key, note in self._notes.items() if not note.holds(table)]:
            self._remove(key)

    def _remove(self, key: Hashable) -> None:
        if note := self._notes.pop(key, None):
            self._tasks.spawn(quietly("remove a hint, an offer or a ping", note.remove()))
