"""This module turns an upload into the rows that can be imported, and remarks on the others."""

import hashlib
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from heapq import nlargest
from itertools import islice

from bot.i18n.escaping import is_visible
from bot.i18n.values import Name
from bot.importing.numbers import could_be_rounded, has_exponent, read_id
from bot.importing.other_bots import read_json
from bot.importing.records import Options, Record
from bot.importing.sheets import read_sheet
from bot.importing.sorting import sorted_lines
from bot.importing.unpacking import text_of
from bot.model.accounts import MAX_BALANCE
from bot.model.admin.imports import Cause, Names, Origin, Reading, Remark, Remarks
from bot.model.refusal import Refusal

# Also below a line or two, so that a pasted code fence is told as broken JSON.
_JSON = re.compile(r'\s*(.*\n){0,2}\s*(\{\s*["}]|\[\s*[\[\]{"])')
_LONGEST_NAME, _LONGEST_QUOTE = 32, 40
_NADEKOS_NO_NAME = "??Unknown"
_MOST_LOOKED_UP = 1_000  # Discord names 100 members a request, and allows 120 requests a minute


def read_file(data: bytes, options: Options) -> Reading:
    """Read a file, each of whose rows ends up imported, remarked on, or another server's."""
    text, remarks = text_of(data, options.locale), Remarks()
    is_json = _JSON.match("".join(islice(text.lines(500), 20))[:500])
    origin, records = (read_json if is_json else read_sheet)(text, options)
    usable = sorted_lines(_usable(_with_whole_ids(records), options, remarks))
    reading = _first_of_each(usable, origin, remarks)
    if not reading.user_ids and origin.rows_of_other_servers:
        if remarks.counts.keys() <= {Cause.ABOVE_HEADINGS}:
            raise Refusal(
                "That file has balances only for other servers. Upload a file for this server, "
                "whose ID is `{server}`.",
                server=str(options.server_id),
            )
    elif not reading.user_ids and not remarks.counts:
        raise Refusal(
            "That file has no balances in it. Upload a file with a user ID and an amount on "
            "each row."
        )
    return reading


def _usable(
    records: Iterable[tuple[int | None, Record]], options: Options, remarks: Remarks
) -> Iterator[str]:
    """Remark on each record that is skipped. Yield the others as lines that sort by id."""
    for place, (user_id, record) in enumerate(records):
        written = _on_one_line(record.written[:_LONGEST_QUOTE])
        if record.skipped:
            cause = record.skipped
        elif user_id is None or user_id > options.newest_id:
            cause = Cause.BAD_ID
        elif user_id == options.bot_id:
            cause = Cause.BOT
        elif record.amount is None:
            cause = Cause.BAD_AMOUNT
        else:
            chips, altered = _as_chips(record.amount, options.divide_by)
            yield (
                f"{user_id:019}\t{place:08}\t{record.line}\t{float(record.amount)}\t{chips}\t"
                f"{altered.name if altered else ''}\t{written}\t{_name(record.name)}\n"
            )
            continue
        who = str(user_id or record.user_id[:_LONGEST_QUOTE])
        remarks.add(Remark(cause, record.line, who, written))


def _first_of_each(usable: Iterable[str], origin: Origin, remarks: Remarks) -> Reading:
    user_ids, names, amounts, digest = array("q"), Names(), array("q"), hashlib.sha256()
    for row in usable:
        padded_id, _, line, amount, chips, altered, written, name = row[:-1].split("\t")
        user_id = int(padded_id)
        if user_ids and user_ids[-1] == user_id:
            remarks.add(Remark(Cause.DUPLICATE, int(line), str(user_id), written))
            continue
        if altered:
            remarks.add(Remark(Cause[altered], int(line), str(user_id), written))
        digest.update(f"{user_id}:{amount},".encode())
        user_ids.append(user_id)
        names.append(name)
        amounts.append(int(chips))
    nameless = _richest_nameless(user_ids, names, amounts)
    return Reading(origin, digest.hexdigest(), user_ids, names, amounts, remarks, nameless)


def _richest_nameless(user_ids: Sequence[int], names: Names, amounts: Sequence[int]) -> list[int]:
    nameless = (row for row in range(len(user_ids)) if not names[row])
    return [user_ids[row] for row in nlargest(_MOST_LOOKED_UP, nameless, amounts.__getitem__)]


def _as_chips(amount: Decimal, divide_by: int) -> tuple[int, Cause | None]:
    if amount < 0:
        return 0, Cause.DEBT
    if amount >= (MAX_BALANCE + 1) * divide_by:
        return MAX_BALANCE, Cause.CAPPED
    # Dividing rounds nearly every row, so the preview says that once.
    is_rounded = divide_by == 1 and amount != int(amount)
    return int(amount) // divide_by, Cause.FRACTION if is_rounded else None


def _on_one_line(written: str) -> str:
    return " ".join(written.replace("\0", "").split())


def _name(written: str) -> str:
    name = _on_one_line(written)[:_LONGEST_NAME]
    return name if name and is_visible(name) and name != _NADEKOS_NO_NAME else ""


def _with_whole_ids(records: Iterable[Record]) -> Iterator[tuple[int | None, Record]]:
    """Yield each record with its id, and refuse the file if a spreadsheet has rounded the ids."""
    ids = zeroed = example = 0
    for record in records:
        if user_id := read_id(record.user_id):
            ids += 1
            if could_be_rounded(user_id):
                zeroed, example = zeroed + 1, example or user_id
        elif has_exponent(record.user_id):
            raise _rounded(record.user_id)
        yield user_id, record
    # Up to one real id in a hundred ends in such zeros, so a few prove nothing.
    if zeroed and (zeroed == ids or zeroed > max(1, ids // 10)):
        raise _rounded(str(example))


def _rounded(example: str) -> Refusal:
    return Refusal(
        "A spreadsheet program has rounded the user IDs, as in {example}, so they no "
        "longer identify anyone. Start again from the original file, and format the IDs "
        "as text before you save it.",
        example=Name(example),
    )
