"""Discord's own clock, which need not agree with the host's."""

import time
from email.utils import formatdate
from functools import lru_cache

_EPOCH_MS = 1_420_070_400_000
_date = lru_cache(maxsize=1)(lambda second: formatdate(second, usegmt=True))


class Clock:
    def __init__(self):
        self.skew = 0  # seconds ahead of the host
        self.clock_ms = None  # once set, the time moves only with this
        self._ids = 0

    def now(self):
        return self.clock_ms / 1000 if self.clock_ms else time.time() + self.skew

    def new_id(self, age=0):
        self._ids += 1
        return (round(1000 * (self.now() - age)) - _EPOCH_MS) << 22 | self._ids % 2**22

    async def stamp(self, request, response):
        response.headers["Date"] = _date(int(self.now()))
