"""This module serves `/casino report`."""

import asyncio

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.admin.report import compile_report
from bot.ui.interactions.reply import Reply
from bot.ui.pictures.circulation import draw_circulation
from bot.ui.screens.admin.report import report_screen
from cogs.base import CasinoCog, served


class AdminReport(CasinoCog):
    """This part of the `Admin` cog reports on the server's economy."""

    @app_commands.command(description=locale_str("See where chips come from, and where they go"))
    @served
    async def report(self, reply: Reply) -> None:
        report = await self.casino.read_whole(reply.server_id, compile_report)
        picture = await asyncio.to_thread(draw_circulation, reply.t, report)
        await reply.private(report_screen(reply.t, report, picture))
