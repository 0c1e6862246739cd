"""A player's chips: balance, free chips, gifts and leaderboards."""

import discord
from discord import app_commands

from bot.casino import free_chips, gifts, standings
from bot.model.rankings import Board
from bot.ui.desk import Handler
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.standings import TITLES, leaderboard_screen
from bot.ui.wallet import balance_screen, daily_screen, gift_screen, top_up_screen
from cogs.base import CasinoCog, player


class Economy(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {"board": self._turn_page, "top-up": self._top_up}

    @app_commands.command(description="See your chips, or another member's")
    @app_commands.describe(member="Whose chips to show")
    async def balance(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.serving(interaction) as reply:
            person = player(reply, member)
            own = person.user_id == interaction.user.id
            found = await self.casino.read(
                reply.server_id, lambda bank: standings.balance(bank, person.user_id)
            )
            await reply.private(balance_screen(found, None if own else person.name))

    @app_commands.command(description="Claim today's free chips")
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            person = reply.person
            claimed = await self.casino.write(
                reply.server_id, lambda bank: free_chips.claim_daily(bank, person)
            )
            await reply.private(daily_screen(claimed))

    @app_commands.command(description="Give some of your chips to another member")
    @app_commands.describe(member="Who gets them", amount="Such as 100, 1k, half or all")
    async def give(
        self, interaction: discord.Interaction, member: discord.User, amount: str
    ) -> None:
        async with self.serving(interaction) as reply:
            sender, recipient = reply.person, player(reply, member)
            chips = await self.casino.write(
                reply.server_id, lambda bank: gifts.give(bank, sender, recipient, amount)
            )
            await reply.public(gift_screen(sender.name, recipient.name, chips))

    @app_commands.command(description="See who leads in this server")
    @app_commands.describe(by="What to rank by")
    @app_commands.choices(
        by=[app_commands.Choice(name=t, value=b.value) for b, t in TITLES.items()]
    )
    async def leaderboard(self, interaction: discord.Interaction, by: str = "chips") -> None:
        async with self.serving(interaction) as reply:
            await reply.public(await self._leaderboard(reply, Board(by), 1))

    async def _top_up(self, reply: Reply) -> None:
        person = reply.person
        chips, balance = await self.casino.write(
            reply.server_id, lambda bank: free_chips.top_up(bank, person)
        )
        await reply.replace(top_up_screen(chips, balance))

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
