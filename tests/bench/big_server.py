"""A server with 100,000 players and 5 million ledger rows."""

import time

from bot.model.calendar import week_of
from bot.model.settings import Server, Settings
from bot.storage.servers import ServerStore
from bot.storage.sqlite import files
from tests.loopback.server import SERVER

PLAYERS, ROWS_EACH = 100_000, 50
FIRST_USER = 10**17


def build(path, rows_each=ROWS_EACH):
    """Account n ranks nth from the bottom on every board."""
    path.parent.mkdir()
    files.migrate(path)
    with files.connect(path, "rw") as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN")
        ServerStore(db).save(Server(SERVER, Settings(), 1))
        numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
        db.execute(
            f"""{numbers} INSERT INTO accounts
            (server_id, user_id, name, rounds, net, week, week_net, listed)
            SELECT ?, ? + i, 'player' || i, 1, i, ?, i, 1 FROM n""",
            (PLAYERS, SERVER, FIRST_USER, week_of(time.time(), "UTC")),
        )
        db.execute(
            f"""{numbers} INSERT INTO ledger (account, at, season, kind, chips, held, balance, note)
            SELECT id, ?, 1, 'daily', id, 0, i * id, '' FROM n CROSS JOIN accounts""",
            (rows_each, time.time()),
        )
        db.execute("COMMIT")
