"""This module defines what every cog is given, and how its commands and buttons are served."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.casino.casino import Casino
from bot.i18n.languages import Languages
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY
from bot.model.accounts import Person
from bot.model.refusal import Refusal
from bot.model.tables.parts import Where
from bot.tasks import Tasks
from bot.ui.card_faces import CardFaces
from bot.ui.interactions.confirming import Confirmations
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler, Router
from bot.ui.interactions.routes import Route
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.live.messages import LiveMessages

C = TypeVar("C", bound="CasinoCog")
Options = ParamSpec("Options")

FOR_MODERATORS = {"for_moderators": True}  # as the `extras` of an admin's command
WHERE = {None: Where.USUAL, True: Where.SOLO, False: Where.SHARED}  # by a `solo` option


@dataclass(frozen=True, slots=True)
class Services:
    casino: Casino
    router: Router
    messages: LiveMessages
    faces: CardFaces
    languages: Languages
    client: discord.Client
    tasks: Tasks
    confirmations: Confirmations = field(default_factory=Confirmations)


class CasinoCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.casino, self.router = services.casino, services.router
        self.messages, self.faces = services.messages, services.faces
        self.tasks, self.languages = services.tasks, services.languages
        self.confirmations = services.confirmations
        self.client, self.background = services.client, services.casino.background
        for route, handler in self.handlers().items():
            self.router.handlers[route] = partial(self._press, handler)

    def handlers(self) -> dict[type, Handler]:
        """Return the handlers of the cog's buttons, menus and forms, by their route."""
        return {}

    async def servers_translator(self, server_id: int) -> Translator:
        """Return the translator for a message that no command caused since the bot started."""
        return LanguageChoice(self.languages, await self.casino.settings_of(server_id)).public

    async def guard(self, reply: Reply, route: Route | None) -> None:
        """Check each of the cog's commands and buttons before it runs, and raise to refuse it."""

    async def _press(self, handler: Handler, reply: Reply, route: Route) -> None:
        await self.guard(reply, route)
        await handler(reply, route)


def served(
    command: Callable[Concatenate[C, Reply, Options], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, Options], Coroutine[Any, Any, None]]:
    """Make a slash command take a `Reply`, pass its cog's guard, and always be answered."""

    @wraps(command)
    async def callback(
        cog: C, interaction: discord.Interaction, /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        async def work(reply: Reply) -> None:
            await cog.guard(reply, None)
            await command(cog, reply, *args, **options)

        await cog.router.serve(interaction, work)

    return callback


def player(reply: Reply, member: discord.User | None) -> Person:
    """Return the member that a command names, or else its caller."""
    user = member or reply.interaction.user
    if user.bot:
        raise Refusal(
            "Bots don't play, so they have no {currency}. Choose a person.", currency=CURRENCY
        )
    return reply.person_of(user)
