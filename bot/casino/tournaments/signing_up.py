"""This module lets people create, enter, start and cancel a tournament."""

from bot.casino.tournaments import ending, final
from bot.casino.tournaments.damage import discard_damaged
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.i18n.values import Chips, Moment
from bot.model.accounts import Kind, Movement, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.claims import old_enough_at
from bot.model.live import Cause
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import (
    FINALISTS,
    MOST_ENTRANTS,
    Entrant,
    Stage,
    Tournament,
    TournamentPlan,
)


def create(
    tx: Transaction, host: Person, channel_id: int, plan: TournamentPlan, starts_in: float
) -> TournamentTransaction:
    bank = tx.bank(host.server_id)
    if tx.store.tournaments.live_in(channel_id):
        raise Refusal(
            "This channel already has a tournament. Use `/tournament show` to repost it here, or "
            "create yours in another channel."
        )
    number, account = tx.store.tables.take_round_number(), bank.open_account(host).id
    tournament = Tournament(
        number, host.server_id, channel_id, account, plan, bank.now + starts_in, host.language
    )
    bank.record(
        AuditKind.TOURNAMENT,
        host,
        channel=channel_id,
        chips=plan.buy_in,
        added=plan.added_prize,
        weekly=plan.weekly,
    )
    return TournamentTransaction(tx, tournament)


def in_channel(tx: Transaction, channel_id: int) -> TournamentTransaction:
    if (tournament := tx.store.tournaments.live_in(channel_id)) is None:
        raise Refusal(
            "There is no tournament in this channel. An admin or a moderator can start one with "
            "`/tournament create`."
        )
    return TournamentTransaction(tx, tournament)


def cancel(tx: Transaction, staff: Person, channel_id: int) -> int:
    """Cancel the channel's tournament, and return how many entrants were refunded."""
    if damaged := discard_damaged(tx, staff.server_id, channel_id):
        (entrants,) = damaged
    else:
        tournament_tx = in_channel(tx, channel_id)
        entrants, _ = tournament_tx.counts()
        ending.refund(tournament_tx, Cause.CANCELLED)
        tx.save(tournament_tx)
    tx.bank(staff.server_id).record(AuditKind.TOURNAMENT_CANCELLED, staff, channel=channel_id)
    return entrants


def enter(tournament_tx: TournamentTransaction, person: Person) -> int:
    """Enter a person in the tournament, and return the buy-in that they paid."""
    _require_sign_up(tournament_tx)
    account, buy_in = tournament_tx.bank.open_account(person), tournament_tx.plan.buy_in
    if tournament_tx.entry_of(account.id):
        raise Refusal(
            "You have already entered. The bot will mention you when the tournament starts."
        )
    if refusal := account.barred(tournament_tx.now):
        raise refusal
    if tournament_tx.now < (opens := old_enough_at(person.user_id, tournament_tx.bank.settings)):
        raise Refusal(
            "Your Discord account is too new for tournaments in this server. You can enter them "
            "{when}.",
            when=Moment(opens),
        )
    if account.chips < buy_in:
        raise Refusal(
            "The entry fee is {price}, and you have only {balance}. Use `/daily` to see if you "
            "can get more.",
            price=Chips(buy_in),
            balance=account.chips,
        )
    if tournament_tx.counts()[0] >= MOST_ENTRANTS:
        raise Refusal("This tournament is full. Try again later, in case someone withdraws.")
    if buy_in:
        tournament_tx.bank.post(
            account, Movement(Kind.BUY_IN, -buy_in, buy_in, tournament_tx.tournament.id)
        )
        tournament_tx.bank.owe_receipt(account.id, account.id)
    tournament_tx.save_entrant(Entrant(account.id, held=buy_in))
    return buy_in


def withdraw(tournament_tx: TournamentTransaction, person: Person) -> int:
    """Take a person out during sign-up, and return the buy-in that went back."""
    _require_sign_up(tournament_tx)
    account, _ = tournament_tx.entrant(person)
    tournament_tx.refund([account.id])
    return tournament_tx.plan.buy_in


def start_early(tournament_tx: TournamentTransaction, person: Person, *, is_admin: bool) -> None:
    _require_sign_up(tournament_tx)
    account = tournament_tx.bank.find(person.user_id)
    if not is_admin and (account is None or account.id != tournament_tx.tournament.host):
        raise Refusal(
            "Only the host or an admin can start the tournament early. It will start by itself at "
            "the time shown."
        )
    if tournament_tx.counts()[0] < 2:
        raise Refusal(
            "A tournament needs at least two players. Wait until more people press **Enter**."
        )
    tournament_tx.bank.record(
        AuditKind.TOURNAMENT_STARTED, person, channel=tournament_tx.tournament.channel_id
    )
    start(tournament_tx)


def _require_sign_up(tournament_tx: TournamentTransaction) -> None:
    if tournament_tx.tournament.stage is not Stage.SIGN_UP:
        raise Refusal(
            "The tournament has already started, so nobody can enter or withdraw. Use "
            "`/tournament show` to see it."
        )


def start(tournament_tx: TournamentTransaction) -> None:
    players = tournament_tx.ranking()
    if len(players) < 2:
        ending.refund(tournament_tx, Cause.TOO_FEW)
    elif len(players) <= FINALISTS:
        final.gather(tournament_tx, players)
    else:
        tournament_tx.tournament.ticked_at = tournament_tx.now
        tournament_tx.tournament.ends_at = tournament_tx.now + 60 * tournament_tx.plan.minutes
        tournament_tx.enter_stage(Stage.QUALIFIER)
