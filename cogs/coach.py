"""Hint, Review and `/strategy`."""

import asyncio

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.coaching.coach import require_coach
from bot.casino.tables import playing, rounds
from bot.game import Action
from bot.game.round import Phase
from bot.model.refusal import Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.coaching import hint_screen, insurance_hint_screen, review_screen
from bot.ui.screens.strategy import strategy_screen
from cogs.base import CasinoCog, served


class Coaching(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {routes.Hint: self._hint, routes.Review: self._review}

    @app_commands.command(
        description=locale_str("See the basic strategy chart for this server's rules")
    )
    @served
    async def strategy(self, reply: Reply) -> None:
        rules = await self.casino.read(reply.server_id, lambda bank: bank.settings.rules)
        edge, chart = await self.casino.coach.study(rules)
        await reply.private(await asyncio.to_thread(strategy_screen, reply.t, rules, edge, chart))

    async def _hint(self, reply: Reply, route: routes.Hint) -> None:
        self.casino.put_tables_first()
        view = await self.casino.tables.look(reply.place)
        if view is None:
            raise Refusal("There is no round in play here.")
        if not view.settings.hints:
            raise Refusal("An admin has turned hints off in this server.")
        deal, seat, account = playing.find_seat(view, reply.person, route.number)
        game, chips = deal.round, account.stakeable(view.now)
        require_coach(game.rules)
        if game.phase is Phase.INSURANCE:
            screen = insurance_hint_screen(
                reply.t, game, seat, affordable=chips >= seat.insurance_price
            )
        else:
            playing.check_turn(view, deal, seat, route.turn)
            undecided = game.decision(Action.STAND, could_raise=chips >= seat.bet)
            screen = hint_screen(
                reply.t, game, seat, await self.casino.coach.advise(game, undecided)
            )
        await reply.private(screen)

    async def _review(self, reply: Reply, route: routes.Review) -> None:
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: rounds.past_round(bank, route.number)
        )
        game = deal.round
        require_coach(game.rules)
        seat = next((s for s in game.seats if players[s.player].user_id == route.user_id), None)
        if seat is None:
            raise Refusal("That player's record of this round has been erased.")
        decisions = [
            await self.casino.coach.advise(game, move)
            for move in game.moves
            if move.player == seat.player
        ]
        await reply.private(
            review_screen(reply.t, deal, seat, players[seat.player].name, decisions)
        )
