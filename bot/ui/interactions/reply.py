"""This module answers an interaction within Discord's three seconds."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Any, cast

import discord

from bot.i18n.escaping import is_visible
from bot.i18n.languages import Languages
from bot.i18n.translator import Translator
from bot.model.accounts import Person
from bot.model.live import Place
from bot.model.settings import Settings
from bot.request import Request
from bot.tasks import Tasks
from bot.ui.interactions import failures
from bot.ui.interactions.chat import Chat
from bot.ui.interactions.clock import DiscordClock
from bot.ui.interactions.gate import InteractionGate
from bot.ui.interactions.sent import SentMessage
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.screen import Screen

# All of these count from when Discord made the interaction.
DEFER_AFTER_SECONDS = 1.5
TOKEN_SECONDS = 14 * 60  # Discord honours an interaction's token for 15 minutes
_ACT_WITHIN_SECONDS = 2.2  # which leaves time to commit and answer
_ACT_WITHIN_SECONDS_IF_DEFERRED = 60


@dataclass(frozen=True, slots=True)
class ReplyContext:
    tasks: Tasks
    chat: Chat
    clock: DiscordClock
    gate: InteractionGate
    languages: Languages


class Reply:
    """A reply answers one interaction.

    No method raises when Discord fails, as chips never depend on delivery.
    """

    def __init__(
        self, interaction: discord.Interaction, settings: Settings, context: ReplyContext
    ) -> None:
        self.interaction, self.settings, self._context = interaction, settings, context
        self._language = context.languages.nearest(interaction.locale.value)
        self.delivered = False  # whether Discord took the last answer
        self._age = max(0, context.clock.age(interaction.id))
        self._made_at = time.perf_counter() - self._age
        self.request = Request(interaction.id, self._made_at + _ACT_WITHIN_SECONDS)
        self._claimed = self._timed = False
        self._thinking = False
        self._deferral: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS - self._age, self._start_deferral
        )

    async def is_in_time(self) -> bool:
        """Say whether the interaction can still be answered.

        One that seems late is deferred first, and is in time only if Discord takes the deferral.
        """
        if self._age < DEFER_AFTER_SECONDS:
            return True
        self._start_deferral()
        return self._deferral is not None and await self._deferral

    def note_answered(self) -> None:
        """Record that Discord has taken a response."""
        self.delivered = True
        self._context.clock.note_accepted(self._age)
        if not self._timed:
            self._timed = True
            self._context.gate.waits.note(time.perf_counter() - self._made_at)

    @property
    def voice(self) -> LanguageChoice:
        return LanguageChoice(self._context.languages, self.settings, self._language)

    @property
    def t(self) -> Translator:
        """Return the translator for a private answer."""
        return self.voice.private

    @property
    def server_id(self) -> int:
        assert self.interaction.guild_id is not None
        return self.interaction.guild_id

    @property
    def place(self) -> Place:
        """Return the place of the channel's shared table."""
        assert self.interaction.channel_id is not None
        return Place(self.server_id, self.interaction.channel_id)

    @property
    def person(self) -> Person:
        return self.person_of(self.interaction.user, self._language)

    @property
    def chosen(self) -> int:
        """Return the number picked in a menu."""
        return int(self.entered[0])

    @property
    def entered(self) -> list[str]:
        """Return what was picked in a menu or typed in a form. A button enters nothing."""
        data = cast(dict[str, Any], self.interaction.data)
        typed = [field["component"]["value"] for field in data.get("components", ())]
        return typed or list(data.get("values", ()))

    def person_of(self, user: discord.abc.User, language: str = "") -> Person:
        name = user.display_name if is_visible(user.display_name) else user.name
        return Person(self.server_id, user.id, name, language)

    def table_place(self, table_id: int) -> Place:
        return self.place._replace(table_id=table_id)

    def claim(self) -> bool:
        """Take the first response, if it is still to be had."""
        self._context.gate.release(self.interaction.id)
        return self._take_first_response()

    def _take_first_response(self) -> bool:
        self._timer.cancel()
        free, self._claimed = not self._claimed, True
        return free

    async def defer(self) -> bool:
        """Acknowledge without showing anything, and return False if Discord did not take it."""
        self._context.gate.release(self.interaction.id)
        self._start_deferral()
        return self._deferral is not None and await self._deferral

    async def private(self, screen: Screen) -> SentMessage | None:
        """Answer so that only the asker sees it, and return None if Discord did not take it."""
        return await self._send(screen, ephemeral=True)

    async def public(self, screen: Screen) -> SentMessage | None:
        if self._thinking:  # a deferral is private, and stays so
            await self.private(Screen(self.t("The answer is posted in the channel.")))
        return await self._send(screen, ephemeral=False)

    async def replace(self, screen: Screen) -> None:
        """Change the message whose button was pressed."""
        if self.claim():
            await self._deliver(self.interaction.response.edit_message(**screen.to_edit()))
        else:
            await self.defer()
            await self._deliver(self.interaction.edit_original_response(**screen.to_edit()))

    async def form(self, form: discord.ui.Modal) -> None:
        if self.claim():
            await self._deliver(self.interaction.response.send_modal(form))
        else:
            await self.private(
                Screen(self.t("The bot was too busy to open the form. Press the button again."))
            )

    async def _send(self, screen: Screen, *, ephemeral: bool) -> SentMessage | None:
        interaction, response = self.interaction, self.interaction.response
        sent = SentMessage(interaction.followup)

        async def follow_up() -> int:
            nonlocal sent
            message = await sent.webhook.send(**screen.to_send(), ephemeral=ephemeral, wait=True)
            sent = SentMessage(sent.webhook, message.id)
            return message.id

        async def send() -> None:
            # Whoever claimed the first response may have failed before giving it.
            if (first := self.claim()) or not (self._deferral or response.is_done()):
                try:
                    answer = await response.send_message(**screen.to_send(), ephemeral=ephemeral)
                    message_id = answer.message_id
                except discord.HTTPException as error:
                    if first or not failures.already_answered(error):
                        raise
                    # Theirs got through after all, so the original message is not this one.
                    message_id = await follow_up()
            else:
                await self.defer()
                if self._thinking:
                    self._thinking = False
                    message_id = (await interaction.edit_original_response(**screen.to_edit())).id
                else:
                    message_id = await follow_up()
            if ephemeral and message_id:
                self._context.chat.note_passing(message_id)

        return sent if await self._deliver(send()) else None

    def _start_deferral(self) -> None:
        if self._take_first_response():
            self._thinking = self.interaction.message is None
            self._deferral = self._context.tasks.spawn(self._send_deferral())

    async def _send_deferral(self) -> bool:
        taken = await self._deliver(
            self.interaction.response.defer(ephemeral=True, thinking=self._thinking)
        )
        self.delivered = False  # it says nothing
        self.request.deadline = (
            time.perf_counter() + _ACT_WITHIN_SECONDS_IF_DEFERRED if taken else 0
        )
        return taken

    async def _deliver(self, call: Awaitable[Any]) -> bool:
        try:
            await call
        except failures.DELIVERY_ERRORS as error:
            if not failures.already_answered(error):
                failures.report("answer an interaction", error)
                self.delivered = False
                return False
        self.note_answered()
        return True
