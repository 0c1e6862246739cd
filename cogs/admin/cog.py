"""This module assembles `/casino`, and serves its commands that act on members and tables."""

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.casino.admin import audit_log, balances, closing, granting
from bot.casino.bank import Bank
from bot.casino.privacy import exclusion
from bot.i18n.message import Plural
from bot.i18n.values import Chips
from bot.model.accounts import Kind, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.amounts import read_fixed_amount
from bot.model.refusal import Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.permissions import require_admin, require_moderator
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.admin.answers import (
    adjusted_screen,
    blocked_screen,
    closed_screen,
    export_screen,
)
from bot.ui.screens.admin.audit_log import LOG_PAGE_SIZE, log_screen
from bot.ui.screens.admin.spreadsheet import balances_file
from bot.ui.screens.economy.history import MAX_REASON_LENGTH
from cogs.admin.imports import AdminImport
from cogs.admin.report import AdminReport
from cogs.admin.seasons import AdminSeasons
from cogs.admin.settings import AdminSettings
from cogs.admin.shop import AdminShop
from cogs.base import FOR_MODERATORS, player, served
from cogs.economy.history import history_page

Reason = app_commands.Range[str, 1, MAX_REASON_LENGTH]
_describe_change = app_commands.describe(
    member=locale_str("Whose balance to change"),
    amount=locale_str("An amount, such as 500 or 2.5k"),
    reason=locale_str("A reason, shown in their /history"),
)


@app_commands.default_permissions(manage_guild=True)
class Admin(
    AdminSettings,
    AdminSeasons,
    AdminShop,
    AdminReport,
    AdminImport,
    commands.GroupCog,
    group_name="casino",
    group_description=locale_str("Manage this server's casino"),
):
    def handlers(self) -> dict[type, Handler]:
        return super().handlers() | {
            routes.Block: self._block_from_ledger,
            routes.StartImport: self._start_import,
            routes.CancelImport: self._cancel_import,
            routes.UndoImport: self._preview_undo,
            routes.ConfirmUndoImport: self._undo_import,
            routes.NewSeason: self._start_season,
            routes.LogPage: self._turn_log_page,
        }

    async def guard(self, reply: Reply, route: routes.Route | None) -> None:
        command = reply.interaction.command
        if isinstance(route, routes.Block) or (command and command.extras == FOR_MODERATORS):
            require_moderator(reply.interaction, reply.settings)
        else:
            require_admin(reply.interaction)

    async def cog_load(self) -> None:
        await super().cog_load()
        self.casino.long_work.resumable[granting.GRANT_TO_ALL] = None

    @app_commands.command(
        name="grant-all",
        description=locale_str("Give chips to everyone who has played this season"),
    )
    @app_commands.describe(
        amount=locale_str("How much each player gets, such as 500 or 2.5k"),
        reason=locale_str("A reason, shown in their /history"),
    )
    @served
    async def grant_all(self, reply: Reply, amount: str, reason: Reason = "") -> None:
        admin, chips, t = reply.person, read_fixed_amount(reply.voice.amount(amount)), reply.t
        await self.casino.write(
            reply.server_id, lambda bank: granting.begin(bank, admin, chips, reason)
        )
        grant = await self.casino.long_work.run(granting.GRANT_TO_ALL, reply.server_id).finished()
        done = Plural(
            "Granted {amount} to {count} player.",
            "Granted {amount} each to {count} players.",
            grant.people if grant else 0,
            amount=Chips(chips),
        )
        await reply.private(Screen(t(done)))

    @app_commands.command(description=locale_str("See what admins and moderators have done"))
    @served
    async def log(self, reply: Reply) -> None:
        await reply.private(await self._log_page(reply, 0))

    async def _turn_log_page(self, reply: Reply, route: routes.LogPage) -> None:
        await reply.replace(await self._log_page(reply, route.before))

    async def _log_page(self, reply: Reply, before: int) -> Screen:
        actions = await self.casino.read(
            reply.server_id, lambda bank: audit_log.page(bank, before, LOG_PAGE_SIZE + 1)
        )
        return log_screen(reply.t, actions, newest=not before)

    @app_commands.command(description=locale_str("Add chips to a member's balance"))
    @_describe_change
    @served
    async def grant(
        self,
        reply: Reply,
        member: discord.User,
        amount: str,
        reason: Reason = "",
    ) -> None:
        await self._adjust(reply, member, Kind.GRANT, amount, reason)

    @app_commands.command(description=locale_str("Take chips from a member's balance"))
    @_describe_change
    @served
    async def take(
        self,
        reply: Reply,
        member: discord.User,
        amount: str,
        reason: Reason = "",
    ) -> None:
        await self._adjust(reply, member, Kind.TAKE, amount, reason)

    @app_commands.command(
        name="set", description=locale_str("Set a member's balance to an exact amount")
    )
    @_describe_change
    @served
    async def set_chips(
        self,
        reply: Reply,
        member: discord.User,
        amount: str,
        reason: Reason = "",
    ) -> None:
        await self._adjust(reply, member, Kind.SET, amount, reason)

    @app_commands.command(
        description=locale_str("See every change to a member's balance"), extras=FOR_MODERATORS
    )
    @app_commands.describe(member=locale_str("The member whose history to show"))
    @served
    async def ledger(self, reply: Reply, member: discord.User) -> None:
        await reply.private(
            await history_page(self, reply, player(reply, member), 0, for_admin=True)
        )

    @app_commands.command(description=locale_str("Download all balances as a spreadsheet"))
    @served
    async def export(self, reply: Reply) -> None:
        most_bytes = reply.interaction.filesize_limit

        def job(bank: Bank) -> tuple[int, tuple[str, bytes]]:
            file = balances_file("balances", balances.all_balances(bank), most_bytes)
            return balances.count_players(bank), file

        admin, made = reply.person, await self.casino.read_whole(reply.server_id, job)
        await self.casino.write(reply.server_id, lambda bank: bank.record(AuditKind.EXPORT, admin))
        await reply.private(export_screen(reply.t, *made))

    @app_commands.command(
        description=locale_str("Stop a member from betting, giving, buying and using /daily"),
        extras=FOR_MODERATORS,
    )
    @app_commands.describe(
        member=locale_str("The member to block"),
        reason=locale_str("A reason, saved in /casino log"),
    )
    @served
    async def block(self, reply: Reply, member: discord.User, reason: Reason = "") -> None:
        await self._set_blocked(reply, player(reply, member), True, reason)
        await reply.private(blocked_screen(reply.t, member.display_name, blocked=True))

    @app_commands.command(
        description=locale_str("Let a blocked member play again"), extras=FOR_MODERATORS
    )
    @app_commands.describe(
        member=locale_str("The member to unblock"),
        reason=locale_str("A reason, saved in /casino log"),
    )
    @served
    async def unblock(self, reply: Reply, member: discord.User, reason: Reason = "") -> None:
        await self._set_blocked(reply, player(reply, member), False, reason)
        await reply.private(blocked_screen(reply.t, member.display_name, blocked=False))

    @app_commands.command(
        description=locale_str(
            "Close this channel's tables. Hands end as they are, and waiting bets go back"
        ),
        extras=FOR_MODERATORS,
    )
    @app_commands.describe(member=locale_str("Close only this member's solo table"))
    @served
    async def close(self, reply: Reply, member: discord.User | None = None) -> None:
        admin, place, only = reply.person, reply.place, player(reply, member) if member else None
        closings = await self.casino.games.commit(
            lambda tx: closing.close_tables(tx, admin, place, only)
        )
        await reply.private(closed_screen(reply.t, closings))

    async def _adjust(
        self,
        reply: Reply,
        member: discord.User,
        kind: Kind,
        amount: str,
        reason: str,
    ) -> None:
        admin, person, typed = reply.person, player(reply, member), reply.voice.amount(amount)
        change, account = await self.casino.write(
            reply.server_id,
            lambda bank: balances.adjust(bank, admin, person, kind, typed, reason),
        )
        await reply.private(adjusted_screen(reply.t, change, account))

    async def _set_blocked(
        self, reply: Reply, person: Person, blocked: bool, reason: str = ""
    ) -> None:
        admin = reply.person
        if not blocked and person.user_id == admin.user_id:
            require_admin(reply.interaction)  # or a block would not hold a moderator
        await self.casino.games.commit(
            lambda tx: exclusion.set_blocked(tx, admin, person, blocked, reason)
        )

    async def _block_from_ledger(self, reply: Reply, route: routes.Block) -> None:
        account = await self.casino.read(reply.server_id, lambda bank: bank.find(route.user_id))
        if account is None:
            raise Refusal(
                "That member no longer has any data here, so this button can't be used. Use "
                "`/casino block` or `/casino unblock` instead."
            )
        person = Person(reply.server_id, route.user_id, account.name)
        await self._set_blocked(reply, person, route.blocked)
        await reply.replace(await history_page(self, reply, person, 0, for_admin=True))
