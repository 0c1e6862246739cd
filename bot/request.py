"""An interaction, as the jobs that it asks for see it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

_SERVED: ContextVar[tuple[object, "Request"]] = ContextVar("request")


@dataclass(slots=True)
class Request:
    id: int
    deadline: float  # by time.perf_counter: any later, and the person would be shown a failure
    took_effect: bool = False
    owes_receipt: bool = False
    has_action_to_post: bool = False

    @property
    def may_take_effect(self) -> bool:
        """What has begun is always finished."""
        return self.took_effect or time.perf_counter() < self.deadline

    @contextmanager
    def served(self) -> Iterator[None]:
        """Binds this task's jobs to the deadline, so that no command can forget to."""
        token = _SERVED.set((asyncio.current_task(), self))
        try:
            yield
        finally:
            _SERVED.reset(token)


def current_request() -> Request | None:
    """Timers and other tasks inherit a command's context, but do not act for it."""
    task, request = _SERVED.get((None, None))
    return request if task is asyncio.current_task() else None
