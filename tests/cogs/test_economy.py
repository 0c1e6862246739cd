"""Free chips, gifts, statistics and history."""

import io
import re

import pytest
from PIL import Image

from bot.model.calendar import DAY, HOUR
from tests.room import Answer, buttons_of, rows_of


async def test_daily_once_a_day_with_a_streak_that_tops_out_and_can_break(room):
    first = (await room.ann.slash("daily")).private
    assert "You collected 500 chips. Your balance is now 1,500" in first
    assert f"<t:{int(room.env.now().timestamp()) + DAY}:R>" in first
    await room.restart()
    await room.wait(DAY - 1)
    assert "had today's chips" in (await room.ann.slash("daily")).private
    claimed = []
    for pause in (1, *[DAY] * 11, 2 * DAY):
        await room.wait(pause)
        claimed.append(
            re.match(r"You collected ([\d,]+)", (await room.ann.slash("daily")).private)[1]
        )
    assert claimed == [*map(str, range(550, 1000, 50)), "1,000", "1,000", "1,000", "500"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_new_time_zone_gives_no_second_claim(room, zone):
    await room.wait(9 * HOUR)
    await room.ann.slash("daily")
    await room.wait(3 * HOUR)  # both zones have passed a midnight since
    await room.admin.slash("casino economy", time_zone=zone)
    assert "had today's chips" in (await room.ann.slash("daily")).private
    await room.wait(12 * HOUR)
    assert "2 days in a row" in (await room.ann.slash("daily")).private


async def test_the_day_ends_at_the_servers_midnight(room):
    await room.admin.slash("casino economy", time_zone="tokyo", daily="1k")
    await room.ann.slash("daily")
    await room.wait(15 * HOUR)
    assert "collected 1,100 chips" in (await room.ann.slash("daily")).private


async def test_a_broke_player_is_offered_a_top_up_once_an_hour(room):
    await room.play_round(room.ann, "all", win=False)
    assert "ann: press Play again to get free chips." in room.screen
    offer, second = await room.ann.press("Play again"), await room.ann.slash("balance")
    assert "minimum bet is 10" in offer.private
    assert "top-up of 100 chips" in (await room.ann.press("Take 100 chips", on=offer)).private
    assert "no top-up" in (await room.ann.press("Take 100 chips", on=second)).private

    room.stack("K 7", dealer="9 9")
    await room.ann.bet("all")
    assert "still have 100 in play" in (await room.ann.press("Take 100 chips", on=second)).private
    await room.ann.press("Stand")
    assert "next free top-up <t:" in (await room.ann.bet(10)).private
    await room.wait(HOUR)
    await room.admin.slash("casino limits", min_bet="250")
    await room.ann.press("Take 250 chips", on=await room.ann.bet(10))
    assert await room.ann.chips() == 250


@pytest.fixture
async def regular(room):
    """Ann has 1,100 chips, and may give."""
    await room.play_round(room.ann)
    await room.wait(DAY)
    return room


async def give(room, amount, to=None):
    return await room.ann.slash("give", member=to or room.bo, amount=amount)


async def test_giving_opens_a_day_after_the_first_round(room):
    assert "after your first round" in (await give(room, "10")).private
    await room.play_round(room.ann)
    await room.wait(DAY - 1)
    assert (
        "after your first round in this server. Try again <t:" in (await give(room, "10")).private
    )


async def test_gifts_are_limited_by_the_day(regular):
    room = regular
    assert (await give(room, "600")).public == "🎁 ann gave bo 600 chips."
    assert "Enter 400 or less" in (await give(room, "401")).private
    assert "400 chips" in (await give(room, "all")).public
    assert "can give again" in (await give(room, "1")).private
    await room.wait(DAY)
    await give(room, "half")
    assert (await room.ann.chips(), await room.bo.chips()) == (50, 2050)


async def test_gifts_that_are_refused(regular):
    room = regular
    robot = room.server.add_member(room.env.create_user("robot", bot=True))
    assert "yourself" in (await give(room, "10", room.ann)).private
    assert "Bots" in (await give(room, "10", robot)).private
    assert "at least 1" in (await give(room, "0")).private
    assert "negative" in (await give(room, "-10")).private
    room.stack("K 7", dealer="9 9")
    await room.ann.bet("all")
    assert "in play can't be given" in (await give(room, "all")).private
    await room.admin.slash("casino economy", gift_limit="0")
    assert "turned gifts off" in (await give(room, "10")).private
    await room.ann.press("Stand")
    assert (await room.ann.chips(), await room.bo.chips()) == (0, 1000)


async def test_stats(room):
    assert "no record here" in (await room.bo.slash("stats", member=room.ann)).private
    await room.play_round(room.ann, 200)
    room.stack("K 8", dealer="9 9")
    await room.ann.bet(100)
    await room.ann.press("Stand")
    room.stack("A K", dealer="9 9")
    await room.ann.bet(100)
    await room.play_round(room.ann, 50, win=False)
    await room.play_round(room.ann, 10)
    await room.ann.slash("daily")

    stats = await room.bo.slash("stats", member=room.ann)
    assert (
        "5 rounds played at ordinary tables\nRounds won: 3\nRounds tied: 1\nRounds lost: "
        "1\nBlackjacks: 1\n"
        "Net winnings: +310\nThat is all chips won at ordinary tables, minus all lost. Duels and "
        "tournaments don't count.\n"
        "Biggest win: 200 chips\nMost wins in a row: 2"
    ) in stats.public
    assert Image.open(io.BytesIO(await stats.message.attachments[0].read())).size == (800, 450)
    alt_text = stats.message.attachments[0].description
    assert re.search("from 1,000 chips on .+ to 1,810 chips on ", alt_text)
    assert "lowest point was 1,000 chips, and its highest was 1,810 chips" in alt_text
    charted = await room.database.reader.run(lambda store: store.ledger.balances(1, 1, 100))
    assert [chips for _, chips in charted] == [1000, 1200, 1200, 1350, 1300, 1310, 1810]


async def test_winnings_leave_out_gifts_and_grants_and_the_week_starts_on_monday(regular):
    room = regular  # it is Friday
    await give(room, "500")
    await room.admin.slash("casino grant", member=room.cy, amount="1m")
    await room.wait(3 * DAY)
    await room.play_round(room.bo, 30, win=False)
    boards = [
        (await room.ann.slash("leaderboard", by=by)).public for by in ("chips", "net", "week")
    ]
    assert "🥇 cy: 1,001,000 chips" in boards[0]
    assert "net winnings\n🥇 ann: +100\n🥈 bo: −30\nYour rank" in boards[1]
    assert "this week\n🥇 bo: −30\nYour rank\nYou have no rank" in boards[2]


def lines_of(page):
    found = re.findall(r"^([+−±][\d,]+) \(new total: ([\d,]+)\)$", page.text, re.MULTILINE)
    return [[int(re.sub("[,±]", "", n).replace("−", "-")) for n in line] for line in found]


async def test_history_accounts_for_every_chip_across_pages(room):
    elsewhere = room.server.create_text_channel("other")
    for bet in range(10, 130, 10):
        await room.play_round(room.ann, bet, win=bet % 20 == 0)
    room.stack("K 9", dealer="9 9")
    room.stack("K 9", dealer="9 9")
    await room.ann.bet(70)
    await room.ann.bet(50, channel=elsewhere)
    await room.admin.slash(
        "casino take", member=room.ann, amount="3", reason="**[a](https://b.c)**"
    )
    await room.ann.press("Stand")

    page = await room.ann.slash("history")
    assert "In play at tables, in tournaments or in duels: 50 chips" in page.private
    assert "Taken by admin: \\*\\*\\[a\\](https:\u200b//b" in page.text
    assert "In play at a table\nRound 15: The bet of 50 is still in play." in page.text
    newest = lines_of(page)
    await room.ann.press("Older", on=page)
    lines = newest + lines_of(page)
    assert buttons_of(page.message)["Older"].disabled
    balance = 0
    for change, after in reversed(lines):
        balance += change
        assert after == balance
    assert (len(lines), balance) == (15, await room.ann.chips() + 50)
    await room.ann.press("Newer", on=page)
    assert lines_of(page) == newest


async def test_history_shows_a_round_again(room):
    room.stack("H8 D8", dealer="CK C7", then="3 K 6 K")
    await room.ann.bet(100)
    for label in ("Split", "Double", "Hit"):
        await room.ann.press(label)
    page = await room.ann.slash("history")
    assert (
        "+100 (new total: 1,100)\nRound 1: Bet 300 and won 100. "
        "The bet includes 100 to split and 100 to double."
    ) in page.private
    assert [option.label for option in rows_of(page.message)[0][0].options] == ["Round 1: Won 100"]

    shown = Answer(await room.ann.actor.select(page.message, ["1"])).private
    assert "ann won 100. Moves: split with a pair of 8s, double with 11, hit with 14" in shown
    assert "[CK] [C7] 17" in shown
    assert "[H8] [S3] [SK] 21 · bet doubled" in shown
    assert "History of ann" in (await room.ann.press("Back", on=page)).private


async def test_history_says_what_became_of_each_bet(room):
    await room.play_round(room.ann, 20, win=False)
    room.stack("K 8", dealer="9 9")
    await room.ann.bet(30)
    await room.ann.press("Stand")
    room.stack("K 7", dealer="A 7")
    await room.ann.bet(40)
    await room.ann.press("Insurance")
    await room.ann.join(50)
    await room.ann.press("Start my break", on=await room.ann.slash("break", days=1))
    await room.ann.press("Stand")
    page = (await room.ann.slash("history")).private
    assert re.findall("Round .*", page) == [
        "Round 3: Bet 60 and lost it. The bet includes 20 for insurance.",
        "Round 4: The bet of 50 was returned.",
        "Round 2: Bet 30 and got it back.",
        "Round 1: Bet 20 and lost it.",
    ]
