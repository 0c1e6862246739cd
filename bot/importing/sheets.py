"""This module reads CSV files: this bot's export, and whatever a spreadsheet or person saved."""

import csv
import io
import re
from statistics import mode

import clevercsv

from bot.importing.columns import find_columns, is_id, is_known, key_of, label_of, no_ids
from bot.importing.numbers import decimal_marks, read_amount, read_id
from bot.importing.records import Record
from bot.model.admin.imports import Origin, Source
from bot.model.refusal import Refusal

_EXPORT = {"userid", "name", "spendable", "ontables", "total"}
_DELIMITERS = [",", ";", "\t", "|"]
_LIKE_AN_ID = re.compile(r"\d{17}|\d[eE]\+?1[6-8]|\d(\D\d{3}){5}")
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 20_000

Line = tuple[int, list[str]]


def read_sheet(text: str, server_id: int) -> tuple[Origin, list[Record]]:
    header, body = _header_and_body(_lines(text))
    width = len(header)
    for _, cells in body:
        cells += [""] * (width - len(cells))
    columns = find_columns(header, [cells for _, cells in body[:_SAMPLE_ROWS]])
    is_export = set(map(key_of, header)) == _EXPORT
    origin = Origin(Source.EXPORT if is_export else Source.SHEET, label_of(header, columns.amount))
    if (server := columns.server_id) is not None:
        ours = [(line, cells) for line, cells in body if read_id(cells[server]) == server_id]
        origin.rows_of_other_servers, body = len(body) - len(ours), ours
    marks = decimal_marks(cells[columns.amount] for _, cells in body)
    return origin, [
        Record(
            line,
            cells[columns.user_id],
            "" if columns.name is None else cells[columns.name].removeprefix("'"),
            cells[columns.amount],
            read_amount(cells[columns.amount], marks),
            has_extra_cells=any(cells[width:]),
        )
        for line, cells in body
    ]


def _lines(text: str) -> list[Line]:
    """Return the rows that are not empty, each with the number of the line that it starts on."""
    lines = io.StringIO(text, newline=None).readlines()
    reader = csv.reader(lines, delimiter=_delimiter(lines), skipinitialspace=True)
    found, start = [], 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if reader.line_num > start and _LIKE_AN_ID.search("".join(_later_lines(cells))):
                raise csv.Error  # a stray quotation mark has swallowed other people's rows
            if any(cells):
                found.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            "I can't read the file from line {line} on. Is a quotation mark left open there?",
            line=start,
        ) from None
    return found


def _later_lines(cells: list[str]) -> list[str]:
    return [cell.partition("\n")[2] for cell in cells]


def _delimiter(lines: list[str]) -> str:
    """Detect the delimiter from the table alone, as a title above it may have any punctuation."""
    filled = [line for line in lines if line.strip()]
    first = next((n for n, line in enumerate(filled) if _LIKE_AN_ID.search(line)), None)
    if first is None:
        raise no_ids()
    sample = "".join(filled[max(0, first - 1) : first + _SAMPLE_ROWS])[:_SAMPLE_CHARACTERS]
    # The apostrophe before an id would pass for a quotation mark.
    try:
        dialect = clevercsv.Detector().detect(sample.replace("'", ""), delimiters=_DELIMITERS)
    except clevercsv.Error:
        dialect = None
    return dialect.delimiter if dialect and dialect.delimiter else ","


def _header_and_body(lines: list[Line]) -> tuple[list[str], list[Line]]:
    """Split the lines into headings and rows. Without a header, the headings are empty."""
    first = next((n for n, (_, cells) in enumerate(lines) if _is_row(cells)), None)
    if first is None:
        raise no_ids() if not any(any(map(is_id, cells)) for _, cells in lines) else _only_ids()
    above = [n for n in range(first) if sum(map(bool, lines[n][1])) > 1]
    if known := [n for n in above if any(map(is_known, lines[n][1]))] or above:
        return lines[known[-1]][1], lines[known[-1] + 1 :]
    body = lines[first:]
    return [""] * mode(len(cells) for _, cells in body[:_SAMPLE_ROWS]), body


def _is_row(cells: list[str]) -> bool:
    return len(cells) > 1 and any(map(is_id, cells))


def _only_ids() -> Refusal:
    return Refusal("That file has only one column. It needs one of ids, and one of amounts.")
