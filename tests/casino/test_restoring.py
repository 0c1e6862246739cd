import pytest

from bot.casino.admin.restoring import advice_on_roles, restore
from bot.casino.economy import shop
from bot.storage.choice import choose_backend
from tests.casino.harness import ANN, BO, NOON, SERVER, House
from tests.casino.test_shop_jobs import VIP, put_on_sale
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


def test_a_restore_names_the_purchases_that_it_loses(house, backend, restored, tmp_path):
    def buy(buyer, offer, request):
        purchase = house.bank(shop.pay, buyer, put_on_sale(house, offer), "VIP", request, NOON)
        house.bank(shop.confirm, purchase)

    buy(ANN, VIP, 1)
    backend.copy_to(earlier := tmp_path / "earlier.db")
    buy(BO, VIP, 2)
    buy(BO, VIP._replace(role_id=501, days=0), 3)
    backend.copy_to(later := tmp_path / "later.db")
    assert restore(restored, later, NOON).lost == []
    timed, permanent = advice_on_roles(restore(restored, earlier, NOON + 1).lost).splitlines()[1:]
    assert timed.startswith(f"- Server {SERVER}, member {BO.user_id}, role 500 (ends 20")
    assert permanent.endswith("role 501 (permanent)")


def test_no_wrong_byte_changes_a_table_unnoticed(house, table):
    table.deal(ANN)
    sound, (state,) = table.state, house.db.execute("SELECT state FROM tables").fetchone()
    with house.transaction():
        for table_tx, letter in enumerate(state):
            wrong = state[:table_tx] + chr(ord(letter) ^ 1) + state[table_tx + 1 :]
            house.db.execute("UPDATE tables SET state = ?", (wrong,))
            assert house.store.tables.is_damaged(table.place) or table.state == sound
        house.db.execute("UPDATE tables SET state = ?", (state,))
