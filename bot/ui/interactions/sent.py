"""This module changes a message through an interaction's token, outside the global rate limit."""

from typing import NamedTuple, cast

import discord

from bot.ui.screen import Screen


class _Original:
    """This object gives Discord's name for the message that a token belongs to.

    It is not a string, which discord.py would escape.
    """

    def __str__(self) -> str:
        return "@original"


class SentMessage(NamedTuple):
    """A sent message holds only the interaction's webhook, as a whole interaction takes 30 kB."""

    webhook: discord.Webhook
    message_id: int = cast(int, _Original())

    async def edit(self, screen: Screen) -> None:
        await self.webhook.edit_message(self.message_id, **screen.to_edit())

    async def delete(self) -> None:
        await self.webhook.delete_message(self.message_id)
