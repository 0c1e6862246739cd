"""Players' names at the table."""

import pytest


@pytest.mark.parametrize("action", ["Stand", "Play again"])
async def test_a_press_refreshes_the_name(room, action):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    if action == "Play again":
        await room.ann.press("Stand")
        room.stack("K Q", dealer="9 9")
    room.env.backend.get_member(room.server.id, room.ann.id).nick = "Zoe"
    await room.ann.press(action)
    assert "Zoe" in room.screen
    assert "ann" not in room.screen


@pytest.mark.parametrize("name", ["\u3164\u3164", "\u2800", "\u200b"])
async def test_a_blank_name_gets_a_stand_in(room, name):
    room.stack("K Q", dealer="9 9")
    assert "Player bets 100" in (await room.player(name).bet(100)).public


async def test_forgetting_takes_the_name_off_a_table_in_use(room):
    await room.play_round(room.ann)
    await room.wait(70)
    await room.ann.press("Erase my data", on=await room.ann.slash("forget-me"))
    assert ("ann" in room.screen, "Deleted player wins" in room.screen) == (False, True)
