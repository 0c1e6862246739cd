"""The account's age, and the limits on gifts."""

import re

from bot.model.calendar import DAY, HOUR, made_at
from tests.cogs.test_admin import casino


async def give(giver, to, amount):
    return (await giver.slash("give", member=to, amount=str(amount))).text


async def test_a_young_account_has_no_free_chips_or_gifts(room):
    await room.play_round(room.ann)
    await room.wait(3 * DAY)
    new = room.player("new")
    await casino(room, "set", member=new, amount="0")
    offer = await new.slash("balance")
    await casino(room, "economy", account_age_days=2)
    assert "too new" in (await new.slash("daily")).private
    assert "too new" in (await new.press("Take 100 chips", on=offer)).private
    assert "too new" in await give(room.ann, new, 5)
    assert "too new" in await give(new, room.ann, 5)
    await room.wait(2 * DAY)
    await new.slash("daily")
    await give(room.ann, new, 5)
    assert await new.chips() == 505


async def test_gifts_received_are_limited(room):
    await casino(room, "economy", receive_limit="100")
    await room.play_round(room.ann)
    await room.wait(DAY)
    await give(room.ann, room.bo, 60)
    assert "only 40 chips more" in await give(room.ann, room.bo, 41)
    await give(room.ann, room.bo, 40)
    assert "has reached the limit" in await give(room.ann, room.bo, 1)
    assert (await room.ann.chips(), await room.bo.chips()) == (1000, 1100)


async def test_a_lowered_limit_names_the_true_time(room):
    await room.play_round(room.ann)
    await room.wait(DAY)
    for _ in range(2):
        await give(room.ann, room.bo, 100)
        await room.wait(HOUR)
    await casino(room, "economy", gift_limit="50")
    refusal = await room.ann.slash("give", member=room.bo, amount="1")
    when = int(re.search(r"<t:(\d+)", refusal.private)[1])
    await room.wait(when - made_at(refusal.message.id) - 5)
    assert "give again" in await give(room.ann, room.bo, 1)
    await room.wait(10)
    await give(room.ann, room.bo, 1)
    assert await room.bo.chips() == 1201
