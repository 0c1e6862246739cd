"""This module reads a setting's new value, the same way from a slash option and from the panel."""

from contextlib import suppress
from typing import Any

import discord

from bot.casino.admin import time_zones
from bot.model import setting_kinds as kinds
from bot.model.amounts import read_fixed_amount
from bot.model.refusal import Outdated, Refusal
from bot.model.setting_checks import EMOJI_NAME, read_currency
from bot.ui.interactions.failures import DELIVERY_ERRORS
from bot.ui.interactions.permissions import ServerChannel, require_posting
from bot.ui.interactions.reply import Reply


def old_panel() -> Outdated:
    return Outdated("This panel is too old to use. Open a new one with `/casino settings`.")


async def read_value(reply: Reply, setting: kinds.Setting, words: list[str]) -> Any:
    """Read what was typed or picked. No words clear a role or channel."""
    if not words:
        return None
    word = words[0]
    match setting.kind:
        case kinds.Number(least, most):
            with suppress(Refusal):  # its examples are amounts of chips
                number = read_fixed_amount(reply.voice.amount(word.removesuffix("%")))
                if least <= number <= most:
                    return number
            raise Refusal("Enter a whole number from {least} to {most}.", least=least, most=most)
        case kinds.Amount():
            return read_fixed_amount(reply.voice.amount(word))
        case kinds.Choice(options) if word in options:
            return options[word].value
        case kinds.TimeZone():
            return time_zones.find_zone(word)
        case kinds.CurrencyName():
            return read_currency(word, await _emojis_of(reply) if EMOJI_NAME.search(word) else {})
        case kinds.Role(may_be_managed):
            return _role(reply, int(word), may_be_managed=may_be_managed)
        case kinds.Channel(with_embeds):
            require_posting(await channel_of(reply, int(word)), with_embeds=with_embeds)
            return int(word)
    raise old_panel()


async def channel_of(reply: Reply, channel_id: int) -> ServerChannel:
    guild = reply.interaction.guild
    try:
        if guild:  # an archived thread is not cached
            return guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except DELIVERY_ERRORS:
        pass
    raise Refusal(
        "The bot can't see <#{channel}>. Give it **View Channel** there, or choose another "
        "channel. "
        "Nothing was changed.",
        channel=str(channel_id),
    )


def _role(reply: Reply, role_id: int, *, may_be_managed: bool) -> int:
    guild: discord.Guild | None = reply.interaction.guild
    if role_id == reply.server_id:
        raise Refusal("Everyone has that role. Choose another role.")
    role = guild.get_role(role_id) if guild else None
    if not may_be_managed and (role is None or role.managed):
        raise Refusal(
            "Nothing was changed. Discord or an app hands out that role, and people may buy it "
            "with real money, so it can't have a larger daily. Choose a role that you give out "
            "yourself."
        )
    return role_id


async def _emojis_of(reply: Reply) -> dict[str, str]:
    """Ask Discord for the server's emoji, as the bot gets no events when they change."""
    if (guild := reply.interaction.guild) is None:
        return {}
    try:
        emojis = await guild.fetch_emojis()
    except DELIVERY_ERRORS:
        emojis = list(guild.emojis)
    return {emoji.name: str(emoji) for emoji in emojis if emoji.available}
