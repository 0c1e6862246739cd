"""This module serves `/help`, `/rules` and the How to play button."""

from functools import partial

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.tables.arriving import settings_ahead
from bot.casino.tables.game import TABLES
from bot.casino.tournaments.rules import tournament_ahead
from bot.ui.interactions import permissions, routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.coaching.moves import moves_screen
from bot.ui.screens.help import help_screen
from bot.ui.screens.tables.how_to_play import how_to_play_screen
from bot.ui.screens.tables.rules import rules_screen
from bot.ui.screens.tournaments.rules import tournament_rules_screen
from cogs.base import CasinoCog, served


class Help(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.ShowRules: lambda reply, _: self._show_rules(reply),
            routes.HowToPlay: self._explain_moves,
            routes.ExplainMoves: lambda reply, _: reply.private(moves_screen(reply.t)),
        }

    @app_commands.command(description=locale_str("Learn how to play, and see all the commands"))
    @served
    async def help(self, reply: Reply) -> None:
        admin = permissions.is_admin(reply.interaction)
        moderator = permissions.is_moderator(reply.interaction, reply.settings)
        await reply.private(help_screen(reply.t, is_admin=admin, is_moderator=moderator))

    @app_commands.command(description=locale_str("See the full rules and the bet limits"))
    @served
    async def rules(self, reply: Reply) -> None:
        place, user_id = reply.place, reply.person.user_id
        ahead = partial(tournament_ahead, channel=place, user_id=user_id)
        if tournament := await self.casino.read(place.server_id, ahead):
            await reply.private(tournament_rules_screen(reply.t, tournament))
        else:
            await self._show_rules(reply)

    async def _show_rules(self, reply: Reply) -> None:
        place, user_id = reply.place, reply.person.user_id
        ahead, settings = await self.casino.read(
            place.server_id, lambda bank: (settings_ahead(bank, place, user_id), bank.settings)
        )
        edge = await self.casino.coach.edge(ahead.following.rules)
        await reply.private(rules_screen(reply.t, ahead, settings, edge))

    async def _explain_moves(self, reply: Reply, route: routes.HowToPlay) -> None:
        view = await self.casino.games.look(TABLES, reply.table_place(route.table))
        user_id = reply.person.user_id
        sent = await reply.private(how_to_play_screen(reply.t, reply.settings.rules, view, user_id))
        if sent and view and (account := view.account_of(user_id)):
            faced = view.table.decision_of(account.id)
            self.messages.of(view).notes.add(
                ("how to play", account.id),
                lambda newer: newer.table.decision_of(account.id) == faced,
                sent.delete,
            )
