"""Send slots let a few live messages at a time use the bot's own token, which is paced.

The rest wait here, before they draw. So a click at a waiting game is answered at once, and what
is sent in the end is never stale.
"""

from collections import OrderedDict
from collections.abc import Callable

_AT_ONCE = 8

Start = Callable[[], bool]
"""This callback takes the slot, or returns False if the slot is no longer needed."""


class SendSlots:
    def __init__(self) -> None:
        self._free = _AT_ONCE
        self._waiting: OrderedDict[Start, None] = OrderedDict()

    def ask(self, start: Start, *, first: bool) -> None:
        self._waiting[start] = None
        if first:
            self._waiting.move_to_end(start, last=False)
        self._hand_out()

    def give_back(self) -> None:
        self._free += 1
        self._hand_out()

    def _hand_out(self) -> None:
        while self._free and self._waiting:
            self._free -= self._waiting.popitem(last=False)[0]()
