"""This module detects a pooler that passes one session from client to client.

The bot's locks, settings and prepared statements belong to a session, so it needs its own.
"""

from collections.abc import Callable
from contextlib import closing
from typing import Any

import psycopg

_TURNS = 5  # other clients of a busy pooler can hide the sharing for a turn


def shares_sessions(connect: Callable[[], psycopg.Connection[Any]]) -> bool:
    """Return whether two connections ever meet in one session, or either changes its session.

    This leaves nothing behind in a session, which may be another program's next.
    """
    with closing(connect()) as first:
        if _session(first) == first.info.backend_pid:  # a pooler makes up the one that it tells
            return False
        with closing(connect()) as second:
            seen = {(_session(first), _session(second)) for _ in range(_TURNS)}
    return len(seen) > 1 or any(ours == theirs for ours, theirs in seen)


def _session(db: psycopg.Connection[Any]) -> int:
    return int(db.execute("SELECT pg_backend_pid()", prepare=False).fetchall()[0][0])
