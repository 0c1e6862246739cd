"""What an earlier release wrote and posted keeps working."""

from pathlib import Path

import pytest

from bot.storage.audit import audit
from bot.storage.sqlite import files
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons, text
from tests.loopback.server import EPHEMERAL

DUMP = Path(__file__).parents[1] / "storage" / "format_1.sql"
SERVER, CHANNEL, ANN = 1456074443980800068, 1456074443980800071, 1456074443980800073


def write_format_1(path, then=""):
    path.parent.mkdir(exist_ok=True)
    with files.connect(path, "rwc") as db:
        db.executescript(DUMP.read_text(encoding="utf-8") + then)


@pytest.fixture
async def upgrade(unstarted, discord):
    """Starts on a format-1 file, in which ann holds 13 in round 2 and bo has bet on round 3."""

    async def upgrade(then=""):
        unstarted.target = "bot.cli:main"
        write_format_1(unstarted.path, then)
        await unstarted.start()
        ann = Seat(discord, CHANNEL, ANN, SERVER)
        await until(lambda: ann.table)
        return ann

    yield upgrade
    assert audit(unstarted.path).problems == []


def last_private(seat):
    messages = seat.discord.channels[CHANNEL].values()
    return [message for message in messages if message["flags"] & EPHEMERAL][-1]


async def test_a_database_of_format_1_and_its_buttons(upgrade):
    ann = await upgrade()
    assert "ann has 13" in text(ann.table)
    assert "Hint" in buttons(ann.table)
    assert await ann.balance() == (1_300, 100)
    assert "--decks 2 --seats 1 --word-hash db9f" in (await ann.slash("verify", round=1)).private[0]
    await ann.click_old("1:rules")
    await until(lambda: "yours wins 120" in str(last_private(ann)))

    await ann.click_old("1:move:2:0:surrender")
    await until(lambda: "and lost 50" in text(ann.table))
    assert "1,350 chips" in text(ann.table)
    assert "Next round\nbo bet 50" in text(ann.table)


async def test_a_round_of_format_1_is_graded(upgrade):
    ann = await upgrade()
    await ann.slash("coach")
    await until(lambda: "a total of 10 and the dealer shows 10" in str(last_private(ann)))


async def test_the_betting_buttons_of_format_1(upgrade, discord):
    await upgrade()
    bo, cy = (Seat(discord, CHANNEL, ANN + n, SERVER) for n in (1, 2))
    form = await bo.click_old("1:other:3")
    await answered(await bo.send_form(form, "70", bo.table))
    assert await bo.balance() == (930, 70)

    await cy.balance()  # for a private message to put the offer on
    offer = last_private(cy)
    for _ in range(2):
        await cy.click_old("1:offer:3:40:", offer)
        assert await cy.balance() == (960, 40)


async def test_the_top_up_button_of_format_1(upgrade, discord):
    await upgrade(
        f"INSERT INTO accounts (server_id, user_id, name) VALUES ({SERVER}, {ANN + 2}, 'cy');"
    )
    cy = Seat(discord, CHANNEL, ANN + 2, SERVER)
    assert await cy.balance() == (0, 0)
    await cy.click_old("1:top-up", last_private(cy))
    assert (await cy.balance())[0] > 0


async def test_a_round_of_format_1_keeps_hints_off(upgrade):
    ann = await upgrade(
        "UPDATE servers SET settings = json_set(settings, '$.hints', json('false'));"
    )
    assert "Hint" not in buttons(ann.table)
    assert "hints off" in (await ann.click_old("1:hint:2:0")).private[0]


async def test_check_and_restore_take_a_file_of_format_1(unstarted, discord):
    bot, old = unstarted, unstarted.folder / "old.db"
    write_format_1(old)
    before = old.read_bytes()
    assert await bot.command("check", DATABASE_PATH="old.db") == (
        0,
        f"{old} passed its check, and is sound. It has 2 accounts and 7 ledger rows.\n",
    )
    code, output = await bot.command("restore", "old.db")
    assert code == 0, output
    assert old.read_bytes() == before
    await bot.start()
    assert await Seat(discord, CHANNEL, ANN + 1, SERVER).balance() == (1_000, 0)
    assert audit(bot.path).problems == []


def test_format_1_lists_those_to_whom_more_happened_than_an_opening(path):
    write_format_1(
        path,
        f"""INSERT INTO accounts (id, server_id, user_id, name) VALUES (9, {SERVER}, 9, 'admin');
        INSERT INTO ledger (account, at, season, kind, chips, held, balance, note)
        VALUES (9, 1, 1, 'start', 1000, 0, 1000, ''), (9, 2, 1, 'season', 0, 0, 1000, '');""",
    )
    files.migrate(path)
    with files.connect(path, "rw") as db:
        listed = db.execute("SELECT user_id FROM accounts WHERE listed ORDER BY id").fetchall()
    assert listed == [(ANN,), (ANN + 1,)]


def test_an_upgrade_sums_the_ledger_for_the_report(path):
    write_format_1(path)
    files.migrate(path)
    with files.connect(path, "rw") as db:
        flows = db.execute("SELECT sum(chips) FROM flows").fetchone()
        assert flows == db.execute("SELECT sum(chips + held) FROM accounts").fetchone()
