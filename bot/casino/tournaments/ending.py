"""This module pays a tournament out or refunds it, and opens next week's."""

from itertools import groupby

from bot.casino.tournaments import hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.model.accounts import Kind
from bot.model.calendar import weekly_after
from bot.model.live import Cause
from bot.model.tournaments.tournament import (
    Final,
    Placing,
    Stage,
    Tournament,
    share_out,
    shares_for,
)


def pay_out(tournament_tx: TournamentTransaction, final: Final) -> None:
    """Pay the prizes by who lasted longest, and then by stack. Whoever dropped out wins nothing."""
    stacks, dropped = final.run.stacks, tournament_tx.dropped()

    def result(account: int) -> tuple[int, int]:
        return final.out.get(account, tournament_tx.plan.hands + 1), stacks[account]

    ranked = sorted((a for a in stacks if a not in dropped), key=result, reverse=True)
    if not ranked:
        refund(tournament_tx, Cause.TOO_FEW)
        return
    entrants, _ = tournament_tx.counts()
    results = [result(account) for account in ranked]
    tied = [len(list(equal)) for _, equal in groupby(results)]
    shares = share_out(tournament_tx.plan.pool(entrants), shares_for(entrants), tied)
    prizes = dict(zip(ranked, shares, strict=True))
    tournament_tx.pay(Kind.PRIZE, dict.fromkeys(tournament_tx.ranking(), 0) | prizes)
    for account, prize in prizes.items():
        entrant = tournament_tx.entry_of(account)
        assert entrant is not None
        entrant.place, entrant.prize = results.index(result(account)) + 1, prize
        tournament_tx.save_entrant(entrant)
        tournament_tx.tournament.placings.append(
            Placing(entrant.place, account, stacks[account], prize)
        )
    _end(tournament_tx, Stage.OVER)


def refund(tournament_tx: TournamentTransaction, cause: Cause) -> None:
    """Refund the buy-ins. Hands in play are finished first, so that they can be verified."""
    hands.stand_all_qualifiers(tournament_tx)
    if final := tournament_tx.tournament.final:
        hands.stand_all(tournament_tx, final.run)
    tournament_tx.refund(tournament_tx.ranking())
    tournament_tx.tournament.cause = cause
    _end(tournament_tx, Stage.REFUNDED)


def _end(tournament_tx: TournamentTransaction, stage: Stage) -> None:
    stage_before = tournament_tx.tournament.stage
    tournament_tx.enter_stage(stage)
    tournament_tx.rows.save(ended := tournament_tx.tournament)  # the channel is free for the next
    if ended.plan.weekly and ended.cause not in (Cause.CANCELLED, Cause.CUT_OFF):
        # One that was called off before it began keeps its date. One that began early does not.
        began = stage_before is not Stage.SIGN_UP or ended.cause is Cause.TOO_FEW
        not_before = max(tournament_tx.now, ended.starts_at if began else 0)
        following = Tournament(
            tournament_tx.tx.store.tables.take_round_number(),
            ended.server_id,
            ended.channel_id,
            ended.host,
            ended.plan,
            weekly_after(ended.starts_at, not_before, tournament_tx.bank.settings.time_zone),
            ended.language,
        )
        tournament_tx.tx.save(TournamentTransaction(tournament_tx.tx, following))
