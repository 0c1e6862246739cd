"""Where interactions come in: each is served once, and each gets an answer."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot.model.refusal import Refusal
from bot.tasks import Tasks
from bot.ui.refusals import refusal_screen
from bot.ui.reply import Reply
from bot.ui.screen import Screen, read_custom_id

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
"""Takes the Reply, then the values in the button's id."""

_REMEMBERED_INTERACTIONS = 20_000


class Desk:
    def __init__(self, tasks: Tasks) -> None:
        self.routes: dict[str, Handler] = {}
        self.closing = False
        self._tasks = tasks
        self._seen: OrderedDict[int, None] = OrderedDict()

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
            text = "The bot is restarting. Your chips and cards are safe: try again in a moment."
        elif interaction.guild_id is None:
            text = "Blackjack is played in servers, not in direct messages."
        else:
            return True
        await self.tell(interaction, text)
        return False

    async def tell(self, interaction: discord.Interaction, text: str) -> None:
        await Reply(interaction, self._tasks).private(Screen(text))

    @asynccontextmanager
    async def serving(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Turns a refusal or an error inside the block into a private answer."""
        reply, task = Reply(interaction, self._tasks), asyncio.current_task()
        assert task is not None
        self._tasks.watch(task)
        try:
            yield reply
        except Refusal as refusal:
            await reply.private(refusal_screen(refusal))
        except Exception as error:
            await reply.private(Screen(apology(error)))

    async def route(self, interaction: discord.Interaction) -> None:
        """Serve a button, a menu or a form."""
        if interaction.custom_id is None or not await self.admit(interaction):
            return
        route, values = read_custom_id(interaction.custom_id)
        async with self.serving(interaction) as reply:
            if route not in self.routes:
                raise Refusal("That button no longer works. Use `/blackjack` to see the table.")
            await self.routes[route](reply, *values)


def apology(error: BaseException) -> str:
    """Log an unexpected error, and say so to the player under the same reference."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return (
        "Something went wrong in the bot. Your chips are safe. If it happens again, give "
        f"whoever hosts the bot this reference: `{reference}`."
    )
