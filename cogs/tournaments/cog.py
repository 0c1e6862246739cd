"""`/tournament`, and a tournament's buttons."""

from collections.abc import Callable
from functools import partial

from discord import app_commands
from discord.app_commands import Range, locale_str
from discord.ext import commands

from bot.casino.tables.presses import Press
from bot.casino.tournaments import final, hands, qualifier, signing_up
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.i18n.message import Message, Plural
from bot.i18n.values import Chips
from bot.model.amounts import read_fixed_amount
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import HandSeries, QualifierView, Tournament, TournamentPlan
from bot.ui.interactions import permissions, routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.tables.bet_entry import typed_bet
from bot.ui.screens.tournaments.play import bet_form, qualifier_screen
from bot.ui.screens.tournaments.writer import TournamentWriters
from cogs.base import CasinoCog, served

_USUAL_BUY_IN = 100

HandRoute = routes.TournamentMove | routes.TournamentInsure
BetRoute = routes.TournamentBet | routes.TournamentBetForm


class Tournaments(
    CasinoCog,
    commands.GroupCog,
    group_name="tournament",
    group_description=locale_str("Play for a pool of chips"),
):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.TournamentButton: self._press_button,
            routes.TournamentBet: self._bet_by_button,
            routes.TournamentBetForm: self._bet_from_form,
            routes.TournamentMove: self._move,
            routes.TournamentInsure: self._insure,
        }

    async def cog_load(self) -> None:
        self._manager = self.casino.tournaments
        self._messages = TournamentWriters(
            self.client, self._manager, self.faces, self.languages, self.tasks
        )
        self._manager.subscribe(self._messages.redraw)
        await self._manager.recover()

    @app_commands.command(
        description=locale_str("Open a tournament in this channel (admins and moderators)")
    )
    @app_commands.describe(
        buy_in=locale_str("What it costs to enter; 100 if left out, and 0 is free"),
        hands=locale_str("Hands in the qualifier, and again in the final; 10 if left out"),
        starts_in=locale_str("Minutes until it starts; 5 if left out"),
        minutes=locale_str("How long the qualifier is open; 15 if left out"),
        added_prize=locale_str("New chips that the house adds to the pool (admins only)"),
        cut=locale_str("The percentage of the buy-ins that the house keeps"),
        repeat=locale_str("Hold it again every week, until it is cancelled"),
    )
    @served
    async def create(
        self,
        reply: Reply,
        buy_in: str | None = None,
        hands: Range[int, 1, 50] = 10,
        starts_in: Range[int, 1, 20_160] = 5,
        minutes: Range[int, 2, 1_440] = 15,
        added_prize: str | None = None,
        cut: Range[int, 0, 50] = 0,
        repeat: bool = False,
    ) -> None:
        settings, host, channel = reply.settings, reply.person, reply.place.channel_id
        permissions.require_moderator(reply.interaction, settings)
        if added := read_fixed_amount(reply.voice.amount(added_prize or "0")):
            permissions.require_admin(reply.interaction)
        _require_channel(reply)
        price = _USUAL_BUY_IN if buy_in is None else read_fixed_amount(reply.voice.amount(buy_in))
        plan = TournamentPlan(
            price, hands, minutes, added, cut, repeat, settings.rules, settings.turn_seconds
        )
        created = await self.casino.tables.change_several(
            lambda tx: signing_up.create(tx, host, channel, plan, 60 * starts_in)
        )
        await self._bring_down(reply, created)

    @app_commands.command(
        description=locale_str("Call off this channel's tournament, and refund everyone")
    )
    @served
    async def cancel(self, reply: Reply) -> None:
        permissions.require_moderator(reply.interaction, reply.settings)
        staff, channel, t = reply.person, reply.place.channel_id, reply.t
        refunded = await self.casino.tables.change_several(
            lambda tx: signing_up.cancel(tx, staff, channel)
        )
        done = Plural(
            "Cancelled. {count} entrant was refunded.",
            "Cancelled. {count} entrants were refunded.",
            refunded,
        )
        await reply.private(Screen(t(done)))

    @app_commands.command(description=locale_str("Bring this channel's tournament to the bottom"))
    @served
    async def show(self, reply: Reply) -> None:
        if (tournament := await self._manager.live_in(reply.place.channel_id)) is None:
            raise Refusal(signing_up.NONE_HERE)
        await self._bring_down(reply, tournament)

    async def _bring_down(self, reply: Reply, tournament: Tournament) -> None:
        if not await self._messages.of(tournament).answer(reply, new_copy=True):
            t = reply.t
            await reply.private(
                Screen(t("The tournament's message goes to the bottom of the channel."))
            )

    async def _press_button(self, reply: Reply, route: routes.TournamentButton) -> None:
        person, t, where = reply.person, reply.t, (reply.server_id, route.tournament)
        match route.button:
            case "enter":
                _require_channel(reply)
                paid = await self._manager.change(
                    *where, lambda tournament_tx: signing_up.enter(tournament_tx, person)
                )
                said = Message("You entered, for {price}. Good luck!", price=Chips(paid))
                await reply.private(Screen(t(said) if paid else t("You entered. Good luck!")))
            case "withdraw":
                paid = await self._manager.change(
                    *where, lambda tournament_tx: signing_up.withdraw(tournament_tx, person)
                )
                said = Message("You withdrew, and got {price} back.", price=Chips(paid))
                await reply.private(Screen(t(said) if paid else t("You withdrew.")))
            case "play":
                view = await self._manager.change(
                    *where, lambda tournament_tx: qualifier.sit_down(tournament_tx, person)
                )
                await reply.private(qualifier_screen(t, view, self.faces))
            case "start":
                admin = permissions.is_admin(reply.interaction)
                await self._in_public(
                    reply,
                    route.tournament,
                    lambda tournament_tx: signing_up.start_early(
                        tournament_tx, person, is_admin=admin
                    ),
                )
            case "here":
                await self._in_public(
                    reply,
                    route.tournament,
                    lambda tournament_tx: final.arrive(tournament_tx, person),
                )

    async def _bet_by_button(self, reply: Reply, route: routes.TournamentBet) -> None:
        if route.amount != "other":
            await self._bet(reply, route, route.amount, self.press_of(reply))
            return
        if not route.private:
            check = partial(final.check_may_bet, person=reply.person, number=route.number)
            await self._manager.change(reply.server_id, route.tournament, check)
        await reply.form(bet_form(reply.t, routes.TournamentBetForm(*route[:3])))

    async def _bet_from_form(self, reply: Reply, route: routes.TournamentBetForm) -> None:
        typed = reply.voice.amount(typed_bet(reply.interaction))
        await self._bet(reply, route, typed, self.press_of(reply))

    async def _bet(self, reply: Reply, route: BetRoute, typed: str, press: Press) -> None:
        if route.private:
            await self._in_private(
                reply,
                route.tournament,
                lambda tournament_tx: qualifier.bet(tournament_tx, press, route.number, typed),
            )
        else:
            await self._in_public(
                reply,
                route.tournament,
                lambda tournament_tx: final.bet(tournament_tx, press, route.number, typed),
            )

    async def _move(self, reply: Reply, route: routes.TournamentMove) -> None:
        _, _, number, turn, action = route
        await self._play(
            reply,
            route,
            lambda tournament_tx, run, account: hands.move(
                tournament_tx, run, account, number, turn, action
            ),
        )

    async def _insure(self, reply: Reply, route: routes.TournamentInsure) -> None:
        await self._play(
            reply,
            route,
            lambda tournament_tx, run, account: hands.insure(
                tournament_tx, run, account, route.number, route.take
            ),
        )

    async def _play(
        self,
        reply: Reply,
        route: HandRoute,
        work: Callable[[TournamentTransaction, HandSeries, int], None],
    ) -> None:
        press = self.press_of(reply)
        if route.private:
            await self._in_private(
                reply,
                route.tournament,
                lambda tournament_tx: qualifier.act(
                    tournament_tx, press, partial(work, tournament_tx)
                ),
            )
        else:
            await self._in_public(
                reply,
                route.tournament,
                lambda tournament_tx: final.act(tournament_tx, press, partial(work, tournament_tx)),
            )

    async def _in_private(
        self, reply: Reply, tournament: int, work: Callable[[TournamentTransaction], QualifierView]
    ) -> None:
        view = await self._manager.change(reply.server_id, tournament, work)
        show = reply.replace if reply.interaction.message else reply.private
        await show(qualifier_screen(reply.t, view, self.faces))

    async def _in_public(
        self, reply: Reply, tournament: int, work: Callable[[TournamentTransaction], None]
    ) -> None:
        def job(tournament_tx: TournamentTransaction) -> Tournament:
            work(tournament_tx)
            return tournament_tx.tournament

        changed = await self._manager.change(reply.server_id, tournament, job)
        if reply.interaction.message:
            await self._messages.of(changed).answer(reply)
        else:  # a form, whose message was deleted while it was open
            await self._bring_down(reply, changed)


def _require_channel(reply: Reply) -> None:
    permissions.require_game_channel(reply.interaction, reply.settings)
    permissions.require_table_permissions(reply.interaction)
