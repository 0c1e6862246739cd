"""This module reads CSV files: this bot's export, and whatever a spreadsheet or person saved."""

from collections.abc import Iterable, Iterator
from statistics import mode

from bot.importing.cells import Cells, Line
from bot.importing.columns import Contents, find_columns, is_id, key_of, label_of, no_ids
from bot.importing.headings import find_headings, is_row
from bot.importing.numbers import decimal_marks, read_amount, read_id
from bot.importing.records import Options, Record
from bot.importing.unpacking import Text
from bot.model.admin.imports import Cause, Origin, Source
from bot.model.refusal import Refusal

_EXPORT = {"userid", "name", "spendable", "ontables", "total"}
_SAMPLE_ROWS, _SAMPLE_CELLS = 200, 50_000


def read_sheet(text: Text, options: Options) -> tuple[Origin, Iterator[Record]]:
    """Return a record for each row but the headings. Other servers' rows are only counted."""
    rows = Cells(text)
    if not (with_ids := _sample(rows)):
        raise _only_ids() if any(any(map(is_id, cells)) for _, cells in rows) else no_ids()
    contents = Contents([cells for _, cells in with_ids], options.in_english)
    header_line, header = find_headings(rows, contents, options.server_id) or (0, [])
    sample = [cells for line, cells in with_ids if line > header_line]
    header = header or [""] * mode(map(len, sample))
    columns = find_columns(header, Contents(sample, options.in_english))
    is_export = set(map(key_of, header)) >= _EXPORT
    origin = Origin(Source.EXPORT if is_export else Source.SHEET, label_of(header, columns.amount))

    def server_of(cells: list[str]) -> int | None:
        column = columns.server_id
        return options.server_id if column is None else read_id(_cell(cells, column))

    marks = decimal_marks(
        _cell(cells, columns.amount)
        for line, cells in rows
        if line > header_line and server_of(cells) == options.server_id
    )

    def record_of(line: int, cells: list[str]) -> Record:
        if line < header_line:
            return Record(line, cells[0], "", _cell(cells, 1), None, Cause.ABOVE_HEADINGS)
        user_id, written = _cell(cells, columns.user_id), _cell(cells, columns.amount)
        if not is_id(user_id):
            skipped = Cause.BAD_ID
        elif any(cells[len(header) :]):
            skipped = Cause.EXTRA_CELLS
        elif server_of(cells) is None:
            skipped = Cause.NO_SERVER
        else:
            name = _cell(cells, columns.name).removeprefix("'")
            amount = read_amount(written, marks, options.in_english)
            return Record(line, user_id, name, written, amount)
        return Record(line, user_id, "", written, None, skipped)

    def records() -> Iterator[Record]:
        for line, cells in rows:
            if line > header_line and server_of(cells) not in (options.server_id, None):
                origin.rows_of_other_servers += 1
            elif line != header_line:
                yield record_of(line, cells)

    return origin, records()


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _sample(rows: Iterable[Line]) -> list[Line]:
    """Return the first rows that have an id."""
    sample, size = [], 0
    for line, cells in rows:
        if is_row(cells):
            sample.append((line, cells))
            size += len(cells)
            if len(sample) >= _SAMPLE_ROWS or size >= _SAMPLE_CELLS:
                break
    return sample


def _only_ids() -> Refusal:
    return Refusal(
        "That file has only one column. Upload a file with a column of user IDs and a "
        "column of amounts."
    )
