"""Who counts as a newcomer after an upgrade."""

import pytest

from bot.model.accounts import EXPERIENCED, NEWCOMER_ROUNDS
from bot.storage.sqlite import files
from tests.format_2 import write_format_2

BO = 2


@pytest.mark.parametrize(
    ("rounds", "lessons"), [(NEWCOMER_ROUNDS - 1, 0), (NEWCOMER_ROUNDS, EXPERIENCED)]
)
def test_a_veteran_of_format_2_gets_no_tips(path, rounds, lessons):
    """The account's own count is 0, as after a new season, and every round was lost."""
    write_format_2(path)
    with files.connect(path, "rw") as db:
        db.executemany(
            """INSERT INTO ledger (account, at, season, kind, chips, held, balance, note)
            VALUES (?, 0, 1, 'payout', 0, 0, 700, '')""",
            [(BO,)] * rounds,
        )
    files.migrate(path)
    with files.connect(path, "rw") as db:
        found = dict(db.execute("SELECT id, lessons FROM accounts").fetchall())
    assert found.pop(BO) == lessons
    assert set(found.values()) == {0}
