"""The audit log records what admins and moderators did, and which entries are yet to be posted."""

import json
from collections.abc import Iterable

from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditEntry, AuditKind
from bot.model.shard_set import ShardSet
from bot.storage.sql import Sql, owned


class AuditLogStore:
    def __init__(self, db: Sql, shards: ShardSet) -> None:
        self._db, self._owned = db, owned(shards)

    def add(self, action: AuditEntry, post_to: Iterable[int]) -> None:
        actor, target = action.actor, action.target
        (action.id,) = self._db.execute(
            """INSERT INTO actions
            (server_id, at, act, actor_id, actor_name, target_id, target_name, reason, facts)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            (
                actor.server_id,
                action.at,
                action.act.value,
                actor.user_id,
                actor.name,
                *((target.user_id, target.name) if target else (None, "")),
                action.reason,
                json.dumps(action.facts),
            ),
        ).fetchall()[0]
        self._db.executemany(
            "INSERT INTO unposted VALUES (?, ?, ?)",
            [(action.id, channel, actor.server_id) for channel in post_to],
        )

    def page(self, server_id: int, before: int, most: int) -> list[AuditEntry]:
        """Return the entries below id `before`, the newest first. 0 starts from the newest."""
        return self._select(
            "server_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
            server_id,
            before or 2**63 - 1,
            most,
        )

    def next_unposted(self, server_id: int) -> tuple[AuditEntry, int] | None:
        """Return the oldest unposted entry, with the id of the channel that it is for."""
        sql = "SELECT action, channel_id FROM unposted WHERE server_id = ? ORDER BY action LIMIT 1"
        row = self._db.execute(sql, (server_id,)).fetchone()
        return (self._select("id = ?", row[0])[0], row[1]) if row else None

    def servers_with_unposted(self) -> list[int]:
        sql = f"SELECT DISTINCT server_id FROM unposted WHERE {self._owned}"
        return [row[0] for row in self._db.execute(sql)]

    def note_posted(self, action: int, channel_id: int) -> None:
        sql = "DELETE FROM unposted WHERE action = ? AND channel_id = ?"
        self._db.execute(sql, (action, channel_id))

    def forget(self, user_id: int) -> None:
        """Remove a user's id and name, and the reason, from their entries in every server."""
        for role in ("actor", "target"):
            sql = f"""UPDATE actions SET {role}_id = 0, {role}_name = '', reason = ''
                WHERE {role}_id = ?"""
            self._db.execute(sql, (user_id,))

    def _select(self, condition: str, *values: int) -> list[AuditEntry]:
        rows = self._db.execute(
            f"""SELECT id, server_id, at, act, actor_id, actor_name, target_id, target_name, reason,
            facts FROM actions WHERE {condition}""",
            values,
        )
        return [
            AuditEntry(
                AuditKind(act),
                at,
                Person(server, actor, name),
                None if target is None else Person(server, target, target_name),
                reason,
                json.loads(facts),
                number,
            )
            for number, server, at, act, actor, name, target, target_name, reason, facts in rows
        ]
