"""Each entrant's own hands, played privately within a window."""

from collections.abc import Callable

from bot.casino.tables.presses import Press
from bot.casino.tournaments import final, hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.model.accounts import Person
from bot.model.refusal import Outdated
from bot.model.tournament import FINALISTS, QualifierView, Run, Stage

TICK_SECONDS, _SLACK_SECONDS = 10, 1
_REDRAW_SECONDS = 120  # which brings back a deleted message, and its Play button


def sit_down(
    at: TournamentTransaction, person: Person, work: Callable[[Run, int], None] | None = None
) -> QualifierView:
    at.require(Stage.QUALIFIER)
    account, entrant = at.entrant(person)
    entrant.run = entrant.run or hands.new_run(at, [account.id])
    if work:
        work(entrant.run, account.id)
    at.save_entrant(entrant)
    place = at.ranking().index(account.id) + 1 if entrant.is_done(at.plan.hands) else None
    return QualifierView(at.tournament, entrant, account.name, place)


def act(at: TournamentTransaction, press: Press, work: Callable[[Run, int], None]) -> QualifierView:
    def once(run: Run, account: int) -> None:
        hands.note_press(run, account, press)
        work(run, account)

    return sit_down(at, press.person, once)


def bet(at: TournamentTransaction, press: Press, number: int, typed: str) -> QualifierView:
    def work(run: Run, account: int) -> None:
        if run.running or number != run.upcoming.number or len(run.rounds) >= at.plan.hands:
            raise Outdated("That hand has been dealt. Go on from the tournament's message.")
        hands.bet(run, account, typed)
        hands.deal(at, run)

    return act(at, press, work)


def tick(at: TournamentTransaction) -> None:
    """Ticks come only while the bot can hear the players, so a gap is time that they lost."""
    tournament = at.tournament
    if (lost := at.now - tournament.ticked_at - TICK_SECONDS) > _SLACK_SECONDS:
        tournament.ends_at += lost
        at.across.note_changed(tournament)
    if at.now // _REDRAW_SECONDS != tournament.ticked_at // _REDRAW_SECONDS:
        at.across.note_changed(tournament)
    tournament.ticked_at = at.now
    entrants, done = at.rows.counts(tournament.id)
    if at.now >= tournament.ends_at or done == entrants:
        _close(at)
    else:
        at.rows.save(tournament)


def _close(at: TournamentTransaction) -> None:
    hands.stand_all_qualifiers(at)
    best = at.rows.ranked(at.tournament.id, FINALISTS)
    final.gather(at, [entrant.account for entrant in best if not entrant.dropped])
