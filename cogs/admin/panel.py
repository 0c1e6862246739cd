"""This module serves the settings panel and the guided set-up, which share their controls."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.casino.admin import schedule
from bot.casino.admin.settings import apply, change_settings
from bot.casino.bank import Bank
from bot.casino.tournaments import weekly
from bot.model.refusal import Outdated, Refusal
from bot.model.setting_kinds import Group, Setting, Switch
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
from cogs.admin.setting_values import OLD_PANEL, channel_of, read_value
from cogs.base import CasinoCog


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
        notes = list(settings_panel.consequences(before, after, returned, self.casino.now()))
        ends = (
            await self.casino.read(reply.server_id, schedule.season_ends)
            if before.season_months != after.season_months
            else None
        )
        notes += [settings_panel.season_note(ends)] if ends else []
        return settings_panel.confirmation(reply.t, before, after, notes)

    async def page(self, reply: Reply, group: Group, notice: str = "") -> Screen:
        t, settings, footnote = reply.t, reply.settings, ""
        if group is Group.RULES:
            edge = await self.casino.coach.edge_of_newest(reply.server_id, settings.rules)
            footnote = odds_line(t, settings.rules, edge)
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
        if isinstance(setting.kind, Switch):
            value = route.word == "on"
        else:
            value = await read_value(reply, setting, reply.entered)
        notice = await self.change(reply, lambda bank: change_settings(bank, **{route.key: value}))
        if route.step:
            await _show(
                reply, await self._step(reply, set_up.step_after_answering(route.step), notice)
            )
        else:
            await _show(reply, await self.page(reply, setting.group, notice))

    async def _go_to_step(self, reply: Reply, route: routes.SetUp) -> None:
        screen = await self._step(reply, route.step or 1)
        await (_show(reply, screen) if route.step else reply.private(screen))

    async def _step(self, reply: Reply, number: int, notice: str = "") -> Screen:
        series, now = await self.casino.read(reply.server_id, weekly.series_of), self.casino.now()
        return set_up.set_up_screen(reply.t, number, reply.settings, series, now, notice)

    async def _plan_weekly(self, reply: Reply, route: routes.PlanWeekly) -> None:
        admin, channel = reply.person, await _home_channel(reply)
        part = {"weekday": reply.chosen} if route.part == "day" else {"minute": 60 * reply.chosen}
        await self.casino.games.commit(lambda tx: weekly.plan(tx, admin, channel.id, **part))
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
        raise Outdated(OLD_PANEL)
    return CHOOSABLE[key]


async def _show(reply: Reply, screen: Screen) -> None:
    """Replace the panel. A form can outlive its panel, and then gets a new one."""
    await (reply.replace if reply.interaction.message else reply.private)(screen)


async def _home_channel(
    reply: Reply,
) -> discord.TextChannel | discord.VoiceChannel | discord.Thread:
    """Return the casino's channel: this one if games are played here, or else the first that is."""
    here, allowed = reply.place.channel_id, reply.settings.channels
    for channel_id in [here] if here in allowed or not allowed else allowed:
        with suppress(Refusal):  # it may have been deleted
            channel = await channel_of(reply, channel_id)
            if isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
                break
    else:
        raise Refusal(
            "The bot has no game channel that it can post in. Choose one in `/casino settings`, "
            "and try again."
        )
    require_posting(channel)
    return channel
