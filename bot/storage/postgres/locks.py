"""These locks decide which process has which shard.

A shard is an advisory lock on the very connection that writes for it. So a process that has lost
its shards has lost its only way to write.
"""

from contextlib import suppress

import psycopg

from bot.model.shard_set import ShardSet
from bot.storage.postgres.connection import Connection
from bot.storage.problems import DatabaseProblem

HEARTBEAT_SECONDS = 1
SILENCE_SECONDS = 6  # after which an owner counts as frozen or cut off

# The first half of each lock's key. A shard's adds its count, and has its id as the second half.
_CLAIMING, _SHARD = 0x424A0000 - 1, 0x424A0000
_MOST_SHARDS = 0xFFFF
_STANDBY = "blackjack-bot standby"  # as a connection's application_name

_HELD = f"""FROM pg_locks LEFT JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND objsubid = 2 AND pid != pg_backend_pid()
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND classid::bigint BETWEEN {_SHARD} AND {_SHARD + _MOST_SHARDS}"""


def claim(db: Connection, shards: ShardSet) -> bool:
    """Take all of the shards or none, and return whether they were taken.

    Raise DatabaseProblem if a running process has a different shard count.
    """
    count = shards.count or 0
    with db.raw.transaction():
        # Whoever froze here must not keep the others out.
        db.raw.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'")
        if not db.value(f"SELECT pg_try_advisory_xact_lock({_CLAIMING}, 0)"):
            return False
        held = db.execute(
            f"""SELECT pid, classid::bigint - {_SHARD}, objid::bigint,
            wait_event IN ('ClientRead', 'ClientWrite')
            AND clock_timestamp() - state_change > interval '{SILENCE_SECONDS} s' {_HELD}"""
        ).fetchall()
        rivals = {
            pid: silent
            for pid, its_count, shard, silent in held
            if its_count != count or shard in shards.ids
        }
        for pid in [pid for pid, silent in rivals.items() if silent]:
            if end(db, pid):
                del rivals[pid]
        if other_counts := {its for pid, its, *_ in held if pid in rivals} - {count}:
            raise _different_count(min(other_counts), count)
        if rivals:
            return False
        for shard in shards.ids:
            db.execute(f"SELECT pg_advisory_lock({_SHARD + count}, {shard})")
        return True


def claim_or_stand_by(db: Connection, shards: ShardSet) -> bool:
    """Claim the shards as `claim` does. Until that succeeds, their owner can see this process."""
    claimed = claim(db, shards)
    db.execute("RESET application_name" if claimed else f"SET application_name = '{_STANDBY}'")
    return claimed


def has_standby(db: Connection) -> bool:
    sql = """SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name = ?"""
    return bool(db.value(sql, _STANDBY))


def end(db: Connection, pid: int) -> bool:
    with suppress(psycopg.errors.InsufficientPrivilege), db.raw.transaction():
        return bool(db.value("SELECT pg_terminate_backend(?::int, 1000)", pid))
    return False


def keep_bots_out(db: Connection) -> None:
    """Keep bots from starting while the connection lasts. Refuse if one is running."""
    db.raw.execute("SET lock_timeout = '3s'")
    with suppress(psycopg.errors.LockNotAvailable):
        db.execute(f"SELECT pg_advisory_lock({_CLAIMING}, 0)")
        if not db.value(f"SELECT count(*) {_HELD}"):
            return
    raise DatabaseProblem("Another bot is already using the database: stop that one first.")


def _different_count(theirs: int, ours: int) -> DatabaseProblem:
    def setting(count: int) -> str:
        return f"SHARD_COUNT={count}" if count else "no SHARD_COUNT"

    return DatabaseProblem(
        f"A running process has {setting(theirs)}, and this one has {setting(ours)}. "
        "Every process must use the same value. To change it, stop them all first."
    )
