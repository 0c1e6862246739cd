"""`/coach` and Practise, as a player sees them."""

import re

from bot.casino import coach_report
from bot.casino.coaching.practice import digest_of
from bot.game import Rules
from tests.room import buttons_of


async def play(room, hand, dealer, *presses, then="2", bet=100):
    room.stack(hand, dealer=dealer, then=then)
    await room.ann.bet(bet)
    for label in presses:
        await room.ann.press(label)


def figures(text):
    """The net, and its three parts."""
    way, net = re.search(r"You (won|lost) (\d+) chips", text).groups()
    found = re.findall(r": ([+−±][\d,]+)$", text, re.MULTILINE)
    parts = [int(re.sub("[±,]", "", each).replace("−", "-")) for each in found]
    return [int(net) if way == "won" else -int(net), *parts]


async def test_the_parts_add_up_and_the_habits_are_named(room):
    assert "no rounds to check" in (await room.ann.slash("coach")).private
    await play(room, "5 6", "6 K", "Stand", bet=33)
    await play(room, "K 3", "8 K", "Stand", bet=77)
    await play(room, "K 4", "9 K", "Stand", bet=15)
    await play(room, "K Q", "9 9", "Stand", bet=11)
    advice = await room.ann.slash("coach")
    assert advice.private.startswith(
        "Choose Double, if you can, when you have a total of 11 and the dealer shows 6.\n"
    )
    assert "You chose Stand instead 1 time, which cost you about 30 chips." in advice.text
    assert (
        "Choose Hit when you have a total of 13 to 14 and the dealer shows 8 to 9." in advice.text
    )
    assert "Luck" not in advice.text and not advice.message.attachments
    answer = await room.ann.press("Show statistics", advice)
    net, *parts = figures(answer.private)
    assert net == sum(parts) == -114 and len(parts) == 3
    assert "You chose well in 1 of 4 decisions (25.0%)" in answer.text
    assert "1 player in" not in answer.text and "time ran out" not in answer.text
    (chart,) = answer.message.attachments
    assert "over 4 rounds. They end at −114." in chart.description


async def test_a_timeout_is_told_and_is_no_mistake(room):
    await play(room, "5 6", "6 K")
    await room.wait(601)
    advice = await room.ann.slash("coach")
    assert "haven't chosen any moves" in advice.private
    assert list(buttons_of(advice.message)) == ["Show statistics"]
    answer = await room.ann.press("Show statistics", advice)
    assert figures(answer.private) == [-100, 0, 0, -100]
    assert re.search(
        r"In 1 decision, time ran out .* 9\d chips, .* not count as a mistake", answer.text
    )
    assert "You chose well" not in answer.text


async def test_no_advice_is_given_that_the_present_rules_make_wrong(room):
    await play(room, "5 6", "6 K", "Stand")
    await room.admin.slash("casino rules", double="off")
    advice = await room.ann.slash("coach")
    assert "no habit for you to change" in advice.private and "1 mistake" in advice.text
    assert "Practise" not in buttons_of(advice.message)


async def test_progress_gives_way_to_the_report(room, monkeypatch):
    monkeypatch.setattr(coach_report, "_ROUNDS_A_STEP", 1)
    for _ in range(2):
        await room.play_round(room.ann)
    answer = await room.ann.slash("coach")
    assert any("has done 0 of 2" in str(r.json) for r in room.env.http_requests)
    assert answer.private.startswith("There is nothing to change")


async def test_practice_stakes_nothing_and_outlasts_a_restart_and_a_break(room):
    await play(room, "5 6", "6 K", "Stand")
    report = await room.ann.slash("coach")
    await room.ann.press("Start my break", await room.ann.slash("break", days=1))
    practice_hand = await room.ann.press("Practise", report)
    assert "11, and the dealer shows 6" in practice_hand.private and "Choose Double" in report.text
    cards = re.findall(r"\[\w+\]", practice_hand.text)
    await room.restart()
    await room.ann.press("Hit", practice_hand)
    assert "The best move is Double. You chose Hit." in practice_hand.text
    assert re.findall(r"\[\w+\]", practice_hand.text) == cards
    await room.ann.press("Next hand", practice_hand)
    await room.ann.press("Double", practice_hand)
    assert "Double, which is the best move." in practice_hand.text
    assert await room.ann.chips() == 900


async def test_practice_follows_the_rules_as_they_change(room):
    await play(room, "8 8", "6 K", "Stand")
    practice_hand = await room.ann.press("Practise", report := await room.ann.slash("coach"))
    await room.admin.slash("casino rules", surrender=False)
    await room.ann.press("Surrender", practice_hand)
    assert "a new hand under the new rules" in practice_hand.text and "Surrender" not in buttons_of(
        practice_hand.message
    )
    assert "The rules have changed" in (await room.ann.press("Practise", report)).private
    await room.admin.slash("casino rules", split=False)
    assert "can't be practised now" in (await room.ann.press("Practise", report)).private


async def test_even_money_is_practised_too(room):
    await play(room, "A K", "A 7", "Even money")
    report = await room.ann.slash("coach")
    assert "certain win, choose No thanks" in report.text
    practice_hand = await room.ann.press("Practise", report)
    await room.ann.press("No thanks", practice_hand)
    assert "No thanks, which is the best move." in practice_hand.text
    assert "Even money wins 100.0 chips.\n- No thanks wins 104.1 chips." in practice_hand.text


async def test_practice_is_five_hands_with_a_score_and_another_go(room):
    await play(room, "5 6", "6 K", "Stand")
    screen = await room.ann.press("Practise", await room.ann.slash("coach"))
    for moves, score in (("Double Hit Double Stand Double", 3), ("Hit Hit Hit Hit Hit", 0)):
        for place, move in enumerate(moves.split(), 1):
            assert f"Practice hand {place} of 5" in screen.text
            await room.ann.press(move, screen)
            if place < 5:
                await room.ann.press("Next hand", screen)
        assert f"You got {score} of 5 hands right." in screen.text
        await room.ann.press("Practise again", screen)


async def test_practice_buttons_of_the_last_release_start_a_set(room):
    await play(room, "5 6", "6 K", "Stand")
    screen = await room.ann.press_old("1:practise:h11110606h12160711")
    assert "Practice hand 1 of 5" in screen.private
    old = f"1:practise-answer:h11110606:77:{digest_of(Rules())}:double"
    await room.ann.press_old(old, screen.message)
    assert "Double, which is the best move." in screen.text
    await room.ann.press_old("1:practise:h11110606:78", screen.message)
    assert "What is the best move?" in screen.text
