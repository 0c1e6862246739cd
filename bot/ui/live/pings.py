"""Pings call players to a new stage of their game, or back to a turn that is running out."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

import discord

from bot.i18n.values import Moment
from bot.ui.interactions import failures
from bot.ui.live.context import LiveContext
from bot.ui.live.notes import Notes
from bot.ui.live.posted import PostedMessage
from bot.ui.live.presenter import Call, View

_MENTIONS_A_MESSAGE = 70  # of its 2,000 characters, each takes up to 24
_CALL_PAUSES = (0, 3, 10)  # before each try


class Pings(Generic[View]):
    def __init__(
        self, context: LiveContext, view: View, message: PostedMessage, notes: Notes[View]
    ) -> None:
        self._context, self._message, self._notes = context, message, notes
        self._presenter = context.presenters[type(view)]
        self._called_to: str | None = None
        self._calls: dict[int, Callable[[], str]] = {}  # their text, by message id
        if left_over := view.state.ping_id:  # from before a restart, which starts the turn afresh
            notes.add("ping", lambda _: False, partial(self._remove, view, left_over))

    async def nudge(self, view: View) -> None:
        (number, idle), copy = self._presenter.idle_players(view), self._message.id
        if not idle or copy is None:
            return
        t = self._context.translator(view)
        text = t(
            "{who}, it's your turn in round {number}. Your time is up {when}. [Go to the "
            "table]({link})",
            who=t.series(f"<@{user}>" for user in idle),
            number=str(number),
            when=Moment(self._context.games.deadline(view) or view.now),
            link=self._message.link,
        )
        ping_id = await self._send(text, idle)
        self._notes.add(
            "ping",
            lambda newer: newer.state.wait == view.state.wait and self._message.id == copy,
            partial(self._remove, view, ping_id),
        )
        self._context.games.remember(view, ping_id=ping_id)

    def call_if_due(self, view: View) -> None:
        if (call := self._presenter.call(view)) and call.stage != self._called_to:
            self._called_to = call.stage
            self._context.tasks.spawn(self._call(view, call))

    def relink(self) -> None:
        """Point the calls at the game's new message. An edit notifies nobody."""
        for ping_id, text in self._calls.items():
            edit = self._message.channel.get_partial_message(ping_id).edit(content=text())
            self._context.tasks.spawn(failures.quietly("correct a ping's link", edit))

    async def _call(self, view: View, call: Call) -> None:
        t = self._context.translator(view)

        def text(users: list[int]) -> str:
            mentions = " ".join(f"<@{user}>" for user in users)
            return f"{mentions}\n{t(call.text, link=self._message.link)}"

        for users in discord.utils.as_chunks(call.users, _MENTIONS_A_MESSAGE):
            for pause in _CALL_PAUSES:
                await asyncio.sleep(pause)
                try:
                    self._calls[await self._send(text(users), users)] = partial(text, users)
                except failures.DELIVERY_ERRORS as error:
                    failures.report("ping a game's players", error)
                    if failures.classify(error) is failures.Failure.PASSING:
                        continue
                break
        self._context.games.remember(view, announced=call.stage)

    async def _send(self, text: str, users: Sequence[int]) -> int:
        notified = discord.AllowedMentions(users=list(map(discord.Object, users)))
        ping = await self._message.channel.send(text, allowed_mentions=notified)
        self._context.chat.note_passing(ping.id)
        return ping.id

    async def _remove(self, view: View, message_id: int) -> None:
        self._context.games.remember(view, ping_id=None)
        await self._message.channel.get_partial_message(message_id).delete()
