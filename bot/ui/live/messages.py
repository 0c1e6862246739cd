"""This module keeps a live message for each game in use. An idle table costs no memory."""

import asyncio
from typing import Any

from bot.model.live import LiveView, Place
from bot.ui.interactions.failures import quietly
from bot.ui.live.context import LiveContext
from bot.ui.live.message import LiveMessage
from bot.ui.live.presenter import View

_IDLE_SECONDS = 60


class LiveMessages:
    def __init__(self, context: LiveContext) -> None:
        self._context, self.on_shown = context, context.on_shown
        self.by_place: dict[Place, LiveMessage[Any]] = {}
        self._used: set[Place] = set()

    def of(self, view: View) -> LiveMessage[View]:
        place = view.state.place
        if not self.by_place:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._drop_idle)
        if place not in self.by_place:
            self.by_place[place] = LiveMessage(self._context, view)
        self._used.add(place)
        return self.by_place[place]

    def redraw(self, view: LiveView) -> None:
        self.of(view).redraw(view)

    def drop(self, place: Place) -> None:
        if message := self.by_place.pop(place, None):
            message.stop()

    def nudge(self, view: LiveView) -> None:
        self._context.tasks.spawn(quietly("ping an idle player", self.of(view).pings.nudge(view)))

    def _drop_idle(self) -> None:
        self.by_place = {
            place: message
            for place, message in self.by_place.items()
            if place in self._used or not message.idle
        }
        self._used.clear()
        if self.by_place:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._drop_idle)
