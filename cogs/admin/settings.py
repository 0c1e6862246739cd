"""This module serves the `/casino` commands that change a server's settings."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.casino.admin import time_zones
from bot.casino.admin.settings import change_settings
from bot.model.setting_kinds import Group, Setting
from bot.model.settings import CHOOSABLE
from bot.ui.interactions.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.admin.setting_controls import GAME_CHANNELS
from bot.ui.screens.admin.settings_panel import overview_screen
from cogs.admin.panel import AdminPanel
from cogs.admin.setting_options import REMOVE, settings_in, with_options
from cogs.admin.setting_values import read_value
from cogs.base import served

_MOST_CHOICES = 25
_PRESET = [CHOOSABLE["rules_preset"]]
_RULES, _LIMITS, _TABLES = map(settings_in, (Group.RULES, Group.LIMITS, Group.TABLES))
_ECONOMY = settings_in(Group.ECONOMY, Group.FREE_CHIPS, Group.GIFTS, Group.SEASONS)
_STAFF, _LANGUAGE = map(settings_in, (Group.STAFF, Group.LANGUAGE))


class _ChannelId(app_commands.Transformer):
    """This option gives a channel's id. discord.py's own types refuse one that is not cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return list(GAME_CHANNELS)

    async def transform(self, _: discord.Interaction, channel: discord.abc.Snowflake, /) -> int:
        return channel.id


GameChannel = app_commands.Transform[int, _ChannelId]


class AdminSettings(AdminPanel):
    """The settings are a part of the `Admin` cog, as one command's subcommands must share a cog."""

    @app_commands.command(description=locale_str("See and change this server's settings"))
    @served
    async def settings(self, reply: Reply) -> None:
        await reply.private(overview_screen(reply.t, reply.settings))

    @app_commands.command(description=locale_str("Switch to a ready-made set of rules"))
    @with_options(_PRESET, required=True)
    @served
    async def preset(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _PRESET, given)

    @app_commands.command(description=locale_str("Change individual blackjack rules"))
    @with_options(_RULES)
    @served
    async def rules(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _RULES, given)

    @app_commands.command(description=locale_str("Change the bet limits, seats and time per move"))
    @with_options(_LIMITS)
    @served
    async def limits(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _LIMITS, given)

    @app_commands.command(
        description=locale_str("Change free chips, gifts, seasons, time zone and more")
    )
    @with_options(_ECONOMY)
    @served
    async def economy(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _ECONOMY, given)

    @app_commands.command(description=locale_str("Change how tables and duels work"))
    @with_options(_TABLES)
    @served
    async def tables(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _TABLES, given)

    @app_commands.command(description=locale_str("Choose the moderator role and the log channel"))
    @with_options(_STAFF)
    @served
    async def staff(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _STAFF, given)

    @app_commands.command(description=locale_str("Choose the language of public messages"))
    @with_options(_LANGUAGE)
    @served
    async def language(self, reply: Reply, /, **given: Any) -> None:
        await self._save(reply, _LANGUAGE, given)

    @app_commands.command(description=locale_str("Choose where people can play"))
    @app_commands.describe(
        add=locale_str("A channel to allow, with its threads"),
        remove=locale_str("A channel to take off the list"),
        everywhere=locale_str("Allow the game in every channel"),
    )
    @served
    async def channels(
        self,
        reply: Reply,
        add: GameChannel | None = None,
        remove: GameChannel | None = None,
        everywhere: bool = False,
    ) -> None:
        if not (add or remove or everywhere):
            await reply.private(await self.page(reply, Group.TABLES))
            return
        added, removed = [add] if add else [], [remove] if remove else []
        await reply.private(Screen(await self.change_channels(reply, added, removed, everywhere)))

    @economy.autocomplete("time_zone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=z, value=z) for z in time_zones.matching_zones(typed)[:_MOST_CHOICES]]

    async def _save(self, reply: Reply, settings: list[Setting], given: dict[str, Any]) -> None:
        """Change the settings whose options were given. With none, show their page of the panel."""
        changes: dict[str, Any] = {given[REMOVE]: None} if given.get(REMOVE) else {}
        for setting in settings:
            if isinstance(value := given.get(setting.option_name), bool):
                changes[setting.key] = value
            elif value is not None:
                word = str(getattr(value, "id", value))
                changes[setting.key] = await read_value(reply, setting, [word])
        if changes:
            await reply.private(
                Screen(await self.change(reply, lambda bank: change_settings(bank, **changes)))
            )
        else:
            await reply.private(await self.page(reply, settings[0].group))
