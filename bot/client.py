"""The Discord client: wires the casino to the cogs and the screens."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.casino.casino import Casino
from bot.casino.privacy import retention
from bot.casino.table_transaction import Shuffler
from bot.game.shoe import shuffled_shoe
from bot.i18n.translator import ENGLISH, Translator
from bot.storage.database import Database
from bot.tasks import Tasks
from bot.ui.interactions import failures, permissions
from bot.ui.interactions.chat import Chat, ChatWatchingState
from bot.ui.interactions.command_text import CommandText
from bot.ui.interactions.router import Router, apology
from bot.ui.table.card_faces import CardFaces
from bot.ui.table.context import WriterContext
from bot.ui.table.writers import TableWriters
from cogs.admin import Admin
from cogs.base import Services
from cogs.blackjack import Blackjack
from cogs.coach import Coaching
from cogs.economy import Economy
from cogs.fairness import Fairness
from cogs.help import Help
from cogs.history import History
from cogs.stepping_back import SteppingBack

log = logging.getLogger(__name__)

COGS = (Blackjack, Help, Economy, History, Coaching, Fairness, SteppingBack, Admin)
_DRAIN_SECONDS = 2.5
_DISCONNECT_SECONDS = 1


class _Tree(app_commands.CommandTree["BlackjackBot"]):
    async def interaction_check(self, interaction: discord.Interaction["BlackjackBot"]) -> bool:
        return await self.client.router.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["BlackjackBot"], error: app_commands.AppCommandError
    ) -> None:
        await self.client.router.tell(interaction, apology(error))


class BlackjackBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        shuffler: Shuffler = shuffled_shoe,
        *,
        translator: Translator = ENGLISH,
        double_tap_ms: int = 0,
    ) -> None:
        self.chat, self._double_tap_ms = Chat(), double_tap_ms
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            tree_cls=_Tree,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.tasks = Tasks()
        self.translator = translator
        self.router = Router(self.tasks, translator, self.chat)
        self.faces = CardFaces()
        self.casino = Casino(database, _now, shuffler, self.tasks)
        tables = self.casino.tables
        self.writers = TableWriters(
            WriterContext(self, tables, self.faces, translator, self.tasks, self.chat)
        )
        tables.subscribe(self.writers)
        self.background = Tasks()  # long work that shutdown does not wait for
        self._connected_shards: set[int] = set()

    def _get_state(self, **options: Any) -> Any:
        return ChatWatchingState(
            self.chat,
            dispatch=self.dispatch,
            handlers=self._handlers,
            hooks=self._hooks,
            http=self.http,
            **options,
        )

    async def setup_hook(self) -> None:
        services = Services(self.casino, self.router, self.writers, self.faces, self._double_tap_ms)
        for cog in COGS:
            await self.add_cog(cog(services))
        await self.casino.tables.recover()
        await self.tree.set_translator(CommandText(self.translator))
        await self.tree.sync()
        self.background.spawn(self.faces.upload(self))
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=permissions.NEEDED)
        log.info("Invite the bot with this link: %s", invite)

    async def shut_down(self) -> None:
        """Finish what is in flight, then leave Discord."""
        self.router.closing = True
        self._connections_changed()
        await self.background.finish(0)
        await self.tasks.finish(_DRAIN_SECONDS)
        self.casino.coach.close()
        with suppress(*failures.DELIVERY_ERRORS):
            await asyncio.wait_for(self.close(), _DISCONNECT_SECONDS)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.route(interaction)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d server(s).", self.user, len(self.guilds))

    # discord.py reports an outage as another event, so these two are real comings and goings.
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.note_removal(self.casino, guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await retention.note_return(self.casino, guild.id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected_shards.add(shard_id)
        self._connections_changed()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected_shards.discard(shard_id)
        self._connections_changed()

    def _connections_changed(self) -> None:
        self.casino.tables.connection_changed(self._is_connected)

    def _is_connected(self, server_id: int) -> bool:
        shard = (server_id >> 22) % (self.shard_count or 1)
        return shard in self._connected_shards and not self.router.closing


def _now() -> float:
    # discord.py's clock, which a simulated Discord can move.
    return discord.utils.utcnow().timestamp()
