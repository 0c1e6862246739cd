"""This module applies a previewed import, or undoes it, in steps that survive a restart."""

from bot.casino.admin.import_reversal import reverse
from bot.casino.bank import Bank
from bot.casino.casino import Casino
from bot.casino.live.long_work import LongWork, retry_until_saved
from bot.casino.transaction import Transaction
from bot.i18n.message import Plural
from bot.i18n.values import stand_in_name
from bot.model.accounts import Kind, Movement, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.admin.imports import (
    PREVIEW_HOURS,
    UNDO_DAYS,
    Import,
    Mode,
    Row,
    RunningImport,
    Stage,
)
from bot.model.calendar import DAY, HOUR
from bot.model.refusal import Refusal

_ROWS_A_JOB = 200
_ENDS_AS = {Stage.IMPORTING: Stage.IMPORTED, Stage.UNDOING: Stage.UNDONE}


def begin(bank: Bank, admin: Person, import_id: int, known_earlier: int) -> None:
    """Start a previewed import.

    A second press changes nothing. `known_earlier` is the id of the earlier import that the preview
    warned of.
    """
    imports = bank.store.imports
    draft = imports.get(bank.server.id, import_id)
    if draft and draft.stage not in (Stage.PREVIEW, Stage.DROPPED):
        return
    if not draft or draft.stage is Stage.DROPPED or bank.now >= draft.at + PREVIEW_HOURS * HOUR:
        raise Refusal(
            "That preview has expired or was cancelled, so nothing was imported. Upload the "
            "file again with `/casino import`."
        )
    if draft.season != bank.server.season:
        raise Refusal(
            "A new season has started since that preview, so nothing was imported. Upload "
            "the file again with `/casino import`."
        )
    earlier = imports.latest_of(bank.server.id, draft.digest)
    if earlier and earlier.id != known_earlier and earlier.at >= draft.at:
        raise Refusal(
            "Nothing was imported, because the same balances were already imported after "
            "this preview was made. To import them a second time, upload the file again with "
            "`/casino import`."
        )
    draft.at, draft.after_entry = bank.now, bank.store.ledger.newest()
    _start(bank, admin, draft, Stage.IMPORTING)
    bank.record(AuditKind.IMPORT, admin, people=draft.previewed, mode=draft.mode.value)


def begin_undoing(bank: Bank, admin: Person, import_id: int) -> None:
    """Start undoing an import. A second press changes nothing."""
    if done := to_undo(bank, import_id):
        _start(bank, admin, done, Stage.UNDOING)
        bank.record(AuditKind.IMPORT_UNDONE, admin, people=done.imported)


def to_undo(bank: Bank, import_id: int) -> Import | None:
    """Return the import if it can be undone now, or None if its undoing has already begun."""
    done = bank.store.imports.get(bank.server.id, import_id)
    if done is None:
        raise Refusal(
            "The bot no longer has a record of that import, so nothing was undone. To "
            "correct a balance, use `/casino set`."
        )
    if done.stage in (Stage.UNDOING, Stage.UNDONE):
        return None
    if refusal := why_not_undo(bank, done):
        raise refusal
    if bank.store.long_work.get(bank.server.id, RunningImport):
        raise _under_way()
    return done


def why_not_undo(bank: Bank, done: Import) -> Refusal | None:
    if done.season != bank.server.season:
        return Refusal(
            "A new season has reset every balance since that import, so there is nothing to undo."
        )
    if done.stage is not Stage.IMPORTED:
        return _under_way()
    if bank.now >= done.at + UNDO_DAYS * DAY:
        return Refusal(
            Plural(
                "An import can be undone for only {count} day. To correct a balance now, use "
                "`/casino set`.",
                "An import can be undone for only {count} days. To correct a balance now, use "
                "`/casino set`.",
                UNDO_DAYS,
            )
        )
    return None


async def look(casino: Casino, server_id: int, import_id: int) -> Import | None:
    read = casino.database.reader.run
    return await retry_until_saved(lambda: read(lambda s: s.imports.get(server_id, import_id)))


def _under_way() -> Refusal:
    return Refusal("Another import is still running, or being undone. Try again in a few seconds.")


def _start(bank: Bank, admin: Person, work: Import, stage: Stage) -> None:
    store, server_id = bank.store, bank.server.id
    if store.long_work.get(server_id, RunningImport):
        raise _under_way()
    work.stage = stage
    store.imports.save(server_id, work)
    store.long_work.save(server_id, RunningImport(work.id, bank.open_account(admin).id))


def _step(tx: Transaction, server_id: int, running: RunningImport) -> bool:
    bank, store = tx.bank(server_id), tx.store
    if bank.server.purging or (work := store.imports.get(server_id, running.id)) is None:
        return True
    rows = store.imports.rows(work.id, running.done_up_to, _ROWS_A_JOB)
    season_is_over = bank.server.changing_season or bank.server.season != work.season
    if not rows or season_is_over:
        work.stage, work.cut_short = _ENDS_AS[work.stage], bool(rows)
        store.imports.save(server_id, work)
        return True
    store.imports.drop_rows(work.id, running.done_up_to, rows[-1][0])
    (_apply if work.stage is Stage.IMPORTING else reverse)(bank, work, rows, running.actor)
    running.done_up_to, running.rows_done = rows[-1][0], running.rows_done + len(rows)
    store.imports.save(server_id, work)
    return False


IMPORT_OR_UNDO = LongWork(RunningImport, _step)


def _apply(bank: Bank, work: Import, rows: list[Row], actor: int) -> None:
    """Apply the rows to their accounts, and store each change in place of its row, for Undo."""
    accounts, forgotten = bank.find_all([user_id for user_id, _, _ in rows])
    rows = [row for row in rows if row[0] not in forgotten]
    accounts |= bank.open_new_accounts(
        [
            Person(bank.server.id, user_id, name or stand_in_name(user_id))
            for user_id, name, _ in rows
            if user_id not in accounts
        ]
    )
    movements, changes = [], []
    for user_id, name, amount in rows:
        account = accounts[user_id]
        if name and not account.is_named:
            bank.rename(account, name)
        change = work.mode.gain(account, amount)
        # Confirming a balance replaces it too, which the Undo of an earlier import must know.
        if change or not account.listed or work.mode is Mode.REPLACE:
            movements.append((account, Movement(Kind.IMPORT, change, actor=actor)))
            changes.append((user_id, "", change))
        work.added += max(change, 0)
        work.removed += max(-change, 0)
    work.imported += len(rows)
    bank.post_all(movements)
    bank.store.imports.add_rows(work.id, changes)
