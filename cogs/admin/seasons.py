"""This module serves `/casino new-season`."""

from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.app_commands import locale_str
from discord.utils import DEFAULT_FILE_SIZE_LIMIT_BYTES

from bot.casino.admin import seasons
from bot.casino.live.long_work import retry_until_saved
from bot.i18n.message import Message, sentences
from bot.model.economy.rankings import EndedSeason, Standing, podium
from bot.model.refusal import Outdated
from bot.ui.interactions import routes
from bot.ui.interactions.failures import DELIVERY_ERRORS, is_unknown_member, quietly
from bot.ui.interactions.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.admin.answers import season_screen
from bot.ui.screens.admin.spreadsheet import balances_file
from bot.ui.screens.confirmations import confirm_new_season
from cogs.base import CasinoCog, served


class AdminSeasons(CasinoCog):
    """This part of the `Admin` cog starts a new season and announces the last one's winners."""

    async def cog_load(self) -> None:
        await super().cog_load()
        self.casino.long_work.resumable[seasons.NEW_SEASON] = self._announce_unasked

    @app_commands.command(
        name="new-season",
        description=locale_str("End this season, announce its winners and reset every balance"),
    )
    @served
    async def new_season(self, reply: Reply) -> None:
        server = await self.casino.read(reply.server_id, lambda bank: bank.server)
        await reply.private(confirm_new_season(reply.t, server))

    async def _start_season(self, reply: Reply, route: routes.NewSeason) -> None:
        admin, t, (server_id, channel_id, _) = reply.person, reply.t, reply.place
        try:
            with self.confirmations.confirming(reply):
                done = await self.casino.games.commit(
                    lambda tx: seasons.begin(
                        tx, admin, route.ending, channel_id, route.starting_chips
                    ),
                    even_if_closed=True,
                )
        except Outdated as changed:
            question = confirm_new_season(
                t, await self.casino.read(server_id, lambda bank: bank.server)
            )
            await reply.replace(replace(question, content=f"{changed.told(t)}\n{question.content}"))
            return
        if not done:
            await reply.replace(Screen(t("Season {season} is starting…", season=route.ending + 1)))
        self.casino.schedule_changed()
        announce = partial(self._announce, reply)
        await self.casino.long_work.run(seasons.NEW_SEASON, server_id, announce).finished()

    async def _announce(self, reply: Reply, server_id: int) -> None:
        t = reply.t
        write_file = partial(balances_file, most_bytes=reply.interaction.filesize_limit)
        if (ended := await seasons.results(self.casino, server_id, write_file)) is None:
            return
        screen = season_screen(reply.voice.public, ended, await self._winners(server_id, ended))
        started = Message("Season {season} has started.", season=ended.number + 1)
        await reply.replace(Screen(t(started)))
        if not await reply.public(screen):
            unposted = sentences(
                started,
                Message(
                    "The bot couldn't post the results in this channel, so only you can see them. "
                    "Copy them from below to share them."
                ),
            )
            await reply.replace(replace(screen, content=t(unposted)))

    async def _winners(self, server_id: int, ended: EndedSeason) -> list[Standing]:
        """Award the medals, to nobody who has left the server, and return the podium."""
        leaders, present = list(ended.leaders), set[int]()
        while unsure := [row for row in podium(leaders) if row.user_id not in present]:
            if await self._is_member(server_id, user_id := unsure[0].user_id):
                present.add(user_id)
            else:
                leaders = [row for row in leaders if row.user_id != user_id]
        award = partial(seasons.award_medals, ended=ended, winners=podium(leaders))
        await retry_until_saved(lambda: self.casino.write(server_id, award, even_if_closed=True))
        return podium(leaders)

    async def _is_member(self, server_id: int, user_id: int) -> bool:
        try:
            await self.client.http.get_member(server_id, user_id)
        except DELIVERY_ERRORS as error:
            return not is_unknown_member(error)
        return True

    async def _announce_unasked(self, server_id: int) -> None:
        write_file = partial(balances_file, most_bytes=DEFAULT_FILE_SIZE_LIMIT_BYTES)
        if (ended := await seasons.results(self.casino, server_id, write_file)) is None:
            return
        channel = self.client.get_partial_messageable(ended.channel_id, guild_id=server_id)
        t = await self.servers_translator(server_id)
        screen = season_screen(t, ended, await self._winners(server_id, ended))
        await quietly("announce a season's winners", channel.send(**screen.to_send()))
