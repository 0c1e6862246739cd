"""Nobody gives or receives more in 24 hours than the limits allow, by gifts and duels together."""

from collections import Counter

from bot.model.calendar import DAY
from tests.database import store_on

_KINDS = {
    "gift_limit": "'gift_sent', 'duel_lost'",
    "receive_limit": "'gift_received', 'duel_won'",
}


class GiftLimits:
    """It is asked after every step. A limit binds only what was agreed since it was set."""

    def __init__(self):
        self._in_force = {}  # by setting: its value, and the ledger's last id when it was set

    def check(self, db, server_id):
        settings = store_on(db).servers.get(server_id).settings
        (last,) = db.execute("SELECT coalesce(max(id), 0) FROM ledger").fetchone()
        for setting, kinds in _KINDS.items():
            limit = getattr(settings, setting)
            if self._in_force.get(setting, (None,))[0] != limit:
                self._in_force[setting] = limit, last
            if limit or setting == "gift_limit":
                moved = _moved(db, kinds, self._in_force[setting][1])
                assert max(moved.values(), default=0) <= limit, (setting, limit, moved)


def _moved(db, kinds, after):
    """Return what each account has moved in the 24 hours up to its latest gift or duel."""
    rows = db.execute(
        f"""SELECT account, at, abs(chips + held) FROM ledger WHERE kind IN ({kinds}) AND id > ?
        AND (round IS NULL OR round IN (SELECT round FROM ledger WHERE kind = 'duel_stake'
            GROUP BY round HAVING max(id) > ?)) ORDER BY id""",
        (after, after),
    ).fetchall()
    latest, moved = {account: at for account, at, _ in rows}, Counter()
    for account, at, chips in rows:
        moved[account] += chips * (at > latest[account] - DAY + 1)
    return moved
