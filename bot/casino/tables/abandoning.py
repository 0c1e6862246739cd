"""A table that cannot be shown."""

from bot.casino.table_transaction import TableTransaction
from bot.model.accounts import Kind, Movement
from bot.model.table_parts import Deal


def abandon(at: TableTransaction, unseen_round: int | None) -> None:
    """Hands that may have been seen stand, or hiding a table would be a way out of a bad one."""
    deal = at.table.deal
    untouched = deal and not deal.round.moves and all(s.insured is None for s in deal.round.seats)
    if deal and untouched and deal.number == unseen_round:
        _void(at, deal)
    at.close()


def _void(at: TableTransaction, deal: Deal) -> None:
    game = deal.round
    for seat in game.seats:
        player = at.players[seat.player]
        if not game.over:
            at.bank.post(player, Movement(Kind.REFUND, seat.bet, -seat.bet, deal.number))
            at.bank.erase_if_due(player)
        elif player.user_id is not None:  # a blackjack settled it at the deal
            at.bank.post(player, Movement(Kind.VOID, -min(seat.net, player.chips)))
            at.bank.store.rankings.uncount_round(seat, seat.has_blackjack(game.rules))
    at.table.deal = None
