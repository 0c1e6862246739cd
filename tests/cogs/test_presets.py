"""The balanced economy, and the settings that it is made of."""

import pytest

from bot.model.calendar import DAY
from tests.duels import make_regulars
from tests.room import buttons_of
from tests.tournaments import Event


async def economy(room, **options):
    return (await room.admin.slash("casino economy", **options)).private


async def set_chips(room, player, chips):
    await room.admin.slash("casino set", member=player, amount=str(chips))


async def top_up(player):
    offer = await player.slash("balance")
    (label,) = buttons_of(offer.message)
    return await player.press(label, offer)


@pytest.mark.parametrize(
    ("preset", "chips", "paid"),
    [
        ("classic", 9000, 500),
        ("balanced", 1000, 500),
        ("balanced", 3000, 275),
        ("balanced", 9000, 50),
    ],
)
async def test_the_daily_tapers_and_says_why(room, preset, chips, paid):
    await economy(room, preset=preset)
    await set_chips(room, room.ann, chips)
    answer = (await room.ann.slash("daily")).private
    assert f"You collected {paid} chips" in answer
    assert ("players who have more get less" in answer) == (paid < 500)


async def test_parked_chips_do_not_raise_the_daily(room):
    await economy(room, preset="balanced")
    await set_chips(room, room.ann, 5000)
    await Event.create(room, room.ann, buy_in="2000")
    room.stack("K 7", dealer="9 9")
    await room.ann.bet(3000)
    assert await room.ann.chips() == 0
    assert "You collected 50 chips" in (await room.ann.slash("daily")).private


@pytest.mark.parametrize(("preset", "kept"), [("balanced", True), ("classic", False)])
async def test_a_streak_forgives_one_missed_day_a_week(room, preset, kept):
    await economy(room, preset=preset)
    in_a_row = []
    for days in (0, 2, 2, 1, 1, 1, 2):
        await room.wait(days * DAY)
        in_a_row.append("days in a row" in (await room.ann.slash("daily")).private)
    assert in_a_row == [False, kept, False, True, True, True, kept]


async def test_a_role_earns_more_unless_it_can_be_bought(room):
    regulars, boosters = room.server.create_role("A"), room.server.create_role("B", managed=True)
    assert "can't have a larger daily" in await economy(room, daily_role=boosters)
    await economy(room, daily_role=regulars)
    for roles, paid in (([regulars], 750), ([boosters], 500)):
        answer = await room.player(f"paid{paid}", roles=roles).slash("daily")
        assert f"You collected {paid} chips" in answer.private


async def test_the_top_up_has_an_amount_and_an_interval(room):
    await economy(room, top_up="40", top_up_minutes=5)
    await set_chips(room, room.ann, 0)
    assert "top-up of 40 chips" in (await top_up(room.ann)).text
    await room.play_round(room.ann, 40, win=False)
    assert "next free top-up" in (await room.ann.slash("balance")).private
    await room.wait(301)
    assert "top-up of 40 chips" in (await top_up(room.ann)).text


async def test_nothing_offers_or_pays_a_top_up_that_is_off(room):
    await set_chips(room, room.ann, 0)
    old_offer = await room.ann.slash("balance")
    await economy(room, top_up="0")
    await room.play_round(room.bo, 1000, win=False)
    seen = [room.screen, (await room.ann.press("Take 100 chips", old_offer)).text]
    for command in ("balance", "blackjack", "help", "rules"):
        seen.append((await room.ann.slash(command)).text)
    seen.append((await room.ann.bet(10)).private)
    assert [text for text in seen if "top-up" in text] == []
    assert await room.ann.chips() == 0


async def test_a_top_up_can_be_neither_given_nor_staked_but_its_winnings_can(room):
    ann, bo = room.ann, room.bo
    await economy(room, preset="balanced")
    await make_regulars(room, ann, bo)
    await set_chips(room, ann, 0)
    await top_up(ann)
    room.stack("9 9", dealer="9 9")  # a tie does not free it
    await ann.bet(100)
    await ann.press("Stand")
    for amount in ("1", "all"):
        assert "free top-up" in (await ann.slash("give", member=bo, amount=amount)).private
        assert "can stake only 0" in (await ann.slash("duel", opponent=bo, stake=amount)).private
    assert "can stake only 0" in (await bo.slash("duel", opponent=ann, stake="50")).private
    await room.play_round(ann, 30)
    await ann.slash("give", member=bo, amount="all")
    assert (await ann.chips(), await bo.chips()) == (100, 1030)


async def test_only_players_are_ranked_and_the_others_are_told_how_to_get_on(room):
    await economy(room, preset="balanced")
    await room.bo.slash("daily")
    await room.play_round(room.ann)
    board = (await room.bo.slash("leaderboard")).public
    assert "1,500" not in board
    assert "Play a round" in board
    assert "bo: 1,500" in (await room.bo.slash("leaderboard", by="all")).public
    assert "rank: 1 of 1" in (await room.ann.slash("balance")).private
    assert "gets you on it" in (await room.bo.slash("balance")).private


async def test_a_round_is_promised_to_rank_only_someone_whom_it_would(room):
    await room.play_round(room.ann)
    assert "gets you on it" not in (await room.ann.slash("balance", member=room.bo)).private
    await room.admin.slash("casino block", member=room.ann)
    assert "gets you on it" not in (await room.ann.slash("balance")).private
