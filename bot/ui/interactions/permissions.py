"""This module checks what the bot needs in a channel, and what a member may do there."""

import discord

from bot.i18n.message import Term
from bot.model.refusal import Refusal
from bot.model.settings import Settings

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
            "I was added to this server without my bot user, so I can't show a table. An admin "
            "can mend that with [this link]({link}). You were not charged.",
            link=invite_link(interaction.application_id),
        )
    if isinstance(channel, discord.Thread):
        _require_open_thread(channel, has)
    needs = {
        Term("permission", "**View Channel**"): has.view_channel,
        Term("permission", "**Embed Links**"): has.embed_links,
    }
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needs[Term("permission", "**Connect**")] = has.connect
    if isinstance(channel, discord.Thread):
        needs[Term("permission", "**Send Messages in Threads**")] = has.send_messages_in_threads
    else:
        needs[Term("permission", "**Send Messages**")] = has.send_messages
    if missing := [name for name, granted in needs.items() if not granted]:
        raise Refusal(
            "I can't run a table here without {permissions}. Ask an admin to allow that for me "
            "in this channel. You were not charged.",
            permissions=missing,
        )


def _require_open_thread(thread: discord.Thread, has: discord.Permissions) -> None:
    if thread.locked:
        raise Refusal("This thread is locked, so buttons don't work here. You were not charged.")
    if thread.is_private() and thread.me is None and not has.manage_threads:
        raise Refusal(
            "I'm not in this private thread. Mention me here to add me, and try again. You were "
            "not charged."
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
                "Blackjack isn't played here. Go to {channels}.", channels=" ".join(visible)
            )
    raise Refusal("Blackjack isn't played here, nor in any channel that you can see. Ask an admin.")


def require_log_permissions(channel: discord.TextChannel) -> None:
    has = channel.permissions_for(channel.guild.me)
    if not (has.view_channel and has.send_messages):
        raise Refusal(
            "I need **View Channel** and **Send Messages** in {channel}, so nothing was changed.",
            channel=channel.mention,
        )


def is_admin(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def require_admin(interaction: discord.Interaction) -> None:
    """Refuse anyone but an admin.

    A server can open `/casino` to anyone, and buttons have no permissions of their own.
    """
    if not is_admin(interaction):
        raise Refusal("That takes the **Manage Server** permission.")


def require_moderator(interaction: discord.Interaction, settings: Settings) -> None:
    if (role := settings.moderator_role) is None:
        require_admin(interaction)
    elif not is_admin(interaction):
        member = interaction.user
        if not (isinstance(member, discord.Member) and member.get_role(role)):
            raise Refusal(
                "That takes the role <@&{role}>, or the **Manage Server** permission.",
                role=str(role),
            )
