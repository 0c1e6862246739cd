"""This module lets people create, enter, start and cancel a tournament."""

from bot.casino.tournaments import ending, final
from bot.casino.tournaments.damage import discard_damaged
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.i18n.values import Chips, Moment
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.claims import old_enough_at
from bot.model.live import Cause
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import (
    FINALISTS,
    LEAST_NOTICE_SECONDS,
    MOST_ENTRANTS,
    Stage,
    Tournament,
    TournamentPlan,
)

_SLACK_SECONDS = 3


def create(
    tx: Transaction, host: Person, channel_id: int, plan: TournamentPlan, starts_in: float
) -> TournamentTransaction:
    """Open the sign-up. A plan with a weekly time starts then, and not in `starts_in` seconds."""
    bank = tx.bank(host.server_id)
    if tx.store.tournaments.live_in(channel_id):
        raise Refusal(
            "This channel already has a tournament. Use `/tournament show` to repost it here, or "
            "create yours in another channel."
        )
    number, account = tx.store.tables.take_round_number(), bank.open_account(host).id
    clock, now = plan.weekly_time, bank.now
    starts_at = clock.next_after(now, bank.settings.time_zone) if clock else now + starts_in
    tournament = Tournament(
        number,
        host.server_id,
        channel_id,
        account,
        plan,
        starts_at,
        host.language,
        ticked_at=now,
        opened_at=now,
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
        entrants = sum(damaged)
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
    tournament_tx.enter(account)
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


def time_out(tournament_tx: TournamentTransaction) -> None:
    """End a wait of the sign-up: for an answer, for the start, or to remind the entrants."""
    tournament, now = tournament_tx.tournament, tournament_tx.now
    if tournament.is_duel:
        ending.refund(tournament_tx, Cause.UNANSWERED)
    elif tournament.reminded:
        start(tournament_tx)
    else:
        tournament.ticked_at, tournament.reminded = (
            now,
            now >= tournament.remind_at - _SLACK_SECONDS,
        )
        tournament.step += 1
        if now > tournament.remind_at + _SLACK_SECONDS:  # the bot was down
            tournament.ends_at = now + LEAST_NOTICE_SECONDS


def follow(tournament_tx: TournamentTransaction, person: Person) -> bool:
    """Have a person reminded of a weekly series. Return False if they had already asked."""
    account, followers = tournament_tx.bank.open_account(person), tournament_tx.tournament.followers
    if account.id in followers:
        return False  # even on a break, as the answer is their way to stop
    if refusal := account.barred(tournament_tx.now):
        raise refusal
    if len(followers) >= MOST_ENTRANTS:
        raise Refusal(
            "The list for weekly reminders is full. If you enter the tournament, the bot still "
            "mentions you before it starts."
        )
    followers.append(account.id)
    return True


def stop_following(tx: Transaction, person: Person, channel_id: int) -> None:
    account, tournament = (
        tx.bank(person.server_id).find(person.user_id),
        tx.store.tournaments.live_in(channel_id),
    )
    if account and tournament and account.id in tournament.followers:
        tournament.followers.remove(account.id)
        tx.store.tournaments.save(tournament)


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
