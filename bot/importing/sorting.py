"""This module sorts a million lines in a few megabytes."""

import gzip
import heapq
import io
from collections.abc import Iterable, Iterator
from itertools import islice

_LINES_A_RUN = 20_000


def sorted_lines(lines: Iterable[str]) -> Iterator[str]:
    """Take in all the lines, each of which ends in its only line break, and return them in order.

    They wait in sorted, compressed runs, as a list of them would take ten times the file's size.
    """
    remaining, runs = iter(lines), []
    while run := sorted(islice(remaining, _LINES_A_RUN)):
        runs.append(io.BytesIO(gzip.compress("".join(run).encode(), compresslevel=1)))
    return heapq.merge(*map(_lines_of, runs))


def _lines_of(run: io.BytesIO) -> Iterator[str]:
    with gzip.open(run, "rt", encoding="utf-8") as lines:
        yield from lines
