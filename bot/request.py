"""A `Request` carries an interaction's deadline to the database jobs that it asks for."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

_SERVED: ContextVar[tuple[object, "Request"]] = ContextVar("request")


@dataclass(slots=True)
class Request:
    id: int
    deadline: float  # by time.perf_counter: any later, and the person would be shown a failure
    took_effect: bool = False
    owes_receipt: bool = False
    logs_to_post: set[int] = field(default_factory=set)  # the servers that have a new entry

    @property
    def may_take_effect(self) -> bool:
        """Return whether a job may still run. Once one has taken effect, the rest always may."""
        return self.took_effect or time.perf_counter() < self.deadline

    @contextmanager
    def served(self) -> Iterator[None]:
        """Bind this task's jobs to the deadline, so that no command can forget to."""
        token = _SERVED.set((asyncio.current_task(), self))
        try:
            yield
        finally:
            _SERVED.reset(token)


def current_request() -> Request | None:
    """Return the request that this task is serving, if any.

    Timers and other tasks inherit a command's context, but do not act for it, so they get None.
    """
    task, request = _SERVED.get((None, None))
    return request if task is asyncio.current_task() else None
