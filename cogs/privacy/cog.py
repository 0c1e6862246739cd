"""This module serves `/break`, `/limit` and `/forget-me`."""

from functools import partial

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.privacy import exclusion, limiting
from bot.casino.privacy.forgetting import Forgotten, count_listings, forget
from bot.i18n.values import Moment
from bot.model.accounts import MAX_BREAK_DAYS
from bot.model.amounts import read_fixed_amount
from bot.model.refusal import Refusal
from bot.model.settings import OFF
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens import confirmations
from bot.ui.screens.loss_limit import limit_screen
from cogs.base import CasinoCog, served

_NO_LIMIT = ("off", "none", "no limit", "remove")


class Privacy(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.StartBreak: self._start_break,
            routes.Forget: self._forget,
            routes.Cancel: self._cancel,
        }

    @app_commands.command(
        name="break",
        description=locale_str(
            "Take a break: stop yourself from betting in this server for some days"
        ),
    )
    @app_commands.describe(
        days=locale_str("How many days, from 1 to 365. You can't end a break early")
    )
    @served
    async def take_break(
        self, reply: Reply, days: app_commands.Range[int, 1, MAX_BREAK_DAYS]
    ) -> None:
        await reply.private(confirmations.confirm_break(reply.t, days))

    @app_commands.command(
        description=locale_str("Set the most that you can lose in a day. Only you can see it")
    )
    @app_commands.describe(
        daily_loss=locale_str("An amount, such as 500, or off to remove your limit")
    )
    @served
    async def limit(self, reply: Reply, daily_loss: str | None = None) -> None:
        person = reply.person
        if daily_loss is None:
            losses = await self.casino.read(
                reply.server_id, partial(limiting.standing, user_id=person.user_id)
            )
        else:
            removes = daily_loss.strip().casefold() in (*_NO_LIMIT, reply.t(OFF).casefold())
            chips = None if removes else read_fixed_amount(reply.voice.amount(daily_loss))
            losses = await self.casino.write(
                reply.server_id, partial(limiting.set_limit, person=person, chips=chips)
            )
        await reply.private(limit_screen(reply.t, losses))

    @app_commands.command(
        name="forget-me", description=locale_str("Erase your data from this bot, in every server")
    )
    @served
    async def forget_me(self, reply: Reply) -> None:
        listings = await count_listings(self.casino, reply.person.user_id)
        await reply.private(confirmations.confirm_forgetting(reply.t, listings))

    async def _start_break(self, reply: Reply, route: routes.StartBreak) -> None:
        person, t = reply.person, reply.t
        with self.confirmations.confirming(reply):
            ends = await self.casino.games.commit(
                lambda tx: exclusion.take_break(tx, person, route.days)
            )
        await reply.replace(
            Screen(
                t(
                    "Your break has started. You can bet in this server again {when}.",
                    when=Moment(ends),
                )
            )
        )

    async def _forget(self, reply: Reply, _: routes.Forget) -> None:
        user_id, t = reply.person.user_id, reply.t
        with self.confirmations.confirming(reply):
            forgotten = await self.casino.games.commit(lambda tx: forget(tx, user_id))
        match forgotten:
            case Forgotten.EVERYWHERE:
                done = t("Your data is erased.")
            case Forgotten.AFTER_THE_HAND:
                done = t(
                    "Your data is erased, except in a server where you still have a hand in play. "
                    "There it will be erased as soon as the round ends."
                )
            case Forgotten.SHORTLY:
                done = t(
                    "Your data is being erased. In some servers that takes a little longer, and "
                    "any round that you are playing ends first. You don't need to do anything more."
                )
        await reply.replace(Screen(done))

    async def _cancel(self, reply: Reply, _: routes.Cancel) -> None:
        if self.confirmations.is_confirmed(reply):
            raise Refusal("It is too late to cancel, because you had already confirmed.")
        await reply.replace(Screen(reply.t("Cancelled. Nothing was changed.")))
