"""This module remembers confirmed questions, so that a late Cancel is not told that it worked."""

from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import FIFOCache

from bot.model.refusal import Refusal
from bot.ui.interactions.reply import Reply

_REMEMBERED = 1_000  # a question's buttons go within moments of its answer


class Confirmations:
    def __init__(self) -> None:
        self._questions = FIFOCache[int, None](_REMEMBERED)

    @contextmanager
    def confirming(self, reply: Reply) -> Iterator[None]:
        question, again = _question(reply), self.is_confirmed(reply)
        self._questions[question] = None
        try:
            yield
        except Refusal:
            if not again:
                self._questions.pop(question, None)
            raise

    def is_confirmed(self, reply: Reply) -> bool:
        return _question(reply) in self._questions


def _question(reply: Reply) -> int:
    return reply.interaction.message.id if reply.interaction.message else 0
