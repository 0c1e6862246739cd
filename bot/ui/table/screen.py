"""The table's message: the hands, then what is happening and who is to act."""

import discord

from bot.game.round import Phase
from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Duration, Moment, Name, Signed
from bot.model.table import BETTING_SECONDS, Deal, Recap, TableView
from bot.ui.screen import FELT, GOLD, GREY, RED, Screen, add_lines, dotted
from bot.ui.table.buttons import table_buttons
from bot.ui.table.card_faces import CardFaces
from bot.ui.table.hands import round_embed
from bot.ui.terms import rules_in_short

Names = dict[int, str]


def table_screen(
    t: Translator, view: TableView, faces: CardFaces, deadline: float | None
) -> Screen:
    table, deal = view.table, view.table.deal
    names = {account: t.show(Name(player.name)) for account, player in view.players.items()}
    when = Moment(deadline or view.now)
    if deal is None:
        embed = _lobby(t, view, names, when)
    else:
        embed = round_embed(t, deal, names, faces)
        add_status = _add_result if deal.round.over else _add_prompt
        add_status(t, embed, view, deal, names, when)
    if table.recap and not (table.result and table.result.round.moves):
        embed.description = f"{_recap(t, table.recap, names)}\n{embed.description or ''}".rstrip()
    embed.set_footer(text=rules_in_short(t, deal.round.rules if deal else view.settings.rules))
    return Screen(embed=embed, rows=table_buttons(t, view))


def _lobby(t: Translator, view: TableView, names: Names, when: Moment) -> discord.Embed:
    limits, bets = view.settings, view.table.upcoming.bets
    if view.table.closed:
        closed = t("This table is closed, and its bets were returned. `/blackjack` starts another.")
        return discord.Embed(description=closed, colour=GREY)
    embed = discord.Embed(
        title=t("Blackjack · round {number}", number=str(view.table.upcoming.number)),
        description=t(
            "### Place your bets\nPress **Join** to bet from {least} to {most}.",
            least=limits.min_bet,
            most=Chips(limits.max_bet),
        ),
        colour=FELT,
    )
    seats = [dotted(f"**{names[who]}**", t("bet {bet}", bet=bet)) for who, bet in bets.items()]
    seats.append(
        t("Cards are dealt {when}, or when a seated player presses **Deal**.", when=when)
        if bets
        else t("Cards are dealt {time} after the first bet.", time=Duration(BETTING_SECONDS))
    )
    taken = Plural(
        "{taken} of {count} seat taken",
        "{taken} of {count} seats taken",
        limits.seats,
        taken=len(bets),
    )
    return add_lines(embed, t(taken), seats)


def _add_prompt(
    t: Translator, embed: discord.Embed, view: TableView, deal: Deal, names: Names, when: Moment
) -> None:
    game, wait = deal.round, view.table.wait
    assert wait is not None
    embed.colour, allowed = FELT, Duration(wait.seconds)
    if game.phase is Phase.INSURANCE:
        lines = [t("Pays 2:1 if the dealer has blackjack.")]
        lines += [
            t(
                "⏳ **{who}** · costs {price} · {balance} to spend",
                who=names[seat.player],
                price=seat.insurance_price,
                balance=view.players[seat.player].chips,
            )
            for seat in game.seats
            if seat.insured is None
        ]
        lines.append(t("{time} to decide · closes {when}", time=allowed, when=when))
        add_lines(embed, t("🛡️ Insurance?"), lines)
    else:
        player = game.turn[0].player
        lines = [
            t("{balance} to spend", balance=Chips(view.players[player].chips)),
            t("{time} to decide · stands {when}", time=allowed, when=when),
        ]
        add_lines(embed, t("👉 {who} to play", who=names[player]), lines)
    if view.table.upcoming.bets:
        add_lines(embed, t("Next round"), [_bets(t, view, names)])


def _add_result(
    t: Translator, embed: discord.Embed, view: TableView, deal: Deal, names: Names, when: Moment
) -> None:
    table, seats = view.table, deal.round.seats
    nets = [seat.net for seat in seats]
    embed.colour = GOLD if max(nets) > 0 else RED if max(nets) < 0 else GREY
    lines = [
        dotted(
            f"**{names[seat.player]}** {t.show(Signed(seat.net))}",
            t("now {balance}", balance=Chips(table.last_seats[seat.player].balance or 0)),
            t(Term("the table", "left")) if seat.player in table.left else "",
            t("timed out") if seat.timed_out and not table.closed else "",
        )
        for seat in seats
    ]
    players = (view.players[seat.player] for seat in seats)
    if not table.closed and any(p.user_id and p.worth < view.settings.min_bet for p in players):
        lines.append(t("Out of chips? **Play again** offers some."))
    add_lines(embed, t("Result"), lines)
    if table.closed:
        add_lines(
            embed, t("Table closed"), [t("Open hands stood, and undealt bets were returned.")]
        )
    elif table.upcoming.bets:
        waiting = t.series(names[account] for account in table.awaited(view.now))
        start = dotted(
            t("Deals {when}", when=when), waiting and t("waiting for {who}", who=waiting)
        )
        add_lines(embed, t("Next round"), [_bets(t, view, names), start])


def _bets(t: Translator, view: TableView, names: Names) -> str:
    bets = view.table.upcoming.bets.items()
    return dotted(*[t("**{who}** bet {bet}", who=names[who], bet=bet) for who, bet in bets])


def _recap(t: Translator, recap: Recap, names: Names) -> str:
    if recap.dealer_blackjack:
        dealer = t("dealer blackjack")
    elif recap.dealer_total > 21:
        dealer = t("dealer bust")
    else:
        dealer = t("dealer {total}", total=recap.dealer_total)
    nets = (f"{names[account]} {t.show(Signed(net))}" for account, net in recap.nets.items())
    return t("*Last round:* {results}", results=dotted(dealer, *nets))
