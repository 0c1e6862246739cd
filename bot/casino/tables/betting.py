"""Sitting down, betting and leaving.

Several people press these buttons on one screen, so each is checked against the player's own
seat. `number` is the round that the screen offered bets on.
"""

from fractions import Fraction

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import shortfall
from bot.casino.table_transaction import TableTransaction
from bot.i18n.message import Message
from bot.i18n.values import Chips
from bot.model.accounts import Account, Kind, Person
from bot.model.amounts import read_amount
from bot.model.refusal import OtherBet, Outdated, Refusal
from bot.model.settings import Settings
from bot.model.table import Place, Table

_FIRST_BET = 100
_CLOSED = Message("This table is closed. Start a new one with `/blackjack`.")
_MOVED_ON = Message("That round is over. Use the table's current buttons, or `/blackjack`.")


def arrive(
    at: TableTransaction,
    person: Person,
    bet: str | None,
    word_hash: str | None = None,
    number: int | None = None,
) -> None:
    """What `/blackjack` does, and a button that offers another bet in its place."""
    table = at.table
    caller = at.known(person)
    if table.closed:
        table.reopen()
    if table.is_quiet(at.now, ignoring=caller.id if caller else None):
        if bet is None:
            table.open_lobby(at.now)
        else:
            table.lobby_since = None
    if word_hash is not None:
        table.add_word(at.admit(person).id, word_hash)
    if bet is not None:
        try:
            place_bet(at, person, bet, table.upcoming.number if number is None else number)
        except OtherBet as refusal:
            refusal.word_hash = word_hash
            raise


def place_bet(at: TableTransaction, person: Person, typed: str, number: int) -> None:
    account = at.admit(person)
    _check_seat(at.bank, at.table, account, number)
    limits = at.settings
    chips = read_amount(typed, balance=account.chips, limit=limits.max_bet, least=limits.min_bet)
    _stake(at, account, chips)


def repeat_bet(
    at: TableTransaction, person: Person, number: int, played: int, factor: Fraction
) -> None:
    """Bet a multiple of one's bet in round `played`."""
    table, account = at.table, at.known(person)
    if number not in _recent_numbers(table):
        raise Outdated(_MOVED_ON)
    last = table.last_seats.get(account.id) if account else None
    if account is None or last is None or last.number < played:
        raise Refusal("You weren't in that round. Press **Other bet** to sit down.")
    _check_seat(at.bank, at.table, account, number)
    _stake(at, account, int(last.bet * factor))


def suggest_bet(bank: Bank, place: Place, person: Person, number: int) -> tuple[int, int, Settings]:
    """The balance, a bet to fill the form with, and the limits; unless the bet would be refused."""
    limits, account = bank.settings, bank.find(person.user_id)
    balance, wanted = bank.spendable(person.user_id), _FIRST_BET
    if table := bank.store.tables.get(place):
        _check_seat(bank, table, account, number)
        if account and account.id in table.last_seats:
            wanted = table.last_seats[account.id].bet
    return balance, max(limits.min_bet, min(wanted, balance, limits.max_bet)), limits


def deal_now(at: TableTransaction, person: Person, number: int) -> None:
    account = at.known(person)
    if number != at.table.upcoming.number or at.table.lobby_since is None:
        raise Outdated(
            _CLOSED if at.table.closed else Message("Those cards have already been dealt.")
        )
    if account is None or account.id not in at.table.upcoming.bets:
        raise Refusal("Only a seated player can deal. Press **Join** to place a bet first.")
    at.deal()


def leave(at: TableTransaction, person: Person, number: int) -> None:
    table, account = at.table, at.known(person)
    if number not in _recent_numbers(table):
        raise Outdated(_MOVED_ON)
    if account is None:
        raise Refusal("You don't have a seat at this table.")
    seated = table.deal is not None and table.deal.round.seat_of(account.id) is not None
    if seated and number != table.upcoming.number:
        raise Outdated("Too late: your cards were already dealt.")
    if account.id in table.upcoming.bets:
        at.return_bet(account)
    elif seated and table.running:
        raise Refusal("Your bet has cards now, so it has to be played. You can leave afterwards.")
    elif not seated or account.id in table.left:
        raise Refusal("You don't have a seat at this table.")
    if seated:
        table.left.append(account.id)
    at.deal_if_ready()


def _recent_numbers(table: Table) -> tuple[int, ...]:
    """Someone else's click may have dealt the round that a screen still offers."""
    return (table.upcoming.number, table.deal.number) if table.deal else (table.upcoming.number,)


def _check_seat(bank: Bank, table: Table, account: Account | None, number: int) -> None:
    if table.closed:
        raise Outdated(_CLOSED)
    awaited = table.awaited(bank.now)
    if account is not None:
        _check_may_bet(bank, table, account, number)
    kept_for_others = 0 if account and account.id in awaited else len(awaited)
    if len(table.upcoming.bets) + kept_for_others >= bank.settings.seats:
        raise Refusal(
            "Every seat at this table is taken. Wait for someone to leave, or start a table in "
            "another channel or thread."
        )


def _check_may_bet(bank: Bank, table: Table, account: Account, number: int) -> None:
    last = table.last_seats.get(account.id)
    if last is not None and last.number >= number:
        raise Outdated("You already bet on that round, so nothing more was staked.")
    if refusal := account.barred(bank.now):
        raise refusal
    if chips := table.upcoming.bets.get(account.id):
        raise Refusal(
            "You already have {bet} on the next round. **Leave** takes it back, if you want to "
            "change it.",
            bet=chips,
        )
    if refusal := shortfall(bank, account):
        raise refusal


def _stake(at: TableTransaction, account: Account, chips: int) -> None:
    limits, number = at.settings, at.table.upcoming.number
    offer = max(limits.min_bet, min(chips, account.chips, limits.max_bet))
    if chips != offer:
        if chips < limits.min_bet:
            cause = Message("The minimum bet is {least}.", least=Chips(limits.min_bet))
        elif offer == limits.max_bet:
            cause = Message("The maximum bet is {most}.", most=Chips(limits.max_bet))
        else:
            cause = Message(
                "You can't afford {bet}: you have {balance}.",
                bet=chips,
                balance=Chips(account.chips),
            )
        raise OtherBet(cause, offer=offer, number=number)
    at.stake(account, Kind.BET, chips, number)
    at.table.add_bet(account.id, chips, at.now)
    at.deal_if_ready()
