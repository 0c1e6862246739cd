"""A damaged table, a deleted thread and a wrong clock harm nothing else."""

import pytest

from bot.model.calendar import DAY
from bot.storage.sqlite import files
from tests.loopback import payloads
from tests.loopback.process import until
from tests.loopback.seat import Seat, buttons, progress, text

WRONG_BYTES = {
    "syntax": (b"{", b"["),
    "not UTF-8": (b'"deal"', b'"d\xffal"'),
    "still parses": (b'"deal"', b'"dXal"'),
}


def damage(path, seat, kind="syntax"):
    with files.connect(path, "rw") as db:
        where = f"WHERE channel_id = {seat.channel}"
        (state,) = db.execute(f"SELECT CAST(state AS BLOB) FROM tables {where}").fetchone()
        wrong = state.replace(*WRONG_BYTES[kind], 1)
        assert wrong != state
        db.execute(f"UPDATE tables SET state = CAST(? AS TEXT) {where}", (wrong,))
        db.commit()


def channels(bot):
    with files.connect(bot.path, "ro") as db:
        return [channel for (channel,) in db.execute("SELECT channel_id FROM tables")]


async def deal(seat, **options):
    await seat.slash("blackjack", bet="100", **options)
    await until(lambda: "Hit" in buttons(seat.table))
    return seat


@pytest.mark.parametrize("kind", WRONG_BYTES)
@pytest.mark.parametrize("live", [True, False], ids=["live", "idle"])
async def test_a_damaged_table_is_named_and_cleared(ann, bot, discord, live, kind):
    bo = await deal(Seat(discord, 11, user=2))
    if not live:
        await ann.click("Stand")
    await bot.kill()
    damage(bot.path, ann, kind)
    code, output = await bot.command("check")
    assert (code, "channel 10 " in output, "1 problem" in output) == (1, True, True), output

    await bot.start()
    await bo.click("Hit")
    await until(lambda: progress(bo.table)[1] == 1)
    refused = await ann.slash("blackjack", bet="100")
    assert "/casino close" in (await until(lambda: refused.private))[0]
    closed = await ann.slash("casino close")
    await until(lambda: closed.private)
    assert await ann.balance() == (1000 if live else 900, 0)
    assert await bo.balance() == (900, 100)
    await deal(ann)


async def test_a_table_damaged_in_play_makes_way_for_a_new_one(ann, bot):
    for _ in range(3):
        await ann.click("Hit")
    damage(bot.path, ann)
    assert "damaged" in (await ann.click("Hit")).private[0]
    old = ann.table
    await ann.slash("casino close")
    await ann.slash("blackjack", bet="100")
    await until(lambda: progress(ann.table)[0] > progress(old)[0])
    await ann.click("Stand")
    await until(lambda: "loses 100" in text(ann.table))
    assert await ann.balance() == (900, 0)


@pytest.mark.parametrize("kind", ["syntax", "not UTF-8"])
async def test_a_backup_with_damaged_tables_is_restored(ann, bot, discord, tmp_path, kind):
    idle = await deal(Seat(discord, 11, user=2))
    await idle.click("Stand")
    await bot.kill()
    files.copy(bot.path, backup := tmp_path / "backup.db")
    for seat in (ann, idle):
        damage(backup, seat, kind)
    code, output = await bot.command("restore", backup)
    assert code == 0, output
    await bot.start()
    assert (await ann.balance(), await idle.balance()) == ((1000, 0), (900, 0))


@pytest.mark.parametrize("kind", [payloads.PUBLIC_THREAD, payloads.TEXT], ids=["thread", "channel"])
async def test_a_deleted_channel_leaves_no_rows_and_no_stakes(ann, bot, discord, kind):
    seats = [Seat(discord, 20 + n, user=20 + n, channel_type=kind) for n in range(6)]
    for n, seat in enumerate(seats):
        if kind == payloads.TEXT:
            await discord.gateway.dispatch(0, "CHANNEL_CREATE", payloads.channel(seat))
        await deal(seat, solo=n < 3)
        if n % 2:
            await seat.click("Stand")
    for seat in seats:
        await seat.delete_channel()
    await until(lambda: channels(bot) == [ann.channel], 10)
    for seat in seats:
        assert await Seat(discord, ann.channel, seat.user).balance() == (900, 0)


async def test_daily_chips_claimed_a_year_ahead_are_due_again(unstarted, discord):
    ann, balances = Seat(discord, 10, user=1), []
    for skew in (365 * DAY, DAY):
        discord.skew = skew
        bot = await unstarted.start()
        for _ in range(2):
            await ann.slash("daily")
            balances.append((await ann.balance())[0])
        await bot.kill()
    assert 1000 < balances[0] == balances[1] < balances[2] == balances[3]


async def test_a_host_a_year_ahead_dates_a_claim_by_discords_clock(unstarted, discord):
    discord.skew = -365 * DAY
    bot = await unstarted.start()
    ann = Seat(discord, 10, user=1)
    await ann.slash("daily")
    assert (await ann.balance())[0] > 1000
    with files.connect(bot.path, "ro") as db:
        (due,) = db.execute("SELECT daily_due FROM accounts").fetchone()
    assert due < discord.now() + 2 * DAY
