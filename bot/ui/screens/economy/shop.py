"""This module builds the screens of `/shop`: what is for sale, one offer, and a purchase's end."""

from collections.abc import Mapping, Sequence

import discord

from bot.i18n.escaping import is_visible
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.economy.shop import Offer
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Menu, Screen

_LONGEST_NAME = 40  # leaves room for the terms in a menu's label
_LONGEST_LABEL = 100


def shop_screen(
    t: Translator, names: Mapping[Offer, str], balance: int, notice: str, owed: Sequence[int] = ()
) -> Screen:
    """Show the offers in `names`, and a button that gives back the roles in `owed`."""
    get_back: list[list[Button | Menu]] = []
    if owed:
        free = t(
            "You bought {roles} before you left this server. Press **Get my roles back**. You "
            "won't be charged.",
            roles=_mentions(owed),
        )
        notice, label = f"{notice}\n{free}".strip(), t(Term("button", "Get my roles back"))
        get_back = [[Button(label, routes.GetRolesBack(), discord.ButtonStyle.success)]]
    if not names:
        empty = t("Nothing is for sale here. Admins add roles with `/casino shop list`.")
        return Screen(notice if owed else f"{notice}\n{empty}".strip(), rows=[*get_back])
    lines = [t(_priced(f"<@&{offer.role_id}>", offer)) for offer in names]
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
    return Screen(
        "\n".join(lines)
        or t("The bot has no role to give back to you now. Use `/shop` to see what is for sale.")
    )


def offer_screen(t: Translator, offer: Offer, balance: int) -> Screen:
    lines = [
        t("**Buy <@&{role}>?**", role=str(offer.role_id)),
        t("It costs {terms}.", terms=_terms(offer)),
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
            "You bought <@&{role}> for {price}. The role expires {when}.",
            when=Moment(ends),
            role=role,
            price=price,
        )
    )


def refused_screen(t: Translator, offer: Offer, refunded: bool) -> Screen:
    if refunded:
        text = Message(
            "Discord didn't let the bot give you <@&{role}>, so you got your {price} back. Ask an "
            "admin to check the bot's permissions."
        )
    else:
        text = Message(
            "Discord didn't let the bot give you <@&{role}>. Your balance has been reset since you "
            "paid, so there is nothing to refund. Ask an admin to check the bot's permissions."
        )
    return Screen(t(text, role=str(offer.role_id), price=Chips(offer.price)))


def pending_screen(t: Translator, offer: Offer) -> Screen:
    return Screen(
        t(
            "You paid {price}, but Discord didn't say whether you got <@&{role}>. The bot will "
            "check again soon. If you didn't get the role, you get a refund, unless a new season "
            "has reset your balance by then. Look for the refund in `/history`.",
            role=str(offer.role_id),
            price=Chips(offer.price),
        )
    )


def listed_screen(t: Translator, offer: Offer, hidden_channels: int) -> Screen:
    lines = [
        t("<@&{role}> is now for sale in `/shop`.", role=str(offer.role_id)),
        t("It costs {terms}.", terms=_terms(offer)),
        t("It stays on sale while you have **Manage Server** and a role that is higher than it."),
    ]
    if hidden_channels:
        unchecked = Plural(
            "⚠️ The bot can't see {count} channel, so it couldn't check what the role allows there. "
            "Check that channel's permissions yourself, as buyers get them too.",
            "⚠️ The bot can't see {count} channels, so it couldn't check what the role allows "
            "there. "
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
    return Message("{price} to keep permanently", price=price)


def _priced(role: str, offer: Offer) -> Message:
    return Term("a role and its price", "{role}: {terms}", role=role, terms=_terms(offer))


def _label(t: Translator, offer: Offer, name: str) -> str:
    """Return an offer's label. A menu shows no markup, so the name needs no escaping."""
    label = _priced(name[:_LONGEST_NAME], offer) if is_visible(name) else _terms(offer)
    return t(label)[:_LONGEST_LABEL]
