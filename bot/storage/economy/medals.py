"""This module stores the winners of past seasons."""

from collections.abc import Iterable

from bot.model.economy.rankings import Board, Medal
from bot.storage.sql import Sql


class MedalStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def add(self, server_id: int, medals: Iterable[tuple[int, Medal]]) -> None:
        """Store medals by account. After a crash the same ones may come again."""
        self._db.executemany(
            "INSERT INTO medals VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            [
                (server_id, m.season, account, m.place, m.board.value, m.score)
                for account, m in medals
            ],
        )

    def of_account(self, server_id: int, account: int) -> list[Medal]:
        return self._select("account = ?", server_id, account)

    def of_seasons(self, server_id: int, seasons: range) -> list[Medal]:
        return self._select("season >= ? AND season < ?", server_id, seasons.start, seasons.stop)

    def _select(self, condition: str, server_id: int, *values: int) -> list[Medal]:
        rows = self._db.execute(
            f"""SELECT season, place, board, score, name FROM medals
            JOIN accounts ON accounts.id = account WHERE medals.server_id = ? AND {condition}
            ORDER BY season DESC, place, account""",
            (server_id, *values),
        )
        return [Medal(*row)._replace(board=Board(row[2])) for row in rows]
