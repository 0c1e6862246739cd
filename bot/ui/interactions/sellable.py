"""This module checks that a role may be sold, when it is listed and again at each sale."""

import discord

from bot.i18n.message import Message
from bot.model.refusal import Refusal
from bot.ui.interactions.permissions import NEEDED

# All others count as moderating, so that one which Discord adds later does too.
_HARMLESS = discord.Permissions(
    add_reactions=True,
    attach_files=True,
    change_nickname=True,
    connect=True,
    create_instant_invite=True,
    create_private_threads=True,
    create_public_threads=True,
    embed_links=True,
    external_emojis=True,
    external_stickers=True,
    read_message_history=True,
    request_to_speak=True,
    send_messages=True,
    send_messages_in_threads=True,
    send_polls=True,
    send_tts_messages=True,
    send_voice_messages=True,
    set_voice_channel_status=True,
    speak=True,
    stream=True,
    use_application_commands=True,
    use_embedded_activities=True,
    use_external_apps=True,
    use_external_sounds=True,
    use_soundboard=True,
    use_voice_activation=True,
    view_channel=True,
)
_MOST_NAMED = 5


def server_of(interaction: discord.Interaction) -> discord.Guild:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None or guild.unavailable or guild.me is None:
        raise Refusal(
            "The bot can't see this server's roles right now, so nothing was changed. Try again "
            "in a moment."
        )
    return guild


def require_manage_roles(guild: discord.Guild) -> None:
    if not guild.me.guild_permissions.manage_roles:
        wanted = NEEDED | discord.Permissions(manage_roles=True)
        raise Refusal(
            "To sell roles, the bot needs the **Manage Roles** permission. Allow it with [this "
            "link]({link}), then list "
            "the role again.",
            link=discord.utils.oauth_url(guild.me.id, permissions=wanted, guild=guild),
        )


def require_sellable(role: discord.Role) -> None:
    if fault := _fault_of(role):
        raise Refusal(fault)


def is_sellable(role: discord.Role) -> bool:
    return _fault_of(role) is None


def count_hidden_channels(guild: discord.Guild) -> int:
    """Count the channels that the bot cannot see, whose permissions Discord keeps from it."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def may_sell(admin: discord.Member, role: discord.Role) -> bool:
    if admin.id == role.guild.owner_id:
        return True
    return admin.guild_permissions.manage_guild and role < admin.top_role


def _fault_of(role: discord.Role) -> Message | None:
    guild = role.guild
    if role.is_default():
        return Message("Everyone has that role already. Choose another role.")
    if role.managed:
        return Message(
            "{role} can't be sold, because Discord or another app manages it. Choose another role.",
            role=role.mention,
        )
    if powers := role.permissions.value & ~_HARMLESS.value:
        return Message(
            "{role} can't be sold, because it has moderating permissions, such as {permissions}. "
            "Choose another role, or have an admin remove those permissions.",
            role=role.mention,
            permissions=_names(powers),
        )
    for channel in guild.channels:
        if channel.overwrites_for(role).pair()[0].value & ~_HARMLESS.value:
            return Message(
                "{role} can't be sold, because it has moderating permissions in {channel}. Choose "
                "another role, or have an admin remove those permissions.",
                role=role.mention,
                channel=channel.mention,
            )
    if not guild.me.guild_permissions.manage_roles:
        return Message(
            "The bot can't sell roles until an admin gives it the **Manage Roles** permission."
        )
    if role >= guild.me.top_role:
        return Message(
            "{role} can't be sold, because it isn't below the bot's highest role. An admin can "
            "drag the bot's role above it in **Server Settings → Roles**.",
            role=role.mention,
        )
    return None


def _names(permissions: int) -> list[str]:
    known = [f"`{name}`" for name, has in discord.Permissions(permissions) if has]
    return known[:_MOST_NAMED] or [f"`{permissions:#x}`"]
