"""This module serves `/help` and `/rules`."""

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.tables.arriving import settings_ahead
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.help import help_screen
from bot.ui.screens.tables.rules import rules_screen
from cogs.base import CasinoCog, served


class Help(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {routes.ShowRules: lambda reply, _: self._show_rules(reply)}

    @app_commands.command(description=locale_str("How to start, and all the commands"))
    @served
    async def help(self, reply: Reply) -> None:
        await reply.private(help_screen(reply.t))

    @app_commands.command(description=locale_str("How to play, and this table's rules and limits"))
    @served
    async def rules(self, reply: Reply) -> None:
        await self._show_rules(reply)

    async def _show_rules(self, reply: Reply) -> None:
        place, user_id = reply.place, reply.person.user_id
        ahead, settings = await self.casino.read(
            place.server_id, lambda bank: (settings_ahead(bank, place, user_id), bank.settings)
        )
        edge = await self.casino.coach.edge(ahead.following.rules)
        await reply.private(rules_screen(reply.t, ahead, settings, edge))
