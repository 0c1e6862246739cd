import io
import json
import zipfile
from unittest.mock import AsyncMock

import discord
import pytest

from bot.casino.admin import importing
from bot.casino.live.long_work import LongWork
from bot.casino.privacy import retention
from bot.i18n.values import stand_in_name
from bot.model.admin.imports import RunningImport
from bot.model.calendar import DAY
from bot.model.refusal import ShardTakenOver
from bot.ui.interactions import reply
from tests.database import connect
from tests.room import buttons_of

NEW = 310000000000004567


def sheet(*rows):
    return "balances.csv", "\n".join(["user_id,amount", *(f"{a},{b}" for a, b in rows)]).encode()


async def preview(room, *rows, **options):
    return await room.admin.slash("casino import", file=sheet(*rows), **options)


async def bring(room, *rows, **options):
    return await room.admin.press("Import", await preview(room, *rows, **options))


async def undo(room, done, label="Undo"):
    return await room.admin.press("Undo the import", await room.admin.press(label, done))


def count(room, rows):
    with connect(room.backend) as db:
        return db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


@pytest.mark.parametrize(
    ("mode", "low", "high"),
    [("replace", 300, 5000), ("add", 1300, 6000), ("keep-higher", 1000, 5000)],
)
async def test_each_mode_and_its_undoing(room, mode, low, high):
    done = await bring(room, (room.ann.id, 3009), (room.bo.id, 50000), mode=mode, divide_by=10)
    assert (await room.ann.chips(), await room.bo.chips()) == (low, high)
    await undo(room, done)
    assert (await room.ann.chips(), await room.bo.chips()) == (1000, 1000)
    assert "Nobody has played yet" in (await room.ann.slash("leaderboard")).text
    assert "undid the import" in (await room.admin.slash("casino log")).private


async def test_the_preview_lists_causes_and_moves_nothing(room):
    rows = [(room.ann.id, -5), (NEW, "Infinity"), (NEW, 1), *[("=cmd()", 1)] * 4]
    shown = await preview(room, *rows)
    for said in (
        "2 people",
        "a negative amount becomes 0",
        "lowered to the limit",
        "on an earlier row",
        "no valid Discord user ID (4 rows)",
    ):
        assert said in shown.private
    (file,) = shown.message.message.attachments
    assert (await file.read()).count(b",'=cmd(),") == 4
    assert await room.ann.chips() == 1000


@pytest.mark.parametrize(
    ("locale", "code_page", "name"),
    [
        ("en-US", "cp1252", "Zoë"),
        ("de", "cp1252", "Søren"),
        ("ru", "cp1251", "Ян"),
        ("pl", "cp1250", "Paweł"),
        ("tr", "cp1254", "Işıl"),
        ("ja", "cp932", "田中"),
        ("ko", "cp949", "민준"),
        ("zh-CN", "gbk", "小明"),
    ],
)
@pytest.mark.catalogue
async def test_names_survive_the_uploaders_excel(room, locale, code_page, name):
    room.admin.speaks(locale)
    text = "name;id;amount\r\n" + "".join(f"{name} {n};{NEW + n};5\r\n" for n in range(8))
    for encoding in (code_page, "utf-8", "utf-16", "utf-16-le"):
        shown = await room.admin.slash("casino import", file=("b.csv", text.encode(encoding)))
        assert f"{name} 0" in shown.text, encoding


async def test_only_admins_import(room):
    (synced,) = [c for c in await room.env.bot.tree.fetch_commands() if c.name == "casino"]
    room.server.set_command_permissions(synced, {room.ann.actor: True})
    await room.env.settle()
    assert "Manage Server" in (await room.ann.slash("casino import", file=sheet((NEW, 1)))).private


async def test_members_are_named_where_the_file_has_no_names(room):
    await bring(room, (NEW, 9000), (room.ann.id, 5000))
    board = (await room.bo.slash("leaderboard")).text
    assert "Player 4567: 9,000" in board
    assert "ann: 5,000" in board


async def test_the_nameless_get_a_name_by_acting(room, monkeypatch):
    monkeypatch.setattr(discord.Guild, "query_members", AsyncMock(side_effect=TimeoutError))
    await bring(room, (room.ann.id, 5000))
    assert "ann" not in (await room.bo.slash("leaderboard")).text
    await room.ann.chips()
    assert "ann: 5,000" in (await room.bo.slash("leaderboard")).text


async def test_second_presses_and_the_same_file_twice(room):
    first, second = [await preview(room, (room.ann.id, 500), mode="add") for _ in range(2)]
    buttons = buttons_of(first.message)
    for _ in range(2):
        done = await room.admin.press_old(buttons["Import"], first.message)
    assert "too late" in (await room.admin.press_old(buttons["Cancel"], first.message)).private
    assert "imported after this preview" in (await room.admin.press("Import", second)).private
    assert await room.ann.chips() == 1500
    posted = buttons_of(done.message)["Undo"]
    again = await preview(room, (room.ann.id, "500.0"))
    assert "already imported" in again.private
    await undo(room, again, "Undo the earlier import")
    await room.admin.press_old(posted, first.message)
    assert await room.ann.chips() == 1000


async def test_chips_on_tables_stay(room):
    done = await bring(room, (room.ann.id, 5000))
    room.stack("K 7", dealer="9 9")
    await room.ann.bet(4500)
    assert "The bot took back 500" in (await undo(room, done)).text
    await bring(room, (room.ann.id, 4600))
    assert await room.ann.chips() == 100


async def test_the_forgotten_stay_forgotten(room):
    await room.ann.slash("daily")
    shown = await preview(room, (room.ann.id, 5), (room.bo.id, 5), (NEW, 5))
    for player in (room.ann, room.bo):
        await player.press("Erase my data", await player.slash("forget-me"))
    assert count(room, "import_rows") == 1
    assert "2 people had their data erased" in (await room.admin.press("Import", shown)).text
    assert "erased their data" in (await preview(room, (room.ann.id, 5))).private


async def test_a_new_season_ends_previews_and_undoing(room):
    done, shown = await bring(room, (NEW, 5)), await preview(room, (NEW, 6))
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))
    assert "nothing to undo" in (await room.admin.press("Undo", done)).private
    assert "nothing was imported" in (await room.admin.press("Import", shown)).private


async def test_a_restart_halfway_applies_each_row_once(room, monkeypatch):
    shown = await preview(room, *((NEW + n, 7) for n in range(600)), mode="add")
    await room.restart()
    step = importing.IMPORT_OR_UNDO.step

    def only_one(tx, server_id, running):
        if running.rows_done:
            raise ShardTakenOver  # which stops the work as quietly as a kill would
        return step(tx, server_id, running)

    with monkeypatch.context() as patch:
        patch.setattr(importing, "IMPORT_OR_UNDO", LongWork(RunningImport, only_one))
        await room.admin.actor.click(shown.message, label="Import")
    assert 0 < count(room, "accounts WHERE chips = 1007") < 600
    await room.restart()
    assert "600 people" in (await room.admin.press("Import", shown)).text
    assert count(room, "accounts WHERE chips = 1007") == 600


async def test_old_rows_and_purged_servers_leave_nothing(room, monkeypatch):
    await bring(room, (NEW, 5))
    await preview(room, (NEW, 6))
    casino = room.env.bot.casino
    with connect(room.backend) as db:
        (at,) = db.execute("SELECT max(at) FROM imports").fetchone()
    monkeypatch.setattr(casino, "now", lambda: at + DAY + 1)
    await retention.delete_what_is_due(casino, {room.server.id})
    assert (count(room, "imports"), count(room, "import_rows")) == (1, 1)
    await casino.database.writer.run(lambda store: store.servers.set_removed(room.server.id, 1))
    await retention.delete_what_is_due(casino, set())
    assert (count(room, "imports"), count(room, "import_rows")) == (0, 0)


@pytest.mark.subprocess
async def test_its_own_export_comes_back_zipped(room):
    await bring(room, (NEW, 9000), (room.ann.id, 5000))
    (export,) = (await room.admin.slash("casino export")).message.message.attachments
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("balances.csv", await export.read())
    shown = await room.admin.slash("casino import", file=("b.zip", packed.getvalue()))
    assert "one of its own exports" in shown.private
    assert "Player 4567: 9,000" in shown.private


async def test_one_page_of_several_says_so(room):
    page = json.dumps({"users": [{"user_id": str(NEW), "total": 5}], "total_pages": 3})
    shown = await room.admin.slash("casino import", file=("page.json", page.encode()))
    assert "only one page of 3" in shown.private


@pytest.mark.parametrize(
    ("mode", "amount", "after_undo", "after_both"),
    [
        ("replace", 2000, 2000, 1000),
        ("replace", 5000, 5000, 1000),
        ("replace", 9000, 9000, 1000),
        ("keep-higher", 9000, 9000, 1000),
        ("keep-higher", 500, 1000, 1000),
        ("add", 70, 1070, 1000),
    ],
)
async def test_undo_keeps_a_later_import(room, mode, amount, after_undo, after_both):
    wrong = await bring(room, (room.ann.id, 5000), (room.bo.id, 120))
    await room.wait(5)
    right = await bring(room, (room.ann.id, amount), mode=mode)
    await undo(room, wrong)
    assert (await room.ann.chips(), await room.bo.chips()) == (after_undo, 1000)
    await undo(room, right)
    assert await room.ann.chips() == after_both
    assert count(room, "accounts WHERE listed = 1") == 0


async def test_undo_shows_what_it_will_do_and_keeps_a_balance_that_was_set(room):
    await room.admin.slash("casino set", member=room.bo.actor, amount="700")
    done = await bring(room, (room.ann.id, 120), (room.bo.id, 5000))
    await room.admin.slash("casino set", member=room.ann.actor, amount="2000")
    shown = await room.admin.press("Undo", done)
    for said in ("ann keeps 2,000", "bo goes from 5,000 chips to 700", "take back 4,300"):
        assert said in shown.text
    kept = await room.admin.press("Keep the import", shown)
    assert await room.bo.chips() == 5000
    assert "1 balance was not changed" in (await undo(room, kept)).text
    assert (await room.ann.chips(), await room.bo.chips()) == (2000, 700)


async def test_a_double_tap_on_undo_stops_at_the_preview(room):
    done = await bring(room, (room.ann.id, 5000))
    await room.wait(10)
    room.env.bot.router.double_taps.within_ms = 5_000
    await undo(room, done)
    assert await room.ann.chips() == 5000


async def test_undo_removes_the_accounts_that_it_opened_unless_they_were_used(room):
    await room.admin.slash("casino block", member=room.bo.actor)
    people = [NEW, room.ann.id, room.bo.id, room.admin.id]
    file = "id,name,amount\n" + "".join(f"{who},Imported,5000\n" for who in people)
    shown = await room.admin.slash("casino import", file=("b.csv", file.encode()))
    done = await room.admin.press("Import", shown)
    await room.play_round(room.ann)
    assert "2 people who were added by the import" in (await undo(room, done)).text
    with connect(room.backend) as db:
        rows = db.execute("SELECT user_id, name, chips, listed FROM accounts").fetchall()
    assert {who: tuple(rest) for who, *rest in rows} == {
        NEW: (stand_in_name(NEW), 1000, 0),
        room.ann.id: ("ann", 1100, 1),
        room.bo.id: ("bo", 1000, 0),
        room.admin.id: ("admin", 1000, 0),
    }


async def test_amounts_may_name_the_servers_currency(room):
    await room.admin.slash("casino economy", currency="doubloons")
    await bring(room, (room.ann.id, "1.5k doubloons"))
    assert count(room, "accounts WHERE chips = 1500") == 1


async def test_a_file_is_imported_however_long_it_took_to_read(room, monkeypatch):
    monkeypatch.setattr(reply, "_ACT_WITHIN_SECONDS_IF_DEFERRED", 0)
    shown = await preview(room, (room.ann.id, 5000))
    assert "1 person" in shown.private


async def test_an_import_from_before_the_preview_is_no_surprise(room):
    await bring(room, (room.ann.id, 500), mode="add")
    await room.wait(5)
    second = await room.admin.press(
        "Import again", await preview(room, (room.ann.id, 500), mode="add")
    )
    await room.wait(5)
    shown = await preview(room, (room.ann.id, 500), mode="add")
    await undo(room, second)
    assert "Imported the balance" in (await room.admin.press("Import again", shown)).text
    assert await room.ann.chips() == 2000


async def test_a_row_of_totals_is_nobody_although_its_sum_looks_like_an_id(room):
    ids = [1310000000000007891, 1310000000000007892]
    shown = await preview(room, *((who, 5) for who in ids), (sum(ids), 10))
    assert "2 people" in shown.private
    assert "no valid Discord user ID (1 row)" in shown.private
