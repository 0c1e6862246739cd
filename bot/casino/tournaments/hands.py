"""This module plays hands from tournament stacks, alone or at the final table."""

from bot.casino.table_transaction import commit_to_a_round
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.game import Action
from bot.game.round import Phase, Round
from bot.game.seat import Seat
from bot.game.shoe import Shoe
from bot.i18n.message import Message
from bot.model.amounts import read_amount
from bot.model.refusal import Outdated, Refusal
from bot.model.tables.parts import DealtRound
from bot.model.tournaments.tournament import LEAST_BET, MOST_BET, STACK, HandSeries

MOVED_ON = Message(
    "The hand changed just before you pressed, so your move was not made. Look at the newest "
    "screen, and choose again."
)


def new_run(tournament_tx: TournamentTransaction, accounts: list[int]) -> HandSeries:
    return HandSeries(dict.fromkeys(accounts, STACK), commit_to_a_round(tournament_tx.tx.store))


def bet(run: HandSeries, account: int, typed: str) -> None:
    most = run.most_bet(account)
    chips = read_amount(typed, balance=run.stacks[account], limit=MOST_BET, least=LEAST_BET)
    if not LEAST_BET <= chips <= most:
        raise Refusal("Enter a bet from {least} to {most}.", least=LEAST_BET, most=most)
    run.stacks[account] -= chips
    run.upcoming.bets[account] = chips


def deal(tournament_tx: TournamentTransaction, run: HandSeries) -> None:
    upcoming, plan = run.upcoming, tournament_tx.plan
    shoe = tournament_tx.tx.shoe(upcoming.secret, plan.rules.decks)
    game = Round.deal(plan.rules, upcoming.bets, shoe, spare_chips=run.stacks)
    run.deal = DealtRound(
        upcoming.number, upcoming.secret, [], plan.turn_seconds, game, hints=False
    )
    run.upcoming = commit_to_a_round(tournament_tx.tx.store)
    _pay_if_over(tournament_tx, run, run.deal)


def move(
    tournament_tx: TournamentTransaction,
    run: HandSeries,
    account: int,
    number: int,
    turn: int,
    action: Action,
) -> None:
    current, seat = _seat_to_act(run, account, number, Phase.PLAY)
    game = current.round
    if turn != len(game.moves):
        raise Outdated(MOVED_ON)
    if action not in game.actions_of(seat):
        raise Refusal("You can't make this move with your cards. Choose another move.")
    could_raise = run.stacks[account] >= seat.bet
    if action.costs_a_bet:
        _stake(run, account, seat.bet)
    game.play(action, _shoe(tournament_tx, current), could_raise=could_raise)
    _pay_if_over(tournament_tx, run, current)


def insure(
    tournament_tx: TournamentTransaction, run: HandSeries, account: int, number: int, take: bool
) -> None:
    current, seat = _seat_to_act(run, account, number, Phase.INSURANCE)
    if take and not current.round.offers_even_money(seat):
        _stake(run, account, seat.insurance_price)
    current.round.insure(account, take, _shoe(tournament_tx, current))
    _pay_if_over(tournament_tx, run, current)


def answer_for(tournament_tx: TournamentTransaction, run: HandSeries, seat: Seat) -> None:
    """Decline insurance, or stand, for a player who is silent."""
    assert run.deal is not None
    game, shoe = run.deal.round, _shoe(tournament_tx, run.deal)
    if game.phase is Phase.INSURANCE:
        game.insure(seat.player, False, shoe)
    else:
        game.time_out(shoe)
    _pay_if_over(tournament_tx, run, run.deal)


def stand_all(tournament_tx: TournamentTransaction, run: HandSeries) -> None:
    if current := run.running:
        current.round.stand_all(_shoe(tournament_tx, current))
        _pay_if_over(tournament_tx, run, current)


def stand_all_qualifiers(tournament_tx: TournamentTransaction) -> None:
    for entrant in tournament_tx.rows.in_a_hand(tournament_tx.tournament.id):
        assert entrant.run is not None
        stand_all(tournament_tx, entrant.run)
        tournament_tx.save_entrant(entrant)


def _seat_to_act(
    run: HandSeries, account: int, number: int, phase: Phase
) -> tuple[DealtRound, Seat]:
    current = run.running
    if current is None or (current.number, current.round.phase) != (number, phase):
        raise Outdated(MOVED_ON)
    seat = current.round.seat_of(account)
    if seat is None or seat not in current.round.to_act:
        raise Refusal("It isn't your turn. Please wait until the table names you.")
    return current, seat


def _stake(run: HandSeries, account: int, chips: int) -> None:
    if run.stacks[account] < chips:
        raise Refusal(
            "This move costs {price} more, and you have only {stack}. Choose another move.",
            price=chips,
            stack=run.stacks[account],
        )
    run.stacks[account] -= chips


def _shoe(tournament_tx: TournamentTransaction, current: DealtRound) -> Shoe:
    return tournament_tx.tx.shoe(current.secret, tournament_tx.plan.rules.decks)


def _pay_if_over(
    tournament_tx: TournamentTransaction, run: HandSeries, current: DealtRound
) -> None:
    if current.round.over:
        for seat in current.round.seats:
            run.stacks[seat.player] += seat.payout
        current.settled_at = tournament_tx.now
        run.rounds.append(current.number)
        tournament_tx.tx.store.tables.record_round(tournament_tx.tournament.server_id, current)
