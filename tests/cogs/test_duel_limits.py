"""A stake is held to the limits on gifts, and an invitation to a limit on pings."""

import pytest

from bot.model.calendar import DAY, HOUR
from tests.duels import Duel, make_regulars


@pytest.fixture
async def regulars(room):
    await make_regulars(room, room.ann, room.bo, room.cy)
    await room.admin.slash("casino economy", gift_limit="300")


async def refusal(challenger, opponent, stake=0):
    return (await challenger.slash("duel", opponent=opponent, stake=str(stake))).private


async def give(giver, receiver, amount):
    return (await giver.slash("give", member=receiver, amount=str(amount))).text


async def test_both_players_must_be_old_enough_to_give(room):
    await make_regulars(room, room.ann)
    for pair in ((room.ann, room.bo), (room.bo, room.ann)):
        assert "bo must first play a round" in await refusal(*pair, 10)
    await room.play_round(room.bo)
    assert "bo is still too new" in await refusal(room.ann, room.bo, 10)


async def test_the_minimum_account_age_holds(room, regulars):
    await room.admin.slash("casino economy", account_age_days=365)
    assert "too new" in await refusal(room.ann, room.bo, 10)


async def test_a_lost_stake_counts_as_a_gift_for_a_day(room, regulars):
    duel = await Duel.begin(room.ann, room.bo, 200)
    await duel.play_out(room.bo)
    assert "Enter 100 or less" in await give(room.ann, room.cy, 101)
    assert "ann can stake only 100" in (await duel.press(room.bo, "Rematch")).private
    await Duel.offer(room.bo, room.cy, 300)
    await room.wait(DAY)
    await Duel.offer(room.ann, room.bo, 300)


async def test_open_stakes_count_against_gifts_and_other_duels(room, regulars):
    await Duel.offer(room.ann, room.bo, 200)
    assert "ann can stake only 100" in await refusal(room.ann, room.cy, 101)
    assert "Enter 100 or less" in await give(room.ann, room.cy, 101)


async def test_the_limits_are_checked_again_on_accepting(room, regulars):
    duel = await Duel.offer(room.ann, room.bo, 300)
    await give(room.bo, room.cy, 1)
    assert "bo can stake only 299" in (await duel.press(room.bo, "Accept")).private


async def test_two_challengers_cannot_pass_the_receive_limit(room, regulars):
    await room.admin.slash("casino economy", receive_limit="250")
    first, second = [await Duel.offer(each, room.bo, 200) for each in (room.ann, room.cy)]
    await first.press(room.bo, "Accept")
    await room.admin.slash("casino economy", gift_limit="1000")
    assert "bo can win only 50" in (await second.press(room.bo, "Accept")).private
    assert "can receive only 50" in await give(room.cy, room.bo, 51)
    await first.play_out(room.bo)
    assert "bo can win only 50" in (await second.press(room.bo, "Accept")).private


async def test_all_means_the_most_that_is_allowed_and_never_a_free_duel(room, regulars):
    assert "You each stake 300" in (await Duel.offer(room.ann, room.bo, "all")).screen
    assert "ann can stake only 0" in await refusal(room.ann, room.cy, "all")
    await room.admin.slash("casino economy", gift_limit="0")
    assert "turned gifts off" in await refusal(room.bo, room.cy, "all")


async def test_both_must_afford_the_stake(room, regulars):
    duel = await Duel.offer(room.ann, room.bo, 100)
    await room.admin.slash("casino set", member=room.bo, amount="0")
    assert "you have only 0" in (await duel.press(room.bo, "Accept")).private
    assert "bo has only 0" in await refusal(room.cy, room.bo, 100)
    assert "you have only 0" in await refusal(room.bo, room.cy, 100)
    await Duel.begin(room.bo, room.cy)


async def pester(challenger, opponent):
    duel = await Duel.offer(challenger, opponent)
    await duel.press(challenger, "Withdraw")
    return duel


async def test_one_person_pings_another_three_times_an_hour(room):
    for _ in range(3):
        duel = await pester(room.ann, room.bo)
    await room.restart()
    assert "was not sent" in await refusal(room.ann, room.bo)
    assert duel.notified == [{room.bo.id}] * 3
    await room.wait(HOUR)
    await pester(room.ann, room.bo)


async def test_one_person_sends_six_and_gets_six(room):
    for guest in (room.player(f"guest{number}") for number in range(6)):
        await pester(room.ann, guest)
        await pester(guest, room.bo)
    assert "was not sent" in await refusal(room.ann, room.cy)
    assert "was not sent" in await refusal(room.cy, room.bo)


async def test_a_no_holds_for_ten_minutes_one_way(room):
    await (await Duel.offer(room.ann, room.bo)).press(room.bo, "Decline")
    assert "was not sent" in await refusal(room.ann, room.bo)
    await pester(room.bo, room.ann)
    await room.wait(601)
    await pester(room.ann, room.bo)


async def test_repeating_a_challenge_pings_nobody_again(room):
    duel = await Duel.offer(room.ann, room.bo)
    for _ in range(3):
        await room.wait(11)
        await room.ann.slash("duel", opponent=room.bo)
        await room.restart()
    assert (duel.notified, len(duel.messages)) == ([{room.bo.id}], 1)
