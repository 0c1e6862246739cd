"""`/break` and `/forget-me`."""

import discord
from discord import app_commands

from bot.casino import stepping_back
from bot.ui import confirmations, text
from bot.ui.desk import Handler
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from cogs.base import CasinoCog


class SteppingBack(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {"break": self._start_break, "forget": self._forget, "cancel": self._cancel}

    @app_commands.command(name="break", description="Stop yourself from betting here for a while")
    @app_commands.describe(days="How long, from 1 to 365 days. It cannot be shortened")
    async def take_break(
        self, interaction: discord.Interaction, days: app_commands.Range[int, 1, 365]
    ) -> None:
        async with self.serving(interaction) as reply:
            await reply.private(confirmations.confirm_break(days))

    @app_commands.command(name="forget-me", description="Erase your data in every server")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            await reply.private(confirmations.confirm_forgetting())

    async def _start_break(self, reply: Reply, days: str) -> None:
        person = reply.person
        ends = await self.casino.floor.sweep(
            lambda sweep: stepping_back.take_break(sweep, person, int(days))
        )
        await reply.replace(Screen(f"Your break has started. It ends {text.relative(ends)}."))

    async def _forget(self, reply: Reply) -> None:
        user_id = reply.interaction.user.id
        if await self.casino.floor.sweep(lambda sweep: stepping_back.forget(sweep, user_id)):
            await reply.replace(Screen("Your data is erased."))
        else:
            await reply.replace(
                Screen("You have a hand in play. Your data there is erased as soon as it settles.")
            )

    async def _cancel(self, reply: Reply) -> None:
        await reply.replace(confirmations.CANCELLED)
