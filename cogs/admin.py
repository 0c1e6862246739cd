"""`/casino`: the commands that act on members, tables and seasons."""

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.casino.admin import balances, closing
from bot.casino.bank import Bank
from bot.casino.privacy import exclusion
from bot.model.accounts import Kind, Person
from bot.model.refusal import Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.admin import (
    adjusted_screen,
    blocked_screen,
    closed_screen,
    export_screen,
)
from bot.ui.screens.history import MAX_REASON_LENGTH
from bot.ui.screens.spreadsheet import balances_file
from cogs.admin_seasons import AdminSeasons
from cogs.admin_settings import AdminSettings
from cogs.base import player, served
from cogs.history import history_page

Reason = app_commands.Range[str, 1, MAX_REASON_LENGTH]
_describe_change = app_commands.describe(
    member=locale_str("Whose chips to change"),
    amount=locale_str("Such as 500, 2.5k, half or all; at most 1,000,000,000"),
    reason=locale_str("Shown to the member in /history"),
)


@app_commands.default_permissions(manage_guild=True)
class Admin(
    AdminSettings,
    AdminSeasons,
    commands.GroupCog,
    group_name="casino",
    group_description=locale_str("Run the casino"),
):
    def handlers(self) -> dict[type, Handler]:
        return {routes.Block: self._block_from_ledger, routes.NewSeason: self._start_season}

    async def guard(self, reply: Reply) -> None:
        require_admin(reply.interaction)

    @app_commands.command(description=locale_str("Add to a member's chips"))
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

    @app_commands.command(description=locale_str("Take from a member's spendable chips"))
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

    @app_commands.command(name="set", description=locale_str("Set a member's spendable chips"))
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

    @app_commands.command(description=locale_str("See every movement of a member's chips"))
    @app_commands.describe(member=locale_str("Whose ledger to show"))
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

        await reply.private(
            export_screen(reply.t, *await self.casino.read_whole(reply.server_id, job))
        )

    @app_commands.command(description=locale_str("Stop a member from betting and giving"))
    @app_commands.describe(member=locale_str("Who to block"))
    @served
    async def block(self, reply: Reply, member: discord.User) -> None:
        await self._set_blocked(player(reply, member), True)
        await reply.private(blocked_screen(reply.t, member.display_name, blocked=True))

    @app_commands.command(description=locale_str("Let a blocked member bet and give again"))
    @app_commands.describe(member=locale_str("Who to unblock"))
    @served
    async def unblock(self, reply: Reply, member: discord.User) -> None:
        await self._set_blocked(player(reply, member), False)
        await reply.private(blocked_screen(reply.t, member.display_name, blocked=False))

    @app_commands.command(
        description=locale_str("End this channel's tables: hands stand, undealt bets return")
    )
    @app_commands.describe(member=locale_str("End only this member's solo table"))
    @served
    async def close(self, reply: Reply, member: discord.User | None = None) -> None:
        place, only = reply.place, player(reply, member) if member else None
        closings = await self.casino.tables.change_several(
            lambda across: closing.close_tables(across, place, only)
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
        admin, person = reply.person, player(reply, member)
        change, account = await self.casino.write(
            reply.server_id,
            lambda bank: balances.adjust(bank, admin, person, kind, amount, reason),
        )
        await reply.private(adjusted_screen(reply.t, change, account))

    async def _set_blocked(self, person: Person, blocked: bool) -> None:
        await self.casino.tables.change_several(
            lambda across: exclusion.set_blocked(across, person, blocked)
        )

    async def _block_from_ledger(self, reply: Reply, route: routes.Block) -> None:
        account = await self.casino.read(reply.server_id, lambda bank: bank.find(route.user_id))
        if account is None:
            raise Refusal("That member no longer has a record here. Use `/casino block`.")
        person = Person(reply.server_id, route.user_id, account.name)
        await self._set_blocked(person, route.blocked)
        await reply.replace(await history_page(self, reply, person, 0, for_admin=True))
