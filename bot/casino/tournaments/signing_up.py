"""Creating a tournament, entering it, and starting or cancelling it."""

from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.casino.tournaments import ending, final
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.i18n.message import Message
from bot.i18n.values import Chips, Moment
from bot.model.accounts import Kind, Movement, Person
from bot.model.actions import Act
from bot.model.claims import old_enough_at
from bot.model.refusal import Refusal
from bot.model.tournament import FINALISTS, MOST_ENTRANTS, Cause, Entrant, Plan, Stage, Tournament

NONE_HERE = Message("There is no tournament in this channel.")
_GRACE_SECONDS = 120


def create(
    across: MultiTableTransaction, host: Person, channel_id: int, plan: Plan, starts_in: float
) -> Tournament:
    bank = across.bank(host.server_id)
    if across.store.tournaments.live_in(channel_id):
        raise Refusal("This channel already has a tournament. `/tournament show` brings it down.")
    number, account = across.store.tables.take_round_number(), bank.open_account(host).id
    tournament = Tournament(
        number, host.server_id, channel_id, account, plan, bank.now + starts_in, host.language
    )
    TournamentTransaction(across, tournament).save()
    bank.record(
        Act.TOURNAMENT,
        host,
        channel=channel_id,
        chips=plan.buy_in,
        added=plan.added_prize,
        weekly=plan.weekly,
    )
    return tournament


def cancel(across: MultiTableTransaction, staff: Person, channel_id: int) -> int:
    """Returns how many were refunded."""
    if (tournament := across.store.tournaments.live_in(channel_id)) is None:
        raise Refusal(NONE_HERE)
    at = TournamentTransaction(across, tournament)
    entrants, _ = at.rows.counts(tournament.id)
    ending.refund(at, Cause.CANCELLED)
    at.bank.record(Act.TOURNAMENT_CANCELLED, staff, channel=channel_id)
    return entrants


def enter(at: TournamentTransaction, person: Person) -> int:
    """Returns the buy-in."""
    _require_sign_up(at)
    account, buy_in = at.bank.open_account(person), at.plan.buy_in
    if at.rows.entrant(at.tournament.id, account.id):
        raise Refusal("You have already entered.")
    if refusal := account.barred(at.now):
        raise refusal
    if at.now < (opens := old_enough_at(person.user_id, at.bank.settings)):
        raise Refusal(
            "Your Discord account is too new for tournaments here. They open {when}.",
            when=Moment(opens),
        )
    if account.chips < buy_in:
        raise Refusal(
            "The buy-in is {price}, and you have {balance}.",
            price=Chips(buy_in),
            balance=account.chips,
        )
    if at.rows.counts(at.tournament.id)[0] >= MOST_ENTRANTS:
        raise Refusal("This tournament is full.")
    if buy_in:
        at.bank.post(account, Movement(Kind.BUY_IN, -buy_in))
        at.bank.owe_receipt(account.id, account.id)
    at.save_entrant(Entrant(account.id))
    return buy_in


def withdraw(at: TournamentTransaction, person: Person) -> int:
    """Returns what went back."""
    _require_sign_up(at)
    account, _ = at.entrant(person)
    at.refund([account.id])
    return at.plan.buy_in


def start_early(at: TournamentTransaction, person: Person, *, is_admin: bool) -> None:
    _require_sign_up(at)
    account = at.bank.find(person.user_id)
    if not is_admin and (account is None or account.id != at.tournament.host):
        raise Refusal("Only its host or an admin can start the tournament early.")
    if at.rows.counts(at.tournament.id)[0] < 2:
        raise Refusal("A tournament needs at least two entrants.")
    at.bank.record(Act.TOURNAMENT_STARTED, person, channel=at.tournament.channel_id)
    _start(at)


def time_out(at: TournamentTransaction, back_at: float) -> None:
    """`back_at` is when the bot last came back from being unable to take entries."""
    tournament = at.tournament
    if back_at + _GRACE_SECONDS > at.now:
        tournament.ends_at = back_at + _GRACE_SECONDS
        tournament.step += 1
        at.save()
    else:
        _start(at)


def _require_sign_up(at: TournamentTransaction) -> None:
    if at.tournament.stage is not Stage.SIGN_UP:
        raise Refusal("The tournament has already started.")


def _start(at: TournamentTransaction) -> None:
    players = at.ranking()
    if len(players) < 2:
        ending.refund(at, Cause.TOO_FEW)
    elif len(players) <= FINALISTS:
        final.gather(at, players)
    else:
        at.tournament.ends_at, at.tournament.ticked_at = at.now + 60 * at.plan.minutes, at.now
        at.enter_stage(Stage.QUALIFIER)
        at.save()
