"""A player's chips: balance and leaderboard."""

import discord
from discord import app_commands

from bot.casino import standings
from bot.model.rankings import Board
from bot.model.refusal import Refusal
from bot.ui.desk import Handler
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.standings import balance_screen, leaderboard_screen
from cogs.base import CasinoCog


class Economy(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {"board": self._turn_page}

    @app_commands.command(description="See your chips, or another member's")
    @app_commands.describe(member="Whose chips to show")
    async def balance(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.serving(interaction) as reply:
            user = member or interaction.user
            if user.bot:
                raise Refusal("Bots don't play, so they have no chips.")
            found = await self.casino.read(
                reply.server_id, lambda bank: standings.balance(bank, user.id)
            )
            whose = None if user.id == interaction.user.id else user.display_name
            await reply.private(balance_screen(found, whose))

    @app_commands.command(description="See who leads in this server")
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            await reply.public(await self._leaderboard(reply, Board.CHIPS, 1))

    async def _turn_page(self, reply: Reply, owner_id: str, board: str, page: str) -> None:
        screen = await self._leaderboard(reply, Board(board), int(page))
        # Anyone else gets a copy of their own, with their own rank on it.
        mine = reply.interaction.user.id == int(owner_id)
        await (reply.replace if mine else reply.private)(screen)

    async def _leaderboard(self, reply: Reply, board: Board, page: int) -> Screen:
        user_id = reply.interaction.user.id
        found = await self.casino.read(
            reply.server_id, lambda bank: standings.leaderboard(bank, user_id, board, page)
        )
        return leaderboard_screen(found, user_id)
