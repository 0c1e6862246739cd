"""Looking back: `/stats` and `/history`."""

import asyncio

import discord
from discord import app_commands

from bot.casino import records
from bot.model.accounts import Person
from bot.ui.desk import Handler
from bot.ui.history import history_screen, past_round_screen
from bot.ui.permissions import require_admin
from bot.ui.reply import Reply
from bot.ui.screen import Screen, button
from bot.ui.stats import stats_screen
from cogs.base import CasinoCog, player


class History(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {"history": self._turn_page, "round": self._show_round}

    @app_commands.command(description="See a player's season in numbers")
    @app_commands.describe(member="Whose statistics to show")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.serving(interaction) as reply:
            person = player(reply, member)
            found, zone = await self.casino.read(
                reply.server_id, lambda bank: (records.stats(bank, person), bank.settings.time_zone)
            )
            await reply.public(await asyncio.to_thread(stats_screen, found, person.name, zone))

    @app_commands.command(description="See where your chips went, and replay any round")
    async def history(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            await reply.private(await history_page(self, reply.person, 0, for_admin=False))

    async def _turn_page(self, reply: Reply, user_id: str, for_admin: str, cursor: str) -> None:
        person = _whose(reply, int(user_id))
        await reply.replace(
            await history_page(self, person, int(cursor), for_admin=for_admin == "1")
        )

    async def _show_round(self, reply: Reply, user_id: str, for_admin: str, cursor: str) -> None:
        _whose(reply, int(user_id))
        number = int(reply.chosen)
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: records.past_round(bank, number)
        )
        buttons = [button("Back", "history", user_id, for_admin, cursor)]
        if deal.round.rules.can_be_coached:
            buttons.append(button("Review", "review", number, user_id))
        buttons.append(button("Verify", "proof", number))
        await reply.replace(past_round_screen(deal, players, self.faces, buttons))


async def history_page(cog: CasinoCog, person: Person, cursor: int, *, for_admin: bool) -> Screen:
    page = await cog.casino.read(
        person.server_id, lambda bank: records.history(bank, person, cursor)
    )
    return history_screen(page, cog.casino.now(), for_admin=for_admin)


def _whose(reply: Reply, user_id: int) -> Person:
    if user_id == reply.interaction.user.id:
        return reply.person
    require_admin(reply.interaction)
    return Person(reply.server_id, user_id, "That member")
