"""Paying a tournament out or refunding it, and opening next week's."""

from itertools import groupby

from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.tournaments import hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.model.accounts import Kind
from bot.model.calendar import weekly_after
from bot.model.tournament import Cause, Final, Placing, Stage, Tournament, share_out, shares_for


def pay_out(at: TournamentTransaction, final: Final) -> None:
    """By who lasted longest, and then by stack. Whoever dropped out wins nothing."""
    stacks, dropped = final.run.stacks, at.dropped()

    def result(account: int) -> tuple[int, int]:
        return final.out.get(account, at.plan.hands + 1), stacks[account]

    ranked = sorted((a for a in stacks if a not in dropped), key=result, reverse=True)
    if not ranked:
        refund(at, Cause.TOO_FEW)
        return
    entrants, _ = at.rows.counts(at.tournament.id)
    results = [result(account) for account in ranked]
    tied = [len(list(equal)) for _, equal in groupby(results)]
    shares = share_out(at.plan.pool(entrants), shares_for(entrants), tied)
    prizes = dict(zip(ranked, shares, strict=True))
    at.pay(Kind.PRIZE, prizes)
    for account, prize in prizes.items():
        entrant = at.rows.entrant(at.tournament.id, account)
        assert entrant is not None
        entrant.place, entrant.prize = results.index(result(account)) + 1, prize
        at.save_entrant(entrant)
        at.tournament.placings.append(Placing(entrant.place, account, stacks[account], prize))
    _end(at, Stage.OVER)


def refund(at: TournamentTransaction, cause: Cause) -> None:
    """Hands in play are finished, so that they can be verified."""
    hands.stand_all_qualifiers(at)
    if final := at.tournament.final:
        hands.stand_all(at, final.run)
    at.refund(at.ranking())
    at.tournament.cause = cause
    _end(at, Stage.REFUNDED)


def refund_all(across: MultiTableTransaction, server_id: int, cause: Cause) -> None:
    for tournament in across.store.tournaments.live_of(server_id):
        refund(TournamentTransaction(across, tournament), cause)


def _end(at: TournamentTransaction, stage: Stage) -> None:
    stage_before = at.tournament.stage
    at.enter_stage(stage)
    at.save()
    ended = at.tournament
    if ended.plan.weekly and ended.cause not in (Cause.CANCELLED, Cause.CUT_OFF):
        # One that was called off before it began keeps its date. One that began early does not.
        not_before = at.now if stage_before is Stage.SIGN_UP else max(at.now, ended.starts_at)
        following = Tournament(
            at.across.store.tables.take_round_number(),
            ended.server_id,
            ended.channel_id,
            ended.host,
            ended.plan,
            weekly_after(ended.starts_at, not_before, at.bank.settings.time_zone),
            ended.language,
        )
        TournamentTransaction(at.across, following).save()
