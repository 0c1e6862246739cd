"""Ending one season, and starting the next."""

from dataclasses import replace

from bot.casino.admin.balances import all_balances
from bot.casino.multi_table_transaction import MultiTableTransaction
from bot.model.accounts import Person
from bot.model.rankings import Board, EndedSeason
from bot.model.refusal import Refusal

_WINNERS = 3


def new_season(across: MultiTableTransaction, admin: Person, ending: int) -> EndedSeason:
    bank, store = across.bank(admin.server_id), across.store
    if bank.server.season != ending:
        raise Refusal("Season {season} has already ended, so nothing was reset.", season=ending)
    across.close_tables(admin.server_id)
    leaders = store.rankings.of(admin.server_id, Board.CHIPS).page(1)
    winners = [row for row in leaders if row.rank <= _WINNERS]
    ended = EndedSeason(ending, winners, all_balances(bank))
    actor = bank.open_account(admin).id
    bank.save_server(replace(bank.server, season=ending + 1))
    store.ledger.post_new_season(bank.server, actor, bank.now)
    store.rankings.reset(admin.server_id)
    return ended
