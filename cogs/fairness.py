"""`/verify`."""

import discord
from discord import app_commands

from bot.casino import records
from bot.ui.desk import Handler
from bot.ui.fairness import commitments_screen, proof_screen
from bot.ui.reply import Reply
from cogs.base import CasinoCog


class Fairness(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {"proof": self._show_proof}

    @app_commands.command(description="Check that the shuffle is fair")
    @app_commands.rename(number="round")
    @app_commands.describe(number="A settled round. Leave it out to see this channel's commitments")
    async def verify(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        async with self.serving(interaction) as reply:
            if number is not None:
                await self._show_proof(reply, number)
                return
            place = reply.place
            table = await self.casino.floor.sweep(
                lambda sweep: records.committed_table(sweep, place)
            )
            await reply.private(commitments_screen(table))

    async def _show_proof(self, reply: Reply, number: int | str) -> None:
        deal, _ = await self.casino.read(
            reply.server_id, lambda bank: records.past_round(bank, int(number))
        )
        await reply.private(proof_screen(deal))
