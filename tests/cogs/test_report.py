from bot.model.accounts import Kind
from bot.model.calendar import DAY, week_end, week_of
from bot.ui.screens.admin.report import LINES
from tests.cogs.test_import import NEW, bring, undo

ADDED, REMOVED = "Added to the economy since Monday\n", "Removed from the economy since Monday\n"


def test_every_kind_of_movement_has_one_line():
    assert sorted(kind for kinds in LINES.values() for kind in kinds) == sorted(Kind)


async def test_an_empty_server(room):
    assert "Players have 0 chips" in (await room.admin.slash("casino report")).private


async def test_it_shows_this_week_and_who_collects_gifts(room):
    await room.play_round(room.ann)
    await room.wait(DAY)
    await room.play_round(room.bo)
    await room.wait(7 * DAY)
    await room.play_round(room.ann, 50, win=False)
    for giver in (room.ann, room.ann, room.bo):
        await giver.slash("give", member=room.cy, amount="10")
    text = (await room.admin.slash("casino report")).private
    assert "Players have 3,150 chips" in text
    assert f"{ADDED}Starting chips: 1,000 chips\n{REMOVED}Blackjack: 50 chips\n" in text
    assert "Players this season: 2\nPlayers this week: 1" in text
    assert "30 chips from 2 people" in text


async def test_an_undone_import_leaves_no_chips_in_circulation(room):
    await room.play_round(room.ann)
    done = await bring(room, (room.ann.id, 2000), *((NEW + n, 300) for n in range(50)))
    imported = (await room.admin.slash("casino report")).private
    await undo(room, done)
    undone = (await room.admin.slash("casino report")).private
    assert "Players have 1,100 chips" in undone
    assert f"Starting chips: 1,000 chips\nBlackjack: 100 chips\n{REMOVED}Nothing" in undone
    assert "Players have 17,000 chips" in imported


async def test_an_offset_for_a_time_zone_and_a_currency(room):
    await room.admin.slash("casino economy", time_zone="UTC+5:30", currency="gold")
    await room.play_round(room.ann)
    assert "Players have 1,100 gold" in (await room.admin.slash("casino report")).private


async def test_a_week_starts_at_midnight_in_a_zone_that_is_off_the_hour(room):
    await room.admin.slash("casino economy", time_zone="UTC+5:45")
    now = room.now
    await room.wait(week_end(week_of(now, "UTC+05:45"), "UTC+05:45") - now - 30)
    await room.play_round(room.ann, 70)
    await room.wait(60)
    await room.play_round(room.ann, 20)
    text = (await room.admin.slash("casino report")).private
    assert f"{ADDED}Blackjack: 20 chips\n{REMOVED}Nothing" in text


async def test_the_pictures_alt_text_gives_its_figures(room):
    await room.play_round(room.ann)
    (picture,) = (await room.admin.slash("casino report")).message.attachments
    assert "It was 0 chips on " in picture.description
    assert "is 1,100 chips today. The highest was 1,100 chips on " in picture.description
