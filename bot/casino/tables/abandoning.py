"""This module closes a table that cannot be shown."""

from bot.casino.table_transaction import TableTransaction
from bot.model.accounts import Kind, Movement
from bot.model.tables.parts import DealtRound


def abandon(table_tx: TableTransaction, unseen_round: int | None) -> None:
    """Close the table, and void its round only if nobody has seen or played it.

    Hands that may have been seen stand, or hiding a table would be a way out of a bad hand.
    """
    deal = table_tx.table.deal
    untouched = deal and not deal.round.moves and all(s.insured is None for s in deal.round.seats)
    if deal and untouched and deal.number == unseen_round:
        _void(table_tx, deal)
    table_tx.close()


def _void(table_tx: TableTransaction, deal: DealtRound) -> None:
    game = deal.round
    for seat in game.seats:
        player = table_tx.players[seat.player]
        if not game.over:
            table_tx.bank.post(player, Movement(Kind.REFUND, seat.bet, -seat.bet, deal.number))
            table_tx.bank.erase_if_due(player)
        elif player.user_id is not None:  # a blackjack settled it at the deal
            table_tx.bank.post(player, Movement(Kind.VOID, -min(seat.net, player.chips)))
            table_tx.bank.store.rankings.uncount_round(seat, seat.has_blackjack(game.rules))
    table_tx.table.deal = None
