"""What the bot needs in a channel."""

import discord

from bot.i18n.message import Term
from bot.model.refusal import Refusal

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
    """Without these a table could take a stake and then not be drawn."""
    has, channel = interaction.app_permissions, interaction.channel
    if not has.view_channel and interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal(
            "I was added to this server without my bot user, so I can't show a table. An admin "
            "can mend that with [this link]({link}). No chips were taken.",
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
            "in this channel. No chips were taken.",
            permissions=missing,
        )


def _require_open_thread(thread: discord.Thread, has: discord.Permissions) -> None:
    if thread.locked:
        raise Refusal("This thread is locked, so buttons don't work here. No chips were taken.")
    if thread.is_private() and thread.me is None and not has.manage_threads:
        raise Refusal(
            "I'm not in this private thread. Mention me here to add me, and try again. No chips "
            "were taken."
        )


def require_admin(interaction: discord.Interaction) -> None:
    """A server can open `/casino` to anyone, and buttons have no permissions of their own."""
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal("That takes the **Manage Server** permission.")
