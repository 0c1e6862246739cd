"""This module says where a round has left a player."""

from bot.game.seat import Seat
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.tables.table import TableView
from bot.ui.screen import dotted


def chips_after(t: Translator, view: TableView, seat: Seat) -> str:
    """Describe the player's spendable chips, and where any others are."""
    table, player = view.table, view.players[seat.player]
    idle = t("ran out of time") if seat.timed_out and not table.closing.hands_stood else ""
    if player.user_id is None or table.closed:
        return idle
    booked = table.upcoming.bets.get(seat.player, 0)
    return dotted(
        t("Balance: {balance}", balance=Chips(player.chips)),
        t("already bet {bet} on the next round", bet=booked) if booked else "",
        t("{held} in play elsewhere", held=player.held - booked) if player.held > booked else "",
        idle,
    )
