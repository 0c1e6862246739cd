"""One `WaitClock` runs every wait, at tables and in tournaments.

A wait starts when its screen is shown and never runs while Discord is out of reach, so clocks
are not stored: after a restart every wait starts afresh.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.model.live import LiveView, Place, Wait

UNSHOWN_SECONDS = 600


@dataclass(slots=True)
class _Clock:
    view: LiveView
    wait: Wait
    since_version: int
    timer: asyncio.TimerHandle | None = None
    deadline: float | None = None  # None until the wait is shown
    nudged: bool = False
    interrupted: bool = False

    def ends_at(self, now: float) -> float:
        """Return when the wait would end if it began now."""
        if self.wait.until and not self.interrupted:
            return self.wait.until
        return max(self.wait.until, now + self.wait.seconds)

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
        expired: Callable[[LiveView, Wait], None],
        halfway: Callable[[LiveView], None],
        never_shown: Callable[[LiveView], None],
    ) -> None:
        self._now = now
        self._expired, self._halfway, self._never_shown = expired, halfway, never_shown
        self._clocks: dict[Place, _Clock] = {}
        self.is_connected: Callable[[int], bool] = lambda server_id: False

    def count(self, kind: type) -> int:
        return sum(isinstance(clock.view, kind) for clock in self._clocks.values())

    def drop(self, place: Place) -> None:
        if clock := self._clocks.pop(place, None):
            clock.stop()

    def changed(self, view: LiveView) -> None:
        """Follow a commit. A wait that is still the same keeps its deadline."""
        place, wait = view.state.place, view.state.wait
        if clock := self._clocks.get(place):
            if clock.wait == wait:
                clock.view = view
                return
            self._clocks.pop(place).stop()
        if wait is not None:
            self._clocks[place] = _Clock(view, wait, view.state.version)
            self._await_screen(self._clocks[place])

    def shown(self, view: LiveView) -> None:
        clock = self._clocks.get(view.state.place)
        if clock is None or clock.deadline is not None:
            return
        if view.state.version < clock.since_version or clock.timer is None:
            return  # an older screen, or the bot is disconnected
        self._start(clock)

    def repeat(self, place: Place, wait: Wait) -> None:
        """Run a wait again if its end changed nothing, as a qualifier's ticks mostly do."""
        if (clock := self._clocks.get(place)) and clock.wait == wait and clock.deadline:
            self._start(clock)

    def deadline(self, view: LiveView) -> float | None:
        """Return when the view's wait ends, if it is shown now."""
        clock = self._clocks.get(view.state.place)
        if clock is None:
            return None
        return clock.deadline or clock.ends_at(self._now())

    def start_afresh(self, place: Place) -> LiveView | None:
        """Wind a clock back to wait for its screen. Return what to show."""
        if (clock := self._clocks.get(place)) is None:
            return None
        clock.interrupted = True
        self._await_screen(clock)
        return clock.view

    def connection_changed(self, is_connected: Callable[[int], bool]) -> list[LiveView]:
        """Stop the clocks that are cut off. Return the games that are back, to be shown."""
        self.is_connected = is_connected
        back = []
        for place, clock in self._clocks.items():
            if not is_connected(place.server_id):
                clock.stop()
            elif clock.timer is None:
                self.start_afresh(place)
                back.append(clock.view)
        return back

    def _await_screen(self, clock: _Clock) -> None:
        clock.stop()
        if self.is_connected(clock.view.state.place.server_id):
            clock.set_timer(UNSHOWN_SECONDS, lambda _: self._never_shown(clock.view))

    def _start(self, clock: _Clock) -> None:
        now = self._now()
        clock.deadline = clock.ends_at(now)
        if not clock.wait.nudge or clock.nudged:
            clock.set_timer(clock.deadline - now, self._expire)
        else:
            clock.set_timer(clock.wait.seconds / 2, self._nudge)

    def _nudge(self, clock: _Clock) -> None:
        clock.nudged = True
        clock.set_timer(clock.wait.seconds / 2, self._expire)
        self._halfway(clock.view)

    def _expire(self, clock: _Clock) -> None:
        self._expired(clock.view, clock.wait)
