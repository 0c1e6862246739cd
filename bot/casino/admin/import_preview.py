"""This module works out the previews of an import and of its undoing.

It stores a file's rows, so that Import applies what was shown, even after a restart.
"""

from collections.abc import Callable, Mapping
from functools import partial
from heapq import nlargest

from bot.casino.admin.import_reversal import reversals
from bot.casino.admin.importing import to_undo, why_not_undo
from bot.casino.bank import Bank
from bot.casino.casino import Casino
from bot.model.accounts import MAX_BALANCE
from bot.model.admin.imports import (
    Cause,
    Import,
    Mode,
    Preview,
    Reading,
    Remark,
    Reversal,
    Row,
    Stage,
    UndoPreview,
    tally,
)
from bot.model.refusal import Refusal

_ROWS_A_JOB = 500
_PREVIEWS_KEPT = 10
_TOP = 5


async def prepare(
    casino: Casino,
    server_id: int,
    import_id: int,
    reading: Reading,
    mode: Mode,
    member_names: Mapping[int, str] | None = None,
    on_progress: Callable[[int], None] = lambda rows: None,
) -> Preview:
    """Store the rows. `member_names` stand in where the file has none."""
    names = member_names or {}
    preview = await casino.write(server_id, lambda bank: _open(bank, import_id, reading, mode))
    for start in range(0, len(reading.user_ids), _ROWS_A_JOB):
        on_progress(start)
        rows = [
            (who, name or names.get(who, ""), amount)
            for who, name, amount in reading.rows(start, _ROWS_A_JOB)
        ]
        job = partial(_set_aside, draft=preview.draft, rows=rows)
        rows, remarks, blocked = await casino.write(server_id, job)
        preview.draft.previewed += len(rows)
        preview.total += sum(amount for _, _, amount in rows)
        preview.top = nlargest(_TOP, preview.top + rows, key=lambda row: row[2])
        for remark in remarks:
            preview.remarks.add(remark)
        preview.blocked += blocked
    await casino.write(server_id, lambda bank: bank.store.imports.save(server_id, preview.draft))
    return preview


async def prepare_undo(casino: Casino, server_id: int, import_id: int) -> UndoPreview | None:
    """Return what Undo would do now, or None if it has already begun. Nothing is changed."""
    if (work := await casino.read(server_id, partial(to_undo, import_id=import_id))) is None:
        return None
    preview, after = UndoPreview(work), 0
    while True:
        after, found = await casino.read(
            server_id, partial(_next_reversals, work=work, after=after)
        )
        if not after:
            return preview
        tally(preview, found)
        changed = [reversal for reversal in found if reversal.change]
        preview.changed += len(changed)
        preview.largest = nlargest(_TOP, preview.largest + changed, key=lambda r: abs(r.change))
        preview.left_alone = [*preview.left_alone, *(r for r in found if r.is_replaced)][:_TOP]


def _next_reversals(bank: Bank, work: Import, after: int) -> tuple[int, list[Reversal]]:
    """Return the last user id of the next rows, or 0 at the end, and those rows' reversals."""
    rows = bank.store.imports.rows(work.id, after, _ROWS_A_JOB)
    return (rows[-1][0], reversals(bank, work, rows)) if rows else (0, [])


def cancel(bank: Bank, import_id: int) -> None:
    if (draft := bank.store.imports.get(bank.server.id, import_id)) is None:
        return
    if draft.stage not in (Stage.PREVIEW, Stage.DROPPED):
        raise Refusal(
            "It is too late to cancel, because this import was already confirmed. If it has "
            "not been undone yet, you can press **Undo** on the import's result."
        )
    _drop(bank, draft)


def _drop(bank: Bank, draft: Import) -> None:
    draft.stage = Stage.DROPPED
    bank.store.imports.save(bank.server.id, draft)


def _open(bank: Bank, import_id: int, reading: Reading, mode: Mode) -> Preview:
    imports, server_id = bank.store.imports, bank.server.id
    bank.store.servers.register(server_id)
    for old in imports.previews(server_id)[_PREVIEWS_KEPT - 1 :]:
        _drop(bank, old)
    draft = Import(import_id, bank.now, bank.server.season, reading.digest, mode)
    imports.save(server_id, draft)
    earlier = imports.latest_of(server_id, reading.digest)
    can_undo = earlier is not None and why_not_undo(bank, earlier) is None
    remarks, starting_chips = reading.remarks, bank.settings.starting_chips
    return Preview(draft, reading.origin, remarks, starting_chips, earlier, can_undo)


def _set_aside(bank: Bank, draft: Import, rows: list[Row]) -> tuple[list[Row], list[Remark], int]:
    """Store the rows of people who are not forgotten, under the names known here.

    Return the stored rows, the remarks, and how many of the people are blocked.
    """
    accounts, forgotten = bank.find_all([user_id for user_id, _, _ in rows])
    kept, remarks, blocked = [], [], 0
    for user_id, name, amount in rows:
        if user_id in forgotten:
            remarks.append(Remark(Cause.FORGOTTEN, 0, str(user_id), str(amount)))
            continue
        account = accounts.get(user_id)
        worth = account.worth if account else bank.settings.starting_chips
        if draft.mode is Mode.ADD and amount and worth + amount > MAX_BALANCE:
            remarks.append(Remark(Cause.NO_ROOM, 0, str(user_id), str(amount)))
        blocked += bool(account and account.blocked)
        kept.append((user_id, account.name if account and account.is_named else name, amount))
    bank.store.imports.add_rows(draft.id, kept)
    return kept, remarks, blocked
