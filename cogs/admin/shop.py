"""This module serves `/casino shop`."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.admin import listing
from bot.model.amounts import read_fixed_amount
from bot.model.economy.shop import MAX_DAYS, Offer
from bot.model.refusal import Refusal
from bot.ui.interactions import sellable
from bot.ui.interactions.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.economy.shop import listed_screen
from cogs.base import CasinoCog, served


class AdminShop(CasinoCog):
    """This part of the `Admin` cog lists and unlists the roles for sale."""

    shop = app_commands.Group(name="shop", description=locale_str("Choose the roles for sale"))

    @shop.command(
        name="list",
        description=locale_str("Sell a role in /shop, or change its terms"),
    )
    @app_commands.describe(
        role=locale_str("The role to sell"),
        price=locale_str("The price, such as 500 or 2.5k"),
        days=locale_str("How many days a buyer keeps the role, if not permanently"),
    )
    @served
    async def list_role(
        self,
        reply: Reply,
        role: discord.Role,
        price: str,
        days: app_commands.Range[int, 1, MAX_DAYS] | None = None,
    ) -> None:
        guild, member = sellable.server_of(reply.interaction), reply.interaction.user
        chips = read_fixed_amount(reply.voice.amount(price))
        admin, offer = reply.person, Offer(role.id, chips, days or 0)
        sellable.require_manage_roles(guild)
        sellable.require_sellable(role)
        if not (isinstance(member, discord.Member) and sellable.may_sell(member, role)):
            raise Refusal(
                "You can't sell {role}, because it isn't below your highest role. Choose a lower "
                "role, or ask the server's owner to sell this one.",
                role=role.mention,
            )
        existing = {role.id, *(each.id for each in guild.roles)}
        await self.casino.write(
            reply.server_id, lambda bank: listing.list_role(bank, admin, offer, existing)
        )
        await reply.private(listed_screen(reply.t, offer, sellable.count_hidden_channels(guild)))

    @shop.command(name="unlist", description=locale_str("Stop selling a role"))
    @app_commands.describe(role=locale_str("The role to take out of the shop"))
    @served
    async def unlist_role(self, reply: Reply, role: discord.Role) -> None:
        admin, t = reply.person, reply.t
        await self.casino.write(
            reply.server_id, lambda bank: listing.unlist_role(bank, admin, role.id)
        )
        done = t("{role} is no longer for sale. Buyers keep what they paid for.", role=role.mention)
        await reply.private(Screen(done))
