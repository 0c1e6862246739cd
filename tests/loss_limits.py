"""Nobody bets past their own limit on a day's losses."""

from bot.model.accounts import Kind

_OF_PLAY = ", ".join(f"'{kind}'" for kind in Kind if kind.is_of_play)


class LossLimits:
    """It is asked after every step, and checks each new bet against the ledger before it."""

    def __init__(self):
        self._seen, self.checked = 0, 0

    def check(self, db):
        bets = db.execute(
            """SELECT id, ledger.account, loss_limits.chips, day_start
            FROM ledger JOIN loss_limits ON loss_limits.account = ledger.account
            WHERE id > ? AND held > 0""",
            (self._seen,),
        ).fetchall()
        for entry, account, limit, day_start in bets:
            (at_risk,) = db.execute(
                f"""SELECT sum(held) - sum(
                    CASE WHEN at >= ? AND kind IN ({_OF_PLAY}) THEN chips + held ELSE 0 END
                ) FROM ledger WHERE account = ? AND id <= ?""",
                (day_start, account, entry),
            ).fetchone()
            assert at_risk <= limit, (entry, at_risk, limit)
        self.checked += len(bets)
        (self._seen,) = db.execute("SELECT coalesce(max(id), 0) FROM ledger").fetchone()
