"""This module serves `/shop`."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.economy import shop
from bot.i18n.message import Message
from bot.i18n.values import Moment
from bot.model.economy.shop import NEVER, Listing, MemberRole, Offer, Purchase
from bot.model.refusal import Outdated, Refusal
from bot.ui.interactions import failures, routes, sellable
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.economy import shop as screens
from cogs.base import served
from cogs.economy.shop_upkeep import ShopUpkeep


class Shop(ShopUpkeep):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.ShopFront: self._go_back,
            routes.ShopMenu: self._choose,
            routes.Buy: self._buy,
            routes.GetRolesBack: self._give_back,
        }

    @app_commands.command(name="shop", description=locale_str("Buy a server role with your chips"))
    @served
    async def open_shop(self, reply: Reply) -> None:
        await reply.private(await self._front(reply))

    async def _go_back(self, reply: Reply, _: routes.ShopFront) -> None:
        await reply.replace(await self._front(reply))

    async def _choose(self, reply: Reply, _: routes.ShopMenu) -> None:
        listings, balance = await self._stock(reply)
        if listing := listings.get(reply.chosen):
            await reply.replace(screens.offer_screen(reply.t, listing.offer, balance))
        else:
            await reply.replace(
                await self._front(
                    reply, reply.t("That role is no longer for sale, so you were not charged.")
                )
            )

    async def _buy(self, reply: Reply, route: routes.Buy) -> None:
        holder, offer = (
            MemberRole(reply.server_id, reply.person.user_id, route.role_id),
            Offer(*route),
        )
        try:
            with self.in_hand(holder):
                purchase = await self._charge(reply, holder, offer)
                try:
                    screen = await self._deliver(reply, purchase, offer)
                finally:
                    self.alarm.ring()
        except Outdated as changed:
            screen = await self._front(reply, changed.told(reply.t))
        await reply.replace(screen)

    async def _give_back(self, reply: Reply, _: routes.GetRolesBack) -> None:
        guild, user_id = sellable.server_of(reply.interaction), reply.person.user_id
        joined_at, given, failed = _joined_at(reply.interaction.user), [], []
        reason = reply.voice.public(Message("Bought in the shop"))
        for role_id in await self._owed(reply):
            with self.in_hand(holder := MemberRole(guild.id, user_id, role_id)):
                begin = partial(shop.begin_giving_back, holder=holder, joined_at=joined_at)
                if not await self.casino.write(guild.id, begin):
                    continue
                try:
                    await self.client.http.add_role(*holder, reason=reason)
                except failures.DELIVERY_ERRORS as error:
                    failures.report("give a role back", error)
                    failed.append(role_id)
                else:
                    finish = partial(shop.note_membership, holder=holder, joined_at=joined_at)
                    await self.save(holder, finish)
                    given.append(role_id)
        await reply.replace(screens.given_back_screen(reply.t, given, failed))

    async def _owed(self, reply: Reply) -> list[int]:
        """Return the roles to give back that the member lacks, and that are still safe to sell."""
        guild, member = sellable.server_of(reply.interaction), reply.interaction.user
        owed = await self.casino.read(
            guild.id, lambda bank: shop.owed_roles(bank, member.id, _joined_at(member))
        )
        return [
            role_id
            for role_id in owed
            if (role := guild.get_role(role_id)) and sellable.is_sellable(role)
            if isinstance(member, discord.Member) and not member.get_role(role_id)
        ]

    async def _stock(self, reply: Reply) -> tuple[dict[int, Listing], int]:
        user_id = reply.person.user_id
        return await self.casino.read(
            reply.server_id, lambda bank: (shop.listings(bank), bank.spendable(user_id))
        )

    async def _front(self, reply: Reply, notice: str = "") -> Screen:
        guild, (listings, balance) = sellable.server_of(reply.interaction), await self._stock(reply)
        owed = await self._owed(reply)
        names = {
            listing.offer: role.name
            for role_id, listing in listings.items()
            if listing.admin_id and role_id not in (reply.settings.moderator_role, *owed)
            if (role := guild.get_role(role_id)) and sellable.is_sellable(role)
        }
        return screens.shop_screen(reply.t, names, balance, notice, owed)

    async def _charge(self, reply: Reply, holder: MemberRole, offer: Offer) -> Purchase:
        guild, person = sellable.server_of(reply.interaction), reply.person
        await self.casino.read(guild.id, lambda bank: shop.require_none_pending(bank, holder))
        # The roles that came with a second press are from before the first took effect.
        if (buyer := await _member(guild, holder.user_id)) is None:
            raise Refusal("You are no longer in this server, so you were not charged.")
        if buyer.get_role(offer.role_id):
            raise await self._already_has(holder)
        listing = (await self._stock(reply))[0].get(offer.role_id)
        admin = await _member(guild, listing.admin_id) if listing and listing.admin_id else None
        if listing is None or (role := guild.get_role(offer.role_id)) is None:
            raise Outdated("That role is no longer for sale, so you were not charged.")
        if listing.offer != offer:
            raise Outdated(
                "That offer has changed, so you were not charged. Check the shop before you buy."
            )
        sellable.require_sellable(role)
        if admin is None or not sellable.may_sell(admin, role):
            raise Refusal(
                "{role} can't be sold right now, so you were not charged. Ask the server's owner "
                "or an admin to put it back in the shop.",
                role=role.mention,
            )
        joined_at, request = _joined_at(buyer), reply.request.id
        return await self.casino.write(
            guild.id, lambda bank: shop.pay(bank, person, listing, role.name, request, joined_at)
        )

    async def _already_has(self, holder: MemberRole) -> Refusal:
        role = str(holder.role_id)
        timed = await self.casino.read(
            holder.server_id, lambda bank: shop.purchase_of(bank, holder)
        )
        if timed and self.casino.now() < timed.due_at < NEVER:
            return Refusal(
                "You already have <@&{role}>, so you were not charged. You can buy it again after "
                "it expires {when}.",
                role=role,
                when=Moment(timed.due_at),
            )
        return Refusal(
            "You already have <@&{role}>, so you were not charged. Choose another role in `/shop`.",
            role=role,
        )

    async def _deliver(self, reply: Reply, purchase: Purchase, offer: Offer) -> Screen:
        holder, t = purchase.holder, reply.t
        reason = reply.voice.public(Message("Bought in the shop"))
        try:
            await self.client.http.add_role(*holder, reason=reason)
        except failures.DELIVERY_ERRORS as error:
            failures.report("give a role", error)
            if failures.may_have_landed(error):
                await self.save(holder, lambda b: shop.postpone(b, purchase, shop.SETTLE_SECONDS))
                return screens.pending_screen(t, offer)
            refunded = await self.save(holder, lambda bank: shop.refund(bank, purchase))
            return screens.refused_screen(t, offer, refunded)
        ends = await self.save(holder, lambda bank: shop.confirm(bank, purchase))
        return screens.bought_screen(t, offer, ends)


def _joined_at(user: discord.User | discord.Member) -> float:
    joined = user.joined_at if isinstance(user, discord.Member) else None
    return joined.timestamp() if joined else 0


async def _member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    try:
        return await guild.fetch_member(user_id)
    except failures.DELIVERY_ERRORS as error:
        if failures.is_unknown_member(error):
            return None
        failures.report("look up a member", error)
        raise Refusal(
            "The bot couldn't reach Discord, so you were not charged. Try again in a moment."
        ) from None
