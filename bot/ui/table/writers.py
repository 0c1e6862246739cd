"""The writers of the tables in use. An idle table has none, and costs no memory."""

import asyncio

import discord

from bot.i18n.values import Duration
from bot.model.table import Place, TableView
from bot.ui.interactions.failures import quietly
from bot.ui.table.context import WriterContext
from bot.ui.table.writer import TableWriter

_IDLE_SECONDS = 60


class TableWriters:
    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self.by_place: dict[Place, TableWriter] = {}
        self._used: set[Place] = set()

    def of(self, view: TableView) -> TableWriter:
        place = view.table.place
        if not self.by_place:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._drop_idle)
        if place not in self.by_place:
            self.by_place[place] = TableWriter(self._context, view)
        self._used.add(place)
        return self.by_place[place]

    def redraw(self, view: TableView) -> None:
        self.of(view).redraw(view)

    def nudge(self, view: TableView, account: int) -> None:
        user_id, wait = view.players[account].user_id, view.table.wait
        if user_id is None or wait is None:
            return
        t = self._context.translator
        ping = self.of(view).message.channel.send(
            t(
                "<@{user_id}>, your move in round {number}: {time} left.",
                user_id=str(user_id),
                number=str(wait.number),
                time=Duration(wait.seconds // 2),
            ),
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(user_id)]),
        )
        self._context.tasks.spawn(quietly("ping an idle player", ping))

    def _drop_idle(self) -> None:
        self.by_place = {
            place: writer
            for place, writer in self.by_place.items()
            if place in self._used or not writer.idle
        }
        self._used.clear()
        if self.by_place:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._drop_idle)
