"""An admin's way through the settings panel and the guided set-up, and a server that is new."""

import discord
from simcord.backend import serializers

from bot.model.settings import CHOOSABLE
from tests.room import Answer, rows_of


async def settings_of(room):
    """The settings as they are stored, and not as the bot remembers them."""
    with room.env._bot_scope():
        return await room.env.bot.casino.read(room.server.id, lambda bank: bank.settings)


class Panel:
    """One private message, which each press replaces. `said` is the text of the last answer."""

    def __init__(self, player, answer):
        self.player, self.message, self.said = player, answer.message, answer.private

    @classmethod
    async def open(cls, player, key=None, **options):
        """Open the overview, or the page that holds a setting."""
        self = cls(player, await player.slash("casino settings", **options))
        if key:
            await self.pick(CHOOSABLE[key].group.value)
        return self

    @classmethod
    async def at_step(cls, player, step, **options):
        self = await cls.open(player, **options)
        for label in ["Guided set-up", *["Next"] * (step - 1)]:
            await self.press(label)
        return self

    @property
    def controls(self):
        return [control for row in rows_of(self.message) for control in row]

    async def press(self, label):
        return self._note(await self.player.actor.click(self.message, label=label))

    async def pick(self, *values, menu=0):
        menus = [each for each in self.controls if not isinstance(each, discord.Button)]
        select = self.player.actor.select
        return self._note(await select(self.message, values, custom_id=menus[menu].custom_id))

    async def type(self, text):
        return self._note(await self.player.actor.submit_modal(self.form, {"amount": text}))

    def _note(self, result):
        assert result.acknowledged
        if result.modal:
            self.form = result
        else:
            self.said = Answer(result).private
        return self.said


def closed(server, name, **denied):
    """Make a channel where neither members nor the bot have these permissions."""
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(denied, False))
    return server.create_text_channel(name, overwrites={server.default_role: overwrite})


def unseen_server(room):
    """Make a server of which the bot hears nothing until `join` or its next start."""
    backend = room.env.backend
    subscribers, backend.subscribers = backend.subscribers, []
    try:
        return room.env.create_guild()
    finally:
        backend.subscribers = subscribers


async def join(room, server):
    """Add the bot. SimCord's own GUILD_CREATE is that of a server which it was already in."""
    backend = room.env.backend
    payload = dict(serializers.guild_create_payload(backend, backend.get_guild(server.id)))
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await room.env.settle()
