"""This module finds a sheet's row of headings, among titles and rows that lack an id."""

from collections.abc import Iterable

from bot.importing.cells import Line
from bot.importing.columns import Contents, heads_amounts, heads_ids, heads_names, is_id
from bot.importing.numbers import read_amount, read_id

_ROWS_BELOW_AN_ID = 10  # a title may quote the server's id
_UNLIKE = (0, 0.0)


def find_headings(rows: Iterable[Line], contents: Contents, server_id: int) -> Line | None:
    """Return the row that is most like headings, of those that have an id somewhere below."""
    best, found, best_likeness, below_an_id = None, None, _UNLIKE, 0
    for line, cells in rows:
        if is_row(cells):
            if best is None and _has_an_amount(cells) and server_id not in map(read_id, cells):
                return None  # the balances have begun without headings
            found, below_an_id = best, below_an_id + 1
        elif below_an_id and not any(map(heads_ids, filter(None, cells))):
            below_an_id += 1
        elif (likeness := _likeness(cells, contents)) > best_likeness:
            best, best_likeness = (line, cells), likeness
        if below_an_id > _ROWS_BELOW_AN_ID:
            break
    return found


def is_row(cells: list[str]) -> bool:
    """Return whether the cells hold an id, and can hold an amount too."""
    return len(cells) > 1 and any(map(is_id, filter(None, cells)))


def _has_an_amount(cells: list[str]) -> bool:
    return any(not is_id(cell) and read_amount(cell) is not None for cell in filter(None, cells))


def _likeness(cells: list[str], contents: Contents) -> tuple[int, float]:
    """Rank a row by its known headings that suit their columns, and then by its shape."""
    filled = {column: cell for column, cell in enumerate(cells) if cell}
    has_id_heading = any(map(heads_ids, filled.values()))
    if len(cells) < 2 or (len(filled) < 2 and not has_id_heading):
        return _UNLIKE
    known = sum(_suits(heading, column, contents) for column, heading in filled.items())
    if known < 2 and not has_id_heading and _has_an_amount(cells):
        return _UNLIKE
    amounts = contents.numbers - contents.ids
    if not known and (contents.ids.isdisjoint(filled) or amounts.isdisjoint(filled)):
        return _UNLIKE
    return known, len(contents.filled & filled.keys()) / len(contents.filled | filled.keys())


def _suits(heading: str, column: int, contents: Contents) -> bool:
    if column in contents.ids:
        return heads_ids(heading) or heads_names(heading)
    if heads_amounts(heading):
        return column in contents.numbers
    return heads_names(heading)
