"""This module keeps the schedule: it posts what the bot says unasked, and ends seasons."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.casino.admin import appointments, seasons, welcoming
from bot.casino.admin.appointments import Taken
from bot.casino.bank import Bank
from bot.casino.economy.recap import compile_recap
from bot.casino.live.long_work import retry_until_saved
from bot.model.calendar import DAY, HOUR
from bot.model.refusal import ShardTakenOver
from bot.model.schedule import Appointment, Occasion
from bot.tasks import Alarm
from bot.ui.interactions import failures
from bot.ui.interactions.permissions import missing_permissions
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.screen import Screen
from bot.ui.screens.economy.recap import recap_screen, season_warning_screen
from bot.ui.screens.front_door import welcome_screen
from cogs.base import CasinoCog

log = logging.getLogger(__name__)

_POST_PAUSES = (0, 10, 60)  # within the minutes for which Discord drops a repeated nonce


class Announcements(CasinoCog):
    async def cog_load(self) -> None:
        alarm = Alarm(self.background, self._take_all_due)
        self.casino.schedule_changed = alarm.ring
        self.casino.on_recovery.append(alarm.ring)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")  # as one that added it while it was offline comes
    async def _welcome_if_new(self, guild: discord.Guild) -> None:
        joined = guild.me.joined_at if guild.me else None
        if joined is None or self.casino.now() - joined.timestamp() > DAY:
            return
        job = partial(welcoming.open_casino, channel_id=_welcome_channel(guild))
        write = partial(self.casino.write, guild.id, job, even_if_closed=True)
        with suppress(ShardTakenOver):
            if settings := await retry_until_saved(write):
                self.casino.note_settings(guild.id, settings)
                self.casino.schedule_changed()

    async def _take_all_due(self) -> float | None:
        read = partial(self.casino.database.reader.run, lambda store: store.schedule.soonest())
        while soonest := await retry_until_saved(read):
            if (wait := soonest.due_at - self.casino.now()) > 0:
                return max(wait, 1)
            take = partial(appointments.take, seen=soonest)
            commit = partial(self.casino.games.commit, take, even_if_closed=True)
            try:
                taken = await retry_until_saved(commit)
            except ShardTakenOver:
                raise
            except Exception:  # or one server's trouble would hold up every other's appointments
                log.exception(
                    "The %s of server %d is put off by an hour.", soonest.kind, soonest.server_id
                )
                later = soonest._replace(due_at=self.casino.now() + HOUR)
                put_off = partial(appointments.reschedule, appointment=later)
                await retry_until_saved(partial(self.casino.games.commit, put_off))
            else:
                if taken:
                    self.tasks.spawn(self._keep(taken))
        return None

    async def _keep(self, taken: Taken) -> None:
        due, work = taken.appointment, self.casino.long_work
        if due.kind is Occasion.SEASON_END:
            work.run(seasons.NEW_SEASON, due.server_id, work.resumable[seasons.NEW_SEASON])
        elif screen := await self._screen_for(taken):
            await self._post(due, screen)

    async def _screen_for(self, taken: Taken) -> Screen | None:
        due, now = taken.appointment, self.casino.now()
        settings = await retry_until_saved(partial(self.casino.settings_of, due.server_id))
        t = await self.servers_translator(due.server_id)
        if due.kind is Occasion.WELCOME:
            guild = self.client.get_guild(due.server_id)
            spoken = self.languages.nearest(guild.preferred_locale.value) if guild else ""
            return welcome_screen(LanguageChoice(self.languages, settings, spoken).public)
        if due.kind is Occasion.SEASON_WARNING:
            return season_warning_screen(t, due.period, taken.season_ends_at, settings)
        recap = await retry_until_saved(
            lambda: self.casino.database.long_reader.run(
                lambda store: compile_recap(
                    Bank(store, due.server_id, now, even_if_closed=True), due.period
                )
            )
        )
        return recap_screen(t, recap) if recap else None

    async def _post(self, due: Appointment, screen: Screen) -> None:
        channel = self.client.get_partial_messageable(due.channel_id, guild_id=due.server_id)
        nonce = secrets.randbits(64)
        for pause in _POST_PAUSES:
            await asyncio.sleep(pause)
            try:
                await channel.send(**screen.to_send(), nonce=nonce)
            except failures.DELIVERY_ERRORS as error:
                failures.report(f"post the {due.kind} in channel {due.channel_id}", error)
                if failures.classify(error) is failures.Failure.PASSING:
                    continue
            return


def _welcome_channel(guild: discord.Guild) -> int | None:
    """Choose the system channel, or else one where members talk, and not the rules or a staff room.

    One where a table cannot be shown comes last. There, Play says which permission is missing.
    """

    def drawbacks(channel: discord.TextChannel) -> tuple[bool, ...]:
        is_for_chat = channel.permissions_for(guild.default_role).send_messages
        return bool(missing_permissions(channel)), channel != guild.system_channel, not is_for_chat

    usable = [c for c in guild.text_channels if not missing_permissions(c, with_embeds=False)]
    return min(usable, key=drawbacks).id if usable else None
