"""This module keeps each player's totals for the season, and ranks them on leaderboards."""

from bot.game.seat import Seat
from bot.model.accounts import EXPERIENCED, NEWCOMER_ROUNDS
from bot.model.economy.history import Totals
from bot.model.economy.rankings import PAGE_SIZE, Board, Standing
from bot.storage.sql import Rows, Sql

NO_TOTALS = """rounds = 0, wins = 0, losses = 0, blackjacks = 0, biggest_win = 0, streak = 0,
    best_streak = 0, net = NULL, week = NULL, week_net = 0, challenge_week = NULL,
    challenge_points = 0"""

# Each board's score and members, spelled as its partial index is.
_BALANCES = ("chips + held", "server_id = ? AND user_id IS NOT NULL AND listed = 1 AND blocked = 0")
_BOARDS = {
    Board.CHIPS: _BALANCES,
    Board.ALL: _BALANCES,
    Board.NET: ("net", "server_id = ? AND net IS NOT NULL AND blocked = 0"),
    Board.WEEK: ("week_net", "server_id = ? AND week = ? AND blocked = 0"),
    Board.CHALLENGE: ("challenge_points", "server_id = ? AND challenge_week = ? AND blocked = 0"),
}


class RankingStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def count_round(self, seat: Seat, blackjack: bool, week: int, now: float) -> None:
        """Add a settled seat to its player's totals. A tie leaves a streak as it is."""
        net, won, lost = seat.net, seat.net > 0, seat.net < 0
        self._db.execute(
            f"""UPDATE accounts SET
                first_round_at = coalesce(first_round_at, ?),
                lessons = CASE WHEN rounds + 1 >= {NEWCOMER_ROUNDS} THEN {EXPERIENCED}
                    ELSE lessons END,
                rounds = rounds + 1, wins = wins + ?, losses = losses + ?,
                blackjacks = blackjacks + ?,
                biggest_win = CASE WHEN ? > biggest_win THEN ? ELSE biggest_win END,
                streak = (streak + ?) * (1 - ?),
                best_streak = CASE WHEN streak + ? > best_streak THEN streak + 1
                    ELSE best_streak END,
                net = coalesce(net, 0) + ?,
                week_net = CASE WHEN week = ? THEN week_net ELSE 0 END + ?,
                week = ?
            WHERE id = ?""",
            (
                now,
                won,
                lost,
                blackjack,
                net,
                net,
                won,
                lost,
                won,
                net,
                week,
                net,
                week,
                seat.player,
            ),
        )

    def totals(self, account: int) -> Totals:
        sql = """SELECT rounds, wins, losses, blackjacks, coalesce(net, 0), biggest_win, best_streak
            FROM accounts WHERE id = ?"""
        return Totals(*self._db.execute(sql, (account,)).fetchone())

    def uncount_round(self, seat: Seat, blackjack: bool) -> None:
        """Take a void round out again. Streaks and the biggest win cannot be wound back."""
        self._db.execute(
            """UPDATE accounts SET rounds = rounds - 1, wins = wins - ?, losses = losses - ?,
            blackjacks = blackjacks - ?, net = net - ?, week_net = week_net - ?
            WHERE id = ? AND rounds > 0""",
            (seat.net > 0, seat.net < 0, blackjack, seat.net, seat.net, seat.player),
        )

    def reset(self, server_id: int, accounts: range) -> None:
        self._db.execute(
            f"""UPDATE accounts SET {NO_TOTALS}
            WHERE server_id = ? AND id >= ? AND id < ?
            AND rounds + coalesce(week, challenge_week, 0) > 0""",
            (server_id, accounts.start, accounts.stop),
        )

    def leaders(
        self, server_id: int, board: Board, least_rounds: int, most: int
    ) -> list[tuple[int, int]]:
        """Return (account, score) for the best of those who played enough this season."""
        score, members = _BOARDS[board]
        sql = f"""SELECT id, {score} FROM accounts WHERE {members} AND rounds >= ?
            ORDER BY {score} DESC, id LIMIT ?"""
        return self._db.execute(sql, (server_id, least_rounds, most)).fetchall()

    def of(
        self, server_id: int, board: Board, week: int = 0, *, players_only: bool = False
    ) -> "Ranking":
        score, members = _BOARDS[board]
        if players_only and board is Board.CHIPS:
            members += " AND rounds > 0"
        played = "rounds > 0" if board.is_of_balances else "TRUE"  # only play gets onto the others
        return Ranking(self._db, score, played, members, (server_id, week)[: members.count("?")])


class Ranking:
    """A ranking reads one leaderboard of one server."""

    def __init__(
        self, db: Sql, score: str, played: str, members: str, keys: tuple[int, ...]
    ) -> None:
        self._db, self._score, self._members, self._keys = db, score, members, keys
        self._played = played

    def page(self, page: int) -> list[Standing]:
        skipped = (page - 1) * PAGE_SIZE
        rows = self._select(
            f"user_id, name, {self._score}, {self._played}",
            f"ORDER BY {self._score} DESC, id LIMIT {PAGE_SIZE} OFFSET ?",
            skipped,
        ).fetchall()
        ranks = {rows[0][2]: self._rank(rows[0][2])} if rows else {}
        return [
            self._standing(ranks.setdefault(row[2], position), *row)
            for position, row in enumerate(rows, skipped + 1)
        ]

    def standing(self, user_id: int) -> tuple[Standing | None, int]:
        """Return a player's place and how many are on the board, in one pass over the index."""
        columns = f"name, {self._score}, {self._played}"
        row = self._select(columns, "AND user_id = ?", user_id).fetchone()
        if row is None:
            return None, self._select("count(*)").fetchone()[0]
        rank = self._rank(row[1])
        (rest,) = self._select("count(*)", f"AND {self._score} <= ?", row[1]).fetchone()
        return self._standing(rank, user_id, *row), rank - 1 + rest

    def _standing(self, rank: int, user_id: int, name: str, score: int, played: bool) -> Standing:
        return Standing(rank, user_id, name, score, bool(played) or not self._is_shared(score))

    def _is_shared(self, score: int) -> bool:
        return len(self._select("1", f"AND {self._score} = ? LIMIT 2", score).fetchall()) > 1

    def _rank(self, score: int) -> int:
        ahead = self._select("count(*)", f"AND {self._score} > ?", score)
        return int(ahead.fetchone()[0]) + 1

    def _select(self, columns: str, rest: str = "", *values: int) -> Rows:
        sql = f"SELECT {columns} FROM accounts WHERE {self._members} {rest}"
        return self._db.execute(sql, self._keys + values)
