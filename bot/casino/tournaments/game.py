"""This module lets tournaments take part in whatever concerns every game."""

import logging
from dataclasses import replace
from typing import Any

from bot.casino.live.game import Game
from bot.casino.tournaments import ending, final, qualifier, signing_up
from bot.casino.tournaments.damage import discard_damaged, release_from_damaged
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.model.accounts import Kind
from bot.model.live import Cause, Place, Wait
from bot.model.refusal import Outdated
from bot.model.tournaments.tournament import Stage, TournamentView

log = logging.getLogger(__name__)


class _Tournaments(Game[TournamentTransaction, TournamentView]):
    view_type, ends_if_never_shown = TournamentView, False

    def end_some(self, tx: Transaction, server_id: int, cause: Cause) -> bool:
        discard_damaged(tx, server_id)
        for tournament in tx.store.tournaments.live_of(server_id):
            ending.refund(tournament_tx := TournamentTransaction(tx, tournament), cause)
            tx.save(tournament_tx)
        return True

    def drop_channel(self, tx: Transaction, server_id: int, channel_id: int) -> bool:
        discard_damaged(tx, server_id, channel_id)
        for tournament in tx.store.tournaments.live_of(server_id):
            if tournament.channel_id == channel_id:
                ending.refund(TournamentTransaction(tx, tournament), Cause.CUT_OFF)
                _put_away(tx, tournament.place)
        return True

    def drop_player(self, tx: Transaction, server_id: int, account: int) -> None:
        """Take a player out of the server's tournaments, with a refund only during sign-up.

        After the start the buy-in stays in the pool, or a break would be a way to get it back.
        """
        release_from_damaged(tx, server_id, account)
        for tournament in tx.store.tournaments.live_of(server_id):
            tournament_tx = TournamentTransaction(tx, tournament)
            entrant = tournament_tx.entry_of(account)
            if tournament.is_duel and account not in (tournament.host, tournament.opponent):
                continue
            if tournament.is_duel and tournament.stage is Stage.SIGN_UP:
                ending.refund(tournament_tx, Cause.TOO_FEW)
            elif entrant and tournament.stage is Stage.SIGN_UP:
                tournament_tx.refund([account])
            elif entrant:
                entrant.dropped = True
                tournament_tx.save_entrant(entrant)
                tournament_tx.pay(Kind.PRIZE, {account: 0})
                final.stop_waiting_for(tournament_tx, account)
            tx.save(tournament_tx)  # also if they have not entered, as it may name them as its host
        for view in list(tx.changed.values()):  # an invitation ends before its player is erased
            if isinstance(view, TournamentView) and not view.tournament.live:
                tx.save(TournamentTransaction(tx, view.tournament))

    def after_restore(self, tx: Transaction) -> None:
        """Do nothing, because a tournament's secrets end with it."""

    def open(self, tx: Transaction, place: Place) -> TournamentTransaction:
        tournament_tx = find(tx, place)
        if tournament_tx and tournament_tx.tournament.is_duel and not tournament_tx.tournament.live:
            raise Outdated("This duel is over. To challenge someone, use `/duel`.")
        if tournament_tx is None or not tournament_tx.tournament.live:
            raise Outdated(
                "This tournament is over. Use `/tournament show` to look for a newer one."
            )
        return tournament_tx

    def view(self, tx: Transaction, place: Place) -> TournamentView | None:
        tournament_tx = find(tx, place)
        return tournament_tx.view() if tournament_tx and tournament_tx.tournament.live else None

    def unfinished(self, tx: Transaction) -> list[TournamentView]:
        if damaged := tx.store.tournaments.damaged(only_live=True):
            log.warning(
                "%d tournament(s) are damaged: `blackjack-bot check` names them.", len(damaged)
            )
        return [TournamentTransaction(tx, t).view() for t in tx.store.tournaments.unfinished()]

    def expire(self, tx: Transaction, place: Place, wait: Wait) -> None:
        tournament_tx = find(tx, place)
        if tournament_tx and tournament_tx.tournament.wait != wait:
            return
        if tournament_tx is None or not tournament_tx.tournament.live:
            _put_away(tx, place)
        elif wait.kind == Stage.QUALIFIER:
            qualifier.tick(tournament_tx)
        else:
            (signing_up.time_out if wait.kind == Stage.SIGN_UP else final.time_out)(tournament_tx)
            tx.save(tournament_tx)

    def abandon(self, tx: Transaction, place: Place, unseen_round: int | None) -> None:
        if (tournament_tx := find(tx, place)) and tournament_tx.tournament.live:
            ending.refund(tournament_tx, Cause.CUT_OFF)
            tx.save(tournament_tx)
        else:
            _put_away(tx, place)

    def remember(self, tx: Transaction, place: Place, **fields: Any) -> None:
        if tournament := tx.store.tournaments.get(place.table_id):
            tx.store.tournaments.save(replace(tournament, **fields))


def find(tx: Transaction, place: Place) -> TournamentTransaction | None:
    """Open the tournament or duel at `place`, even if it has ended."""
    tournament = tx.store.tournaments.get(place.table_id)
    if tournament is None or tournament.place != place:
        return None
    return TournamentTransaction(tx, tournament)


def _put_away(tx: Transaction, place: Place) -> None:
    """Stop following a tournament whose end has been shown, as far as it ever will be."""
    tx.store.tournaments.note_end_shown(place.table_id)
    tx.gone.append(place)


TOURNAMENTS = _Tournaments()
