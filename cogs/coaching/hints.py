"""This module serves the Hint and Review buttons, and `/strategy`."""

import asyncio

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.coaching.coach import require_coach
from bot.casino.tables import playing, rounds
from bot.casino.tables.arriving import settings_ahead
from bot.casino.tables.game import TABLES
from bot.game import Action
from bot.game.round import Phase
from bot.model.live import Place
from bot.model.refusal import Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.interactions.sent import SentMessage
from bot.ui.screens.coaching.hints import hint_screen, insurance_hint_screen
from bot.ui.screens.coaching.review import review_screen
from bot.ui.screens.coaching.strategy import strategy_screen
from cogs.base import CasinoCog, served


class Hints(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {routes.Hint: self._hint, routes.Review: self._review}

    @app_commands.command(
        description=locale_str(
            "See a chart of the best move for every hand, under this server's rules"
        )
    )
    @served
    async def strategy(self, reply: Reply) -> None:
        place, user_id = reply.place, reply.person.user_id
        ahead = await self.casino.read(
            place.server_id, lambda bank: settings_ahead(bank, place, user_id)
        )
        edge, chart = await self.casino.coach.study(ahead.terms.rules)
        await reply.private(await asyncio.to_thread(strategy_screen, reply.t, ahead, edge, chart))

    async def _hint(self, reply: Reply, route: routes.Hint) -> None:
        view = await self.casino.games.look(TABLES, reply.table_place(route.table))
        if view is None:
            raise Refusal(
                "There is no round in play here, so there is no hint to give. Use `/blackjack` to "
                "play."
            )
        deal, seat, account = playing.find_seat(view, reply.person, route.number)
        if not deal.hints:
            raise Refusal(
                "An admin has turned hints off in this server. Use `/strategy` to see a chart of "
                "the best moves."
            )
        game, chips, notes = deal.round, view.stakeable(account), self.messages.of(view).notes
        require_coach(game.rules)
        if game.phase is Phase.INSURANCE:
            playing.check_insurance_open(deal, seat)
            screen = insurance_hint_screen(reply.t, game, seat, chips, self.faces)
        else:
            playing.check_turn(view, deal, seat, route.turn)
            undecided = game.decision(
                Action.STAND, could_raise=chips >= seat.bet, player=account.id
            )
            advice = await self.casino.coach.advise(game, undecided)
            screen = hint_screen(reply.t, game, seat, advice, self.faces)
        if sent := await reply.private(screen):
            faced = view.table.decision_of(account.id)
            notes.add(
                ("hint", account.id),
                lambda v: v.table.decision_of(account.id) == faced,
                sent.delete,
            )

    async def _review(self, reply: Reply, route: routes.Review) -> None:
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: rounds.past_round(bank, route.number)
        )
        game, user_id = deal.round, route.user_id or reply.person.user_id
        require_coach(game.rules)
        seat = next((s for s in game.seats if players[s.player].user_id == user_id), None)
        if seat is None and route.user_id:
            raise Refusal(
                "You can't review this round, because that player's data has been erased."
            )
        if seat is None:
            raise Refusal(
                "You didn't play in that round, so there is nothing to review. Use `/history` to "
                "find your own rounds."
            )
        decisions = [
            await self.casino.coach.advise(game, move)
            for move in game.moves
            if move.player == seat.player
        ]
        screen = review_screen(reply.t, deal, seat, players[seat.player].name, decisions)
        if (sent := await reply.private(screen)) and not route.user_id:
            await self._keep_until_dealt_in(reply.table_place(route.table), seat.player, sent)

    async def _keep_until_dealt_in(self, place: Place, account: int, review: SentMessage) -> None:
        """Delete a review once its player is dealt in again.

        Otherwise reviews would push the table off the screen. `/history` has them all.
        """
        if (view := await self.casino.games.look(TABLES, place)) and view.table.is_open:
            seat = view.table.last_seats.get(account)
            self.messages.of(view).notes.add(
                ("review", account),
                lambda v: v.table.last_seats.get(account) == seat,
                review.delete,
            )
