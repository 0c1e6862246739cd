"""This module posts what admins and moderators did to a server's log channel."""

import asyncio
from contextlib import suppress

from bot.casino.admin import audit_log
from bot.model.refusal import Refusal
from bot.ui.interactions import failures
from bot.ui.interactions.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.admin.audit_log import action_screen
from cogs.base import CasinoCog

_RETRY_SECONDS = (5, 30, 300)  # after which the next entry, or the next start, tries again


class AuditLog(CasinoCog):
    async def cog_load(self) -> None:
        self._posting: dict[int, asyncio.Lock] = {}
        self.router.afterwards.append(self._follow_up)
        for server_id in await audit_log.servers_with_unposted(self.casino):
            self.background.spawn(self._post_all(server_id, None))

    async def _follow_up(self, reply: Reply) -> None:
        for server_id in reply.request.logs_to_post:
            here = server_id == reply.interaction.guild_id
            self.background.spawn(self._post_all(server_id, reply if here else None))

    async def _post_all(self, server_id: int, reply: Reply | None) -> None:
        for pause in (0, *_RETRY_SECONDS):
            await asyncio.sleep(pause)
            async with self._posting.setdefault(server_id, asyncio.Lock()):
                with suppress(Refusal):
                    if await self._post_in_order(server_id, reply):
                        return

    async def _post_in_order(self, server_id: int, reply: Reply | None) -> bool:
        """Post the waiting entries in order, and return False if Discord is failing for now."""
        t = reply.voice.public if reply else await self.servers_translator(server_id)
        while unposted := await audit_log.next_unposted(self.casino, server_id):
            action, channel_id = unposted
            channel = self.client.get_partial_messageable(channel_id, guild_id=server_id)
            try:
                await channel.send(**action_screen(t, action).to_send())
            except failures.DELIVERY_ERRORS as error:
                failures.report("post to a log channel", error)
                if failures.classify(error) is failures.Failure.PASSING:
                    return False
                if reply:
                    await _tell_of_the_channel(reply, channel_id)
                    reply = None
            await audit_log.note_posted(self.casino, action.id, channel_id)
        return True


async def _tell_of_the_channel(reply: Reply, channel_id: int) -> None:
    t = reply.t
    await reply.private(
        Screen(
            t(
                "Your change was made, but the bot can't post it in the log channel, "
                "<#{channel}>. Let it view that channel and send messages there, or choose "
                "another channel with `/casino staff`. You can still read every entry in `/casino "
                "log`.",
                channel=str(channel_id),
            )
        )
    )
