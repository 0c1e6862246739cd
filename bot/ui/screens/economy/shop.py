"""This module builds the screens of `/shop`: what is for sale, one offer, and a purchase's end."""

from collections.abc import Mapping

import discord

from bot.i18n.escaping import is_visible
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.economy.shop import Offer
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Menu, Screen, dotted

_LONGEST_NAME = 40  # leaves room for the terms in a menu's label
_LONGEST_LABEL = 100


def shop_screen(t: Translator, names: Mapping[Offer, str], balance: int, notice: str) -> Screen:
    if not names:
        empty = t("Nothing is for sale here. Admins add roles with `/casino shop list`.")
        return Screen(f"{notice}\n{empty}".strip())
    lines = [dotted(f"<@&{offer.role_id}>", t(_terms(offer))) for offer in names]
    embed = discord.Embed(title=t("Shop"), description="\n".join(lines), colour=GOLD)
    embed.set_footer(text=t.plain("You have {balance} to spend.", balance=Chips(balance)))
    labels = {offer.role_id: _label(t.plain, offer, name) for offer, name in names.items()}
    return Screen(notice or None, embed, [[Menu(t("Choose a role"), routes.ShopMenu(), labels)]])


def offer_screen(t: Translator, offer: Offer, balance: int) -> Screen:
    lines = [
        t("**Buy <@&{role}>?**", role=str(offer.role_id)),
        t(_terms(offer)),
        t("You have {balance} to spend.", balance=Chips(balance)),
    ]
    buy = Button(t(Term("button", "Buy")), routes.Buy(*offer), discord.ButtonStyle.success)
    back = Button(t(Term("button", "Back")), routes.ShopFront())
    return Screen("\n".join(lines), rows=[[buy, back]])


def bought_screen(t: Translator, offer: Offer, ends: float | None) -> Screen:
    role, price = str(offer.role_id), Chips(offer.price)
    if ends is None:
        return Screen(t("You bought <@&{role}> for {price}.", role=role, price=price))
    return Screen(
        t(
            "You bought <@&{role}> for {price}. It ends {when}.",
            when=Moment(ends),
            role=role,
            price=price,
        )
    )


def refused_screen(t: Translator, offer: Offer, refunded: bool) -> Screen:
    if refunded:
        text = Message("Discord wouldn't let me give you <@&{role}>, so you have {price} back.")
    else:
        text = Message(
            "Discord wouldn't let me give you <@&{role}>. Your balance was reset meanwhile, so "
            "there is nothing to refund."
        )
    return Screen(t(text, role=str(offer.role_id), price=Chips(offer.price)))


def pending_screen(t: Translator, offer: Offer) -> Screen:
    return Screen(
        t(
            "You paid {price}, but Discord didn't say whether you got <@&{role}>. I'll check "
            "shortly, and refund you if not, unless a new season has reset your balance. "
            "`/history` shows a refund.",
            role=str(offer.role_id),
            price=Chips(offer.price),
        )
    )


def listed_screen(t: Translator, offer: Offer) -> Screen:
    lines = [
        t("<@&{role}> is in `/shop`.", role=str(offer.role_id)),
        t(_terms(offer)),
        t("It sells for as long as you have **Manage Server** and rank above it."),
    ]
    return Screen("\n".join(lines))


def _terms(offer: Offer) -> Message:
    price = Chips(offer.price)
    if offer.days:
        return Plural(
            "{price} for {count} day", "{price} for {count} days", offer.days, price=price
        )
    return Message("{price}, for good", price=price)


def _label(t: Translator, offer: Offer, name: str) -> str:
    """Return an offer's label. A menu shows no markup, so the name needs no escaping."""
    shown = name[:_LONGEST_NAME] if is_visible(name) else ""
    return dotted(shown, t(_terms(offer)))[:_LONGEST_LABEL]
