"""Pings call players to a new stage of their game, or back to a turn that is running out."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic

import discord

from bot.i18n.message import Message
from bot.i18n.values import Moment
from bot.ui.interactions import failures
from bot.ui.live.context import LiveContext
from bot.ui.live.notes import Notes
from bot.ui.live.posted import PostedMessage
from bot.ui.live.presenter import Call, View

_MENTIONS_A_MESSAGE = 70  # of its 2,000 characters, each takes up to 24
_NOTED_MENTIONS_A_MESSAGE = 35
_CALL_PAUSES = (0, 3, 10)  # before each try
_LINK_ALONE = Message("[Go to the tournament or duel]({link})")


class Pings(Generic[View]):
    def __init__(
        self, context: LiveContext, view: View, message: PostedMessage, notes: Notes[View]
    ) -> None:
        self._context, self._message, self._notes = context, message, notes
        self._presenter = context.presenters[type(view)]
        self._called_for: str | None = None
        # Their text, by message id. Mentions are not stored, so a restart leaves only the link.
        self._linking: dict[int, Callable[[], str]] = dict.fromkeys(
            self._presenter.earlier_calls(view), partial(self._text, view, _LINK_ALONE, {})
        )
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
        self._keep_for_this_wait(view, copy, await self._send(text, idle))

    def call_if_due(self, view: View) -> None:
        occasion, calls = self._presenter.calls(view)
        if calls and occasion != self._called_for:
            self._context.tasks.spawn(self._make_calls(view, occasion, calls))
        self._called_for = occasion  # even if nobody was there, as a latecomer needs no call

    def relink(self) -> None:
        """Point the calls at the game's new message. An edit notifies nobody."""
        for ping_id in self._linking:
            self._relink(ping_id)

    def _relink(self, ping_id: int) -> None:
        ping = self._message.channel.get_partial_message(ping_id)
        edit = ping.edit(content=self._linking[ping_id]())
        self._context.tasks.spawn(failures.quietly("correct a ping's link", edit))

    def _keep_for_this_wait(self, view: View, copy: int | None, ping_id: int) -> None:
        self._notes.add(
            "ping",
            lambda newer: newer.state.wait == view.state.wait and self._message.id == copy,
            partial(self._remove, view, ping_id),
        )
        self._context.games.remember(view, ping_id=ping_id)

    async def _make_calls(self, view: View, occasion: str, calls: list[Call]) -> None:
        for call in calls:
            most = _NOTED_MENTIONS_A_MESSAGE if any(call.users.values()) else _MENTIONS_A_MESSAGE
            for users in discord.utils.as_chunks(iter(call.users.items()), most):
                await self._make_call(view, call._replace(users=dict(users)))
        self._context.games.remember(view, announced=occasion, call_ids=[*self._linking])

    async def _make_call(self, view: View, call: Call) -> None:
        text, copy = partial(self._text, view, call.text, call.users), self._message.id
        for pause in _CALL_PAUSES:
            await asyncio.sleep(pause)
            try:
                ping_id = await self._send(sent := text(), [*call.users])
            except failures.DELIVERY_ERRORS as error:
                failures.report("ping a game's players", error)
                if failures.classify(error) is failures.Failure.PASSING:
                    continue
                return
            if call.fleeting:
                self._keep_for_this_wait(view, copy, ping_id)
            elif "](" in sent:
                self._linking[ping_id] = text
                if text() != sent:  # the game moved while the ping was on its way
                    self._relink(ping_id)
            return

    def _text(self, view: View, text: Message, users: Mapping[int, Message | None]) -> str:
        t = self._context.translator(view)
        mentions = (
            f"<@{user}> ({t(note)})" if note else f"<@{user}>" for user, note in users.items()
        )
        return f"{' '.join(mentions)}\n{t(text, link=self._message.link)}".lstrip()

    async def _send(self, text: str, users: Sequence[int]) -> int:
        notified = discord.AllowedMentions(users=list(map(discord.Object, users)))
        ping = await self._message.channel.send(text, allowed_mentions=notified)
        self._context.chat.note_passing(ping.id)
        return ping.id

    async def _remove(self, view: View, message_id: int) -> None:
        self._context.games.remember(view, ping_id=None)
        await self._message.channel.get_partial_message(message_id).delete()
