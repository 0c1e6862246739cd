"""This module ends one season and starts the next, in steps that survive a restart."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.casino.admin import schedule
from bot.casino.bank import SEASON_STARTING, Bank
from bot.casino.casino import Casino
from bot.casino.games import end_some_games
from bot.casino.live.long_work import LongWork, retry_until_saved
from bot.casino.transaction import Transaction
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.rankings import BalanceRow, Board, EndedSeason, Medal, SeasonChange, Standing
from bot.model.live import Cause
from bot.model.refusal import Outdated, Refusal
from bot.storage.store import Store

_LEADERS = 25  # enough for a podium, although some may have left the server
_ACCOUNTS_A_JOB = 250

WriteFile = Callable[[str, Iterable[BalanceRow]], tuple[str, bytes]]


def begin(
    tx: Transaction,
    admin: Person,
    ending: int,
    channel_id: int,
    starting_chips: int | None = None,
) -> bool:
    """Close the server for a new season, and take the first step.

    Return True if that was the only step, as it is in a small server.
    """
    bank, store = tx.bank(admin.server_id), tx.store
    if bank.server.season != ending or bank.server.changing_season:
        raise Refusal(
            "Season {season} has already ended, so nothing was reset. To end the current "
            "season too, use `/casino new-season` again.",
            season=ending,
        )
    bank.require_open()
    if store.long_work.get(admin.server_id, SeasonChange):  # its winners are still to be posted
        raise Refusal(SEASON_STARTING)
    if starting_chips not in (None, bank.settings.starting_chips):
        raise Outdated(
            "Nothing was reset yet, because an admin has changed the starting balance. Check "
            "the new amount below."
        )
    bank.record(AuditKind.SEASON, admin, season=ending + 1, chips=bank.settings.starting_chips)
    return _close(tx, bank, admin, channel_id)


def begin_by_itself(tx: Transaction, bank: Bank, channel_id: int) -> None:
    nobody, chips = Person(bank.server.id, 0, ""), bank.settings.starting_chips
    bank.record(AuditKind.SEASON_BY_ITSELF, nobody, season=bank.server.season + 1, chips=chips)
    _close(tx, bank, nobody, channel_id)


def _close(tx: Transaction, bank: Bank, admin: Person, channel_id: int) -> bool:
    settings, store = bank.settings, tx.store
    change = SeasonChange(
        bank.server.season,
        channel_id,
        admin,
        store.ledger.newest(),
        board=Board(settings.season_ranking),
        least_rounds=settings.season_min_rounds,
    )
    schedule.plan_season(bank, change.ending + 1, channel_id)
    bank.save_server(replace(bank.server, changing_season=True))
    done = _step(tx, admin.server_id, change)
    store.long_work.save(admin.server_id, change)
    return done


def _step(tx: Transaction, server_id: int, change: SeasonChange) -> bool:
    bank, store = tx.bank(server_id), tx.store
    if not bank.server.changing_season:
        return True
    if change.leaders is None:
        if not end_some_games(tx, server_id, Cause.SEASON):
            return False
        change.leaders = store.rankings.leaders(
            server_id, change.board, change.least_rounds, _LEADERS
        )
        change.last_account = store.accounts.newest(server_id)
        bank.save_server(replace(bank.server, season=change.ending + 1))
    up_to = change.last_account
    actor = bank.open_account(change.admin).id if change.admin.user_id else None
    if accounts := store.accounts.chunk(server_id, change.reset_up_to, up_to, _ACCOUNTS_A_JOB):
        store.ledger.post_new_season(bank.server, accounts, actor, bank.now)
        store.rankings.reset(server_id, accounts)
        change.reset_up_to = accounts[-1]
    if done := change.reset_up_to >= up_to:
        bank.save_server(replace(bank.server, changing_season=False))
        change.admin = Person(server_id, 0, "")  # from here on they can ask to be forgotten
    return done


NEW_SEASON = LongWork(SeasonChange, _step)


async def results(casino: Casino, server_id: int, write_file: WriteFile) -> EndedSeason | None:
    """Return how the season ended that was just reset, or None if the server has been purged."""
    read = casino.database.long_reader.run
    return await retry_until_saved(lambda: read(lambda s: _results(s, server_id, write_file)))


def _results(store: Store, server_id: int, write_file: WriteFile) -> EndedSeason | None:
    change = store.long_work.get(server_id, SeasonChange)
    if change is None:
        return None
    assert change.leaders is not None
    accounts = store.accounts.by_ids([account for account, _ in change.leaders])
    leaders = [
        Standing(0, user_id, accounts[account].name, chips)
        for account, chips in change.leaders
        if (user_id := accounts[account].user_id)  # or they have been forgotten since
    ]
    rows = store.ledger.before_season(server_id, change.ending + 1, change.first_entry)
    file = write_file(f"season-{change.ending}", rows)
    return EndedSeason(
        change.ending, change.channel_id, leaders, file, change.board, change.least_rounds
    )


def award_medals(bank: Bank, ended: EndedSeason, winners: list[Standing]) -> None:
    accounts, _ = bank.find_all([winner.user_id for winner in winners])
    medals = [
        (accounts[each.user_id].id, Medal(ended.number, each.rank, ended.board, each.score, ""))
        for each in winners
        if each.user_id in accounts
    ]
    bank.store.medals.add(bank.server.id, medals)
