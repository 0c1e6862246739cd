"""This module tells people of chips that moved when the answer was lost."""

from contextlib import suppress

import discord

from bot.casino.economy import receipts
from bot.model.refusal import Refusal
from bot.ui.interactions.reply import Reply
from bot.ui.screens.economy.history import receipts_screen
from cogs.base import CasinoCog


class Receipts(CasinoCog):
    async def cog_load(self) -> None:
        self._owed = await self.casino.database.reader.run(
            lambda store: store.receipts.people_owed()
        )
        self.router.afterwards.append(self._follow_up)

    async def _follow_up(self, reply: Reply) -> None:
        who = reply.server_id, reply.interaction.user.id
        if not reply.delivered:
            if reply.request.owes_receipt:
                self._owed.add(who)
            return
        with suppress(Refusal):  # then it is told once more than needed
            if reply.request.owes_receipt:
                await self._drop([reply.request.id])
            if (
                who in self._owed
                and reply.interaction.type is discord.InteractionType.application_command
            ):
                await self._tell(reply, *who)

    async def _tell(self, reply: Reply, server_id: int, user_id: int) -> None:
        owed = await self.casino.read(server_id, lambda bank: receipts.owed(bank, user_id))
        if not owed:
            self._owed.discard((server_id, user_id))
        elif await reply.private(receipts_screen(reply.t, owed)):
            await self._drop([receipt.request for receipt in owed])

    async def _drop(self, requests: list[int]) -> None:
        await self.casino.database.writer.run(lambda store: store.receipts.drop(requests))
