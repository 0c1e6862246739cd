"""This module serves `/duel`, its entry in a member's menu, and the buttons of an invitation.

Once a duel has started, its buttons are those of a tournament's final.
"""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.tournaments import duels
from bot.casino.tournaments.game import TOURNAMENTS, find
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.i18n.translator import Translator
from bot.model.accounts import Person
from bot.model.refusal import Outdated, Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.live.presenter import Showing
from bot.ui.screen import Screen
from bot.ui.screens.tournaments.answers import whereabouts_screen
from bot.ui.screens.tournaments.invitation import stake_form
from cogs.base import served
from cogs.games import GameCog, require_channel

_IN_THE_MENU = locale_str("Challenge to a duel")
_ANSWERS = {"accept": duels.accept, "decline": duels.decline, "withdraw": duels.withdraw}


class Duels(GameCog[TournamentTransaction]):
    game = TOURNAMENTS

    def handlers(self) -> dict[type, Handler]:
        return {routes.DuelButton: self._press_button, routes.DuelForm: self._invite_from_form}

    def menu_entry(self) -> app_commands.ContextMenu:
        async def challenge(interaction: discord.Interaction, member: discord.User) -> None:
            await self.router.serve(interaction, partial(self._ask_for_stake, member=member))

        return app_commands.ContextMenu(name=_IN_THE_MENU, callback=challenge)

    @app_commands.command(description=locale_str("Challenge a member to five hands of blackjack"))
    @app_commands.describe(
        opponent=locale_str("The member to challenge"),
        stake=locale_str(
            "What each of you pays. The winner gets both. Leave it out for a free duel"
        ),
    )
    @served
    async def duel(self, reply: Reply, opponent: discord.User, stake: str | None = None) -> None:
        person, rival, channel = reply.person, _member(reply, opponent), reply.place.channel_id
        typed = reply.voice.amount(stake or "0")

        def job(tx: Transaction) -> TournamentTransaction:
            account = duels.find_opponent(tx.bank(person.server_id), person, rival)
            return duels.invite(tx, person, channel, account, typed)

        await self._post(reply, job)

    def whereabouts(self, t: Translator, showing: Showing, link: str) -> Screen:
        return whereabouts_screen(t, showing, link)

    async def _ask_for_stake(self, reply: Reply, member: discord.User) -> None:
        person, rival = reply.person, _member(reply, member)
        require_channel(reply)
        await self.casino.write(
            reply.server_id, lambda bank: duels.find_opponent(bank, person, rival)
        )
        await reply.form(stake_form(reply.t.plain, routes.DuelForm(rival.user_id)))

    async def _invite_from_form(self, reply: Reply, route: routes.DuelForm) -> None:
        person, channel = reply.person, reply.place.channel_id
        typed = reply.voice.amount(reply.entered[0])

        def job(tx: Transaction) -> TournamentTransaction:
            account = duels.known_opponent(tx.bank(person.server_id), route.user_id)
            return duels.invite(tx, person, channel, account, typed)

        await self._post(reply, job)

    async def _press_button(self, reply: Reply, route: routes.DuelButton) -> None:
        person, place = reply.person, reply.table_place(route.duel)

        def rematch(tx: Transaction) -> TournamentTransaction:
            if (ended := find(tx, place)) is None:
                raise Outdated("This duel is over. To challenge someone, use `/duel`.")
            return duels.rematch(ended, person)

        if route.button == "rematch":
            await self._post(reply, rematch)
            return
        if route.button == "accept":
            require_channel(reply)
        await self.press(reply, route.duel, partial(_ANSWERS[route.button], person=person))

    async def _post(
        self, reply: Reply, job: Callable[[Transaction], TournamentTransaction]
    ) -> None:
        require_channel(reply)
        await self.bring_down(reply, await self.casino.games.change(job))


def _member(reply: Reply, user: discord.User | discord.Member) -> Person:
    """Return the person to challenge, who must be able to see the invitation."""
    if user.bot:
        raise Refusal("Bots can't duel. Choose a person.")
    if not isinstance(user, discord.Member):
        raise Refusal("That person is not in this server. Choose a member.")
    if (there := user.resolved_permissions) is not None and not there.view_channel:
        raise Refusal(
            "That member can't see this channel. Challenge them in a channel that they can see."
        )
    return reply.person_of(user)
