"""This module sends and answers the invitation to a duel. The final's machinery plays it."""

from bot.casino.bank import Bank
from bot.casino.economy import gifts
from bot.casino.tournaments import ending, final
from bot.casino.tournaments.transaction import NOT_YOUR_DUEL, TournamentTransaction
from bot.casino.transaction import Transaction
from bot.i18n.values import Chips, Moment, Name
from bot.model.accounts import Account, Person
from bot.model.amounts import MAX_AMOUNT, read_amount
from bot.model.calendar import HOUR
from bot.model.live import Cause
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import DUEL_HANDS, Stage, Tournament, TournamentPlan

# Of invitations in the last hour that were not accepted, as each one pings somebody.
_MOST_TO_ONE_PERSON, _MOST_IN_ALL = 3, 6
_AFTER_A_NO_SECONDS = 600


def find_opponent(bank: Bank, challenger: Person, opponent: Person) -> Account:
    """Return the account of someone who may be challenged, opening it if they have none."""
    _require_duels(bank)
    if opponent.user_id == challenger.user_id:
        raise Refusal("You can't duel yourself. Choose another member.")
    return bank.open_account_for(opponent)


def known_opponent(bank: Bank, user_id: int) -> Account:
    return _still_here(bank.find(user_id))


def invite(
    tx: Transaction, person: Person, channel_id: int, opponent: Account, typed: str
) -> TournamentTransaction:
    """Open a duel, or return the one that the two already have here, to be shown again."""
    bank = tx.bank(person.server_id)
    _require_duels(bank)
    challenger, settings = bank.open_account(person), bank.settings
    most = gifts.most_to_give(bank, challenger) or MAX_AMOUNT  # so `all` is refused, not free
    stake = read_amount(typed, balance=challenger.chips, limit=most)
    if under_way := _duel_between(bank, challenger.id, opponent.id):
        if under_way.channel_id == channel_id and stake in (0, under_way.plan.buy_in):
            return TournamentTransaction(tx, under_way)
        there = f"<#{under_way.channel_id}>"
        raise Refusal(
            "You and **{who}** already have a duel or an open challenge in {channel}. To see it "
            "again, use `/duel` there without a stake.",
            who=Name(opponent.name),
            channel=there,
        )
    _check_not_flooding(bank, challenger, opponent)
    _check_both(bank, challenger, opponent, stake)
    plan = TournamentPlan(stake, DUEL_HANDS, 0, 0, 0, False, settings.rules, settings.turn_seconds)
    duel = Tournament(
        tx.store.tables.take_round_number(),
        person.server_id,
        channel_id,
        challenger.id,
        plan,
        bank.now,
        person.language,
        announced="",
        opened_at=bank.now,
        opponent=opponent.id,
    )
    tx.store.tournaments.save(duel)
    (duel_tx := TournamentTransaction(tx, duel)).enter(challenger)
    return duel_tx


def accept(duel_tx: TournamentTransaction, person: Person) -> None:
    duel, opponent = duel_tx.tournament, _invited(duel_tx, person)
    _require_duels(duel_tx.bank)
    challenger = duel_tx.tx.store.accounts.by_ids([duel.host])[duel.host]
    _check_own(duel_tx.bank, opponent, duel.plan.buy_in)
    if duel.plan.buy_in:
        gifts.check_stake(duel_tx.bank, opponent, challenger, duel.plan.buy_in, apart_from=duel.id)
    duel_tx.enter(opponent)
    final.gather(duel_tx, [challenger.id, opponent.id])


def decline(duel_tx: TournamentTransaction, person: Person) -> None:
    _invited(duel_tx, person)
    ending.refund(duel_tx, Cause.DECLINED)


def withdraw(duel_tx: TournamentTransaction, person: Person) -> None:
    if _player(duel_tx, person).id != duel_tx.tournament.host:
        raise Refusal("Only the challenger can withdraw. To say no, press **Decline**.")
    duel_tx.require(Stage.SIGN_UP)
    ending.refund(duel_tx, Cause.WITHDRAWN)


def rematch(ended_tx: TournamentTransaction, person: Person) -> TournamentTransaction:
    """Invite the other player to the same stake, or accept if they have just done so."""
    tx, ended, player = ended_tx.tx, ended_tx.tournament, _player(ended_tx, person)
    rival, stake = ended.rival_of(player.id), ended.plan.buy_in
    assert rival is not None
    if other := _duel_between(ended_tx.bank, player.id, rival):
        same_terms = (other.channel_id, other.plan.buy_in) == (ended.channel_id, stake)
        if same_terms and other.opponent == player.id and other.stage is Stage.SIGN_UP:
            accept(duel_tx := TournamentTransaction(tx, other), person)
            return duel_tx
    opponent = _still_here(tx.store.accounts.by_ids([rival]).get(rival))
    return invite(tx, person, ended.channel_id, opponent, str(stake))


def _duel_between(bank: Bank, one: int, other: int) -> Tournament | None:
    rows = bank.store.tournaments
    live = (*rows.live_entered_by(one), *rows.live_entered_by(other))
    return next((duel for duel in live if {duel.host, duel.opponent} == {one, other}), None)


def _require_duels(bank: Bank) -> None:
    if not bank.settings.duels:
        raise Refusal(
            "An admin has turned duels off in this server. To play with friends, use `/blackjack`."
        )


def _still_here(account: Account | None) -> Account:
    if account is None or account.user_id is None:
        raise Refusal("That player has erased their data. Use `/duel` to challenge someone else.")
    return account


def _player(duel_tx: TournamentTransaction, person: Person) -> Account:
    duel, account = duel_tx.tournament, duel_tx.bank.find(person.user_id)
    if account is None or not duel.is_duel or account.id not in (duel.host, duel.opponent):
        raise Refusal(NOT_YOUR_DUEL)
    duel_tx.bank.rename(account, person.name)
    return account


def _invited(duel_tx: TournamentTransaction, person: Person) -> Account:
    account = _player(duel_tx, person)
    duel_tx.require(Stage.SIGN_UP)
    if account.id == duel_tx.tournament.host:
        raise Refusal("You sent this challenge. Wait for an answer, or press **Withdraw**.")
    return account


def _check_own(bank: Bank, account: Account, stake: int) -> None:
    if refusal := account.barred(bank.now):
        raise refusal
    if account.chips < stake:
        raise Refusal(
            "The stake is {stake}, and you have only {balance}. Use `/duel` with a smaller stake, "
            "or with none.",
            stake=Chips(stake),
            balance=account.chips,
        )


def _check_both(bank: Bank, challenger: Account, opponent: Account, stake: int) -> None:
    _check_own(bank, challenger, stake)
    if opponent.barred(bank.now):  # a break or a block is nobody else's business
        raise Refusal(
            "**{who}** can't play a duel right now. Choose another member.", who=Name(opponent.name)
        )
    if opponent.chips < stake:
        raise Refusal(
            "**{who}** has only {balance}. Choose a smaller stake, or leave it out.",
            who=Name(opponent.name),
            balance=Chips(opponent.chips),
        )
    if stake:
        gifts.check_stake(bank, challenger, opponent, stake)


def _check_not_flooding(bank: Bank, challenger: Account, opponent: Account) -> None:
    rows, who = bank.store.tournaments, Name(opponent.name)
    recent = rows.duels_since(bank.server.id, bank.now - HOUR, challenger.id, opponent.id)
    unaccepted = [duel for duel in recent if duel.final is None]
    sent = [duel for duel in unaccepted if duel.host == challenger.id]
    received = [duel for duel in unaccepted if duel.opponent == opponent.id]
    between = [duel for duel in sent if duel.opponent == opponent.id]
    limits = ((between, _MOST_TO_ONE_PERSON), (sent, _MOST_IN_ALL), (received, _MOST_IN_ALL))
    waits = [duels[-most].opened_at + HOUR for duels, most in limits if len(duels) >= most]
    waits += [d.opened_at + _AFTER_A_NO_SECONDS for d in between if d.cause is Cause.DECLINED]
    if (again := max(waits, default=0)) > bank.now:
        raise Refusal(
            "Your challenge was not sent, because too many recent ones were not accepted. You can "
            "challenge **{who}** {when}.",
            who=who,
            when=Moment(again),
        )
