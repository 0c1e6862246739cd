"""This module serves `/blackjack`, the table's buttons, and the private offers to play."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from fractions import Fraction
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.table_transaction import TableTransaction
from bot.casino.tables import arriving, betting, playing
from bot.casino.tables.game import TABLES
from bot.casino.transaction import Transaction
from bot.game.shoe import hash_word
from bot.model.accounts import Account
from bot.model.refusal import Broke, OtherBet, Refusal, TableFull
from bot.model.tables.parts import Where
from bot.model.tables.table import TableView
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.screens.refusals import refusal_screen
from bot.ui.screens.tables.bet_entry import bet_choices, bet_form
from bot.ui.screens.tables.offers import taken_back_screen, waiting_bet_screen
from bot.ui.screens.tables.proof.screen import moved_word_receipt, word_receipt
from cogs.base import WHERE, Services, served
from cogs.games import GameCog, require_channel
from cogs.tables.tutor import Tutor

Work = Callable[[TableTransaction], None]


class Blackjack(GameCog[TableTransaction]):
    game = TABLES

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tutor = Tutor(self.casino, self.messages, self.tasks)

    async def press(
        self, reply: Reply, game_id: int, work: Callable[[TableTransaction], object]
    ) -> TableView:
        view = await super().press(reply, game_id, work)
        assert isinstance(view, TableView)
        self._tutor.note_press(reply, view)
        return view

    def handlers(self) -> dict[type, Handler]:
        return {
            routes.Move: self._move,
            routes.Insure: self._insure,
            routes.Join: self._open_form,
            routes.OtherBet: self._open_form,
            routes.BetForm: self._bet_from_form,
            routes.BetAgain: self._bet_again,
            routes.DealNow: self._deal,
            routes.AllAtOnce: self._switch,
            routes.Leave: self._leave,
            routes.Play: self._take_offer,
            routes.PlayNow: self._play_now,
            routes.OfferedBet: self._take_old_offer,
            routes.MoveToSolo: self._move_to_solo,
            routes.TakeBack: self._take_back,
        }

    @app_commands.command(description=locale_str("Play blackjack in this channel"))
    @app_commands.describe(
        bet=locale_str(
            "How much to bet, such as 100, half or all. Leave it out to wait for friends first"
        ),
        solo=locale_str("Play at a table of your own, without waiting for anyone"),
        seed=locale_str(
            "Optional: any word. It is mixed into the shuffle, as proof for /verify that it was "
            "fair"
        ),
    )
    @served
    async def blackjack(
        self,
        reply: Reply,
        bet: str | None = None,
        solo: bool | None = None,
        seed: app_commands.Range[str, 1, 200] | None = None,
    ) -> None:
        person, word_hash = reply.person, hash_word(seed).hex() if seed else ""
        typed = bet and reply.voice.amount(bet)
        await self._arrive(
            reply,
            WHERE[solo],
            word_hash,
            lambda table_tx: arriving.arrive(table_tx, person, typed, word_hash or None),
            bets=bet is not None,
        )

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
        own = self.languages.nearest(interaction.locale.value)
        return bet_choices(LanguageChoice(self.languages, limits, own), typed, balance)

    async def _move(self, reply: Reply, route: routes.Move) -> None:
        person, (number, turn, action, table) = reply.person, route
        await self.press(
            reply, table, lambda table_tx: playing.move(table_tx, person, number, turn, action)
        )

    async def _insure(self, reply: Reply, route: routes.Insure) -> None:
        person, take = reply.person, route.answer == "yes"
        await self.press(
            reply,
            route.table,
            lambda table_tx: playing.insure(table_tx, person, route.number, take),
        )

    async def _open_form(self, reply: Reply, route: routes.Join | routes.OtherBet) -> None:
        person, place = reply.person, reply.table_place(route.table)
        async with _betting(reply, _where(route.table)):
            offer = await self.casino.read(
                place.server_id, lambda bank: betting.suggest_bet(bank, place, person, route.number)
            )
            await reply.form(bet_form(reply.t.plain, routes.BetForm(*route), *offer))

    async def _bet_from_form(self, reply: Reply, route: routes.BetForm) -> None:
        person, (number, table) = reply.person, route
        typed = reply.voice.amount(reply.entered[0])
        await self._bet_by_press(
            reply, table, lambda table_tx: betting.place_bet(table_tx, person, typed, number)
        )

    async def _bet_again(self, reply: Reply, route: routes.BetAgain) -> None:
        person, (number, played, factor, table) = reply.person, route
        await self._bet_by_press(
            reply,
            table,
            lambda table_tx: betting.repeat_bet(table_tx, person, number, played, Fraction(factor)),
        )

    async def _bet_by_press(self, reply: Reply, table: int, work: Work) -> None:
        async with _betting(reply, _where(table)):
            view = await self.press(reply, table, work)
            # A round in play has no Leave button, so the way back is offered privately.
            account = view.account_of(reply.person.user_id)
            if view.table.running and account and account.id in view.table.upcoming.bets:
                await self._confirm_waiting_bet(reply, view, account)

    async def _deal(self, reply: Reply, route: routes.DealNow) -> None:
        person = reply.person
        await self.press(
            reply, 0, lambda table_tx: betting.deal_now(table_tx, person, route.number)
        )

    async def _switch(self, reply: Reply, route: routes.AllAtOnce) -> None:
        person = reply.person
        await self.press(
            reply, 0, lambda table_tx: betting.choose_all_at_once(table_tx, person, *route)
        )

    async def _leave(self, reply: Reply, route: routes.Leave) -> None:
        person = reply.person
        await self.press(
            reply,
            route.table,
            lambda table_tx: betting.leave(table_tx, person, route.number),
        )

    async def _take_offer(
        self, reply: Reply, route: routes.Play, number: int | None = None
    ) -> None:
        assert reply.interaction.message is not None
        person, offer, (chips, where, word_hash) = reply.person, reply.interaction.message.id, route
        await self._arrive(
            reply,
            where,
            word_hash,
            lambda table_tx: arriving.take_offer(
                table_tx, person, offer, chips, word_hash or None, number
            ),
        )

    async def _play_now(self, reply: Reply, route: routes.PlayNow) -> None:
        person, channel = reply.person, reply.place
        plan = partial(arriving.where_to_play_now, channel=channel, user_id=person.user_id)
        where, bet = await self.casino.read(reply.server_id, plan)

        def work(table_tx: TableTransaction) -> None:
            _, still_due = plan(table_tx.bank)  # a second press may have been served meanwhile
            arriving.arrive(table_tx, person, str(bet) if bet and still_due else None)

        await self._arrive(reply, where, "", work, bets=bet is not None)

    async def _take_old_offer(self, reply: Reply, route: routes.OfferedBet) -> None:
        offer = routes.Play(route.chips, Where.SHARED, route.word_hash)
        await self._take_offer(reply, offer, route.number)

    async def _move_to_solo(self, reply: Reply, route: routes.MoveToSolo) -> None:
        person, channel = reply.person, reply.place

        def job(tx: Transaction) -> tuple[TableView, str]:
            solo, word_hash = arriving.move_to_solo(tx, channel, person, route.number)
            return tx.save_to_answer_with(solo), word_hash

        async with _betting(reply, Where.SOLO):
            view, word_hash = await self.casino.games.commit(job)
            await self._show_bet(reply, view)
            if word_hash:
                await reply.private(moved_word_receipt(reply.t, view.table, word_hash))
            self._tutor.note_press(reply, view)

    async def _take_back(self, reply: Reply, route: routes.TakeBack) -> None:
        person, place = reply.person, reply.table_place(route.table)
        chips = await self.casino.games.commit(
            lambda tx: betting.take_back(tx, place, person, route.number)
        )
        await reply.private(taken_back_screen(reply.t, chips))

    async def _arrive(
        self, reply: Reply, where: Where, word_hash: str, work: Work, *, bets: bool = True
    ) -> None:
        person, channel = reply.person, reply.place

        def job(tx: Transaction) -> TableTransaction:
            work(table_tx := arriving.table_for(tx, channel, person, where, betting=bets))
            return table_tx

        async with _betting(reply, where, word_hash):
            view = await self.casino.games.change(job)
            await (self._show_bet if bets else self.bring_down)(reply, view)
            if word_hash:
                await reply.private(word_receipt(reply.t, view.table, word_hash))
            self._tutor.note_press(reply, view)

    async def _show_bet(self, reply: Reply, view: TableView) -> None:
        """Show the table after a bet, and confirm the bet if it has to wait for its cards."""
        account, confirm = view.account_of(reply.person.user_id), None
        if account and account.id in view.table.upcoming.bets:
            confirm = partial(self._confirm_waiting_bet, reply, view, account)
        await self.bring_down(reply, view, confirm)

    async def _confirm_waiting_bet(self, reply: Reply, view: TableView, account: Account) -> None:
        live, chips = self.messages.of(view), view.table.upcoming.bets[account.id]
        if sent := await reply.private(
            waiting_bet_screen(reply.t, view.table, chips, live.message.link)
        ):
            live.notes.add(
                ("solo", account.id),
                lambda v: v.table.upcoming.bets.get(account.id) == chips,
                sent.delete,
            )


def _where(table_id: int) -> Where:
    return Where.SOLO if table_id else Where.SHARED


@asynccontextmanager
async def _betting(reply: Reply, where: Where, word_hash: str = "") -> AsyncIterator[None]:
    """Refuse a stake where it could not be shown, and keep a refusal's offer to the same table."""
    require_channel(reply)
    try:
        yield
    except (Broke, OtherBet, TableFull) as refusal:
        await reply.private(refusal_screen(reply.t, refusal, where, word_hash))
