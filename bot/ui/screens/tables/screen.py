"""This module builds the table's message: its round or lobby, and then notices for its players."""

from collections.abc import Mapping
from functools import partial

import discord

from bot.game.round import Phase
from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Duration, Moment
from bot.model.tables.parts import Closing
from bot.model.tables.table import Table, TableView
from bot.ui.card_faces import CardFaces
from bot.ui.screen import FELT, GOLD, GREY, RED, Screen, add_lines
from bot.ui.screens.tables.buttons import offers_the_switch, table_buttons
from bot.ui.screens.tables.hands import fitted
from bot.ui.screens.tables.lobby import lobby
from bot.ui.screens.tables.lone_round import lone_round
from bot.ui.screens.tables.shared_round import shared_round
from bot.ui.screens.tables.summary import round_summary, short_name, small_print
from bot.ui.terms import past_result, rules_in_short

Names = Mapping[int, str]


def table_screen(
    t: Translator, view: TableView, faces: CardFaces, deadline: float | None
) -> Screen:
    when = Moment(deadline or view.now)
    embed = fitted(t, view.players, faces, partial(_embed, view, when))
    return Screen(small_print(_summary(t, view)), embed, table_buttons(t, view))


def _summary(t: Translator, view: TableView) -> str:
    table, deal = view.table, view.table.deal
    if deal:
        names = {account: short_name(player.name) for account, player in view.players.items()}
        about = round_summary(deal.round, names)
    elif table.closed:
        about = Message("This table is closed.")
    else:
        about = Message("Waiting for bets.")
    number = str(deal.number if deal else table.upcoming.number)
    return t("Round {number}: {summary}", number=number, summary=about)


def _embed(
    view: TableView, when: Moment, t: Translator, names: Names, faces: CardFaces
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
    return embed.set_footer(text=_footer(t, view) or None)


def _footer(t: Translator, view: TableView) -> str:
    """Return the little that is worth a line here. A round in play mostly has no footer."""
    table = view.table
    if table.closed:
        return ""
    if table.deal is None:
        return rules_in_short(t, view.settings.rules, with_decks=False)
    is_new = view.players[table.deal.round.seats[0].player].is_a_newcomer
    if table.alone and is_new and view.settings.seats > 1 and not table.owner:
        return t("Other people can press Join to sit at this table.")
    return ""


def closing_note(closing: Closing) -> Message:
    happened = [
        *[
            Message(
                "A round was in play. Its unfinished hands took no more cards, and won or lost as "
                "usual."
            )
        ]
        * closing.hands_stood,
        *[Message("Bets on the next round were returned.")] * closing.bets_returned,
        *[Message("Nobody placed a bet.")] * closing.nobody_bet,
    ]
    return sentences(*happened, Message("Use `/blackjack` to start a new table."))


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
        return t(
            "You have {time} to answer. The offer ends {when}.",
            time=Duration(wait.seconds),
            when=when,
        )
    return t(
        "You have {time}. If you don't choose, you will stand {when}.",
        time=Duration(wait.seconds),
        when=when,
    )


def _add_notices(
    t: Translator, embed: discord.Embed, view: TableView, names: Names, when: Moment
) -> None:
    table, rules = view.table, view.settings.rules
    if recap := _recap(t, table, names):
        add_lines(embed, t("Last round"), [recap])
    if table.returned and (bets := table.returned.bets):
        returned = t.series(f"**{names[who]}** {t.show(bet)}" for who, bet in bets.items())
        why = t("An admin changed the rules or limits, so these bets went back:")
        add_lines(embed, t("↩️ Bets returned"), [why, returned])
    if table.deal is None:
        return
    following = _bookings(t, view, names, when)
    if offers_the_switch(table) and table.plays_all_at_once(view.settings):
        following.append(t("⚡ **All at once** is on: everyone plays at the same time."))
    if table.deal.round.rules != rules:
        following.append(t("New rules start next round. See `/rules`."))
    seats = table.result.round.seats if table.result else []
    if broke := [names[seat.player] for seat in seats if seat.player in view.may_top_up]:
        offer = Plural(
            "{who}: press **Play again** to get free {currency}.",
            "{who}: press **Play again** to get free {currency}.",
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
    lines = [t.series(bets)] if bets else []
    if table.result:
        if waiting := [names[account] for account in table.awaited(view.now)]:
            lines.append(t("Waiting for {who}. Cards are dealt {when}.", who=waiting, when=when))
        else:
            lines.append(t("Cards are dealt {when}.", when=when))
    return lines


def _recap(t: Translator, table: Table, names: Names) -> str:
    """Sum up the last round, as the last to bet, or the clock, takes it off the others' screens."""
    recap, deal = table.recap, table.deal
    if recap is None or (deal and deal.round.over and deal.round.moves):
        return ""
    if deal and len(recap.nets) == 1 and [*recap.nets] == [s.player for s in deal.round.seats]:
        return ""
    if recap.dealer_blackjack:
        dealer = Message("Dealer had blackjack.")
    elif recap.dealer_total > 21:
        dealer = Message("Dealer busted.")
    else:
        dealer = Message("Dealer had {total}.", total=recap.dealer_total)
    return t(sentences(dealer, *(past_result(names[who], net) for who, net in recap.nets.items())))
