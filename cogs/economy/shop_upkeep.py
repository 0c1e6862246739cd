"""This module settles purchases that were left pending, and takes back roles whose time is up."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import TypeVar

import discord

from bot.casino.bank import Bank
from bot.casino.economy import shop
from bot.casino.live.long_work import retry_until_saved
from bot.model.busy import Busy
from bot.model.calendar import HOUR
from bot.model.economy.shop import MemberRole, Purchase
from bot.model.refusal import Refusal
from bot.tasks import Alarm
from bot.ui.interactions import failures
from cogs.base import CasinoCog

T = TypeVar("T")

_AT_ONCE = 5
_BUSY_SECONDS = 5


class ShopUpkeep(CasinoCog):
    """This part of the `Shop` cog settles each purchase when it falls due."""

    async def cog_load(self) -> None:
        self._in_hand = Busy()
        self.alarm = Alarm(self.background, self._settle_all_due)
        self.casino.on_recovery.append(self.alarm.ring)

    def in_hand(self, holder: MemberRole) -> AbstractContextManager[None]:
        """Let only one task act on a member's role, as Discord is no part of a transaction."""
        busy = Refusal(
            "The bot is still updating your role <@&{role}>. You were not charged again. Wait a "
            "moment, then look at your roles.",
            role=str(holder.role_id),
        )
        return self._in_hand.holding(holder, busy)

    async def save(self, holder: MemberRole, job: Callable[[Bank], T]) -> T:
        return await retry_until_saved(
            lambda: self.casino.write(holder.server_id, job, even_if_closed=True)
        )

    async def _settle_all_due(self) -> float | None:
        """Settle what is due, and return the seconds until more is, or None if nothing is left."""
        read = self.casino.database.reader.run
        while soonest := await retry_until_saved(
            lambda: read(lambda store: store.shop.soonest(_AT_ONCE + len(self._in_hand)))
        ):
            now = self.casino.now()
            due = [holder for at, holder in soonest if at <= now and holder not in self._in_hand]
            if not due:
                wait = soonest[0][0] - now
                return max(wait, 1) if wait > 0 else _BUSY_SECONDS
            await asyncio.gather(*map(self._settle, due))
        return None

    async def _settle(self, holder: MemberRole) -> None:
        with suppress(Refusal), self.in_hand(holder):
            purchase = await self.save(holder, lambda bank: shop.purchase_of(bank, holder))
            if purchase and purchase.due_at <= self.casino.now():
                outcome = await self._outcome_of(purchase)
                await self.save(holder, lambda bank: outcome(bank, purchase))

    async def _outcome_of(self, purchase: Purchase) -> Callable[[Bank, Purchase], object]:
        try:
            if await self._holds_our_role(purchase):
                if purchase.pending:
                    return shop.confirm
                t = await self.servers_translator(purchase.holder.server_id)
                await self.client.http.remove_role(
                    *purchase.holder, reason=t("The role bought in the shop has expired")
                )
        except failures.DELIVERY_ERRORS as error:
            if not (failures.is_unknown_member(error) or failures.is_unknown_role(error)):
                failures.report("settle a role from the shop", error)
                passing = failures.classify(error) is failures.Failure.PASSING
                seconds = shop.SETTLE_SECONDS if passing else HOUR
                return lambda bank, purchase: shop.postpone(bank, purchase, seconds)
        return shop.refund if purchase.pending else shop.drop

    async def _holds_our_role(self, purchase: Purchase) -> bool:
        """Say whether the member holds the role from this purchase.

        Leaving takes all roles, so one held after joining again came from someone else.
        """
        server_id, user_id, role_id = purchase.holder
        member = await self.client.http.get_member(server_id, user_id)
        joined = discord.utils.parse_time(member["joined_at"])
        rejoined = joined and purchase.joined_at and joined.timestamp() > purchase.joined_at + 1
        return role_id in map(int, member["roles"]) and not rejoined
