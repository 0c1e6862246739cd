"""The router receives interactions, and answers each one that the `InteractionGate` lets in."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import discord

from bot.i18n.message import Message
from bot.model.refusal import DoubleTap, Refusal, ShardTakenOver
from bot.model.settings import Settings
from bot.ui.interactions.double_taps import DoubleTaps
from bot.ui.interactions.reply import Reply, ReplyContext
from bot.ui.interactions.routes import read_custom_id
from bot.ui.screen import Screen
from bot.ui.screens.refusals import refusal_screen

log = logging.getLogger(__name__)

Handler = Callable[[Reply, Any], Awaitable[object]]
"""A handler takes the `Reply` and the route."""


class SettingsSource(Protocol):
    async def settings_of(self, server_id: int) -> Settings: ...

    def known_settings(self, server_id: int | None) -> Settings: ...


class Router:
    def __init__(self, context: ReplyContext, casino: SettingsSource, double_tap_ms: int) -> None:
        self.double_taps = DoubleTaps(double_tap_ms)
        self.handlers: dict[type, Handler] = {}
        self.afterwards: list[Callable[[Reply], Awaitable[None]]] = []
        self.closing = False
        self._context, self._gate, self._casino = context, context.gate, casino

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Say whether to act on an interaction that the gate has let in."""
        if interaction.type is discord.InteractionType.autocomplete:
            self._gate.release(interaction.id)
            return not self.closing and interaction.guild_id is not None
        why = self._gate.refusal_of(interaction.id)
        if self.closing:
            why = Message(
                "The bot is restarting. Your balance and cards are safe. Try again in a moment."
            )
        elif interaction.guild_id is None:
            why = Message("Blackjack doesn't work in direct messages. Play in a server's channel.")
        if why:
            self._gate.outcomes["turned away"] += 1
            await self.tell(interaction, why)
        return why is None

    async def tell(self, interaction: discord.Interaction, message: Message) -> None:
        reply = self._reply_to(interaction)
        await reply.private(Screen(reply.t(message)))

    async def serve(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[object]]
    ) -> None:
        """Run `work`, and turn a refusal or an error in it into a private answer."""
        reply, task = self._reply_to(interaction), asyncio.current_task()
        assert task is not None
        self._context.tasks.watch(task)
        try:
            outcome = await self._answer(reply, work) if await reply.is_in_time() else "late"
        finally:
            self._gate.release(interaction.id)
        self._gate.outcomes[outcome] += 1
        for follow_up in self.afterwards:
            await follow_up(reply)

    async def _answer(self, reply: Reply, work: Callable[[Reply], Awaitable[object]]) -> str:
        try:
            with reply.request.served():
                reply.settings = await self._casino.settings_of(reply.server_id)
                await work(reply)
        except ShardTakenOver:
            reply.claim()  # so that not even a deferral is sent
            return "taken over"
        except DoubleTap:
            await reply.defer()
            return "double tap"
        except Refusal as refusal:
            await reply.private(refusal_screen(reply.t, refusal))
            return "refused"
        except Exception as error:
            await reply.private(Screen(reply.t(apology(error))))
            return "error"
        return "served"

    async def route(self, interaction: discord.Interaction) -> None:
        """Serve a button, a menu or a form."""
        if interaction.custom_id is None or not await self.admit(interaction):
            return
        route = read_custom_id(interaction.custom_id)
        handler = self.handlers.get(type(route), _refuse_old_button)
        if self.double_taps.is_second_half(interaction):
            handler = _ignore_double_tap
        await self.serve(interaction, lambda reply: handler(reply, route))

    def _reply_to(self, interaction: discord.Interaction) -> Reply:
        return Reply(interaction, self._casino.known_settings(interaction.guild_id), self._context)


async def _ignore_double_tap(reply: Reply, route: object) -> None:
    raise DoubleTap


async def _refuse_old_button(reply: Reply, route: object) -> None:
    raise Refusal("This button is too old to work. Use `/blackjack` to see the table.")


def apology(error: BaseException) -> Message:
    """Log an unexpected error, and say so to the player under the same reference."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return Message(
        "Something went wrong in the bot. Your balance is safe. Try again, and if it keeps "
        "happening, give whoever hosts the bot this reference: `{reference}`.",
        reference=reference,
    )
