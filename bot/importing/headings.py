"""This module finds a sheet's row of headings, among titles and rows that lack an id."""

from collections.abc import Iterable

from bot.importing.cells import Line
from bot.importing.columns import heads_ids, is_id, is_known
from bot.importing.numbers import read_amount

_ROWS_BELOW_AN_ID = 10  # a title may quote the server's id


def find_headings(rows: Iterable[Line]) -> Line | None:
    """Return the row that is most like headings, of those that have an id somewhere below."""
    best, found, best_likeness, below_an_id = None, None, (0, 0), 0
    for line, cells in rows:
        if is_row(cells):
            found, below_an_id = best, below_an_id + 1
        elif below_an_id and not any(map(heads_ids, filter(None, cells))):
            below_an_id += 1
        elif (likeness := _likeness(cells)) > best_likeness:
            best, best_likeness = (line, cells), likeness
        if below_an_id > _ROWS_BELOW_AN_ID:
            break
    return found


def is_row(cells: list[str]) -> bool:
    """Return whether the cells hold an id, and can hold an amount too."""
    return len(cells) > 1 and any(map(is_id, filter(None, cells)))


def _likeness(cells: list[str]) -> tuple[int, int]:
    """Rank a row by its known headings, and then by its width. A row of data has no rank."""
    filled = list(filter(None, cells))
    if len(filled) < 2 and not any(map(heads_ids, filled)):
        return 0, 0
    known = sum(map(is_known, filled))
    is_surely_headings = known > 1 or any(map(heads_ids, filled))
    if not is_surely_headings and any(read_amount(cell) is not None for cell in filled):
        return 0, 0
    return (known, len(filled)) if len(cells) > 1 else (0, 0)
