"""This module splits a CSV file into cells, one row at a time."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice

from bot.importing.columns import is_id, no_ids
from bot.importing.unpacking import Text
from bot.model.refusal import Refusal

_DELIMITERS = ",;\t|"
_LIKE_AN_ID = re.compile(r"\d{17}|\d[eE]\+?1[6-8]|\d(\D\d{3}){5}")
_LONGEST_ROW = 500_000  # characters; only one row is in memory at a time
_SAMPLE_LINES = 200

Line = tuple[int, list[str]]


class Cells:
    """Each pass yields the rows that are not empty, with the line that each starts on."""

    def __init__(self, text: Text) -> None:
        self._text, self._delimiter = text, _delimiter(text)

    def __iter__(self) -> Iterator[Line]:
        start, length = 1, 0

        def lines() -> Iterator[str]:
            nonlocal length
            for line in self._text.lines(_LONGEST_ROW + 1):
                if (length := length + len(line)) > _LONGEST_ROW:
                    raise Refusal(
                        "The row on line {line} is too long to read. Keep only the columns of "
                        "IDs, names and amounts, and upload the file again.",
                        line=start,
                    )
                yield line

        reader = csv.reader(lines(), delimiter=self._delimiter, skipinitialspace=True)
        try:
            for row in reader:
                cells = list(map(str.strip, row))
                if reader.line_num > start and _LIKE_AN_ID.search("".join(_later_lines(cells))):
                    raise csv.Error  # a stray quotation mark has swallowed other people's rows
                if any(cells):
                    yield start, cells
                start, length = reader.line_num + 1, 0
        except csv.Error:
            raise Refusal(
                "The bot can't read the file from line {line} on. Look for a quotation mark that "
                "is not closed on that line, fix it, and upload the file again.",
                line=start,
            ) from None


def _later_lines(cells: list[str]) -> list[str]:
    return [cell.partition("\n")[2] for cell in cells]


def _delimiter(text: Text) -> str:
    """Return the delimiter that most often sets an id apart from the rest of its line.

    Titles, names and amounts may have any punctuation, so they prove nothing.
    """
    lines = dropwhile(lambda line: not _LIKE_AN_ID.search(line), text.lines(_LONGEST_ROW))
    scores: dict[str, int] = {}
    for line in islice(lines, _SAMPLE_LINES):
        for delimiter in _DELIMITERS:
            scores[delimiter] = scores.get(delimiter, 0) + _sets_an_id_apart(delimiter, line)
    if not scores:
        raise no_ids()
    return max(scores, key=scores.__getitem__)


def _sets_an_id_apart(delimiter: str, line: str) -> bool:
    with suppress(csv.Error):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        return len(cells) > 1 and any(is_id(cell.strip()) for cell in cells if cell)
    return False
