"""This module picks which of a channel's tables a player goes to, and handles their arrival."""

from bot.casino.bank import Bank
from bot.casino.table_transaction import TableTransaction
from bot.casino.tables import betting
from bot.casino.transaction import Transaction
from bot.model.accounts import Account, Person
from bot.model.economy.claims import small_bet
from bot.model.live import Place
from bot.model.refusal import Outdated
from bot.model.tables.parts import RoundSettings, SettingsAhead, Where
from bot.model.tables.table import Table


def plays_solo(bank: Bank, channel: Place, user_id: int, *, betting: bool = True) -> bool:
    """Return whether a player who names no table belongs at their solo table.

    A player who is not betting goes there only if they have chips on it.
    """
    if (account := bank.find(user_id)) is None:
        return betting and bank.settings.solo
    solo = bank.store.tables.solo(channel.channel_id, account.id)
    if solo and solo.stakes:
        return True
    shared = bank.store.tables.get(channel)
    if not betting or (shared and account.id in shared.stakes):
        return False

    def last_dealt(table: Table | None) -> float:
        sitting = table.sitting(account.id, bank.now) if table and not table.closed else None
        return sitting.dealt_at if sitting else 0

    if shared and account.id in shared.awaited(bank.now) and last_dealt(shared) >= last_dealt(solo):
        return False
    return bank.settings.solo or last_dealt(solo) > last_dealt(shared)


def table_for(
    tx: Transaction,
    channel: Place,
    person: Person,
    where: Where,
    *,
    betting: bool = True,
) -> TableTransaction:
    if where is Where.SOLO or (
        where is Where.USUAL
        and plays_solo(tx.bank(channel.server_id), channel, person.user_id, betting=betting)
    ):
        return tx.solo_table(channel, person)
    return tx.table(channel)


def is_in_a_round(bank: Bank, channel: Place, account: Account) -> bool:
    tables = bank.store.tables
    here = tables.get(channel), tables.solo(channel.channel_id, account.id)
    return any(table and account.id in table.stakes for table in here)


def settings_ahead(bank: Bank, channel: Place, user_id: int) -> SettingsAhead:
    settings, tables, account = bank.settings, bank.store.tables, bank.find(user_id)
    following = RoundSettings(settings.rules, settings.turn_seconds, settings.hints)
    if plays_solo(bank, channel, user_id):
        table = tables.solo(channel.channel_id, account.id) if account else None
    else:
        table = tables.get(channel)
    if table and (deal := table.running):
        return SettingsAhead(deal.terms, deal.number, following)
    return SettingsAhead(following, None, following)


def arrive(
    table_tx: TableTransaction,
    person: Person,
    bet: str | None,
    word_hash: str | None = None,
    number: int | None = None,
) -> None:
    """Do what `/blackjack` does: open the table, and add the player's word and bet, if any."""
    table, caller = table_tx.table, table_tx.find(person)
    if table.closed:
        table.reopen()
    if table.owner or table.is_quiet(table_tx.now, ignoring=caller.id if caller else None):
        table.language = person.language
    if table.owner is None:
        _prepare_shared_table(
            table, caller.id if caller else None, table_tx.now, betting=bet is not None
        )
    elif bet is None and table.deal is None:
        table.open_lobby(table_tx.now)
    if word_hash is not None:
        table.add_word(table_tx.admit(person).id, word_hash)
    if bet is not None:
        betting.place_bet(
            table_tx, person, bet, table.upcoming.number if number is None else number
        )


def where_to_play_now(bank: Bank, channel: Place, user_id: int) -> tuple[Where, int | None]:
    """Return where a Play button deals without a wait, and its bet.

    Someone who already has a bet on a table is taken back to it, and bets nothing more.
    """
    account, shared = bank.find(user_id), bank.store.tables.get(channel)
    if account and is_in_a_round(bank, channel, account):
        return Where.USUAL, None
    is_free = shared is None or shared.is_quiet(bank.now, ignoring=account.id if account else None)
    bet = small_bet(bank.spendable(user_id), bank.settings) or bank.settings.min_bet
    if account and (losses := bank.losses_today(account)):  # Play offers no way to bet less
        bet = max(min(bet, losses.room), bank.settings.min_bet)
    return Where.USUAL if is_free else Where.SOLO, bet


def take_offer(
    table_tx: TableTransaction,
    person: Person,
    offer_id: int,
    chips: int,
    word_hash: str | None,
    number: int | None = None,
) -> None:
    """Bet as a private message offers. Pressing it a second time stakes nothing."""
    if not table_tx.bank.store.claims.take_offer(table_tx.admit(person).id, offer_id):
        raise Outdated(
            "You already used this button. To bet again, use the table's buttons or `/blackjack`."
        )
    arrive(table_tx, person, str(chips), word_hash, number)


def move_to_solo(
    tx: Transaction, channel: Place, person: Person, number: int
) -> tuple[TableTransaction, str]:
    """Move a bet that waits for the shared table's round `number` to the player's solo table.

    The player's word goes with it. Return the solo table, and the word's hash if there is one.
    """
    shared = tx.table(channel)
    account, upcoming = betting.waiting_player(shared, person, number), shared.table.upcoming
    chips, word_hash = upcoming.bets[account.id], upcoming.word_hashes.pop(account.id, None)
    shared.unseat(account)
    tx.save(shared)
    arrive(solo := tx.solo_table(channel, person), person, str(chips), word_hash)
    return solo, word_hash or ""


def _prepare_shared_table(table: Table, caller: int | None, now: float, *, betting: bool) -> None:
    quiet = table.is_quiet(now, ignoring=caller)
    if quiet and not any(table.sitting(account, now) for account in table.last_seats):
        table.all_at_once = table.recap = table.returned = None  # those were other people's
    if betting:
        if quiet:
            table.lobby_since = None
    elif quiet or table.lobby_since is not None:
        table.open_lobby(now)
