"""What a block, a break or an erasure does to someone's tournaments."""

from bot.casino.tournaments import final
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.model.tournaments.tournament import Stage


def drop_out(tx: Transaction, server_id: int, account: int) -> None:
    """Once it has started, the buy-in stays in the pool: or a break would be a way to get it."""
    for tournament in tx.store.tournaments.live_of(server_id):
        tournament_tx = TournamentTransaction(tx, tournament)
        if (entrant := tournament_tx.rows.entrant(tournament.id, account)) is None:
            tx.note_changed(tournament)  # it may name them as its host
        elif tournament.stage is Stage.SIGN_UP:
            tournament_tx.refund([account])
        else:
            entrant.dropped = True
            tournament_tx.save_entrant(entrant)
            final.stop_waiting_for(tournament_tx, account)
