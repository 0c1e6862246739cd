"""A SQLite file of format 2, with everything under way that can be."""

from tests import format_2


async def test_its_hand_and_its_long_work_go_on(unstarted):
    format_2.write_format_2(unstarted.path)
    await format_2.goes_on(unstarted)


async def test_its_tournaments_reach_their_podiums(unstarted):
    format_2.write_format_2(unstarted.path)
    await format_2.plays_its_tournaments_out(unstarted)


async def test_it_is_restored(unstarted):
    await format_2.is_restored(unstarted)
