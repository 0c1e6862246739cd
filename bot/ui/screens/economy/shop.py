"""This module builds the screens of `/shop`: what is for sale, one offer, and a purchase's end."""

from collections.abc import Mapping, Sequence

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


def shop_screen(
    t: Translator, names: Mapping[Offer, str], balance: int, notice: str, owed: Sequence[int] = ()
) -> Screen:
    """Show the offers in `names`, and a button that gives back the roles in `owed`."""
    get_back: list[list[Button | Menu]] = []
    if owed:
        free = t(
            "You bought {roles} before you left this server. Press **Get my roles back**. It "
            "is free.",
            roles=_mentions(owed),
        )
        notice, label = f"{notice}\n{free}".strip(), t(Term("button", "Get my roles back"))
        get_back = [[Button(label, routes.GetRolesBack(), discord.ButtonStyle.success)]]
    if not names:
        empty = t("Nothing is for sale here. Admins add roles with `/casino shop list`.")
        return Screen(notice if owed else f"{notice}\n{empty}".strip(), rows=[*get_back])
    lines = [dotted(f"<@&{offer.role_id}>", t(_terms(offer))) for offer in names]
    embed = discord.Embed(title=t("Shop"), description="\n".join(lines), colour=GOLD)
    embed.set_footer(text=t.plain("You have {balance} to spend.", balance=Chips(balance)))
    labels = {offer.role_id: _label(t.plain, offer, name) for offer, name in names.items()}
    menu = Menu(t("Choose a role"), routes.ShopMenu(), labels)
    return Screen(notice or None, embed, [[menu], *get_back])


def given_back_screen(t: Translator, given: Sequence[int], failed: Sequence[int]) -> Screen:
    """Say which roles are back. The screen has no button, so a second tap buys nothing."""
    lines = []
    if given:
        lines.append(t("You have {roles} again. You were not charged.", roles=_mentions(given)))
    if failed:
        lines.append(
            t(
                "Discord didn't confirm that you have {roles} again. Try again with `/shop` in a "
                "moment. If that fails too, ask an admin.",
                roles=_mentions(failed),
            )
        )
    return Screen("\n".join(lines) or t("I have no role to give back to you now."))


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


def listed_screen(t: Translator, offer: Offer, hidden_channels: int) -> Screen:
    lines = [
        t("<@&{role}> is in `/shop`.", role=str(offer.role_id)),
        t(_terms(offer)),
        t("It sells for as long as you have **Manage Server** and rank above it."),
    ]
    if hidden_channels:
        unchecked = Plural(
            "⚠️ I can't see {count} channel, so I couldn't check what the role allows there. "
            "Check that channel's permissions yourself, as buyers get them too.",
            "⚠️ I can't see {count} channels, so I couldn't check what the role allows there. "
            "Check those channels' permissions yourself, as buyers get them too.",
            hidden_channels,
        )
        lines.append(t(unchecked))
    return Screen("\n".join(lines))


def _mentions(role_ids: Sequence[int]) -> list[str]:
    return [f"<@&{role_id}>" for role_id in role_ids]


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
