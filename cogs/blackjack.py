"""`/blackjack`, `/rules`, and the table's buttons."""

from collections.abc import Callable
from fractions import Fraction

import discord
from discord import app_commands

from bot.casino import betting, playing
from bot.casino.croupier import Croupier
from bot.game import Action
from bot.game.shoe import hash_word
from bot.model.refusal import Outdated, Refusal
from bot.ui.bet_entry import bet_choices, bet_form, typed_bet
from bot.ui.coaching import odds_line
from bot.ui.desk import Handler
from bot.ui.fairness import word_receipt
from bot.ui.permissions import require_table_permissions
from bot.ui.reply import Reply
from bot.ui.rules_page import rules_page
from cogs.base import CasinoCog


class Blackjack(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {
            "move": self._move,
            "insure": self._insure,
            "join": self._open_form,
            "bet": self._bet_from_form,
            "again": self._bet_again,
            "offer": self._take_offer,
            "deal": self._deal,
            "leave": self._leave,
            "rules": self._show_rules,
        }

    @app_commands.command(description="Play blackjack in this channel")
    @app_commands.describe(
        bet="Such as 100, 2.5k, half or all. Leave it out to gather friends first",
        seed="A word of your own, mixed into your next round's shuffle. See /verify",
    )
    async def blackjack(
        self,
        interaction: discord.Interaction,
        bet: str | None = None,
        seed: app_commands.Range[str, 1, 200] | None = None,
    ) -> None:
        async with self.serving(interaction) as reply:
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
        return bet_choices(typed, balance, limits)

    @app_commands.command(description="How to play, and this table's rules and limits")
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            await self._show_rules(reply)

    async def _show_rules(self, reply: Reply) -> None:
        place = reply.place
        rules, settings = await self.casino.read(
            place.server_id, lambda bank: (bank.rules_at(place), bank.settings)
        )
        odds = odds_line(rules, await self.casino.coach.edge(rules))
        await reply.private(rules_page(rules, settings, odds))

    async def _move(self, reply: Reply, number: str, turn: str, action: str) -> None:
        person = reply.person
        await self._click(
            reply, lambda at: playing.move(at, person, int(number), int(turn), Action(action))
        )

    async def _insure(self, reply: Reply, number: str, answer: str) -> None:
        person = reply.person
        await self._click(
            reply, lambda at: playing.insure(at, person, int(number), answer == "yes")
        )

    async def _open_form(self, reply: Reply, number: str) -> None:
        require_table_permissions(reply.interaction)
        person, place = reply.person, reply.place
        offer = await self.casino.read(
            place.server_id, lambda bank: betting.suggest_bet(bank, place, person, int(number))
        )
        await reply.form(bet_form(int(number), *offer))

    async def _bet_from_form(self, reply: Reply, number: str) -> None:
        require_table_permissions(reply.interaction)
        person, typed = reply.person, typed_bet(reply.interaction)
        await self._click(reply, lambda at: betting.place_bet(at, person, typed, int(number)))

    async def _bet_again(self, reply: Reply, number: str, played: str, factor: str) -> None:
        require_table_permissions(reply.interaction)
        person = reply.person
        await self._click(
            reply,
            lambda at: betting.repeat_bet(at, person, int(number), int(played), Fraction(factor)),
        )

    async def _take_offer(self, reply: Reply, number: str, chips: str, word_hash: str) -> None:
        await self._arrive(reply, chips, word_hash or None, int(number))

    async def _deal(self, reply: Reply, number: str) -> None:
        person = reply.person
        await self._click(reply, lambda at: betting.deal_now(at, person, int(number)))

    async def _leave(self, reply: Reply, number: str) -> None:
        person = reply.person
        await self._click(reply, lambda at: betting.leave(at, person, int(number)))

    async def _arrive(
        self, reply: Reply, bet: str | None, word_hash: str | None, number: int | None = None
    ) -> None:
        require_table_permissions(reply.interaction)
        person = reply.person
        view = await self.casino.floor.change(
            reply.place, lambda at: betting.arrive(at, person, bet, word_hash, number)
        )
        await self.presenter.writer(view).answer_with_new_copy(reply, view)
        if word_hash:
            await reply.private(word_receipt(view.table, word_hash))

    async def _click(self, reply: Reply, work: Callable[[Croupier], None]) -> None:
        try:
            view = await self.casino.floor.change(reply.place, work)
        except Outdated:
            clicked = reply.interaction.message
            if clicked and (current := await self.casino.floor.look(reply.place)):
                self.presenter.writer(current).mend(current, clicked)
            raise
        await self.presenter.writer(view).answer_click(reply, view)
