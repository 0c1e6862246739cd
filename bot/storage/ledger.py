"""The ledger records every chip that moves, and is append-only."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from bot.model.accounts import Account, Kind, Movement
from bot.model.calendar import DAY
from bot.model.economy.history import Entry
from bot.model.economy.rankings import BalanceRow
from bot.model.economy.recap import WeekOfPlay
from bot.model.settings import Server
from bot.storage.accounts import COUNTED
from bot.storage.sql import Sql, insert_all

_OF_PLAY = ", ".join(f"'{kind}'" for kind in Kind if kind.is_of_play)


def _undoes(taken: int, balance: int, net: int) -> bool:
    """Return whether a void that took `taken` and left `balance` undoes a round that won `net`.

    A void names no round. It takes back the net of one just before, or all that is left.
    """
    return taken == net or (taken < net and not balance)


class Ledger:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def post(self, account: Account, movement: Movement, season: int, now: float) -> None:
        """Append a row. A trigger applies it to the account, and a CHECK stops an overdraft."""
        account.chips += movement.chips
        account.held += movement.held
        self._db.execute(
            """INSERT INTO ledger
            (account, at, season, balance, kind, chips, held, round, actor, note)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (account.id, now, season, account.chips, *movement),
        )

    def post_all(
        self, movements: Iterable[tuple[Account, Movement]], season: int, now: float
    ) -> None:
        rows = []
        for account, movement in movements:
            account.chips += movement.chips
            account.held += movement.held
            rows.append((account.id, now, season, account.chips, *movement))
        into = "ledger (account, at, season, balance, kind, chips, held, round, actor, note)"
        insert_all(self._db, into, rows)

    def post_new_season(
        self, server: Server, accounts: range, actor: int | None, now: float
    ) -> None:
        """Take a server's accounts to its starting chips. Nothing may be on a table."""
        chips = server.settings.starting_chips
        self._db.execute(
            """INSERT INTO ledger (account, at, season, balance, kind, chips, held, actor, note)
            SELECT id, ?, ?, ?, 'season', ? - chips, 0, ?, '' FROM accounts
            WHERE server_id = ? AND id >= ? AND id < ? AND user_id IS NOT NULL ORDER BY id""",
            (now, server.season, chips, chips, actor, server.id, accounts.start, accounts.stop),
        )

    def before_season(self, server_id: int, season: int, after: int) -> Iterator[BalanceRow]:
        """Return the balances that a season's start replaced, from its entries after `after`."""
        rows = self._db.execute(
            f"""SELECT user_id, name, balance - ledger.chips AS old, 0, blocked
            FROM ledger CROSS JOIN accounts WHERE accounts.id = account AND ledger.id > ?
            AND kind = 'season' AND season = ? AND server_id = ? AND {COUNTED}
            ORDER BY old DESC, account""",
            (after, season, server_id),
        )
        return iter(rows)

    def newest(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(id), 0) FROM ledger").fetchone()[0])

    def entry(self, entry_id: int) -> Entry:
        return self._entries("ledger.id = ?", (entry_id,))[0]

    def open_stakes(self, account: int) -> dict[int, int]:
        """Return the account's chips that are still held, by round."""
        sql = """SELECT round, sum(held) FROM ledger WHERE account = ? AND round IS NOT NULL
            GROUP BY round HAVING sum(held) > 0"""
        return dict(self._db.execute(sql, (account,)).fetchall())

    def gifts(
        self, account: int, as_a_gift: Kind, in_a_duel: Kind, since: float, until: float
    ) -> list[tuple[float, int]]:
        """Return (when, chips) for each entry of the two kinds, the oldest first."""
        rows = "SELECT at, abs(chips + held) FROM ledger WHERE account = ? AND at > ? AND at <= ?"
        sql = f"""{rows} AND kind = '{as_a_gift}' UNION ALL {rows} AND kind = '{in_a_duel}'
            ORDER BY 1"""
        return self._db.execute(sql, (account, since, until) * 2).fetchall()

    def net_of_play(self, account: int, since: float) -> int:
        """Return what an account has won or lost at play since a moment, reading no older rows."""
        sql = f"""SELECT coalesce(sum(chips + held), 0) FROM ledger
            WHERE account = ? AND kind IN ({_OF_PLAY}) AND id > coalesce((
                SELECT id FROM ledger WHERE account = ? AND at < ? ORDER BY id DESC LIMIT 1
            ), 0)"""
        return int(self._db.execute(sql, (account, account, since)).fetchone()[0])

    def rounds_between(self, server_id: int, start: float, end: float) -> list[WeekOfPlay]:
        """Sum up the rounds that each of a server's accounts played in that time."""
        rows = self._db.execute(
            """SELECT account, count(*), sum(ledger.chips + ledger.held),
            max(ledger.chips + ledger.held) FROM accounts CROSS JOIN ledger
            WHERE account = accounts.id AND server_id = ? AND ledger.id >= ? AND kind = 'payout'
            AND at >= ? AND at < ? GROUP BY account ORDER BY account""",
            (server_id, self._first_since(start - DAY), start, end),
        )
        return [WeekOfPlay(*row) for row in rows]

    def _first_since(self, moment: float) -> int:
        """Find an entry by its time. Ids follow time, give or take a clock's corrections."""

        def time_of(entry: int) -> float:
            sql = "SELECT at FROM ledger WHERE id >= ? ORDER BY id LIMIT 1"
            return float(self._db.execute(sql, (entry,)).fetchone()[0])

        return bisect_left(range(self.newest()), moment, key=time_of)

    def closing_entries(self, account: int, cursor: int, most: int) -> list[Entry]:
        """Return each round's last entry, and all entries outside rounds.

        Take those nearest below id `cursor`, or above `-cursor` if it is negative. Take the newest
        if it is 0.
        """
        side = "> ? ORDER BY ledger.id" if cursor < 0 else "< ? ORDER BY ledger.id DESC"
        return self._entries(
            f"""account = ? AND (round IS NULL OR kind = 'payout' OR NOT EXISTS (
                SELECT 1 FROM ledger AS later WHERE later.account = ledger.account
                AND later.id > ledger.id AND later.round = ledger.round
            )) AND ledger.id {side} LIMIT ?""",
            (account, abs(cursor) or 2**63 - 1, most),
        )

    def leading_to(self, account: int, last: Entry) -> list[Entry]:
        """Return a round's entries, from the bet that counted up to `last`."""
        if last.round is None or last.kind.is_of_a_tournament:
            return [last]
        return self._entries(
            """account = ? AND round = ? AND ledger.id <= ? AND ledger.id >= (
                SELECT id FROM ledger WHERE account = ? AND round = ? AND id <= ? AND kind = 'bet'
                ORDER BY id DESC LIMIT 1
            ) ORDER BY ledger.id""",
            (account, last.round, last.id) * 2,
        )

    def paid_rounds(self, account: int, most: int) -> list[int]:
        """Return the latest rounds that were played for chips and not undone, the oldest first."""
        rows = self._db.execute(
            """SELECT kind, round, chips + held, balance FROM ledger
            WHERE account = ? AND kind IN ('payout', 'void') ORDER BY id DESC LIMIT ?""",
            (account, 2 * most),
        )
        rounds: list[int] = []
        voids: list[tuple[int, int]] = []
        for kind, number, net, balance in rows:
            if kind == Kind.VOID:
                voids.append((-net, balance))
            elif undoing := [void for void in voids if _undoes(*void, net)]:
                voids.remove(undoing[-1])
            else:
                rounds.append(number)
        return rounds[:most][::-1]

    def gained_after(self, account: int, entry: int) -> int:
        sql = "SELECT coalesce(sum(chips + held), 0) FROM ledger WHERE account = ? AND id > ?"
        return int(self._db.execute(sql, (account, entry)).fetchone()[0])

    def _entries(self, condition: str, values: tuple[int, ...]) -> list[Entry]:
        rows = self._db.execute(
            f"""SELECT ledger.id, at, season, kind, ledger.chips, balance, round, name, note,
            ledger.held FROM ledger LEFT JOIN accounts ON accounts.id = actor WHERE {condition}""",
            values,
        )
        return [Entry(*row)._replace(kind=Kind(row[3])) for row in rows]

    def balances(self, account: int, season: int, most: int) -> list[tuple[float, int]]:
        """Return a season's latest balances as (when, chips), the oldest first.

        Chips on tables count, so placing a bet is no change.
        """
        sql = "SELECT chips + held FROM accounts WHERE id = ?"
        (worth,) = self._db.execute(sql, (account,)).fetchone()
        rows = self._db.execute(
            """SELECT at, season, chips + held FROM ledger
            WHERE account = ? AND held <= 0 AND kind != 'refund' ORDER BY id DESC LIMIT ?""",
            (account, most),
        ).fetchall()
        balances = []
        for at, its_season, change in rows:
            if its_season == season:
                balances.append((at, worth))
                worth -= change
        return balances[::-1]
