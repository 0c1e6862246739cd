"""The writers of the tables in use. An idle table has none, and costs no memory."""

import asyncio

from bot.model.tables.parts import Place
from bot.model.tables.table import TableView
from bot.ui.interactions.failures import quietly
from bot.ui.live.context import LiveContext
from bot.ui.live.message import LiveMessage

_IDLE_SECONDS = 60


class LiveMessages:
    def __init__(self, context: LiveContext) -> None:
        self._context = context
        self.by_place: dict[Place, LiveMessage] = {}
        self._used: set[Place] = set()

    def of(self, view: TableView) -> LiveMessage:
        place = view.table.place
        if not self.by_place:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._drop_idle)
        if place not in self.by_place:
            self.by_place[place] = LiveMessage(self._context, view)
        self._used.add(place)
        return self.by_place[place]

    def redraw(self, view: TableView) -> None:
        self.of(view).redraw(view)

    def drop(self, place: Place) -> None:
        if writer := self.by_place.pop(place, None):
            writer.stop()

    def nudge(self, view: TableView) -> None:
        self._context.tasks.spawn(quietly("ping an idle player", self.of(view).pings.send(view)))

    def _drop_idle(self) -> None:
        self.by_place = {
            place: writer
            for place, writer in self.by_place.items()
            if place in self._used or not writer.idle
        }
        self._used.clear()
        if self.by_place:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._drop_idle)
