"""What a block, a break or an erasure does to someone's tournaments."""

from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.tournaments import final
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.model.tournament import Stage


def drop_out(across: MultiTableTransaction, server_id: int, account: int) -> None:
    """Once it has started, the buy-in stays in the pool: or a break would be a way to get it."""
    for tournament in across.store.tournaments.live_of(server_id):
        at = TournamentTransaction(across, tournament)
        if (entrant := at.rows.entrant(tournament.id, account)) is None:
            across.note_changed(tournament)  # it may name them as its host
        elif tournament.stage is Stage.SIGN_UP:
            at.refund([account])
        else:
            entrant.dropped = True
            at.save_entrant(entrant)
            final.stop_waiting_for(at, account)
