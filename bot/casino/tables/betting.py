"""This module lets players sit down, bet and leave.

Several people press these buttons on one screen, so each is checked against the player's own
seat. `number` is the round that the screen offered bets on.
"""

from fractions import Fraction

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import shortfall
from bot.casino.table_transaction import TableTransaction
from bot.casino.transaction import CLOSED, Transaction
from bot.i18n.message import Message
from bot.i18n.values import Chips
from bot.model.accounts import Account, Person
from bot.model.amounts import read_amount
from bot.model.economy.claims import USUAL_BET, small_bet
from bot.model.live import Place
from bot.model.refusal import OtherBet, Outdated, Refusal, TableFull
from bot.model.settings import Settings
from bot.model.tables.table import Table

NOT_YOURS = Message("This is someone else's solo table. Use `/blackjack` to play.")
_MOVED_ON = Message("This button is from an earlier round. Use the latest table, or `/blackjack`.")
_DEALT = Message("The cards are already dealt. Use the buttons that the table shows now.")
_NO_SEAT = Message("You aren't playing at this table, so there is no need to leave.")


def place_bet(table_tx: TableTransaction, person: Person, typed: str, number: int) -> None:
    account, limits = table_tx.admit(person), table_tx.settings
    _check_may_bet(table_tx.bank, table_tx.table, account, number)
    budget = _budget(table_tx.table, account)
    chips = read_amount(typed, balance=budget, limit=limits.max_bet, least=limits.min_bet)
    _stake(table_tx, account, chips)


def repeat_bet(
    table_tx: TableTransaction, person: Person, number: int, played: int, factor: Fraction
) -> None:
    """Bet a multiple of one's bet in round `played`."""
    table, account = table_tx.table, table_tx.find(person)
    check_owner(table, account)
    if number not in _recent_numbers(table):
        raise Outdated(_MOVED_ON)
    last = table.last_seats.get(account.id) if account else None
    if account is None or last is None or last.number < played:
        raise Refusal(
            "You didn't play the last round, so you have no bet to repeat. Press **Join** to bet."
        )
    _check_may_bet(table_tx.bank, table, account, number)
    chips = int(last.bet * factor)
    if (
        table.deal
        and table.deal.round.rules != table_tx.settings.rules
        and not table.sitting(account.id, table_tx.now)
    ):
        # The table was too long idle to be redrawn when they changed.
        changed = Message(
            "An admin has changed the rules since your last round, so your bet was not placed. "
            "See `/rules`, or press the button to bet."
        )
        raise OtherBet(
            changed, offers=[_nearest_bet(chips, _budget(table, account), table_tx.settings)]
        )
    _stake(table_tx, account, chips)


def suggest_bet(bank: Bank, place: Place, person: Person, number: int) -> tuple[int, int, Settings]:
    """Return the chips that can be bet, a bet to fill the form with, and the limits.

    Refuse now if the bet would be refused.
    """
    limits, account = bank.settings, bank.find(person.user_id)
    budget, wanted = bank.spendable(person.user_id), USUAL_BET
    if (table := bank.store.tables.get(place)) is None:
        raise Outdated(CLOSED)
    _check_may_bet(bank, table, account, number)
    if account:
        last = table.last_seats.get(account.id)
        wanted = table.upcoming.bets.get(account.id) or (last.bet if last else wanted)
        budget = _budget(table, account)
    suggested = _nearest_bet(wanted, budget, limits)
    _check_room(bank, table, account, suggested)
    return budget, suggested, limits


def deal_now(table_tx: TableTransaction, person: Person, number: int) -> None:
    _check_lobby(table_tx.table, number)
    if not _has_bet(table_tx, person):
        raise Refusal("Only a player who has bet can start the round. Press **Join** to bet first.")
    table_tx.deal()


def choose_all_at_once(table_tx: TableTransaction, person: Person, number: int, on: bool) -> None:
    """Switch it in the lobby, or at a result for the rounds that follow."""
    table, account = table_tx.table, table_tx.find(person)
    if table.closed or table.running or number != table.upcoming.number:
        raise Outdated(CLOSED if table.closed else _DEALT)
    seated = {*table.upcoming.bets, *table.awaited(table_tx.now)}
    if seated and (account is None or account.id not in seated):
        raise Refusal(
            "Only the players at this table can change this. Press **Join** to bet first."
        )
    table.all_at_once = on


def waiting_player(table_tx: TableTransaction, person: Person, number: int) -> Account:
    """Return the account of a player whose bet waits for round `number`."""
    account, upcoming = table_tx.find(person), table_tx.table.upcoming
    if account is None or upcoming.number != number or account.id not in upcoming.bets:
        raise Outdated(
            "Your bet is no longer waiting: its cards are dealt, or you took it back. Use "
            "`/blackjack` to see the table."
        )
    return account


def take_back(tx: Transaction, place: Place, person: Person, number: int) -> int:
    """Return to a player the bet that waits for round `number`, and say how much it was."""
    table_tx = tx.table(place)
    chips = table_tx.return_bet(waiting_player(table_tx, person, number))
    table_tx.deal_if_ready()
    tx.save(table_tx)
    return chips


def leave(table_tx: TableTransaction, person: Person, number: int) -> None:
    table, account = table_tx.table, table_tx.find(person)
    check_owner(table, account)
    if table.closed or number not in _recent_numbers(table):
        raise Outdated(CLOSED if table.closed else _MOVED_ON)
    if account is None:
        raise Refusal(_NO_SEAT)
    seated = table.deal is not None and table.deal.round.seat_of(account.id) is not None
    if seated and number != table.upcoming.number:
        raise Outdated(
            "Your cards were dealt before you left. Play this hand, and leave afterwards."
        )
    if table.owner and not table.running:
        table_tx.close()
    elif account.id in table.upcoming.bets:
        table_tx.unseat(account)
    elif seated and table.running:
        raise Refusal(
            "The cards are dealt, so you can't take this bet back. Play this hand, and leave "
            "afterwards."
        )
    elif not seated or account.id in table.left:
        raise Refusal(_NO_SEAT)
    else:
        table_tx.unseat(account)


def check_owner(table: Table, account: Account | None) -> None:
    if table.owner and (account is None or account.id != table.owner):
        raise Refusal(NOT_YOURS)


def _recent_numbers(table: Table) -> tuple[int, ...]:
    """Return the round numbers that a screen may still offer bets on.

    The dealt round is among them, as someone else's click may have dealt it.
    """
    return (table.upcoming.number, table.deal.number) if table.deal else (table.upcoming.number,)


def _has_bet(table_tx: TableTransaction, person: Person) -> bool:
    account = table_tx.find(person)
    return account is not None and account.id in table_tx.table.upcoming.bets


def _budget(table: Table, account: Account) -> int:
    """Return the chips that a player can bet, counting the bet that a new one would replace."""
    return account.chips + table.upcoming.bets.get(account.id, 0)


def _nearest_bet(chips: int, budget: int, limits: Settings) -> int:
    return max(limits.min_bet, min(chips, budget, limits.max_bet))


def _check_lobby(table: Table, number: int) -> None:
    if table.closed:
        raise Outdated(CLOSED)
    if number != table.upcoming.number or table.lobby_since is None:
        raise Outdated(_DEALT)


def _check_may_bet(bank: Bank, table: Table, account: Account | None, number: int) -> None:
    if table.closed:
        raise Outdated(CLOSED)
    check_owner(table, account)
    if account is None:
        return
    last = table.last_seats.get(account.id)
    if last is not None and last.number >= number:
        raise Outdated(
            "You already bet on this round, so no second bet was placed. Use the buttons that the "
            "table shows now."
        )
    if refusal := account.barred(bank.now):
        raise refusal
    if account.id not in table.upcoming.bets and (refusal := shortfall(bank, account)):
        raise refusal


def _check_room(bank: Bank, table: Table, account: Account | None, chips: int) -> None:
    bets, awaited = table.upcoming.bets, table.awaited(bank.now)
    if account and account.id in bets:
        return
    kept_for_others = 0 if account and account.id in awaited else len(awaited)
    if len(bets) + kept_for_others >= bank.settings.seats:
        full = Message(
            "Every seat at this table is taken. Press **Play solo** to bet {bet} at a table of "
            "your own.",
            bet=Chips(chips),
        )
        raise TableFull(full, chips=chips)


def _stake(table_tx: TableTransaction, account: Account, chips: int) -> None:
    limits, budget = table_tx.settings, _budget(table_tx.table, account)
    nearest = _nearest_bet(chips, budget, limits)
    if chips < limits.min_bet:
        cause = Message(
            "The minimum bet is {least}. Press the button to bet that much.",
            least=Chips(limits.min_bet),
        )
        raise OtherBet(cause, offers=[nearest])
    if chips > nearest == limits.max_bet:
        cause = Message(
            "The maximum bet is {most}. Press the button to bet that much.",
            most=Chips(limits.max_bet),
        )
        raise OtherBet(cause, offers=[nearest])
    if chips > nearest:
        cause = Message(
            "You can't bet {bet}, because you have only {balance}. Choose a smaller bet.",
            bet=chips,
            balance=Chips(budget),
        )
        raise OtherBet(cause, offers=sorted({small_bet(budget, limits) or nearest, nearest}))
    if table_tx.table.upcoming.bets.get(account.id) == chips:
        raise Refusal(
            "You already bet {bet} on the next round. Wait for the cards to be dealt.", bet=chips
        )
    _check_room(table_tx.bank, table_tx.table, account, chips)
    table_tx.bet(account, chips)
    table_tx.deal_if_ready()
