"""This module shows a round with several seats: who is to act, or who won, and then the hands."""

from collections.abc import Mapping

import discord

from bot.game.round import Phase, Round
from bot.game.seat import Outcome, Seat, payout_for
from bot.i18n.message import Plural
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.tables.table import TableView
from bot.ui.card_faces import CardFaces
from bot.ui.screen import dotted
from bot.ui.screens.tables.hands import add_hands
from bot.ui.screens.tables.standing import chips_after

_MOST_NAMES = 3  # in a headline


def shared_round(
    t: Translator,
    view: TableView,
    game: Round,
    names: Mapping[int, str],
    faces: CardFaces,
    countdown: str,
) -> discord.Embed:
    if game.over:
        lines = [f"## {_outcome(t, game, names)}"]
    elif game.phase is Phase.INSURANCE:
        lines = [*_insurance_prompt(t, game, names), countdown]
    else:
        lines = [f"## {_turn(t, game, names)}", countdown]

    def about(seat: Seat) -> str:
        if game.over:
            left = seat.player in view.table.left and not view.table.closed
            return dotted(chips_after(t, view, seat), t("left the table") if left else "")
        if seat in game.to_act:
            return t("Balance: {balance}", balance=Chips(view.players[seat.player].chips))
        return t("ran out of time") if seat.timed_out else ""

    embed = discord.Embed(description="\n".join(lines))
    add_hands(t, embed, game, names, faces, about)
    return embed


def _turn(t: Translator, game: Round, names: Mapping[int, str]) -> str:
    playing = [names[seat.player] for seat in game.to_act]
    if len(playing) <= _MOST_NAMES:
        return t(Plural("👉 {who}, your turn", "👉 {who}, your turn", len(playing), who=playing))
    if len(playing) == len(game.seats):
        return t("👉 Everyone, your turn")
    return t(
        Plural("👉 Waiting for {count} player", "👉 Waiting for {count} players", len(playing))
    )


def _outcome(t: Translator, game: Round, names: Mapping[int, str]) -> str:
    winners = [names[seat.player] for seat in game.seats if seat.net > 0]
    if len(winners) == len(game.seats):
        return t("✅ Everyone wins")
    if len(winners) > _MOST_NAMES:
        return t(Plural("✅ {count} player wins", "✅ {count} players win", len(winners)))
    if winners:
        return t(Plural("✅ {who} wins", "✅ {who} win", len(winners), who=winners))
    return t("❌ Dealer wins") if any(seat.net for seat in game.seats) else t("🤝 Nobody loses")


def _insurance_prompt(t: Translator, game: Round, names: Mapping[int, str]) -> list[str]:
    lines = [
        "## " + t("🛡️ Insurance?"),
        t("This extra bet wins if the dealer's hidden card is a 10, J, Q or K."),
    ]
    for seat in game.to_act:
        who = names[seat.player]
        if game.offers_even_money(seat):
            lines.append(
                t(
                    "⏳ **{who}** already has 21. For them, pressing **Insurance** wins {bet} for "
                    "certain. Refusing wins {bonus}, or ties if the dealer has 21 too.",
                    who=who,
                    bet=seat.bet,
                    bonus=payout_for(Outcome.BLACKJACK, seat.bet, game.rules) - seat.bet,
                )
            )
        else:
            lines.append(
                t(
                    "⏳ **{who}** can bet {price} to win {prize}.",
                    who=who,
                    price=seat.insurance_price,
                    prize=2 * seat.insurance_price,
                )
            )
    return lines
