"""One server's heavy work does not hold up another's play."""

import asyncio
import csv
import re
import signal

import pytest

from bot.storage.audit import audit
from bot.storage.sqlite import files
from bot.ui.pictures.cards import NAMES
from tests.bench import big_server
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons, text
from tests.loopback.server import SERVER, serve_discord

PLAYERS, NEXT_DOOR = 30_000, SERVER + 1


@pytest.fixture
async def discord():
    async with serve_discord((SERVER, NEXT_DOOR)) as served:
        served.emoji += [{"id": str(served.new_id()), "name": name} for name in NAMES]
        yield served


@pytest.fixture
async def big(unstarted, monkeypatch):
    """Player n has n chips."""
    monkeypatch.setattr(big_server, "PLAYERS", PLAYERS)
    big_server.build(unstarted.path, rows_each=1)
    yield await unstarted.start()
    assert audit(unstarted.path).problems == []


@pytest.fixture
def admin(discord):
    return Seat(discord, 1, big_server.FIRST_USER + 1)


async def neighbour(discord):
    seat = Seat(discord, 10, user=1, server=NEXT_DOOR)
    await seat.slash("blackjack", bet="100")
    await until(lambda: seat.table)
    return seat


def ask(bot, sql):
    with files.connect(bot.path, "ro") as db:
        return db.execute(sql).fetchone()


def resets(bot):
    return ask(bot, f"SELECT count(*) FROM ledger WHERE id > {PLAYERS} AND kind = 'season'")[0]


def shown(seat, exchange):
    return seat.discord.channels[seat.channel][exchange.original]


async def season_question(admin):
    asked = await admin.slash("casino new-season")
    await until(lambda: buttons(shown(admin, asked)))
    return shown(admin, asked)


async def assert_announced_once(bot, admin):
    await until(lambda: bot.discord.files and ask(bot, "SELECT count(*) FROM long_work") == (0,))
    ((message_id, attached),) = bot.discord.files.items()
    announcement = text(bot.discord.channels[admin.channel][message_id])
    assert re.findall(r"player(\d+)", announcement) == [str(PLAYERS - n) for n in range(3)]
    rows = csv.DictReader(attached["season-1.csv"].decode("utf-8-sig").splitlines())
    assert [(row["name"], int(row["total"])) for row in rows] == [
        (f"player{n}", n) for n in range(PLAYERS, 0, -1)
    ]
    sql = "SELECT count(*), count(DISTINCT account) FROM ledger WHERE kind = 'season'"
    assert ask(bot, sql) == (PLAYERS, PLAYERS)
    sql = f"SELECT min(chips), max(chips), max(rounds) FROM accounts WHERE server_id = {SERVER}"
    assert ask(bot, sql) == (1000, 1000, 0)
    assert await admin.balance() == (1000, 0)


async def test_a_click_is_answered_before_a_new_season_ends(big, discord, admin):
    other, question = await neighbour(discord), await season_question(admin)
    await admin.click("Start the new season", question)
    again = await admin.send_click("Start the new season", question)
    assert not (await other.click("Hit")).private
    assert 0 < resets(big) < PLAYERS
    assert "already ended" in (await until(lambda: again.private))[0]
    await assert_announced_once(big, admin)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
async def test_a_new_season_survives_a_stop(big, admin, stop):
    await admin.click("Start the new season", await season_question(admin))
    await until(lambda: resets(big) > 1000)
    assert resets(big) < PLAYERS
    big.process.send_signal(stop)
    await big.exited()
    await big.start()
    await assert_announced_once(big, admin)


async def test_a_new_season_that_a_shutdown_cuts_short_is_resumed(big, discord, admin):
    question = await season_question(admin)
    hung = discord.fail("/callback", 500, hold=asyncio.Event())
    await admin.send_click("Start the new season", question)
    await until(lambda: hung.hits)
    big.process.terminate()
    assert await big.exited() == 0
    await big.start()
    await assert_announced_once(big, admin)


async def test_exports_go_one_at_a_time(big, discord, admin):
    exports = [await admin.send_slash("casino export") for _ in range(8)]
    await until(lambda: all(export.shown_seconds for export in exports))
    told = [export for export in exports if "still being put together" in "".join(export.private)]
    assert (len(discord.files), len(told)) == (1, 7)
    await admin.slash("casino export")
    await until(lambda: len(discord.files) == 2)


async def test_rule_changes_wait_for_no_study_and_hold_up_no_hint(bot, discord, admin):
    def has_edge(change):
        return "%" in text(shown(admin, change))

    async def rules_page():
        page = await admin.send_slash("casino rules")
        await until(lambda: page.shown_seconds)
        return page

    other = await neighbour(discord)
    changes = [
        await admin.send_slash("casino rules", decks=8 - n % 6, dealer_hits_soft_17=n < 6)
        for n in range(12)
    ]
    for change in changes:
        await answered(change)
    await until(lambda: all(change.shown_seconds for change in changes))
    hint = await other.send_click("Hint")
    await until(lambda: hint.shown_seconds)
    assert "busy" not in "".join(hint.private)
    assert not has_edge(await rules_page())
    async with asyncio.timeout(120):
        while not has_edge(await rules_page()):
            await asyncio.sleep(1)
