"""An account's ledger in pages, and a past round shown again."""

import textwrap
from collections import Counter
from collections.abc import Mapping

import discord

from bot.game.round import Round
from bot.game.seat import Seat
from bot.model.accounts import Account, Kind
from bot.model.history import Entry, HistoryPage
from bot.model.table import Deal
from bot.ui import text
from bot.ui.card_faces import CardFaces
from bot.ui.hands import round_embed, total
from bot.ui.rules_page import rules_in_short
from bot.ui.screen import FELT, Control, Screen, add_lines, button, custom_id

MAX_REASON_LENGTH = 100
_MOVES_LENGTH = 2_100  # what the fullest table leaves of an embed

_IN_A_ROUND = {
    Kind.BET: "bet",
    Kind.INSURANCE: "insurance",
    Kind.SPLIT: "split",
    Kind.DOUBLE: "double",
    Kind.REFUND: "returned",
    Kind.PAYOUT: "paid",
}
_ELSEWHERE = {
    Kind.START: "Starting chips",
    Kind.DAILY: "Daily chips",
    Kind.TOP_UP: "Top-up",
    Kind.GIFT_SENT: "Gift to {actor}",
    Kind.GIFT_RECEIVED: "Gift from {actor}",
    Kind.GRANT: "Granted by {actor}",
    Kind.TAKE: "Taken by {actor}",
    Kind.SET: "Set by {actor}",
    Kind.SEASON: "Season {season} started by {actor}",
    Kind.FORGOTTEN: "Erased",
}


def history_screen(page: HistoryPage, now: float, *, for_admin: bool) -> Screen:
    account, lines = page.account, page.lines
    standing = text.dotted(
        f"**{text.chips(account.chips)}** to spend",
        f"{account.held:,} on tables" if account.held else "",
        "blocked" if account.blocked else "",
        f"break ends {text.relative(account.break_until)}" if account.break_until > now else "",
    )
    embed = discord.Embed(
        title=f"History of {text.name(account.name)}", description=standing, colour=FELT
    )
    for line in lines:
        change = sum(entry.chips for entry in line)
        title = f"{text.signed(change)} → {line[-1].balance:,}"
        add_lines(embed, title, [text.dotted(_cause(line), text.relative(line[-1].at))])

    whose = account.user_id, int(for_admin)
    buttons = [
        button("Newer", "history", *whose, -lines[0][-1].id, disabled=not page.has_newer),
        button("Older", "history", *whose, lines[-1][0].id, disabled=not page.has_older),
    ]
    if for_admin:
        label = "Unblock" if account.blocked else "Block"
        buttons.append(button(label, "block", account.user_id, int(not account.blocked)))
    settled = [line[-1] for line in lines if line[-1].kind is Kind.PAYOUT]
    if not settled:
        return Screen(embed=embed, rows=[buttons])
    menu: Control = discord.ui.Select(
        custom_id=custom_id("round", *whose, lines[0][-1].id + 1),
        placeholder="Show a round again",
        options=[
            discord.SelectOption(label=f"Round {e.round}", value=str(e.round)) for e in settled
        ],
    )
    return Screen(embed=embed, rows=[[menu], buttons])


def _cause(line: list[Entry]) -> str:
    first = line[0]
    if first.round is None:
        cause = _ELSEWHERE[first.kind].format(
            actor=text.name(first.actor_name or ""), season=first.season
        )
        return f"{cause}: {text.as_text(first.note, MAX_REASON_LENGTH)}" if first.note else cause
    amounts = Counter[Kind]()
    for entry in line:
        amounts[entry.kind] += abs(entry.chips)
    parts = [f"{_IN_A_ROUND[kind]} {chips:,}" for kind, chips in amounts.items()]
    return f"Round {first.round}: {', '.join(parts)}"


def past_round_screen(
    deal: Deal, players: Mapping[int, Account], faces: CardFaces, buttons: list[Control]
) -> Screen:
    game = deal.round
    names = {account: text.name(player.name) for account, player in players.items()}
    embed = round_embed(deal, names, faces)
    moves = [
        f"**{names[seat.player]}** {text.signed(seat.net)}: {_moves(game, seat)}"
        for seat in game.seats
    ]
    embed.description = "\n".join([f"<t:{round(deal.settled_at or 0)}:f>", *moves])
    embed.colour = FELT
    embed.set_footer(text=rules_in_short(game.rules))
    return Screen(embed=embed, rows=[buttons])


def _moves(game: Round, seat: Seat) -> str:
    made = [] if seat.insured is None else ["insurance" if seat.insured else "no insurance"]
    made += [
        f"{'auto-stand' if move.automatic else move.action} on {total(move.cards, game.rules)}"
        for move in game.moves
        if move.player == seat.player
    ]
    room = _MOVES_LENGTH // len(game.seats)
    return textwrap.shorten(", ".join(made), room, placeholder=" …") or "no move to make"
