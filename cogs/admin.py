"""`/casino`: the commands that act on members, tables and seasons."""

import asyncio
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.casino import management, stepping_back
from bot.model.accounts import Kind, Person
from bot.model.rankings import BalanceRow
from bot.model.refusal import Refusal
from bot.ui import text
from bot.ui.admin import adjusted_screen, season_screen
from bot.ui.confirmations import confirm_new_season
from bot.ui.desk import Handler
from bot.ui.history import MAX_REASON_LENGTH
from bot.ui.permissions import require_admin
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.spreadsheet import balances_file
from cogs.admin_settings import AdminSettings
from cogs.base import player
from cogs.history import history_page

Reason = app_commands.Range[str, 1, MAX_REASON_LENGTH]
_describe_change = app_commands.describe(
    member="Whose chips to change",
    amount="Such as 500, 2.5k, half or all; at most 1,000,000,000",
    reason="Shown to the member in /history",
)


@app_commands.default_permissions(manage_guild=True)
class Admin(
    AdminSettings, commands.GroupCog, group_name="casino", group_description="Run the casino"
):
    def routes(self) -> dict[str, Handler]:
        return {"block": self._block_from_ledger, "season": self._start_season}

    @app_commands.command(description="Add to a member's chips")
    @_describe_change
    async def grant(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        amount: str,
        reason: Reason = "",
    ) -> None:
        await self._adjust(interaction, member, Kind.GRANT, amount, reason)

    @app_commands.command(description="Take from a member's spendable chips")
    @_describe_change
    async def take(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        amount: str,
        reason: Reason = "",
    ) -> None:
        await self._adjust(interaction, member, Kind.TAKE, amount, reason)

    @app_commands.command(name="set", description="Set a member's spendable chips")
    @_describe_change
    async def set_chips(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        amount: str,
        reason: Reason = "",
    ) -> None:
        await self._adjust(interaction, member, Kind.SET, amount, reason)

    @app_commands.command(description="See every movement of a member's chips")
    @app_commands.describe(member="Whose ledger to show")
    async def ledger(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            await reply.private(await history_page(self, player(reply, member), 0, for_admin=True))

    @app_commands.command(description="Download all balances as a spreadsheet")
    async def export(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            rows = await self.casino.read(reply.server_id, management.balances)
            file = await _file(reply, "balances", rows)
            await reply.private(
                Screen(f"The balances of {text.counted(len(rows), 'player')}.", files=[file])
            )

    @app_commands.command(description="Stop a member from betting and giving")
    @app_commands.describe(member="Who to block")
    async def block(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            await self._set_blocked(player(reply, member), True)
            done = (
                "can no longer bet or give. Undealt bets are returned; a dealt hand is played out"
            )
            await reply.private(Screen(f"**{text.name(member.display_name)}** {done}."))

    @app_commands.command(description="Let a blocked member bet and give again")
    @app_commands.describe(member="Who to unblock")
    async def unblock(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            await self._set_blocked(player(reply, member), False)
            await reply.private(
                Screen(f"**{text.name(member.display_name)}** is no longer blocked.")
            )

    @app_commands.command(description="End this channel's table: hands stand, undealt bets return")
    async def close(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            self.presenter.redraw(
                await self.casino.floor.change(reply.place, management.close_table)
            )
            await reply.private(
                Screen("The table is closed. Hands stood, and undealt bets returned.")
            )

    @app_commands.command(name="new-season", description="Crown the winners and reset all chips")
    async def new_season(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            server = await self.casino.read(reply.server_id, lambda bank: bank.server)
            await reply.private(confirm_new_season(server))

    async def _adjust(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        kind: Kind,
        amount: str,
        reason: str,
    ) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            admin, person = reply.person, player(reply, member)
            change, account = await self.casino.write(
                reply.server_id,
                lambda bank: management.adjust(bank, admin, person, kind, amount, reason),
            )
            await reply.private(adjusted_screen(change, account))

    async def _set_blocked(self, person: Person, blocked: bool) -> None:
        await self.casino.floor.sweep(
            lambda sweep: stepping_back.set_blocked(sweep, person, blocked)
        )

    async def _block_from_ledger(self, reply: Reply, user_id: str, blocked: str) -> None:
        require_admin(reply.interaction)
        account = await self.casino.read(reply.server_id, lambda bank: bank.find(int(user_id)))
        if account is None:
            raise Refusal("That member no longer has a record here. Use `/casino block`.")
        person = Person(reply.server_id, int(user_id), account.name)
        await self._set_blocked(person, blocked == "1")
        await reply.replace(await history_page(self, person, 0, for_admin=True))

    async def _start_season(self, reply: Reply, ending: str) -> None:
        require_admin(reply.interaction)
        admin = reply.person
        ended = await self.casino.floor.sweep(
            lambda sweep: management.new_season(sweep, admin, int(ending))
        )
        started = f"Season {ended.number + 1} has started."
        await reply.replace(Screen(started))
        screen = season_screen(ended, await _file(reply, f"season-{ended.number}", ended.balances))
        if not await reply.public(screen):
            await reply.replace(
                replace(screen, content=f"{started} I couldn't post this in the channel:")
            )


async def _file(reply: Reply, stem: str, rows: list[BalanceRow]) -> tuple[str, bytes]:
    return await asyncio.to_thread(balances_file, stem, rows, reply.interaction.filesize_limit)
