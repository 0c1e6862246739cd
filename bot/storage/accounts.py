"""The account store records who has an account. Only the ledger moves an account's chips."""

from collections.abc import Collection, Iterator, Sequence

from bot.model.accounts import Account, Person
from bot.model.economy.rankings import BalanceRow
from bot.model.settings import MAX_SEATS
from bot.storage.sql import EVERY_CLICK, Sql, insert_all, marks

_COLUMNS = """id, user_id, name, chips, held, blocked, break_until, forgetting, listed,
    lessons, limited"""
# The people who count in a file of balances, as they do in the report.
COUNTED = "user_id IS NOT NULL AND listed = 1"
_SELECT = f"SELECT {_COLUMNS} FROM accounts"


class AccountStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def find(self, server_id: int, user_id: int) -> Account | None:
        sql = f"{_SELECT} WHERE user_id = ? AND server_id = ?"
        row = self._db.execute(sql, (user_id, server_id)).fetchone()
        return Account(*row) if row else None

    def find_all(self, server_id: int, user_ids: Collection[int]) -> dict[int, Account]:
        """Return the accounts that these users have in the server, by user id."""
        if not user_ids:
            return {}
        # The sum hides the index by server, which a planner without statistics may prefer.
        sql = f"{_SELECT} WHERE user_id IN ({marks(user_ids)}) AND server_id + 0 = ?"
        return {row[1]: Account(*row) for row in self._db.execute(sql, (*user_ids, server_id))}

    def create_all(self, people: Sequence[Person]) -> None:
        rows = [(person.server_id, person.user_id, person.name) for person in people]
        insert_all(self._db, "accounts (server_id, user_id, name)", rows)

    def add_all_to_board(self, accounts: Collection[Account]) -> None:
        for account in accounts:
            account.listed = True
        if ids := [account.id for account in accounts]:
            self._db.execute(f"UPDATE accounts SET listed = 1 WHERE id IN ({marks(ids)})", ids)

    def by_ids(self, ids: Collection[int]) -> dict[int, Account]:
        if not ids:
            return {}
        sql = f"{EVERY_CLICK * (len(ids) <= MAX_SEATS)} {_SELECT} WHERE id IN ({marks(ids)})"
        return {row[0]: Account(*row) for row in self._db.execute(sql, tuple(ids))}

    def balances(self, server_id: int) -> Iterator[BalanceRow]:
        sql = f"""SELECT user_id, name, chips, held, blocked FROM accounts
            WHERE server_id = ? AND {COUNTED} ORDER BY chips + held DESC, id"""
        return iter(self._db.execute(sql, (server_id,)))

    def count(self, server_id: int) -> int:
        sql = f"SELECT count(*) FROM accounts WHERE server_id = ? AND {COUNTED}"
        return int(self._db.execute(sql, (server_id,)).fetchone()[0])

    def who_played(self, server_id: int, accounts: range) -> list[Account]:
        """Return the accounts in this range of ids that played this season and are not blocked."""
        sql = f"{_SELECT} WHERE server_id = ? AND id >= ? AND id < ? AND rounds > 0 AND blocked = 0"
        rows = self._db.execute(sql, (server_id, accounts.start, accounts.stop))
        return [Account(*row) for row in rows]

    def holding(self, server_id: int) -> list[Account]:
        sql = f"{_SELECT} WHERE server_id = ? AND held > 0"
        return [Account(*row) for row in self._db.execute(sql, (server_id,))]

    def newest(self, server_id: int) -> int:
        sql = "SELECT coalesce(max(id), 0) FROM accounts WHERE server_id = ?"
        return int(self._db.execute(sql, (server_id,)).fetchone()[0])

    def chunk(self, server_id: int, after: int, up_to: int, most: int) -> range | None:
        """Return the id range of the server's next `most` accounts, or None at the end."""
        (last,) = self._db.execute(
            """SELECT max(id) FROM (
                SELECT id FROM accounts WHERE server_id = ? AND id > ? AND id <= ?
                ORDER BY id LIMIT ?
            ) AS next""",
            (server_id, after, up_to, most),
        ).fetchone()
        return range(after + 1, last + 1) if last else None

    def create(self, person: Person) -> Account:
        sql = "INSERT INTO accounts (server_id, user_id, name) VALUES (?, ?, ?)"
        values = person.server_id, person.user_id, person.name
        return Account(*self._db.execute(f"{sql} RETURNING {_COLUMNS}", values).fetchall()[0])

    def add_lessons(self, account: int, lessons: int) -> None:
        self._db.execute(
            "UPDATE accounts SET lessons = lessons | ? WHERE id = ?", (lessons, account)
        )

    def save(self, account: Account) -> None:
        self._db.execute(
            """UPDATE accounts SET name = ?, blocked = ?, break_until = ?, forgetting = ?
            WHERE id = ?""",
            (account.name, account.blocked, account.break_until, account.forgetting, account.id),
        )
