"""This module shows the invitation to a duel, and the form that asks for its stake."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.tournaments.tournament import STACK, Tournament
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Screen
from bot.ui.screens.tables.bet_entry import amount_form
from bot.ui.screens.tables.summary import small_print


def invitation_screen(
    t: Translator, duel: Tournament, names: Mapping[int, str], when: Moment
) -> Screen:
    assert duel.opponent is not None
    stake, opponent = duel.plan.buy_in, names[duel.opponent]
    title = t("{challenger} challenges {opponent}", challenger=names[duel.host], opponent=opponent)
    play = Plural(
        "You each get {stack} duel chips, and play {count} hand against the dealer. Whoever ends "
        "with more wins.",
        "You each get {stack} duel chips, and play {count} hands against the dealer. Whoever ends "
        "with more wins.",
        duel.plan.hands,
        stack=STACK,
    )
    price = (
        t("You each stake **{stake}**, and the winner gets both stakes.", stake=Chips(stake))
        if stake
        else t("The duel is free.")
    )
    answer = t(
        "**{who}**, press **Accept** or **Decline**. The challenge ends {when}.",
        who=opponent,
        when=when,
    )
    embed = discord.Embed(
        description="\n".join([f"## ⚔️ {title}", t(play), price, answer]), colour=FELT
    )
    accept = routes.DuelButton(duel.id, "accept")
    buttons = [
        Button(t(Term("button", "Accept")), accept, ButtonStyle.success),
        Button(t(Term("button", "Decline")), accept._replace(button="decline")),
        Button(t(Term("button", "Withdraw")), accept._replace(button="withdraw")),
    ]
    about = (
        t("{challenge}, for a stake of {stake}.", challenge=title, stake=Chips(stake))
        if stake
        else title
    )
    return Screen(small_print(about), embed, [buttons])


def stake_form(t: Translator, route: routes.DuelForm) -> discord.ui.Modal:
    return amount_form(
        t,
        route,
        t(Term("form's title or label", "Stake")),
        t("What each of you pays. The winner gets both. Leave it at 0 for a free duel."),
        "0",
        Term("form's title or label", "Challenge to a duel"),
    )
