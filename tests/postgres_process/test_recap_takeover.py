"""A recap that is due when its owner dies is posted by the standby, and by nobody after it."""

import time

from bot.model.calendar import week_of
from tests.loopback.process import until
from tests.postgres_process.support import dealt, query, standing_by

NEWS = 77


async def test_a_due_recap_is_posted_once(new_bot, discord, url):
    owner = await new_bot().start()
    seat = await dealt(discord, 1)
    await seat.click("Stand")
    await until(lambda: query(url, "SELECT 1 FROM ledger WHERE kind = 'payout'"))
    standby = await standing_by(new_bot())
    # The real clock cannot be moved, so this week's recap is brought forward.
    due = f"{seat.server}, 'recap', {time.time()}, {NEWS}, {week_of(time.time(), 'UTC')}"
    query(url, f"INSERT INTO schedule VALUES ({due})")
    await owner.kill()
    await until(lambda: discord.channels[NEWS] and discord.gateway.identifies == 2)
    await standing_by(new_bot())
    await standby.kill()
    await until(lambda: discord.gateway.identifies == 3)
    await seat.balance()
    (recap,) = discord.channels[NEWS].values()
    assert "Rounds played: 1." in recap["embeds"][0]["description"]
    assert query(url, "SELECT 1 FROM schedule WHERE kind = 'recap'") == []
