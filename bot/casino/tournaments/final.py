"""This module runs the final table, where players bet in turn and the first seat rotates."""

from collections.abc import Callable

from bot.casino.tournaments import ending, hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.game.round import Phase
from bot.model.accounts import Person
from bot.model.live import Cause
from bot.model.refusal import Outdated, Refusal
from bot.model.tournaments.tournament import LEAST_BET, Final, HandSeries, Stage


def gather(tournament_tx: TournamentTransaction, finalists: list[int]) -> None:
    if not finalists:
        ending.refund(tournament_tx, Cause.TOO_FEW)
        return
    tournament_tx.tournament.final = Final(
        hands.new_run(tournament_tx, finalists), away=list(finalists)
    )
    tournament_tx.enter_stage(Stage.ARRIVAL)


def arrive(tournament_tx: TournamentTransaction, person: Person) -> None:
    """Mark a finalist as present, for the start of the final or after being away."""
    tournament_tx.require(Stage.ARRIVAL, Stage.FINAL)
    final, account = _finalist(tournament_tx, person)
    if account not in final.away:
        raise Refusal("You're already at the table. Please wait for your turn.")
    final.away.remove(account)
    if tournament_tx.tournament.stage is Stage.ARRIVAL and not final.away:
        time_out(tournament_tx)


def act(
    tournament_tx: TournamentTransaction, person: Person, work: Callable[[HandSeries, int], None]
) -> None:
    """Apply a finalist's move, insurance answer or bet, and play on."""
    tournament_tx.require(Stage.FINAL)
    final, account = _finalist(tournament_tx, person)
    waiting = _waiting_for(final)
    work(final.run, account)
    _carry_on(tournament_tx, final, same_wait=waiting is Phase.INSURANCE)


def bet(tournament_tx: TournamentTransaction, person: Person, number: int, typed: str) -> None:
    def work(run: HandSeries, account: int) -> None:
        check_may_bet(tournament_tx, person, number)
        hands.bet(run, account, typed)

    act(tournament_tx, person, work)


def check_may_bet(tournament_tx: TournamentTransaction, person: Person, number: int) -> None:
    final, account = _finalist(tournament_tx, person)
    if number != final.run.upcoming.number or account in final.run.upcoming.bets:
        raise Outdated(
            "Your bet on this hand is already placed. Use the buttons that the table shows now."
        )
    if account != final.to_bet:
        raise Refusal("It isn't your turn to bet. Please wait until the table names you.")


def stop_waiting_for(tournament_tx: TournamentTransaction, account: int) -> None:
    final = tournament_tx.tournament.final
    if tournament_tx.tournament.stage is Stage.FINAL and final and account in final.to_act:
        _carry_on(tournament_tx, final, same_wait=_waiting_for(final) is Phase.INSURANCE)


def time_out(tournament_tx: TournamentTransaction) -> None:
    final = tournament_tx.tournament.final
    assert final is not None
    run = final.run
    if tournament_tx.tournament.stage is Stage.ARRIVAL:
        tournament_tx.enter_stage(Stage.FINAL)
    elif final.to_act:
        final.away += final.to_act
    else:
        run.deal = None
        seats = list(run.stacks)
        final.first = (seats.index(final.seated[0]) + 1) % len(seats)
    if run.deal is None and not run.upcoming.bets and _is_decided(tournament_tx, final):
        ending.pay_out(tournament_tx, final)
    else:
        _carry_on(tournament_tx, final)


def _finalist(tournament_tx: TournamentTransaction, person: Person) -> tuple[Final, int]:
    final, (account, _) = tournament_tx.tournament.final, tournament_tx.entrant(person)
    if final is None or account.id not in final.seated:
        raise Refusal("You aren't playing in this final, but you can watch it.")
    return final, account.id


def _waiting_for(final: Final) -> Phase | None:
    return final.run.deal.round.phase if final.run.deal else None


def _is_decided(tournament_tx: TournamentTransaction, final: Final) -> bool:
    run, dropped = final.run, tournament_tx.dropped()
    for account in final.seated:
        if account in dropped or run.stacks[account] < LEAST_BET:
            final.out[account] = len(run.rounds)
    return len(run.rounds) >= tournament_tx.plan.hands or len(final.seated) < 2


def _carry_on(
    tournament_tx: TournamentTransaction, final: Final, *, same_wait: bool = False
) -> None:
    """Play for whoever is away, up to the next decision of someone who is not."""
    run, absent = final.run, {*final.away, *tournament_tx.dropped()}
    while (account := final.to_bet) in absent:
        assert account is not None
        hands.bet(run, account, "min")
    if run.deal is None and final.to_bet is None:
        hands.deal(tournament_tx, run)
    while run.running and (seats := [s for s in run.running.round.to_act if s.player in absent]):
        hands.answer_for(tournament_tx, run, seats[0])
    if not (same_wait and _waiting_for(final) is Phase.INSURANCE):
        tournament_tx.tournament.step += 1
