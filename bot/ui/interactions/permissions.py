"""This module checks what the bot needs in a channel, and what a member may do there."""

import discord

from bot.i18n.message import Term
from bot.model.refusal import Refusal
from bot.model.settings import Settings

ServerChannel = discord.abc.GuildChannel | discord.Thread

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def require_table_permissions(interaction: discord.Interaction) -> None:
    """Refuse if the bot lacks a permission, or a table could take a stake and not be drawn."""
    has, channel = interaction.app_permissions, interaction.channel
    if not has.view_channel and interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal(
            "The bot isn't a member of this server, so it can't show a table. Ask an admin to add "
            "it with [this link]({link}). No bet was placed.",
            link=invite_link(interaction.application_id),
        )
    if isinstance(channel, discord.Thread):
        _require_open_thread(channel, has)
    if missing := _lacking(channel, has):
        raise Refusal(
            "The bot needs {permissions} in this channel to show a table. Ask an admin to change "
            "the channel's permissions, or play in another channel. No bet was placed.",
            permissions=missing,
        )


def _lacking(channel: object, has: discord.Permissions, *, with_embeds: bool = True) -> list[Term]:
    needs = {
        Term("permission", "**View Channel**"): has.view_channel,
        Term("permission", "**Embed Links**"): has.embed_links or not with_embeds,
    }
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needs[Term("permission", "**Connect**")] = has.connect
    if isinstance(channel, discord.Thread | discord.ForumChannel):
        needs[Term("permission", "**Send Messages in Threads**")] = has.send_messages_in_threads
    else:
        needs[Term("permission", "**Send Messages**")] = has.send_messages
    return [name for name, granted in needs.items() if not granted]


def _require_open_thread(thread: discord.Thread, has: discord.Permissions) -> None:
    if thread.locked:
        raise Refusal(
            "This thread is locked, so buttons don't work here. Play in another channel. No bet "
            "was placed."
        )
    if thread.is_private() and thread.me is None and not has.manage_threads:
        raise Refusal(
            "The bot isn't in this private thread. Mention the bot here to add it, and try again. "
            "No bet was placed."
        )


def require_game_channel(interaction: discord.Interaction, settings: Settings) -> None:
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    if not settings.channels or here & {*settings.channels}:
        return
    guild, member = interaction.guild, interaction.user
    found = [guild.get_channel_or_thread(channel) for channel in settings.channels] if guild else []
    if isinstance(member, discord.Member):
        visible = [c.mention for c in found if c and c.permissions_for(member).view_channel]
        if visible:
            raise Refusal(
                "Blackjack is turned off in this channel. You can play in {channels}.",
                channels=" ".join(visible),
            )
    raise Refusal(
        "Blackjack is turned off in this channel, and in every channel that you can see. Ask an "
        "admin where to play."
    )


def missing_permissions(channel: ServerChannel, *, with_embeds: bool = True) -> list[Term]:
    """Return what the bot lacks to post in a channel."""
    return _lacking(channel, channel.permissions_for(channel.guild.me), with_embeds=with_embeds)


def require_posting(channel: ServerChannel, *, with_embeds: bool = True) -> None:
    if missing := missing_permissions(channel, with_embeds=with_embeds):
        raise Refusal(
            "The bot needs {permissions} in {channel}. Allow that in the channel's permissions, "
            "or choose another channel. Nothing was changed.",
            permissions=missing,
            channel=channel.mention,
        )


def is_admin(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_moderator(interaction: discord.Interaction, settings: Settings) -> bool:
    member, role = interaction.user, settings.moderator_role
    return bool(role and isinstance(member, discord.Member) and member.get_role(role))


def require_admin(interaction: discord.Interaction) -> None:
    """Refuse anyone but an admin.

    A server can open `/casino` to anyone, and buttons have no permissions of their own.
    """
    if not is_admin(interaction):
        raise Refusal("You need the **Manage Server** permission to do this. Ask an admin.")


def require_moderator(interaction: discord.Interaction, settings: Settings) -> None:
    if (role := settings.moderator_role) is None:
        require_admin(interaction)
    elif not (is_admin(interaction) or is_moderator(interaction, settings)):
        raise Refusal(
            "You need the role <@&{role}> or the **Manage Server** permission to do this. Ask an "
            "admin or a moderator.",
            role=str(role),
        )
