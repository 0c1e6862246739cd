"""This module serves the settings panel and the guided set-up, which share their controls."""

import asyncio
from collections.abc import Callable

import discord

from bot.casino.admin import schedule
from bot.casino.admin.settings import apply, change_channels, change_settings
from bot.casino.bank import Bank
from bot.casino.tournaments import weekly
from bot.model.refusal import Refusal
from bot.model.setting_kinds import GameChannels, Group, Setting, Switch
from bot.model.settings import CHOOSABLE, Settings
from bot.ui.interactions import failures, routes
from bot.ui.interactions.permissions import require_posting
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.admin import set_up, settings_panel
from bot.ui.screens.admin.setting_controls import is_typed, setting_form
from bot.ui.screens.coaching.hints import odds_line
from bot.ui.screens.front_door import play_panel_screen
from cogs.admin.setting_values import channel_of, old_panel, read_value
from cogs.base import CasinoCog

_ODDS_SECONDS = 0.5  # that a page waits for the house edge of rules that are new to the coach


class AdminPanel(CasinoCog):
    """This is a part of the `Admin` cog, whose guard checks the permission at every press."""

    def handlers(self) -> dict[type, Handler]:
        return {
            routes.SettingsPage: self._turn_to,
            routes.OpenSetting: self._open_setting,
            routes.ChangeSetting: self._change_setting,
            routes.SetUp: self._go_to_step,
            routes.PlanWeekly: self._plan_weekly,
            routes.PostPlayPanel: self._post_play_panel,
        }

    async def change(self, reply: Reply, job: Callable[[Bank], Settings]) -> str:
        """Change the settings, and return the confirmation."""
        before, after, returned = await apply(
            self.casino, reply.person, reply.place.channel_id, job
        )
        reply.settings = after
        if before.rules != after.rules:  # so that the odds are ready for the panel and `/rules`
            self.background.spawn(self.casino.coach.edge_of_newest(reply.server_id, after.rules))
        notes = list(settings_panel.consequences(before, after, returned, self.casino.now()))
        ends = (
            await self.casino.read(reply.server_id, schedule.season_ends)
            if before.season_months != after.season_months
            else None
        )
        notes += [settings_panel.season_note(ends)] if ends else []
        return settings_panel.confirmation(reply.t, before, after, notes)

    async def change_channels(
        self, reply: Reply, add: list[int], remove: list[int], everywhere: bool
    ) -> str:
        # A deleted channel cannot be picked for removal, and would take up a place permanently.
        deleted = [c for c in reply.settings.channels if add and await self._is_deleted(c)]
        return await self.change(
            reply, lambda bank: change_channels(bank, add, remove, everywhere, deleted)
        )

    async def _is_deleted(self, channel_id: int) -> bool:
        try:
            if self.client.get_channel(channel_id) is None:  # as an archived thread is, too
                await self.client.fetch_channel(channel_id)
        except failures.DELIVERY_ERRORS as error:
            return isinstance(error, discord.NotFound)
        return False

    async def page(self, reply: Reply, group: Group, notice: str = "") -> Screen:
        t, settings, footnote = reply.t, reply.settings, ""
        if group is Group.RULES:
            coach, rules = self.casino.coach, settings.rules
            study = self.background.spawn(coach.edge_of_newest(reply.server_id, rules))
            await asyncio.wait([study], timeout=_ODDS_SECONDS)
            footnote = odds_line(t, rules, coach.known_edge(rules))
        elif group is Group.SEASONS and (
            ends := await self.casino.read(reply.server_id, schedule.season_ends)
        ):
            footnote = t(settings_panel.season_note(ends))
        return settings_panel.group_screen(t, group, settings, notice, footnote)

    async def _turn_to(self, reply: Reply, route: routes.SettingsPage) -> None:
        name = route.group or next(iter(reply.entered), "")
        if group := next((each for each in Group if each == name), None):
            await _show(reply, await self.page(reply, group))
        else:
            await _show(reply, settings_panel.overview_screen(reply.t, reply.settings))

    async def _open_setting(self, reply: Reply, route: routes.OpenSetting) -> None:
        setting = _setting(route.key or reply.entered[0])
        if route.key or is_typed(setting):
            await reply.form(setting_form(reply.t, setting, reply.settings, route.step))
        else:
            now = self.casino.now()
            await _show(reply, settings_panel.setting_screen(reply.t, setting, reply.settings, now))

    async def _change_setting(self, reply: Reply, route: routes.ChangeSetting) -> None:
        setting = _setting(route.key)
        notice = await self._save_answer(reply, setting, route.word)
        if route.step:
            stays = route.word == "remove"  # to pick another channel in its place
            step = route.step if stays else set_up.step_after_answering(route.step)
            await _show(reply, await self._step(reply, step, notice))
        else:
            await _show(reply, await self.page(reply, setting.group, notice))

    async def _save_answer(self, reply: Reply, setting: Setting, word: str) -> str:
        if isinstance(setting.kind, GameChannels):
            picked = list(map(int, reply.entered))
            add, remove = ([], picked) if word == "remove" else (picked, [])
            for channel_id in add:
                require_posting(await channel_of(reply, channel_id))
            return await self.change_channels(reply, add, remove, everywhere=word == "off")
        if isinstance(setting.kind, Switch):
            value = word == "on"
        else:
            value = await read_value(reply, setting, reply.entered)
        return await self.change(reply, lambda bank: change_settings(bank, **{setting.key: value}))

    async def _go_to_step(self, reply: Reply, route: routes.SetUp) -> None:
        screen = await self._step(reply, route.step or 1)
        await (_show(reply, screen) if route.step else reply.private(screen))

    async def _step(self, reply: Reply, number: int, notice: str = "") -> Screen:
        series, now = await self.casino.read(reply.server_id, weekly.series_of), self.casino.now()
        return set_up.set_up_screen(reply.t, number, reply.settings, series, now, notice)

    async def _plan_weekly(self, reply: Reply, route: routes.PlanWeekly) -> None:
        admin, series = reply.person, await self.casino.read(reply.server_id, weekly.series_of)
        channel_id = series.channel_id if series else (await _home_channel(reply)).id
        part = {"weekday": reply.chosen} if route.part == "day" else {"minute": 60 * reply.chosen}
        await self.casino.games.commit(lambda tx: weekly.plan(tx, admin, channel_id, **part))
        saved = "✅ " + reply.t("The weekly tournament is planned, and members can enter it now.")
        await _show(reply, await self._step(reply, set_up.WEEKLY_STEP, saved))

    async def _post_play_panel(self, reply: Reply, route: routes.PostPlayPanel) -> None:
        channel = await _home_channel(reply)
        try:
            posted = await channel.send(**play_panel_screen(reply.voice.public).to_send())
        except failures.DELIVERY_ERRORS as error:
            failures.report("post a Play panel", error)
            raise Refusal(
                "The Play panel may not have been posted. Look in {channel}, and try again if it "
                "is not there.",
                channel=channel.mention,
            ) from None
        await _show(reply, set_up.panel_posted_screen(reply.t, posted.jump_url))


def _setting(key: str) -> Setting:
    if key not in CHOOSABLE:
        raise old_panel()
    return CHOOSABLE[key]


async def _show(reply: Reply, screen: Screen) -> None:
    """Replace the panel. A form can outlive its panel, and then gets a new one."""
    await (reply.replace if reply.interaction.message else reply.private)(screen)


async def _home_channel(
    reply: Reply,
) -> discord.TextChannel | discord.VoiceChannel | discord.Thread:
    """Return the casino's channel: this one if games are played here, or else the first that is.

    A channel where the bot cannot post is passed over.
    """
    here, allowed = reply.place.channel_id, reply.settings.channels
    refusals = []
    for channel_id in sorted(allowed or [here], key=lambda each: each != here):
        try:
            require_posting(channel := await channel_of(reply, channel_id))
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
            return channel
    if refusals:
        raise refusals[0]
    raise Refusal(
        "The bot has no game channel that it can post in. Choose a text channel in `/casino "
        "settings`, and try again."
    )
