"""These reports sum over a whole server. The database adds, so Python's other threads run on.

Starting chips count only once their account is listed: everyone else has those too, unrecorded.
"""

from collections.abc import Sequence

from bot.model.accounts import Kind
from bot.model.admin.report import Receiver
from bot.storage.sql import Sql


class ReportStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def totals(self, server_id: int, week: int) -> tuple[int, int, int]:
        """Return all chips, those on tables too, and how many played this season and this week."""
        sql = """SELECT coalesce(sum(chips + held), 0), count(CASE WHEN rounds > 0 THEN 1 END),
            count(CASE WHEN rounds > 0 AND week = ? THEN 1 END)
            FROM accounts WHERE server_id = ? AND listed = 1"""
        chips, this_season, this_week = self._db.execute(sql, (week, server_id)).fetchone()
        return chips, this_season, this_week

    def changes(self, server_id: int, starts: Sequence[float]) -> list[tuple[int, Kind, int]]:
        """Return (period, kind, chips) for the periods that begin at `starts`.

        `starts` must list the newest first, and a period is an index into it. Each must be on a
        quarter of an hour. `flows` sums every account, so the unlisted ones are taken out again.
        """
        periods = " ".join(f"WHEN at >= ? THEN {period}" for period in range(len(starts)))
        rows = self._db.execute(
            f"""SELECT CASE {periods} END, kind, sum(change) FROM (
                SELECT at, kind, chips AS change FROM flows WHERE server_id = ? AND at >= ?
                UNION ALL
                SELECT at, kind, -(ledger.chips + ledger.held) FROM accounts CROSS JOIN ledger
                WHERE account = accounts.id AND server_id = ? AND listed = 0 AND at >= ?
            ) AS changes GROUP BY 1, 2 HAVING sum(change) != 0""",
            (*starts, *(server_id, int(starts[-1])) * 2),
        )
        return [(period, Kind(kind), chips) for period, kind, chips in rows]

    def receivers(self, server_id: int, since: float, most: int) -> list[Receiver]:
        """Return the players who got chips from the most people, as gifts or by winning duels."""
        received = """SELECT account, user_id, name, actor, ledger.chips + ledger.held AS gain
            FROM accounts CROSS JOIN ledger WHERE account = accounts.id AND server_id = ?
            AND user_id IS NOT NULL AND at >= ? AND kind ="""
        rows = self._db.execute(
            f"""SELECT user_id, name, count(DISTINCT actor), sum(gain)
            FROM ({received} 'gift_received' UNION ALL {received} 'duel_won') AS received
            WHERE gain > 0
            GROUP BY account, user_id, name ORDER BY 3 DESC, 4 DESC, account LIMIT ?""",
            (server_id, since, server_id, since, most),
        )
        return [Receiver(*row) for row in rows]
