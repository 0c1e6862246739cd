"""This module stores the coach's grades, which can always be worked out again from the rounds."""

from collections.abc import Collection, Mapping

from pydantic import TypeAdapter

from bot.model.coaching.grades import METHOD, Grade
from bot.storage.sql import Sql, insert_all, marks

_GRADE: TypeAdapter[Grade | None] = TypeAdapter(Grade | None)


class GradeStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def of(self, account: int) -> dict[int, Grade | None]:
        """Return an account's grades by round, with None where the coach could not judge."""
        sql = "SELECT round, grade FROM grades WHERE account = ? AND method = ?"
        rows = self._db.execute(sql, (account, METHOD))
        return {number: _GRADE.validate_json(grade) for number, grade in rows}

    def save(self, account: int, grades: Mapping[int, Grade | None]) -> None:
        self._drop(account, grades)
        rows = [
            (account, number, METHOD, _GRADE.dump_json(grade).decode())
            for number, grade in grades.items()
        ]
        insert_all(self._db, "grades", rows)

    def keep_only(self, account: int, rounds: Collection[int]) -> None:
        kept = self._db.execute("SELECT round FROM grades WHERE account = ?", (account,))
        self._drop(account, {number for (number,) in kept}.difference(rounds))

    def _drop(self, account: int, rounds: Collection[int]) -> None:
        if rounds:
            sql = f"DELETE FROM grades WHERE account = ? AND round IN ({marks(rounds)})"
            self._db.execute(sql, (account, *rounds))
