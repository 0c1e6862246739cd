"""This module serves `/tournament` and a tournament's buttons."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from discord import app_commands
from discord.app_commands import Range, locale_str
from discord.ext import commands

from bot.casino.tournaments import final, hands, qualifier, signing_up
from bot.casino.tournaments.game import TOURNAMENTS
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.i18n.message import Message, Plural
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.amounts import read_fixed_amount
from bot.model.calendar import WeeklyTime
from bot.model.clock_times import first_time, read_time
from bot.model.live import LiveView
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import (
    USUAL_BUY_IN,
    USUAL_HANDS,
    USUAL_MINUTES,
    HandSeries,
    QualifierView,
    TournamentPlan,
)
from bot.ui.interactions import permissions, routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.live.presenter import Showing
from bot.ui.screen import Screen
from bot.ui.screens.tournaments.answers import (
    following_screen,
    not_following_screen,
    scheduled_screen,
    whereabouts_screen,
)
from bot.ui.screens.tournaments.play import bet_form, qualifier_screen
from cogs.base import served
from cogs.games import GameCog, require_channel

T = TypeVar("T")

_USUAL_WAIT_MINUTES = 5
_DAY_NAMES = (
    locale_str("Monday"),
    locale_str("Tuesday"),
    locale_str("Wednesday"),
    locale_str("Thursday"),
    locale_str("Friday"),
    locale_str("Saturday"),
    locale_str("Sunday"),
)
_DAYS = [app_commands.Choice(name=name, value=day) for day, name in enumerate(_DAY_NAMES)]

HandRoute = routes.TournamentMove | routes.TournamentInsure
BetRoute = routes.TournamentBet | routes.TournamentBetForm
Play = Callable[[TournamentTransaction, HandSeries, int], None]
Work = Callable[[TournamentTransaction], QualifierView | None]


class Tournaments(
    GameCog[TournamentTransaction],
    commands.GroupCog,
    group_name="tournament",
    group_description=locale_str("Compete with other players for a prize"),
):
    game = TOURNAMENTS

    def handlers(self) -> dict[type, Handler]:
        return {
            routes.TournamentButton: self._press_button,
            routes.StopReminders: self._stop_reminders,
            routes.TournamentBet: self._bet_by_button,
            routes.TournamentBetForm: self._bet_from_form,
            routes.TournamentMove: self._move,
            routes.TournamentInsure: self._insure,
        }

    @app_commands.command(
        description=locale_str("Create a tournament in this channel (for admins and moderators)")
    )
    @app_commands.describe(
        buy_in=locale_str("The entry fee. The default is 100, and 0 makes it free"),
        hands=locale_str(
            "How many hands each player plays in the qualifier, and in the final. The default is 10"
        ),
        starts_in=locale_str("In how many minutes the tournament starts. The default is 5"),
        day=locale_str("The day on which it starts, if you give a time"),
        time=locale_str("When it starts, such as 20:00 or 8 pm, in the server's time zone"),
        minutes=locale_str("How many minutes players have for the qualifier. The default is 15"),
        added_prize=locale_str(
            "Extra chips to add to the prize pool. They come from nobody's balance (admins only)"
        ),
        cut=locale_str(
            "The percentage of the entry fees to leave out of the prize pool. The default is 0"
        ),
        repeat=locale_str("Hold the tournament again every week, until you cancel it"),
    )
    @app_commands.choices(day=_DAYS)
    @served
    async def create(
        self,
        reply: Reply,
        buy_in: str | None = None,
        hands: Range[int, 1, 50] = USUAL_HANDS,
        starts_in: Range[int, 1, 20_160] | None = None,
        minutes: Range[int, 2, 1_440] = USUAL_MINUTES,
        added_prize: str | None = None,
        cut: Range[int, 0, 50] = 0,
        repeat: bool = False,
        day: int | None = None,
        time: Range[str, 1, 20] | None = None,
    ) -> None:
        settings, host, channel = reply.settings, reply.person, reply.place.channel_id
        permissions.require_moderator(reply.interaction, settings)
        if added := read_fixed_amount(reply.voice.amount(added_prize or "0")):
            permissions.require_admin(reply.interaction)
        require_channel(reply)
        price = USUAL_BUY_IN if buy_in is None else read_fixed_amount(reply.voice.amount(buy_in))
        clock = _by_the_clock(day, time, starts_in, self.casino.now(), settings.time_zone)
        plan = TournamentPlan(
            price, hands, minutes, added, cut, repeat, settings.rules, settings.turn_seconds, clock
        )
        created = await self.casino.games.change(
            lambda tx: signing_up.create(
                tx, host, channel, plan, 60 * (starts_in or _USUAL_WAIT_MINUTES)
            )
        )
        await self.bring_down(reply, created)
        if clock:
            await reply.private(scheduled_screen(reply.t, created.tournament, settings.time_zone))

    @app_commands.command(
        description=locale_str("Cancel this channel's tournament, and return the entry fees")
    )
    @served
    async def cancel(self, reply: Reply) -> None:
        permissions.require_moderator(reply.interaction, reply.settings)
        staff, channel, t = reply.person, reply.place.channel_id, reply.t
        refunded = await self.casino.games.commit(lambda tx: signing_up.cancel(tx, staff, channel))
        done = Plural(
            "The tournament is cancelled. {count} player had entered, and any entry fee was "
            "returned.",
            "The tournament is cancelled. {count} players had entered, and any entry fee was "
            "returned.",
            refunded,
        )
        await reply.private(Screen(t(done)))

    @app_commands.command(
        description=locale_str("Repost this channel's tournament, so that everyone can see it")
    )
    @served
    async def show(self, reply: Reply) -> None:
        channel = reply.place.channel_id
        view = await self.casino.games.read(lambda tx: signing_up.in_channel(tx, channel).view())
        await self.bring_down(reply, view)

    def whereabouts(self, t: Translator, showing: Showing, link: str) -> Screen:
        return whereabouts_screen(t, showing, link)

    async def _press_button(self, reply: Reply, route: routes.TournamentButton) -> None:
        person, t, where = reply.person, reply.t, (reply, route.tournament)
        match route.button:
            case "enter":
                require_channel(reply)
                paid = await self._change(*where, partial(signing_up.enter, person=person))
                said = Message(
                    "You paid {price} and entered. The bot will mention you when the tournament "
                    "starts.",
                    price=Chips(paid),
                )
                await reply.private(
                    Screen(
                        t(said)
                        if paid
                        else t("You entered. The bot will mention you when the tournament starts.")
                    )
                )
            case "withdraw":
                paid = await self._change(*where, partial(signing_up.withdraw, person=person))
                said = Message(
                    "You left the tournament, and got your entry fee of {price} back.",
                    price=Chips(paid),
                )
                await reply.private(Screen(t(said) if paid else t("You left the tournament.")))
            case "remind":
                is_new = await self._change(*where, partial(signing_up.follow, person=person))
                await reply.private(following_screen(t, is_new=is_new))
            case "play":
                view = await self._change(*where, partial(qualifier.act, person=person))
                await reply.private(qualifier_screen(t, view, self.faces))
            case "start":
                admin = permissions.is_admin(reply.interaction)
                await self.press(
                    *where, partial(signing_up.start_early, person=person, is_admin=admin)
                )
            case "here":
                await self.press(*where, partial(final.arrive, person=person))

    async def _bet_by_button(self, reply: Reply, route: routes.TournamentBet) -> None:
        if route.amount != "other":
            await self._bet(reply, route, route.amount)
            return
        person, place = reply.person, reply.table_place(route.tournament)
        check = (
            qualifier.most_bet
            if route.private
            else partial(final.check_may_bet, number=route.number)
        )
        most = await self.casino.games.commit(lambda tx: check(TOURNAMENTS.open(tx, place), person))
        await reply.form(bet_form(reply.t.plain, routes.TournamentBetForm(*route[:3]), most))

    async def _stop_reminders(self, reply: Reply, route: routes.StopReminders) -> None:
        person, channel = reply.person, reply.place.channel_id
        await self.casino.games.commit(lambda tx: signing_up.stop_following(tx, person, channel))
        await reply.replace(not_following_screen(reply.t))

    async def _bet_from_form(self, reply: Reply, route: routes.TournamentBetForm) -> None:
        await self._bet(reply, route, reply.voice.amount(reply.entered[0]))

    async def _bet(self, reply: Reply, route: BetRoute, typed: str) -> None:
        bet, person = qualifier.bet if route.private else final.bet, reply.person
        await self._answer(reply, route, lambda opened: bet(opened, person, route.number, typed))

    async def _move(self, reply: Reply, route: routes.TournamentMove) -> None:
        move = partial(hands.move, number=route.number, turn=route.turn, action=route.action)
        await self._play(reply, route, move)

    async def _insure(self, reply: Reply, route: routes.TournamentInsure) -> None:
        await self._play(reply, route, partial(hands.insure, number=route.number, take=route.take))

    async def _play(self, reply: Reply, route: HandRoute, play: Play) -> None:
        act, person = qualifier.act if route.private else final.act, reply.person
        await self._answer(reply, route, lambda opened: act(opened, person, partial(play, opened)))

    async def _answer(self, reply: Reply, route: HandRoute | BetRoute, work: Work) -> None:
        """Answer with the final's public table, or with the presser's own qualifier."""
        if not route.private:
            await self.press(reply, route.tournament, work)
        elif view := await self._change(reply, route.tournament, work):
            show = reply.replace if reply.interaction.message else reply.private
            await show(qualifier_screen(reply.t, view, self.faces))

    async def _change(
        self, reply: Reply, tournament: int, work: Callable[[TournamentTransaction], T]
    ) -> T:
        """Commit a press that is answered privately. The public message follows by itself."""
        place, clicked = reply.table_place(tournament), reply.interaction.message

        def job(tx: Transaction) -> tuple[T, LiveView]:
            result = work(tournament_tx := TOURNAMENTS.open(tx, place))
            tx.save(tournament_tx)
            return result, tx.changed[place]

        result, view = await self.casino.games.commit(job)
        if clicked and not clicked.flags.ephemeral:
            self.messages.of(view).mend(view, clicked)
        return result


def _by_the_clock(
    day: int | None, time: str | None, starts_in: int | None, now: float, zone: str
) -> WeeklyTime | None:
    if time is None and day is not None:
        raise Refusal(
            "A day needs a time too. Run the command again with one, such as `time:20:00`."
        )
    if time is not None and starts_in is not None:
        raise Refusal(
            "`time` and `starts_in` both set the start. Run the command again with only one."
        )
    return None if time is None else first_time(day, read_time(time), now, zone)
