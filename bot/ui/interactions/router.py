"""Where interactions come in: each is served once, and each gets an answer."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.i18n.message import Message
from bot.i18n.translator import Translator
from bot.model.refusal import DoubleTap, Refusal
from bot.tasks import Tasks
from bot.ui.interactions.chat import Chat
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.routes import read_custom_id
from bot.ui.screen import Screen
from bot.ui.screens.refusals import refusal_screen

log = logging.getLogger(__name__)

Handler = Callable[[Reply, Any], Awaitable[None]]
"""Takes the Reply and the route."""

_REMEMBERED_INTERACTIONS = 20_000


class Router:
    def __init__(self, tasks: Tasks, translator: Translator, chat: Chat) -> None:
        self.handlers: dict[type, Handler] = {}
        self.closing = False
        self._tasks, self._translator, self._chat = tasks, translator, chat
        self._seen: OrderedDict[int, None] = OrderedDict()

    def translator_for(self, interaction: discord.Interaction) -> Translator:
        return self._translator

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether to act on an interaction. Discord may deliver one more than once."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        if interaction.type is discord.InteractionType.autocomplete:
            return not self.closing and interaction.guild_id is not None
        if self.closing:
            why = Message(
                "The bot is restarting. Your chips and cards are safe: try again in a moment."
            )
        elif interaction.guild_id is None:
            why = Message("Blackjack is played in servers, not in direct messages.")
        else:
            return True
        await self.tell(interaction, why)
        return False

    async def tell(self, interaction: discord.Interaction, message: Message) -> None:
        reply = self._reply_to(interaction)
        await reply.private(Screen(reply.t(message)))

    async def serve(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Turns a refusal or an error in `work` into a private answer."""
        reply, task = self._reply_to(interaction), asyncio.current_task()
        assert task is not None
        self._tasks.watch(task)
        try:
            await work(reply)
        except DoubleTap:
            await reply.defer()
        except Refusal as refusal:
            await reply.private(refusal_screen(reply.t, refusal))
        except Exception as error:
            await reply.private(Screen(reply.t(apology(error))))

    async def route(self, interaction: discord.Interaction) -> None:
        """Serve a button, a menu or a form."""
        if interaction.custom_id is None or not await self.admit(interaction):
            return
        route = read_custom_id(interaction.custom_id)
        if handler := self.handlers.get(type(route)):
            await self.serve(interaction, lambda reply: handler(reply, route))
        else:
            old = Message("That button no longer works. Use `/blackjack` to see the table.")
            await self.tell(interaction, old)

    def _reply_to(self, interaction: discord.Interaction) -> Reply:
        return Reply(interaction, self.translator_for(interaction), self._tasks, self._chat)


def apology(error: BaseException) -> Message:
    """Log an unexpected error, and say so to the player under the same reference."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return Message(
        "Something went wrong in the bot. Your chips are safe. If it happens again, give "
        "whoever hosts the bot this reference: `{reference}`.",
        reference=reference,
    )
