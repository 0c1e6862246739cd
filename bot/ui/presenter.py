"""The writers of the tables in use. An idle table has none, and costs no memory."""

import asyncio

import discord

from bot.model.table import Place, TableView
from bot.ui import text
from bot.ui.failures import quietly
from bot.ui.stage import Stage
from bot.ui.table_writer import TableWriter

_SWEEP_SECONDS = 60


class Presenter:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.writers: dict[Place, TableWriter] = {}
        self._used: set[Place] = set()

    def writer(self, view: TableView) -> TableWriter:
        place = view.table.place
        if not self.writers:
            asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
        if place not in self.writers:
            self.writers[place] = TableWriter(self._stage, view)
        self._used.add(place)
        return self.writers[place]

    def redraw(self, view: TableView) -> None:
        self.writer(view).redraw(view)

    def nudge(self, view: TableView, account: int) -> None:
        user_id, wait = view.players[account].user_id, view.table.wait
        if user_id is None or wait is None:
            return
        left = text.duration(wait.seconds // 2)
        ping = self.writer(view).message.channel.send(
            f"<@{user_id}>, your move in round {wait.number}: {left} left.",
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(user_id)]),
        )
        self._stage.tasks.spawn(quietly("ping an idle player", ping))

    def _sweep(self) -> None:
        self.writers = {
            place: writer
            for place, writer in self.writers.items()
            if place in self._used or not writer.idle
        }
        self._used.clear()
        if self.writers:
            asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)
