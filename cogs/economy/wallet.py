"""This module serves a player's balance, free chips, gifts and the leaderboards."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.economy import free_chips, gifts, standings
from bot.i18n.translator import Translator
from bot.model.accounts import Person
from bot.model.economy.rankings import Board
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.economy.standings import leaderboard_screen, winners_screen
from bot.ui.screens.economy.wallet import balance_screen, daily_screen, gift_screen, top_up_screen
from cogs.base import CasinoCog, player, served

_PAST_WINNERS = "winners"


class Economy(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.BoardPage: self._turn_page,
            routes.TopUp: self._top_up,
            routes.ClaimDaily: lambda reply, _: self._claim_daily(reply),
            routes.ShowBalance: lambda reply, _: self._show_balance(reply, reply.person),
            routes.WinnersPage: self._show_older_winners,
        }

    @app_commands.command(
        description=locale_str("See how many chips you have, or another member has")
    )
    @app_commands.describe(member=locale_str("Whose balance to show. Leave it out to see your own"))
    @served
    async def balance(self, reply: Reply, member: discord.User | None = None) -> None:
        await self._show_balance(reply, player(reply, member))

    async def _show_balance(self, reply: Reply, person: Person) -> None:
        await self.casino.refresh_name(reply.person)
        own = person.user_id == reply.person.user_id
        found = await self.casino.read(
            reply.server_id, lambda bank: standings.balance(bank, person.user_id)
        )
        await reply.private(balance_screen(reply.t, found, None if own else person.name))

    @app_commands.command(description=locale_str("Collect your free daily chips"))
    @served
    async def daily(self, reply: Reply) -> None:
        await self._claim_daily(reply)

    async def _claim_daily(self, reply: Reply) -> None:
        person, member = reply.person, reply.interaction.user
        held = member.roles if isinstance(member, discord.Member) else []
        roles = {role.id for role in held if not role.managed}
        claimed = await self.casino.write(
            reply.server_id, lambda bank: free_chips.claim_daily(bank, person, roles)
        )
        await reply.private(daily_screen(reply.t, claimed))

    @app_commands.command(description=locale_str("Give some of your chips to another member"))
    @app_commands.describe(
        member=locale_str("Who gets the chips"),
        amount=locale_str("How many chips to give, such as 100, 1k, half or all"),
    )
    @served
    async def give(self, reply: Reply, member: discord.User, amount: str) -> None:
        sender, recipient, typed = reply.person, player(reply, member), reply.voice.amount(amount)
        chips = await self.casino.write(
            reply.server_id, lambda bank: gifts.give(bank, sender, recipient, typed)
        )
        await reply.public(gift_screen(reply.voice.public, sender.name, recipient.name, chips))

    @app_commands.command(description=locale_str("See the top players in this server"))
    @app_commands.describe(
        by=locale_str("What to rank players by. Net winnings are chips won minus chips lost")
    )
    @app_commands.choices(
        by=[
            app_commands.Choice(name=locale_str("chips"), value=Board.CHIPS.value),
            app_commands.Choice(name=locale_str("net winnings"), value=Board.NET.value),
            app_commands.Choice(name=locale_str("net winnings this week"), value=Board.WEEK.value),
            app_commands.Choice(
                name=locale_str("this week's challenge"), value=Board.CHALLENGE.value
            ),
            app_commands.Choice(name=locale_str("all balances"), value=Board.ALL.value),
            app_commands.Choice(name=locale_str("winners of past seasons"), value=_PAST_WINNERS),
        ]
    )
    @served
    async def leaderboard(self, reply: Reply, by: str = "chips") -> None:
        t = reply.voice.public
        if by == _PAST_WINNERS:
            await reply.public(await self._winners(reply, t, 0))
        else:
            await reply.public(await self._leaderboard(reply, t, Board(by), 1))

    async def _show_older_winners(self, reply: Reply, route: routes.WinnersPage) -> None:
        await reply.private(await self._winners(reply, reply.t, route.newest_season))

    async def _winners(self, reply: Reply, t: Translator, newest: int) -> Screen:
        past = await self.casino.read(
            reply.server_id, lambda bank: standings.past_winners(bank, newest)
        )
        return winners_screen(t, past)

    async def _top_up(self, reply: Reply, route: routes.TopUp) -> None:
        person = reply.person
        chips, balance, bet = await self.casino.games.commit(
            lambda tx: free_chips.top_up_at_tables(tx, person)
        )
        await reply.replace(top_up_screen(reply.t, chips, balance, bet, route))

    async def _turn_page(self, reply: Reply, route: routes.BoardPage) -> None:
        # Anyone else gets a copy of their own, with their own rank on it.
        mine, clicked = reply.interaction.user.id == route.owner_id, reply.interaction.message
        t = reply.voice.public if mine and clicked and not clicked.flags.ephemeral else reply.t
        screen = await self._leaderboard(reply, t, route.board, route.page)
        await (reply.replace if mine else reply.private)(screen)

    async def _leaderboard(self, reply: Reply, t: Translator, board: Board, page: int) -> Screen:
        user_id = reply.interaction.user.id
        await self.casino.refresh_name(reply.person)
        found = await self.casino.read(
            reply.server_id, lambda bank: standings.leaderboard(bank, user_id, board, page)
        )
        return leaderboard_screen(t, found, user_id)
