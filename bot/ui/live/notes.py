"""Notes are messages beside a game that are true only for a while: hints, offers and pings."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Generic

from bot.tasks import Tasks
from bot.ui.interactions.failures import quietly
from bot.ui.live.presenter import View

Remove = Callable[[], Awaitable[None]]


class Notes(Generic[View]):
    def __init__(self, view: View, tasks: Tasks) -> None:
        self._view, self._tasks = view, tasks
        self._notes: dict[Hashable, tuple[Callable[[View], bool], Remove]] = {}

    def add(self, key: Hashable, holds: Callable[[View], bool], remove: Remove) -> None:
        """Keep a note for as long as it `holds`, in place of any that has the same key."""
        self._remove(key)
        self._notes[key] = holds, remove
        self.follow(self._view)  # the game may have moved on while the note was being sent

    def follow(self, view: View) -> None:
        self._view = view
        for key in [key for key, (holds, _) in self._notes.items() if not holds(view)]:
            self._remove(key)

    def _remove(self, key: Hashable) -> None:
        if note := self._notes.pop(key, None):
            self._tasks.spawn(quietly("remove a hint, an offer or a ping", note[1]()))
