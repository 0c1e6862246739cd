"""This module serves `/stats` and `/history`."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.economy import history
from bot.casino.tables import rounds
from bot.model.accounts import Person
from bot.ui.interactions import routes
from bot.ui.interactions.permissions import require_moderator
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.economy.history import history_screen
from bot.ui.screens.economy.stats import stats_screen
from bot.ui.screens.tables.past_round import past_round_screen
from cogs.base import CasinoCog, player, served


class History(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {routes.HistoryPage: self._turn_page, routes.RoundMenu: self._show_round}

    @app_commands.command(
        description=locale_str("See your wins, losses and balance this season, or another member's")
    )
    @app_commands.describe(
        member=locale_str("Whose statistics to show. Leave it out to see your own")
    )
    @served
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        person = player(reply, member)
        await self.casino.refresh_name(reply.person)
        found, zone = await self.casino.read(
            reply.server_id, lambda bank: (history.stats(bank, person), bank.settings.time_zone)
        )
        t = reply.voice.public
        await reply.public(await asyncio.to_thread(stats_screen, t, found, person.name, zone))

    @app_commands.command(
        description=locale_str("See every change to your balance, and look at past rounds")
    )
    @served
    async def history(self, reply: Reply) -> None:
        await reply.private(await history_page(self, reply, reply.person, 0, for_admin=False))

    async def _turn_page(self, reply: Reply, route: routes.HistoryPage) -> None:
        _require_own_or_moderator(reply, route.user_id)
        t = reply.t
        own = route.user_id == reply.person.user_id
        person = reply.person if own else Person(reply.server_id, route.user_id, t("That member"))
        await reply.replace(
            await history_page(self, reply, person, route.cursor, for_admin=route.for_admin)
        )

    async def _show_round(self, reply: Reply, route: routes.RoundMenu) -> None:
        _require_own_or_moderator(reply, route.user_id)
        number, back = reply.chosen, routes.HistoryPage(*route)
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: rounds.past_round(bank, number)
        )
        await reply.replace(past_round_screen(reply.t, deal, players, self.faces, back))


async def history_page(
    cog: CasinoCog, reply: Reply, person: Person, cursor: int, *, for_admin: bool
) -> Screen:
    await cog.casino.refresh_name(reply.person)
    page = await cog.casino.read(
        person.server_id, lambda bank: history.history(bank, person, cursor)
    )
    return history_screen(reply.t, page, cog.casino.now(), for_admin=for_admin)


def _require_own_or_moderator(reply: Reply, user_id: int) -> None:
    if user_id != reply.person.user_id:
        require_moderator(reply.interaction, reply.settings)
