"""This module pays a tournament out or refunds it, and opens next week's."""

from itertools import groupby

from bot.casino.tournaments import hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.model.accounts import Kind, Movement
from bot.model.calendar import DAY, weekly_after
from bot.model.live import Cause
from bot.model.tournaments.tournament import (
    MOST_ENTRANTS,
    Entrant,
    Final,
    Placing,
    Stage,
    Tournament,
    share_out,
    shares_for,
)

_HALF_A_WEEK = 3.5 * DAY  # more than a new time zone can move a start
_DUEL_RESULTS = {1: Kind.DUEL_WON, 2: Kind.DUEL_LOST, None: Kind.DUEL_BACK}  # by place


def pay_out(tournament_tx: TournamentTransaction, final: Final) -> None:
    """Pay the prizes by who lasted longest, and then by stack.

    Whoever dropped out or made no decision wins nothing. In a duel, walking away loses.
    """
    tournament, stacks = tournament_tx.tournament, final.run.stacks

    def result(account: int) -> tuple[bool, int, int]:
        stayed = not (tournament.is_duel and final.walked_away(account))
        return stayed, final.out.get(account, tournament_tx.plan.hands + 1), stacks[account]

    entries = {account: tournament_tx.entry_of(account) for account in stacks}
    playing = {a: entry for a, entry in entries.items() if entry and _may_win(final, entry)}
    if not (ranked := sorted(playing, key=result, reverse=True)):
        refund_without_a_winner(tournament_tx)
        return
    entrants, _ = tournament_tx.counts()
    results = [result(account) for account in ranked]
    tied = [len(list(equal)) for _, equal in groupby(results)]
    shares = share_out(tournament_tx.plan.pool(entrants), shares_for(entrants), tied)
    prizes = dict(zip(ranked, shares, strict=True))
    tournament_tx.pay(Kind.PRIZE, dict.fromkeys(tournament_tx.ranking(), 0) | prizes)
    tournament.placings = [
        Placing(results.index(result(account)) + 1, account, stacks[account], prize)
        for account, prize in prizes.items()
    ]
    _record_places(tournament_tx, list(stacks), prizes)
    _end(tournament_tx, Stage.OVER)


def refund_without_a_winner(tournament_tx: TournamentTransaction) -> None:
    """Refund a game in which nobody played, or in which everyone who did has dropped out."""
    final = tournament_tx.tournament.final
    entrants = tournament_tx.rows.ranked(tournament_tx.tournament.id, MOST_ENTRANTS)
    left = all(e.dropped for e in entrants) or any(_has_played(final, e) for e in entrants)
    refund(tournament_tx, Cause.TOO_FEW if left else Cause.NOBODY_PLAYED)


def _may_win(final: Final, entrant: Entrant) -> bool:
    return not entrant.dropped and _has_played(final, entrant)


def _has_played(final: Final | None, entrant: Entrant) -> bool:
    return entrant.has_bet or (final is not None and not final.never_played(entrant.account))


def _record_places(
    tournament_tx: TournamentTransaction, finalists: list[int], prizes: dict[int, int]
) -> None:
    """Store each place for `/stats`. In a duel the loser is second, and a tie has no places."""
    tournament = tournament_tx.tournament
    places = {placing.account: placing.place for placing in tournament.placings}
    if tournament.is_duel:
        places = dict.fromkeys(finalists, 2) | places if len(tournament.winners) == 1 else {}
    for account in finalists:
        entrant = tournament_tx.entry_of(account)
        assert entrant is not None
        entrant.place, entrant.prize = places.get(account), prizes.get(account, 0)
        tournament_tx.save_entrant(entrant)
    if tournament.is_duel and not tournament.plan.buy_in:
        # No chip has moved, but `/history` is read from the ledger.
        for player in tournament_tx.tx.store.accounts.by_ids(finalists).values():
            kind, rival = _DUEL_RESULTS[places.get(player.id)], tournament.rival_of(player.id)
            tournament_tx.bank.post(player, Movement(kind, 0, 0, tournament.id, rival))


def refund(tournament_tx: TournamentTransaction, cause: Cause) -> None:
    """Return the entry fees. Hands in play are finished first, so that they can be verified."""
    tournament = tournament_tx.tournament
    hands.stand_all_qualifiers(tournament_tx)
    if tournament.final:
        hands.stand_all(tournament_tx, tournament.final.run)
    tournament.refunded, tournament.cause = tournament_tx.ranking(), cause
    tournament_tx.refund(tournament.refunded)
    _end(tournament_tx, Stage.REFUNDED)


def _end(tournament_tx: TournamentTransaction, stage: Stage) -> None:
    stage_before = tournament_tx.tournament.stage
    tournament_tx.enter_stage(stage)
    tournament_tx.tournament.ended_at = tournament_tx.now
    tournament_tx.rows.save(ended := tournament_tx.tournament)  # the channel is free for the next
    if ended.plan.weekly and ended.cause not in (Cause.CANCELLED, Cause.CUT_OFF):
        # One that was called off before it began keeps its date. One that began early does not.
        began = stage_before is not Stage.SIGN_UP or ended.cause is Cause.TOO_FEW
        after = ended.starts_at + (_HALF_A_WEEK if began else -_HALF_A_WEEK)
        _open_next_week(tournament_tx, max(tournament_tx.now, after))


def _open_next_week(tournament_tx: TournamentTransaction, after: float) -> None:
    ended, zone = tournament_tx.tournament, tournament_tx.bank.settings.time_zone
    clock = ended.plan.weekly_time
    following = Tournament(
        tournament_tx.tx.store.tables.take_round_number(),
        ended.server_id,
        ended.channel_id,
        ended.host,
        ended.plan,
        clock.next_after(after, zone) if clock else weekly_after(ended.starts_at, after, zone),
        ended.language,
        ticked_at=tournament_tx.now,
        opened_at=tournament_tx.now,
        followers=ended.followers,
    )
    tournament_tx.tx.save(TournamentTransaction(tournament_tx.tx, following))
