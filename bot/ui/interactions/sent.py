"""A message that an interaction's token can still change, outside the global rate limit."""

from typing import NamedTuple, cast

import discord

from bot.ui.screen import Screen


class _Original:
    """Discord's name for the message that a token belongs to. discord.py would escape a string."""

    def __str__(self) -> str:
        return "@original"


class SentMessage(NamedTuple):
    """Holds only the interaction's webhook: the whole of it takes 30 kB."""

    webhook: discord.Webhook
    message_id: int = cast(int, _Original())

    async def edit(self, screen: Screen) -> None:
        await self.webhook.edit_message(self.message_id, **screen.to_edit())

    async def delete(self) -> None:
        await self.webhook.delete_message(self.message_id)
