"""This module builds the table's message: its round or lobby, and then notices for its players."""

from collections.abc import Mapping

import discord

from bot.game.round import Phase
from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Duration, Moment, Name, Signed
from bot.model.tables.parts import Closing
from bot.model.tables.table import Table, TableView
from bot.ui.card_faces import CardFaces
from bot.ui.screen import FELT, GOLD, GREY, LONGEST_EMBED, RED, Screen, add_lines, dotted
from bot.ui.screens.tables.buttons import offers_the_switch, table_buttons
from bot.ui.screens.tables.lobby import lobby
from bot.ui.screens.tables.lone_round import lone_round
from bot.ui.screens.tables.shared_round import shared_round
from bot.ui.terms import rules_in_short

Names = Mapping[int, str]

_LONGEST_FIELD = 1_024
_SHORT_NAME = 7


def table_screen(
    t: Translator, view: TableView, faces: CardFaces, deadline: float | None
) -> Screen:
    when = Moment(deadline or view.now)
    # A full table with every notice names some forty players, and some languages are wordy.
    for name, cards in ((Name, faces), (_short, faces), (_short, CardFaces())):
        names = {account: t.show(name(player.name)) for account, player in view.players.items()}
        if _fits(embed := _embed(t, view, names, cards, when)):
            break
    return Screen(embed=embed, rows=table_buttons(t, view))


def _fits(embed: discord.Embed) -> bool:
    longest = max((len(field.value or "") for field in embed.fields), default=0)
    return len(embed) <= LONGEST_EMBED and longest <= _LONGEST_FIELD


def _short(name: str) -> Name:
    return Name(name if len(name) <= _SHORT_NAME else f"{name[:_SHORT_NAME]}…")


def _embed(
    t: Translator, view: TableView, names: Names, faces: CardFaces, when: Moment
) -> discord.Embed:
    table, deal = view.table, view.table.deal
    if deal is None:
        embed = discord.Embed() if table.closed else lobby(t, view, names, when)
    elif len(deal.round.seats) == 1:
        lines = [lone_round(t, view, deal.round, faces), _countdown(t, table, when)]
        embed = discord.Embed(description="\n".join(filter(None, lines)))
    else:
        embed = shared_round(t, view, deal.round, names, faces, _countdown(t, table, when))
    if table.closed:
        add_lines(embed, t("Table closed"), [t(closing_note(table.closing))])
    else:
        _add_notices(t, embed, view, names, when)
    embed.colour = _colour(table)
    number = str(deal.number if deal else table.upcoming.number)
    about = dotted(
        t("Solo round {number}", number=number)
        if table.owner
        else t("Round {number}", number=number),
        rules_in_short(t, deal.round.rules if deal else view.settings.rules),
    )
    if table.alone and view.settings.seats > 1 and not (table.owner or table.closed):
        about += "\n" + t("Other people can press Join to sit at this table.")
    embed.set_footer(text=about)
    return embed


def closing_note(closing: Closing) -> Message:
    happened = [
        *[Message("Open hands stood.")] * closing.hands_stood,
        *[Message("Undealt bets were returned.")] * closing.bets_returned,
        *[Message("Nobody placed a bet.")] * closing.nobody_bet,
    ]
    return sentences(*happened, Message("`/blackjack` starts another."))


def _colour(table: Table) -> int:
    if table.result is None:
        return GREY if table.closed else FELT
    best = max(seat.net for seat in table.result.round.seats)
    return GOLD if best > 0 else RED if best < 0 else GREY


def _countdown(t: Translator, table: Table, when: Moment) -> str:
    """Return the countdown with the wait's length too, as Discord's own countdown can freeze."""
    deal, wait = table.running, table.wait
    if deal is None or wait is None or table.alone:
        return ""
    if deal.round.phase is Phase.INSURANCE:
        return t("{time} to decide · closes {when}", time=Duration(wait.seconds), when=when)
    if deal.round.all_at_once:
        return t("{time} for all · hands stand {when}", time=Duration(wait.seconds), when=when)
    return t("{time} to decide · stands {when}", time=Duration(wait.seconds), when=when)


def _add_notices(
    t: Translator, embed: discord.Embed, view: TableView, names: Names, when: Moment
) -> None:
    table, rules = view.table, view.settings.rules
    if recap := _recap(t, table, names):
        add_lines(embed, t("Last round"), [recap])
    if table.returned and (bets := table.returned.bets):
        returned = t.series(f"**{names[who]}** {t.show(bet)}" for who, bet in bets.items())
        why = t("An admin changed the rules or limits.")
        add_lines(embed, t("↩️ Bets returned"), [why, returned])
    if table.deal is None:
        return
    following = _bookings(t, view, names, when)
    if offers_the_switch(table) and table.plays_all_at_once(view.settings):
        following.append(t("⚡ **All at once** is on: everyone plays at the same time."))
    if table.deal.round.rules != rules:
        following.append(t("An admin has changed the rules: see `/rules`."))
    seats = table.result.round.seats if table.result else []
    if broke := [names[seat.player] for seat in seats if seat.player in view.may_top_up]:
        offer = Plural(
            "Out of {currency}, {who}? **Play again** offers some.",
            "Out of {currency}, {who}? **Play again** offers some.",
            len(broke),
            who=broke,
            currency=CURRENCY,
        )
        following.append(t(offer))
    if following:
        add_lines(embed, t("Next round"), following)


def _bookings(t: Translator, view: TableView, names: Names, when: Moment) -> list[str]:
    table = view.table
    if not table.upcoming.bets:
        return []
    played = table.result.round.seat_of if table.result else lambda _: None  # named at their seat
    bets = [
        t("**{who}** bet {bet}", who=names[who], bet=bet)
        for who, bet in table.upcoming.bets.items()
        if not played(who)
    ]
    lines = [dotted(*bets)] if bets else []
    if table.result:
        waiting = t.series(names[account] for account in table.awaited(view.now))
        lines.append(
            dotted(t("Deals {when}", when=when), waiting and t("waiting for {who}", who=waiting))
        )
    return lines


def _recap(t: Translator, table: Table, names: Names) -> str:
    """Sum up the last round, as the last to bet, or the clock, takes it off the others' screens."""
    recap, deal = table.recap, table.deal
    if recap is None or (deal and deal.round.over and deal.round.moves):
        return ""
    if deal and len(recap.nets) == 1 and [*recap.nets] == [s.player for s in deal.round.seats]:
        return ""
    if recap.dealer_blackjack:
        dealer = t("dealer blackjack")
    elif recap.dealer_total > 21:
        dealer = t("dealer bust")
    else:
        dealer = t("dealer {total}", total=recap.dealer_total)
    return dotted(
        dealer, *(f"{names[who]} {t.show(Signed(net))}" for who, net in recap.nets.items())
    )
