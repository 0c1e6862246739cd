"""Some work may be under way only once for each server or player."""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.model.refusal import Refusal


class Busy(set[Hashable]):
    """A `Busy` set holds the keys that work is under way for, up to `most` at a time."""

    def __init__(self, most: float = math.inf) -> None:
        self._most = most

    @contextmanager
    def holding(self, key: Hashable, otherwise: Refusal) -> Iterator[None]:
        if key in self or len(self) >= self._most:
            raise otherwise
        self.add(key)
        try:
            yield
        finally:
            self.discard(key)
