"""`/blackjack`, `/rules`, and the table's buttons."""

from collections.abc import Callable
from fractions import Fraction

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.table_transaction import TableTransaction
from bot.casino.tables import betting, playing
from bot.game.shoe import hash_word
from bot.model.refusal import Outdated, Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.fairness import word_receipt
from bot.ui.screens.rules import rules_screen
from bot.ui.table.bet_entry import bet_choices, bet_form, typed_bet
from cogs.base import CasinoCog, served


class Blackjack(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.Move: self._move,
            routes.Insure: self._insure,
            routes.OpenBetForm: self._open_form,
            routes.BetForm: self._bet_from_form,
            routes.BetAgain: self._bet_again,
            routes.OfferedBet: self._take_offer,
            routes.DealNow: self._deal,
            routes.Leave: self._leave,
            routes.ShowRules: lambda reply, _: self._show_rules(reply),
        }

    @app_commands.command(description=locale_str("Play blackjack in this channel"))
    @app_commands.describe(
        bet=locale_str("Such as 100, 2.5k, half or all. Leave it out to gather friends first"),
        seed=locale_str("A word of your own, mixed into your next round's shuffle. See /verify"),
    )
    @served
    async def blackjack(
        self,
        reply: Reply,
        bet: str | None = None,
        seed: app_commands.Range[str, 1, 200] | None = None,
    ) -> None:
        await self._arrive(reply, bet, hash_word(seed).hex() if seed else None)

    @blackjack.autocomplete("bet")
    async def _suggest_bets(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        assert interaction.guild_id is not None
        try:
            balance, limits = await self.casino.read(
                interaction.guild_id,
                lambda bank: (bank.spendable(interaction.user.id), bank.settings),
            )
        except Refusal:
            return []
        return bet_choices(self.router.translator_for(interaction), typed, balance, limits)

    @app_commands.command(description=locale_str("How to play, and this table's rules and limits"))
    @served
    async def rules(self, reply: Reply) -> None:
        await self._show_rules(reply)

    async def _show_rules(self, reply: Reply) -> None:
        place = reply.place
        rules, settings = await self.casino.read(
            place.server_id, lambda bank: (bank.rules_at(place), bank.settings)
        )
        edge = await self.casino.coach.edge(rules)
        await reply.private(rules_screen(reply.t, rules, settings, edge))

    async def _move(self, reply: Reply, route: routes.Move) -> None:
        person = reply.person
        await self._click(reply, lambda at: playing.move(at, person, *route))

    async def _insure(self, reply: Reply, route: routes.Insure) -> None:
        person, take = reply.person, route.answer == "yes"
        await self._click(reply, lambda at: playing.insure(at, person, route.number, take))

    async def _open_form(self, reply: Reply, route: routes.OpenBetForm) -> None:
        require_table_permissions(reply.interaction)
        person, place = reply.person, reply.place
        offer = await self.casino.read(
            place.server_id, lambda bank: betting.suggest_bet(bank, place, person, route.number)
        )
        await reply.form(bet_form(reply.t, route.number, *offer))

    async def _bet_from_form(self, reply: Reply, route: routes.BetForm) -> None:
        require_table_permissions(reply.interaction)
        person, typed = reply.person, typed_bet(reply.interaction)
        await self._click(reply, lambda at: betting.place_bet(at, person, typed, route.number))

    async def _bet_again(self, reply: Reply, route: routes.BetAgain) -> None:
        require_table_permissions(reply.interaction)
        person, factor = reply.person, Fraction(route.factor)
        await self._click(
            reply, lambda at: betting.repeat_bet(at, person, route.number, route.played, factor)
        )

    async def _take_offer(self, reply: Reply, route: routes.OfferedBet) -> None:
        await self._arrive(reply, str(route.chips), route.word_hash or None, route.number)

    async def _deal(self, reply: Reply, route: routes.DealNow) -> None:
        person = reply.person
        await self._click(reply, lambda at: betting.deal_now(at, person, route.number))

    async def _leave(self, reply: Reply, route: routes.Leave) -> None:
        person = reply.person
        await self._click(reply, lambda at: betting.leave(at, person, route.number))

    async def _arrive(
        self, reply: Reply, bet: str | None, word_hash: str | None, number: int | None = None
    ) -> None:
        require_table_permissions(reply.interaction)
        person = reply.person
        view = await self.casino.tables.change(
            reply.place, lambda at: betting.arrive(at, person, bet, word_hash, number)
        )
        await self.writers.of(view).answer_with_new_copy(reply, view)
        if word_hash:
            await reply.private(word_receipt(reply.t, view.table, word_hash))

    async def _click(self, reply: Reply, work: Callable[[TableTransaction], None]) -> None:
        try:
            view = await self.casino.tables.change(reply.place, work)
        except Outdated:
            clicked = reply.interaction.message
            if clicked and (current := await self.casino.tables.look(reply.place)):
                self.writers.of(current).mend(current, clicked)
            raise
        await self.writers.of(view).answer_click(reply, view)
