"""Hint, Review and `/strategy`."""

import asyncio

import discord
from discord import app_commands

from bot.casino import playing, records
from bot.casino.coaching import require_coach
from bot.game import Action
from bot.game.round import Phase
from bot.model.refusal import Refusal
from bot.ui.coaching import hint_screen, insurance_hint_screen, review_screen
from bot.ui.desk import Handler
from bot.ui.reply import Reply
from bot.ui.strategy import strategy_screen
from cogs.base import CasinoCog


class Coaching(CasinoCog):
    def routes(self) -> dict[str, Handler]:
        return {"hint": self._hint, "review": self._review}

    @app_commands.command(description="See the basic strategy chart for this server's rules")
    async def strategy(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            rules = await self.casino.read(reply.server_id, lambda bank: bank.settings.rules)
            edge, chart = await self.casino.coach.study(rules)
            await reply.private(await asyncio.to_thread(strategy_screen, rules, edge, chart))

    async def _hint(self, reply: Reply, number: str, turn: str) -> None:
        self.casino.put_tables_first()
        view = await self.casino.floor.look(reply.place)
        if view is None:
            raise Refusal("There is no round in play here.")
        if not view.settings.hints:
            raise Refusal("An admin has turned hints off in this server.")
        deal, seat, account = playing.find_seat(view, reply.person, int(number))
        game, chips = deal.round, account.stakeable(view.now)
        require_coach(game.rules)
        if game.phase is Phase.INSURANCE:
            screen = insurance_hint_screen(game, seat, affordable=chips >= seat.insurance_price)
        else:
            playing.check_turn(view, deal, seat, int(turn))
            undecided = game.decision(Action.STAND, could_raise=chips >= seat.bet)
            screen = hint_screen(game, seat, await self.casino.coach.advise(game, undecided))
        await reply.private(screen)

    async def _review(self, reply: Reply, number: str, user_id: str) -> None:
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: records.past_round(bank, int(number))
        )
        game = deal.round
        require_coach(game.rules)
        seat = next((s for s in game.seats if players[s.player].user_id == int(user_id)), None)
        if seat is None:
            raise Refusal("That player's record of this round has been erased.")
        decisions = [
            await self.casino.coach.advise(game, move)
            for move in game.moves
            if move.player == seat.player
        ]
        await reply.private(review_screen(deal, seat, players[seat.player].name, decisions))
