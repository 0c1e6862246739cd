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


def require_table_permissions(interaction: discord.Interaction) -> None:
    """Without these a table could take a stake and then not be drawn."""
    has = interaction.app_permissions
    needs = {
        Term("permission", "**View Channel**"): has.view_channel,
        Term("permission", "**Embed Links**"): has.embed_links,
    }
    if isinstance(interaction.channel, discord.Thread):
        needs[Term("permission", "**Send Messages in Threads**")] = has.send_messages_in_threads
    else:
        needs[Term("permission", "**Send Messages**")] = has.send_messages
    if missing := [name for name, granted in needs.items() if not granted]:
        raise Refusal(
            "I can't run a table here without {permissions}. Ask an admin to allow that for me "
            "in this channel. No chips were taken.",
            permissions=missing,
        )


def require_admin(interaction: discord.Interaction) -> None:
    """A server can open `/casino` to anyone, and buttons have no permissions of their own."""
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal("That takes the **Manage Server** permission.")
