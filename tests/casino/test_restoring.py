import pytest

from bot.casino.admin.restoring import restore
from bot.storage.choice import choose_backend
from tests.casino.harness import ANN, BO, NOON, House
from tests.database import connect
from tests.postgres import fresh_database


@pytest.fixture
def restored(tmp_path):
    with fresh_database() as url:
        yield choose_backend(tmp_path / "restored.db", url)


def test_a_restored_backup_holds_no_stakes_and_no_old_secrets(house, backend, restored, tmp_path):
    house.table(10).lobby(ANN)
    house.table(11).win(BO)
    backend.copy_to(backup := tmp_path / "backup.db")
    restore(restored, backup, NOON)
    assert restored.audit().problems == []
    with connect(restored) as db:
        after = House(db)
        assert after.chips(ANN) == (1000, 0)
        assert after.store.tables.live() == []
        for channel, closed in ((10, True), (11, False)):
            old, new = house.table(channel).state, after.table(channel).state
            assert new.closed is closed
            assert new.upcoming.secret != old.upcoming.secret
            assert new.upcoming.number > old.upcoming.number


def test_no_wrong_byte_changes_a_table_unnoticed(house, table):
    table.deal(ANN)
    sound, (state,) = table.state, house.db.execute("SELECT state FROM tables").fetchone()
    with house.transaction():
        for table_tx, letter in enumerate(state):
            wrong = state[:table_tx] + chr(ord(letter) ^ 1) + state[table_tx + 1 :]
            house.db.execute("UPDATE tables SET state = ?", (wrong,))
            assert house.store.tables.is_damaged(table.place) or table.state == sound
        house.db.execute("UPDATE tables SET state = ?", (state,))
