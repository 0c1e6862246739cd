"""This module turns an upload into the rows that can be imported, and remarks on the others."""

import hashlib
import re
from array import array
from decimal import Decimal

from bot.i18n.escaping import is_visible
from bot.i18n.values import Name
from bot.importing.numbers import could_be_rounded, has_exponent, read_id
from bot.importing.other_bots import read_json
from bot.importing.records import Record
from bot.importing.sheets import read_sheet
from bot.importing.unpacking import text_of
from bot.model.accounts import MAX_BALANCE
from bot.model.admin.imports import Cause, Reading, Remark
from bot.model.refusal import Refusal

# Also below a line or two, so that a pasted code fence is told as broken JSON.
_JSON = re.compile(r'\s*(.*\n){0,2}\s*(\{\s*["}]|\[\s*[\[\]{"])')
_LONGEST_NAME, _LONGEST_QUOTE = 32, 40
_NADEKOS_NO_NAME = "??Unknown"


def read_file(
    data: bytes, server_id: int, bot_id: int, divide_by: int = 1, locale: str = ""
) -> Reading:
    text = text_of(data, locale)
    origin, records = (read_json if _JSON.match(text[:500]) else read_sheet)(text, server_id)
    if not records and origin.rows_of_other_servers:
        raise Refusal(
            "That file has balances only for other servers. This one's id is `{server}`.",
            server=str(server_id),
        )
    if not records:
        raise Refusal("That file has no balances in it.")
    user_ids = [read_id(record.user_id) for record in records]
    _require_whole_ids(records, user_ids)
    kept: dict[int, tuple[Decimal, str, int]] = {}
    remarks = []
    for record, user_id in zip(records, user_ids, strict=True):
        cause: Cause | None
        if user_id is None:
            cause = Cause.BAD_ID
        elif record.has_extra_cells:
            cause = Cause.EXTRA_CELLS
        elif record.is_bot or user_id == bot_id:
            cause = Cause.BOT
        elif record.amount is None:
            cause = Cause.BAD_AMOUNT
        elif user_id in kept:
            cause = Cause.DUPLICATE
        else:
            chips, cause = _as_chips(record.amount, divide_by)
            kept[user_id] = record.amount, _name(record.name), chips
        if cause:
            who = str(user_id or record.user_id[:_LONGEST_QUOTE])
            remarks.append(Remark(cause, record.line, who, record.written[:_LONGEST_QUOTE]))
    in_order = sorted(kept)
    balances = "".join(f"{user_id}:{float(kept[user_id][0])}," for user_id in in_order)
    return Reading(
        origin,
        hashlib.sha256(balances.encode()).hexdigest(),
        array("q", in_order),
        [kept[user_id][1] for user_id in in_order],
        array("q", (kept[user_id][2] for user_id in in_order)),
        remarks,
    )


def _as_chips(amount: Decimal, divide_by: int) -> tuple[int, Cause | None]:
    if amount < 0:
        return 0, Cause.DEBT
    if amount >= (MAX_BALANCE + 1) * divide_by:
        return MAX_BALANCE, Cause.CAPPED
    # Dividing rounds nearly every row, so the preview says that once.
    is_rounded = divide_by == 1 and amount != int(amount)
    return int(amount) // divide_by, Cause.FRACTION if is_rounded else None


def _name(written: str) -> str:
    name = " ".join(written.replace("\0", "").split())[:_LONGEST_NAME]
    return name if is_visible(name) and name != _NADEKOS_NO_NAME else ""


def _require_whole_ids(records: list[Record], user_ids: list[int | None]) -> None:
    ids = [user_id for user_id in user_ids if user_id]
    zeroed = [str(user_id) for user_id in ids if could_be_rounded(user_id)]
    # Up to one real id in a hundred ends in such zeros, so a few prove nothing.
    if len(zeroed) < len(ids) and len(zeroed) <= max(1, len(ids) // 10):
        zeroed = []
    if rounded := [record.user_id for record in records if has_exponent(record.user_id)] or zeroed:
        raise Refusal(
            "A spreadsheet has rounded the ids, as in {example}, so they no longer say who is "
            "meant. Start from the original file, and format the ids as text before you save it.",
            example=Name(rounded[0]),
        )
