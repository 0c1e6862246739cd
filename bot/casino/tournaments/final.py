"""This module runs the final table, where players bet in turn and the first seat rotates."""

from collections.abc import Callable

from bot.casino.tournaments import ending, hands
from bot.casino.tournaments.calling import places_outside_the_final
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.game.round import Phase
from bot.model.accounts import Person
from bot.model.refusal import Outdated, Refusal
from bot.model.tournaments.tournament import LEAST_BET, Final, HandSeries, Stage


def gather(tournament_tx: TournamentTransaction, finalists: list[int]) -> None:
    """Seat the finalists. A tournament waits for them to arrive, and a duel starts at once."""
    if not finalists:
        ending.refund_without_a_winner(tournament_tx)
        return
    is_duel = tournament_tx.tournament.is_duel
    tournament_tx.tournament.final = Final(
        hands.new_run(tournament_tx, finalists),
        away=[] if is_duel else list(finalists),
        last_played=dict.fromkeys(finalists, 0),
    )
    tournament_tx.enter_stage(Stage.FINAL if is_duel else Stage.ARRIVAL)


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
    final, account = _present_finalist(tournament_tx, person)
    waiting, final.last_played[account] = _waiting_for(final), len(final.run.rounds) + 1
    work(final.run, account)
    _carry_on(tournament_tx, final, same_wait=waiting is Phase.INSURANCE)


def bet(tournament_tx: TournamentTransaction, person: Person, number: int, typed: str) -> None:
    def work(run: HandSeries, account: int) -> None:
        check_may_bet(tournament_tx, person, number)
        hands.bet(run, account, typed)

    act(tournament_tx, person, work)


def check_may_bet(tournament_tx: TournamentTransaction, person: Person, number: int) -> int:
    """Refuse a finalist who may not bet now, or else return the most that they can bet."""
    final, account = _present_finalist(tournament_tx, person)
    if number != final.run.upcoming.number or account in final.run.upcoming.bets:
        raise Outdated(
            "Your bet on this hand is already placed. Use the buttons that the table shows now."
        )
    if account != final.to_bet:
        raise Refusal("It isn't your turn to bet. Please wait until the table names you.")
    return final.run.most_bet(account)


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
    if final is None or account.id not in final.run.stacks:
        places = places_outside_the_final(tournament_tx.bank, tournament_tx.tournament)
        if (place := places[account.id]) is None:
            raise Refusal(
                "You played no hand in the qualifier, so you are not in the final. You can still "
                "watch it."
            )
        raise Refusal(
            "You finished the qualifier in place {place}, which did not reach the final. You can "
            "still watch it.",
            place=place,
        )
    if account.id in final.out:
        raise Refusal("You are out, because you can't afford the minimum bet. You can still watch.")
    return final, account.id


def _present_finalist(tournament_tx: TournamentTransaction, person: Person) -> tuple[Final, int]:
    final, account = _finalist(tournament_tx, person)
    if account in final.away:
        raise Refusal(
            "You didn't answer in time, so the bot is playing for you. Press **I'm back** to play "
            "again."
        )
    return final, account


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
