"""A standby carries on a duel where the owner was killed."""

from bot.storage.choice import postgres_backend
from tests.loopback.duellists import allow_stakes, duellists
from tests.loopback.process import until
from tests.loopback.seat import buttons, text
from tests.postgres_process.support import standing_by


async def test_a_live_duel_is_played_to_its_end(new_bot, discord, url, path, books):
    owner = await new_bot().start()  # both players lose every hand that they stand on
    ann, bo = duellists(discord, 10, 1, 2)

    async def press(seat, label):
        before = await until(lambda: label in buttons(seat.table) and seat.table)
        await seat.click(label)
        await until(lambda: seat.table != before)

    for seat in (ann, bo):
        await seat.slash("daily")
    start, _ = await ann.balance()
    allow_stakes(postgres_backend(path, url))
    await ann.slash("duel", opponent=bo, stake="100")
    for seat, label in ((bo, "Accept"), (ann, "Max"), (bo, "Min"), (ann, "Stand")):
        await press(seat, label)
    shown = bo.table
    await standing_by(new_bot())
    await owner.kill()
    await until(lambda: discord.gateway.identifies == 2)
    assert [await seat.balance() for seat in (ann, bo)] == [(start - 100, 100)] * 2
    await bo.click("Stand", shown)
    for seat, label in ((bo, "Min"), (ann, "Max"), (bo, "Stand"), (ann, "Stand")):
        await press(seat, label)
    await until(lambda: "Rematch" in buttons(bo.table))
    assert "wins the duel" in text(bo.table)
    assert [await seat.balance() for seat in (ann, bo)] == [(start - 100, 0), (start + 100, 0)]
    assert books().problems == []
