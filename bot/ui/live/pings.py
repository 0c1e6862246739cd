"""The ping that calls idle players back to a table."""

import discord

from bot.i18n.values import Moment
from bot.model.tables.table import Table, TableView
from bot.ui.live.context import LiveContext
from bot.ui.live.notes import Notes, TemporaryNote
from bot.ui.live.posted import PostedMessage


class Pings:
    def __init__(
        self, context: LiveContext, table: Table, message: PostedMessage, notes: Notes
    ) -> None:
        self._context, self._place, self._message, self._notes = (
            context,
            table.place,
            message,
            notes,
        )
        if left_over := table.ping_id:  # from before a restart, which starts the turn afresh
            notes.add("ping", TemporaryNote(lambda _: False, lambda: self._remove(left_over)))

    async def send(self, view: TableView) -> None:
        context, deal, wait, copy = (
            self._context,
            view.table.running,
            view.table.wait,
            self._message.id,
        )
        if deal is None or copy is None:
            return
        idle = [user for seat in deal.round.to_act if (user := view.players[seat.player].user_id)]
        t, channel = context.translator(view), self._message.channel
        ping = await channel.send(
            t(
                "{who}, time to play in round {number} runs out {when}. [Go to the table]({link})",
                who=t.series(f"<@{user}>" for user in idle),
                number=str(deal.number),
                when=Moment(context.tables.deadline(view) or view.now),
                link=self._message.link,
            ),
            allowed_mentions=discord.AllowedMentions(users=list(map(discord.Object, idle))),
        )
        context.chat.note_passing(channel.id, ping.id)
        self._notes.add(
            "ping",
            TemporaryNote(
                lambda table: table.wait == wait and self._message.id == copy,
                lambda: self._remove(ping.id),
            ),
        )
        context.tables.pinged(self._place, ping.id)

    async def _remove(self, message_id: int) -> None:
        self._context.tables.pinged(self._place, None)
        await self._message.channel.get_partial_message(message_id).delete()
