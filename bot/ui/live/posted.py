"""This module posts, edits and retires the one message that shows a game."""

import time

import discord

from bot.model.live import Place
from bot.ui.interactions import failures
from bot.ui.interactions.reply import TOKEN_SECONDS
from bot.ui.interactions.sent import SentMessage
from bot.ui.live.context import LiveContext
from bot.ui.screen import Screen

_AGEING_SECONDS = 50 * 60  # a message over an hour old may be edited less often


class PostedMessage:
    def __init__(self, context: LiveContext, place: Place, message_id: int | None) -> None:
        self._context, self._place, self.id = context, place, message_id
        self._token: SentMessage | None = None
        self._token_expires = 0.0

    @property
    def channel(self) -> discord.PartialMessageable:
        server_id, channel_id, _ = self._place
        return self._context.client.get_partial_messageable(channel_id, guild_id=server_id)

    @property
    def token(self) -> SentMessage | None:
        """Return the newest click's token until it expires. It avoids the global rate limit."""
        return self._token if time.monotonic() < self._token_expires else None

    def keep_token(self, interaction: discord.Interaction) -> None:
        self._token, self._token_expires = (
            SentMessage(interaction.followup),
            time.monotonic() + TOKEN_SECONDS,
        )

    def drop_token(self) -> None:
        self._token = None

    def is_ageing(self, now: float) -> bool:
        assert self.id is not None
        return now - discord.utils.snowflake_time(self.id).timestamp() > _AGEING_SECONDS

    @property
    def is_buried(self) -> bool:
        assert self.id is not None
        return self._context.chat.has_buried(self._place.channel_id, self.id)

    @property
    def link(self) -> str:
        return self.channel.get_partial_message(self.id or 0).jump_url

    async def send_as_answer(self, interaction: discord.Interaction, screen: Screen) -> int:
        """Send the screen as the interaction's answer, and return the new message's id."""
        try:
            response = await interaction.response.send_message(**screen.to_send())
            if response.message_id is not None:
                return response.message_id
        except failures.DELIVERY_ERRORS as error:
            if not failures.may_have_landed(error):
                raise
            return await _find_answer(interaction, error)
        return (await interaction.original_response()).id

    async def edit(self, screen: Screen, token: SentMessage | None) -> None:
        assert self.id is not None
        if token is not None:
            await token.edit(screen)
        else:
            await self.channel.get_partial_message(self.id).edit(**screen.to_edit())

    def move_to(self, message_id: int, *, keep_old: bool) -> None:
        if self.id is not None:
            self.retire(self.id, keep=keep_old)
        self.id, self._token = message_id, None

    def retire(self, message_id: int, *, keep: bool) -> None:
        """Delete an old copy, or keep it without its buttons."""
        message = self.channel.get_partial_message(message_id)
        token = self.token if message_id == self.id else None
        call = message.edit(view=None) if keep else (token or message).delete()
        self._context.tasks.spawn(failures.quietly("retire an old copy of a game", call))


async def _find_answer(interaction: discord.Interaction, doubt: Exception) -> int:
    """Return the id of an answer that may have landed.

    Failing to fetch it does not show that nobody saw it, so `doubt` is raised in that case,
    unless Discord says that the interaction was never answered.
    """
    try:
        return (await interaction.original_response()).id
    except failures.DELIVERY_ERRORS as error:
        if failures.never_answered(error) and not failures.already_answered(doubt):
            raise
        raise doubt from None
