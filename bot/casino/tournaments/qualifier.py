"""This module runs the qualifier, where each entrant plays privately within a time limit."""

from collections.abc import Callable

from bot.casino.tournaments import final, hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.model.accounts import Person
from bot.model.refusal import Outdated
from bot.model.tournaments.tournament import (
    FINALISTS,
    MOST_BET,
    MOST_ENTRANTS,
    TICK_SECONDS,
    HandSeries,
    QualifierView,
    Stage,
)

_SLACK_SECONDS = 1
_REDRAW_SECONDS = 120  # which brings back a deleted message, and its Play button


def act(
    tournament_tx: TournamentTransaction,
    person: Person,
    work: Callable[[HandSeries, int], None] | None = None,
) -> QualifierView:
    tournament_tx.require(Stage.QUALIFIER)
    account, entrant = tournament_tx.entrant(person)
    entrant.run = entrant.run or hands.new_run(tournament_tx, [account.id])
    if work:
        work(entrant.run, account.id)
    tournament_tx.save_entrant(entrant)
    place = tournament_tx.ranking().index(account.id) + 1
    return QualifierView(tournament_tx.tournament, entrant, account.name, place)


def bet(
    tournament_tx: TournamentTransaction, person: Person, number: int, typed: str
) -> QualifierView:
    def work(run: HandSeries, account: int) -> None:
        if (
            run.running
            or number != run.upcoming.number
            or len(run.rounds) >= tournament_tx.plan.hands
        ):
            raise Outdated(
                "This hand is already dealt. Press **Play** on the tournament's message to "
                "continue."
            )
        hands.bet(run, account, typed)
        hands.deal(tournament_tx, run)

    return act(tournament_tx, person, work)


def most_bet(tournament_tx: TournamentTransaction, person: Person) -> int:
    account, entrant = tournament_tx.entrant(person)
    return entrant.run.most_bet(account.id) if entrant.run else MOST_BET


def tick(tournament_tx: TournamentTransaction) -> None:
    """Make up for lost time, and close the qualifier when time is up or everyone is done.

    Ticks come only while the bot can hear the players, so a gap is time that they lost.
    """
    tournament = tournament_tx.tournament
    lost = tournament_tx.now - tournament.ticked_at - TICK_SECONDS
    redraw = tournament_tx.now // _REDRAW_SECONDS != tournament.ticked_at // _REDRAW_SECONDS
    if lost > _SLACK_SECONDS:
        tournament.ends_at, redraw = tournament.ends_at + lost, True
    tournament.ticked_at = tournament_tx.now
    entrants, done = tournament_tx.counts()
    if tournament_tx.now >= tournament.ends_at or done == entrants:
        _close(tournament_tx)
    if redraw or tournament.stage is not Stage.QUALIFIER:
        tournament_tx.tx.save(tournament_tx)
    else:
        tournament_tx.rows.save(tournament)


def _close(tournament_tx: TournamentTransaction) -> None:
    hands.stand_all_qualifiers(tournament_tx)
    ranked = tournament_tx.rows.ranked(tournament_tx.tournament.id, MOST_ENTRANTS)
    played = [entrant.account for entrant in ranked if entrant.has_bet and not entrant.dropped]
    final.gather(tournament_tx, played[:FINALISTS])
