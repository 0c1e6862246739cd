"""The Discord client wires the casino to the cogs and the screens."""

import asyncio
import logging
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from yarl import URL

from bot.casino.casino import Casino
from bot.casino.privacy import retention
from bot.casino.table_transaction import Shuffler
from bot.connection.commands import Commands
from bot.connection.shards import Shards
from bot.connection.state import ScreeningState
from bot.connection.transport import Connector
from bot.game.shoe import shuffled_shoe
from bot.i18n.languages import SHIPPED, Languages
from bot.model.tables.table import TableView
from bot.model.tournaments.tournament import TournamentView
from bot.storage.database import Database
from bot.tasks import Tasks
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import failures, permissions
from bot.ui.interactions.chat import Chat
from bot.ui.interactions.clock import DiscordClock
from bot.ui.interactions.command_text import CommandText
from bot.ui.interactions.gate import InteractionGate
from bot.ui.interactions.reply import ReplyContext
from bot.ui.interactions.router import Router, apology
from bot.ui.live.context import LiveContext
from bot.ui.live.messages import LiveMessages
from bot.ui.screens.tables.presenter import TablePresenter
from bot.ui.screens.tournaments.presenter import TournamentPresenter
from cogs.admin.audit_log import AuditLog
from cogs.admin.cog import Admin
from cogs.announcements import Announcements
from cogs.base import Services
from cogs.blackjack import Blackjack
from cogs.coaching.challenge import DailyChallenge
from cogs.coaching.coach_report import CoachReports
from cogs.coaching.hints import Hints
from cogs.economy.history import History
from cogs.economy.receipts import Receipts
from cogs.economy.shop import Shop
from cogs.economy.wallet import Economy
from cogs.help import Help
from cogs.privacy.cog import Privacy
from cogs.tables.fairness import Fairness
from cogs.tournaments.cog import Tournaments
from cogs.tournaments.duels import Duels

log = logging.getLogger(__name__)

COGS = (
    Blackjack,
    Help,
    Economy,
    Shop,
    History,
    Hints,
    CoachReports,
    DailyChallenge,
    Fairness,
    Privacy,
    Tournaments,
    Admin,
    Receipts,
    AuditLog,
    Announcements,
)
_PRESENTERS: dict[type, Any] = {TableView: TablePresenter(), TournamentView: TournamentPresenter()}
_LONGEST_RATE_LIMIT_SECONDS = 30  # discord.py's least; a longer one fails, and is tried again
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
        languages: Languages = SHIPPED,
        double_tap_ms: int = 0,
        actions_per_minute: int = 0,
        connector: Connector | None = None,
    ) -> None:
        self.chat, self.clock = Chat(), connector.clock if connector else DiscordClock()
        self.gate = InteractionGate(self.clock, actions_per_minute)
        self.discord_errors = connector.errors if connector else Counter[int]()
        self._connector = connector
        self._database, shards = database, database.shards
        sharding: Any = (
            {"shard_count": shards.count, "shard_ids": [*shards.ids]} if shards.count else {}
        )
        super().__init__(
            **sharding,
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            tree_cls=_Tree,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            connector=connector,
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT_SECONDS,
        )
        self.tasks = Tasks()
        self.connections = Shards(self, self._connections_changed)
        self.faces = CardFaces()
        self.casino = Casino(
            database, self.clock.now, shuffler, self.tasks, self.connections.hears_from
        )
        self.slash_commands = Commands(self.tree, self.casino.background)
        self.languages = languages.linking(self.slash_commands.ids)
        replies = ReplyContext(self.tasks, self.chat, self.clock, self.gate, self.languages)
        self.router = Router(replies, self.casino, double_tap_ms)
        games, self.background = self.casino.games, self.casino.background
        self.messages = LiveMessages(
            LiveContext(self, games, _PRESENTERS, self.faces, self.languages, self.tasks, self.chat)
        )
        games.listeners.append(self.messages)

    def _get_state(self, **options: Any) -> Any:
        return ScreeningState(
            self._lets_in,
            dispatch=self.dispatch,
            handlers=self._handlers,
            hooks=self._hooks,
            http=self.http,
            **options,
        )

    def _lets_in(self, event: Mapping[str, Any]) -> bool:
        self.chat.note_interaction(event)
        return not self._database.taken_over.is_set() and self.gate.lets_in(event)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self._database.wait_to_identify:
            await self._database.wait_to_identify()
        else:
            await super().before_identify_hook(shard_id, initial=initial)

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        attempt = partial(super().launch_shard, gateway, shard_id, initial=initial)
        await self.connections.launch(shard_id, attempt)

    async def setup_hook(self) -> None:
        services = Services(
            self.casino,
            self.router,
            self.messages,
            self.faces,
            self.languages,
            self,
            self.tasks,
        )
        for cog in COGS:
            await self.add_cog(cog(services))
        await self.add_cog(duels := Duels(services))
        self.tree.add_command(duels.menu_entry())
        self.casino.long_work.resumable[retention.PURGE] = None
        await self.casino.recover()
        await self.tree.set_translator(CommandText(self.languages, self.tree))
        if self._database.shards.leads:
            await self.slash_commands.sync()
            self.background.spawn(self.faces.upload(self))
        else:
            self.background.spawn(self.slash_commands.wait_for_sync())
            self.background.spawn(self.faces.wait_for_upload(self))
        assert self.application_id is not None
        invite = permissions.invite_link(self.application_id)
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
        self.casino.schedule_changed()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.casino.games.drop_channel(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.casino.games.drop_channel(thread.guild_id, thread.thread_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        if self._connector:
            self._connector.note_gateway_success()
        self.connections.note(shard_id, connected=True)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.connections.note(shard_id, connected=False)

    def _connections_changed(self) -> None:
        def is_connected(server_id: int) -> bool:
            return self.connections.is_connected(server_id) and not self.router.closing

        self.casino.games.connection_changed(is_connected)
