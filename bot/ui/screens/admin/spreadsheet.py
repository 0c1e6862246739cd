"""This module writes CSV files that a spreadsheet opens safely."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Mapping

from bot.i18n.values import stand_in_digits
from bot.model.admin.imports import Cause, Remark
from bot.model.economy.rankings import BalanceRow

# What a spreadsheet would take for a date or a truth value, although it starts with a letter.
_NOT_TEXT = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)
# Where the list separator is a semicolon, one inside a name starts a new cell.
_NEW_CELL = re.compile(r";(?=[\s\"]*[=+\-@])")


def balances_file(stem: str, rows: Iterable[BalanceRow], most_bytes: int) -> tuple[str, bytes]:
    """Return the file's name and content, zipped if Discord would not take it otherwise."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(("user_id", "name", "spendable", "on_tables", "total", "off_leaderboard"))
    # As a number, an id would keep only 15 of its digits.
    writer.writerows(
        (
            f"'{user_id}",
            "" if stand_in_digits(name) else _as_text(name),
            chips,
            held,
            chips + held,
            "blocked" if blocked else "",
        )
        for user_id, name, chips, held, blocked in rows
    )
    return _packed(stem, sheet, most_bytes)


def remarks_file(
    remarks: Iterable[Remark], wording: Mapping[Cause, str], most_bytes: int
) -> tuple[str, bytes]:
    """Return the name and content of a file of the rows that an import skips or alters."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(("line", "user_id", "amount", "cause"))
    writer.writerows(
        (line or "", _as_text(user_id), _as_text(amount), wording[cause])
        for cause, line, user_id, amount in remarks
    )
    return _packed("skipped-or-altered", sheet, most_bytes)


def _packed(stem: str, sheet: io.StringIO, most_bytes: int) -> tuple[str, bytes]:
    data = sheet.getvalue().encode("utf-8-sig")
    if len(data) <= most_bytes:
        return f"{stem}.csv", data
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{stem}.csv", data)
    return f"{stem}.zip", packed.getvalue()


def _as_text(name: str) -> str:
    name = _NEW_CELL.sub(";'", " ".join(name.split()))
    return name if name[:1].isalpha() and not _NOT_TEXT.match(name) else f"'{name}"
