"""`/coach` and Practise, as a player sees them."""

import re

from bot.casino import coach_report
from tests.room import buttons_of


async def play(room, hand, dealer, *presses, then="2", bet=100):
    room.stack(hand, dealer=dealer, then=then)
    await room.ann.bet(bet)
    for label in presses:
        await room.ann.press(label)


def figures(text):
    """The net, and its three parts."""
    found = re.findall(r": ([+−±][\d,]+)$", text, re.MULTILINE)
    return [int(re.sub("[±,]", "", each).replace("−", "-")) for each in found]


async def test_the_parts_add_up_and_the_habits_are_named(room):
    assert "no rounds to grade" in (await room.ann.slash("coach")).private
    await play(room, "5 6", "6 K", "Stand", bet=33)
    await play(room, "K 3", "8 K", "Stand", bet=77)
    await play(room, "K 4", "9 K", "Stand", bet=15)
    await play(room, "K Q", "9 9", "Stand", bet=11)
    answer = await room.ann.slash("coach")
    net, *parts = figures(answer.private)
    assert net == sum(parts) == -114 and len(parts) == 3
    assert "Best decisions: 1 of 4 (25.0%)" in answer.text
    assert "−30 · Hard 11 against 6\nYou chose stand over double (1 time)." in answer.text
    assert "Hard 13–14 against 8–9" in answer.text
    assert "1 run in" not in answer.text and "not graded" not in answer.text
    assert len(answer.message.message.attachments) == 1


async def test_a_timeout_is_told_and_is_no_mistake(room):
    await play(room, "5 6", "6 K")
    await room.wait(601)
    answer = await room.ann.slash("coach")
    assert figures(answer.private) == [-100, 0, 0, -100]
    assert re.search(r"1 timeout .* not graded.* 9\d chips, is in Luck", answer.text)
    assert "Best decisions" not in answer.text and not buttons_of(answer.message)


async def test_progress_gives_way_to_the_report(room, monkeypatch):
    monkeypatch.setattr(coach_report, "_ROUNDS_A_STEP", 1)
    for _ in range(2):
        await room.play_round(room.ann)
    answer = await room.ann.slash("coach")
    assert any("Grading your rounds: 0 of 2" in str(r.json) for r in room.env.http_requests)
    assert answer.private.startswith("Is it rigged") and "No mistakes." in answer.text


async def test_practice_stakes_nothing_and_outlasts_a_restart_and_a_break(room):
    await play(room, "5 6", "6 K", "Stand")
    report = await room.ann.slash("coach")
    await room.ann.press("Start my break", await room.ann.slash("break", days=1))
    practice_hand = await room.ann.press("Practise", report)
    assert "11 against 6?" in practice_hand.private and "Is it rigged" in report.text
    cards = re.findall(r"\[\w+\]", practice_hand.text)
    await room.restart()
    await room.ann.press("Hit", practice_hand)
    assert "You chose hit. Best was double." in practice_hand.text
    assert re.findall(r"\[\w+\]", practice_hand.text) == cards
    await room.ann.press("Next", practice_hand)
    await room.ann.press("Double", practice_hand)
    assert "Double was best." in practice_hand.text
    assert await room.ann.chips() == 900


async def test_practice_follows_the_rules_as_they_change(room):
    await play(room, "8 8", "6 K", "Stand")
    practice_hand = await room.ann.press("Practise", report := await room.ann.slash("coach"))
    await room.admin.slash("casino rules", surrender=False)
    await room.ann.press("Surrender", practice_hand)
    assert "here is a new hand" in practice_hand.text and "Surrender" not in buttons_of(
        practice_hand.message
    )
    await room.admin.slash("casino rules", split=False)
    assert "no longer offer" in (await room.ann.press("Practise", report)).private


async def test_even_money_is_practised_too(room):
    await play(room, "A K", "A 7", "Even money")
    report = await room.ann.slash("coach")
    assert "You chose even money over no even money (1 time)." in report.text
    practice_hand = await room.ann.press("Practise", report)
    await room.ann.press("No thanks", practice_hand)
    assert "No thanks was best.\n\nEven money: +100.0\nNo thanks: +104.1" in practice_hand.text
