"""The table's message: the hands, then what is happening and who is to act."""

import discord

from bot.game.round import Phase
from bot.model.table import BETTING_SECONDS, Deal, Recap, TableView
from bot.ui import text
from bot.ui.card_faces import CardFaces
from bot.ui.hands import round_embed
from bot.ui.rules_page import rules_in_short
from bot.ui.screen import FELT, GOLD, GREY, RED, Screen, add_lines
from bot.ui.table_buttons import table_buttons


def table_screen(view: TableView, faces: CardFaces, deadline: float | None) -> Screen:
    table, deal = view.table, view.table.deal
    names = {account: text.name(player.name) for account, player in view.players.items()}
    when = text.relative(deadline or view.now)
    if deal is None:
        embed = _lobby(view, names, when)
    else:
        embed = round_embed(deal, names, faces)
        if deal.round.over:
            _add_result(embed, view, deal, names, when)
        else:
            _add_prompt(embed, view, deal, names, when)
    if table.recap and not (table.result and table.result.round.moves):
        embed.description = f"{_recap(table.recap, names)}\n{embed.description or ''}".rstrip()
    rules = deal.round.rules if deal else view.settings.rules
    embed.set_footer(text=rules_in_short(rules))
    return Screen(embed=embed, rows=table_buttons(view))


def _lobby(view: TableView, names: dict[int, str], when: str) -> discord.Embed:
    limits, bets = view.settings, view.table.upcoming.bets
    if view.table.closed:
        description = (
            "This table is closed, and its bets were returned. `/blackjack` starts another."
        )
        return discord.Embed(description=description, colour=GREY)
    embed = discord.Embed(
        title=f"Blackjack · round {view.table.upcoming.number}",
        description=(
            "### Place your bets\n"
            f"Press **Join** to bet from {limits.min_bet:,} to {limits.max_bet:,} chips."
        ),
        colour=FELT,
    )
    if bets:
        seats = [f"**{names[account]}** · bet {chips:,}" for account, chips in bets.items()]
        seats.append(f"Cards are dealt {when}, or when a seated player presses **Deal**.")
    else:
        seats = [f"Cards are dealt {BETTING_SECONDS} s after the first bet."]
    return add_lines(embed, f"{len(bets)} of {text.counted(limits.seats, 'seat')} taken", seats)


def _add_prompt(
    embed: discord.Embed, view: TableView, deal: Deal, names: dict[int, str], when: str
) -> None:
    game, wait = deal.round, view.table.wait
    assert wait is not None
    embed.colour = FELT
    allowed = text.duration(wait.seconds)
    if game.phase is Phase.INSURANCE:
        lines = ["Pays 2:1 if the dealer has blackjack."]
        lines += [
            f"⏳ **{names[seat.player]}** · costs {seat.insurance_price:,}"
            f" · {view.players[seat.player].chips:,} to spend"
            for seat in game.seats
            if seat.insured is None
        ]
        add_lines(embed, "🛡️ Insurance?", [*lines, f"{allowed} to decide · closes {when}"])
    else:
        player = game.turn[0].player
        spendable = f"{text.chips(view.players[player].chips)} to spend"
        add_lines(
            embed,
            f"👉 {names[player]} to play",
            [spendable, f"{allowed} to decide · stands {when}"],
        )
    if view.table.upcoming.bets:
        add_lines(embed, "Next round", [_bets(view, names)])


def _add_result(
    embed: discord.Embed, view: TableView, deal: Deal, names: dict[int, str], when: str
) -> None:
    table, seats = view.table, deal.round.seats
    nets = [seat.net for seat in seats]
    embed.colour = GOLD if max(nets) > 0 else RED if max(nets) < 0 else GREY
    lines = [
        text.dotted(
            f"**{names[seat.player]}** {text.signed(seat.net)}",
            f"now {text.chips(table.last_seats[seat.player].balance or 0)}",
            "left" if seat.player in table.left else "",
            "timed out" if seat.timed_out and not table.closed else "",
        )
        for seat in seats
    ]
    players = (view.players[seat.player] for seat in seats)
    if not table.closed and any(p.user_id and p.worth < view.settings.min_bet for p in players):
        lines.append("Out of chips? **Play again** offers some.")
    add_lines(embed, "Result", lines)
    if table.closed:
        add_lines(embed, "Table closed", ["Open hands stood, and undealt bets were returned."])
    elif table.upcoming.bets:
        waiting = ", ".join(names[account] for account in table.awaited(view.now))
        start = f"Deals {when}" + (f" · waiting for {waiting}" if waiting else "")
        add_lines(embed, "Next round", [_bets(view, names), start])


def _bets(view: TableView, names: dict[int, str]) -> str:
    bets = view.table.upcoming.bets
    return text.dotted(*(f"**{names[account]}** bet {chips:,}" for account, chips in bets.items()))


def _recap(recap: Recap, names: dict[int, str]) -> str:
    if recap.dealer_blackjack:
        dealer = "dealer blackjack"
    else:
        dealer = "dealer bust" if recap.dealer_total > 21 else f"dealer {recap.dealer_total}"
    nets = (f"{names[account]} {text.signed(net)}" for account, net in recap.nets.items())
    return f"*Last round:* {text.dotted(dealer, *nets)}"
