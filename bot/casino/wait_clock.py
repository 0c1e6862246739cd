"""The clocks of the live tables.

A wait starts when its screen is shown and never runs while Discord is out of reach, so clocks
are not stored: after a restart every wait starts afresh.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.model.tables.parts import Place, Wait
from bot.model.tables.table import TableView

UNSHOWN_SECONDS = 600


@dataclass(slots=True)
class _Clock:
    view: TableView
    wait: Wait
    since_version: int
    timer: asyncio.TimerHandle | None = None
    deadline: float | None = None  # None until the wait is shown
    nudged: bool = False

    def stop(self) -> None:
        if self.timer is not None:
            self.timer.cancel()
        self.timer = self.deadline = None

    def set_timer(self, seconds: float, callback: Callable[["_Clock"], None]) -> None:
        if self.timer is not None:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(seconds, callback, self)


class WaitClock:
    def __init__(
        self,
        now: Callable[[], float],
        *,
        expired: Callable[[Place, Wait], None],
        halfway: Callable[[TableView], None],
        never_shown: Callable[[Place], None],
    ) -> None:
        self._now = now
        self._expired, self._halfway, self._never_shown = expired, halfway, never_shown
        self._clocks: dict[Place, _Clock] = {}
        self.is_connected: Callable[[int], bool] = lambda server_id: False

    def __len__(self) -> int:
        return len(self._clocks)

    def drop(self, place: Place) -> None:
        if clock := self._clocks.pop(place, None):
            clock.stop()

    def changed(self, view: TableView) -> None:
        """Follow a commit. A wait that is still the same keeps its deadline."""
        place, wait = view.table.place, view.table.wait
        if clock := self._clocks.get(place):
            if clock.wait == wait:
                clock.view = view
                return
            self._clocks.pop(place).stop()
        if wait is not None:
            self._clocks[place] = _Clock(view, wait, view.table.version)
            self.start_afresh(place)

    def shown(self, view: TableView) -> None:
        clock = self._clocks.get(view.table.place)
        if clock is None or clock.deadline is not None:
            return
        if view.table.version < clock.since_version or clock.timer is None:
            return  # an older screen, or the bot is disconnected
        clock.deadline = self._now() + clock.wait.seconds
        if not clock.wait.nudge or clock.nudged:
            clock.set_timer(clock.wait.seconds, self._expire)
        else:
            clock.set_timer(clock.wait.seconds / 2, self._nudge)

    def deadline(self, view: TableView) -> float | None:
        """When the view's wait ends, if it is shown now."""
        clock = self._clocks.get(view.table.place)
        if clock is None:
            return None
        return clock.deadline or self._now() + clock.wait.seconds

    def start_afresh(self, place: Place) -> TableView | None:
        """Wind a clock back to wait for its screen. Returns what to show."""
        if (clock := self._clocks.get(place)) is None:
            return None
        clock.stop()
        if self.is_connected(place.server_id):
            clock.set_timer(UNSHOWN_SECONDS, lambda _: self._never_shown(place))
        return clock.view

    def connection_changed(self, is_connected: Callable[[int], bool]) -> list[TableView]:
        """Stop the clocks that are cut off. Returns the tables that are back, to be shown."""
        self.is_connected = is_connected
        back = []
        for place, clock in self._clocks.items():
            if not is_connected(place.server_id):
                clock.stop()
            elif clock.timer is None:
                self.start_afresh(place)
                back.append(clock.view)
        return back

    def _nudge(self, clock: _Clock) -> None:
        clock.nudged = True
        clock.set_timer(clock.wait.seconds / 2, self._expire)
        self._halfway(clock.view)

    def _expire(self, clock: _Clock) -> None:
        self._expired(clock.view.table.place, clock.wait)
