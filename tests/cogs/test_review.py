"""What Hint, Review, `/history` and `/stats` say about a round."""

import pytest

from tests.room import rows_of


async def test_review_is_private_and_about_the_round_on_its_screen(room):
    await room.play_round(room.ann)
    button = room.buttons["Review"]
    assert "didn't play in that round" in (await room.bo.press("Review")).private
    await room.play_round(room.ann, win=False)
    review = (await room.ann.press_old(button)).private
    assert "Review of round 1" in review
    assert "pair of 10s, and the dealer showed 9" in review


@pytest.mark.parametrize("move", ["Hit", "Surrender"])
async def test_a_near_tie_is_no_mistake(room, move):
    room.stack("K 5", dealer="10 9", then="K")
    await room.ann.bet(10)
    await room.ann.press(move)
    review = (await room.ann.press("Review")).private
    assert "✅" in review
    assert "⚠️" not in review


async def test_a_hint_counts_the_chips_really_paid_and_says_why_it_leaves_the_chart(room):
    room.stack("K 6", dealer="10 9")
    await room.ann.bet(25)
    hint = (await room.ann.press("Hint")).private
    assert hint.startswith("💡 Your best move is Hit")
    assert "the one that loses least" in hint
    assert "Surrender loses 13.0 chips" in hint
    assert "you would get back a little less than half" in hint


async def test_silence_at_insurance_is_not_blamed(room):
    room.stack("K Q", dealer="A K")
    await room.ann.bet(100)
    await room.wait(601)
    review = (await room.ann.press("Review")).private
    assert "no answer" in review
    assert "⚠️" not in review


@pytest.mark.parametrize(("hand", "name"), [("8 8", "a pair of 8s"), ("A A", "a pair of aces")])
async def test_a_pair_is_called_a_pair(room, hand, name):
    room.stack(hand, dealer="6 9")
    await room.ann.bet(100)
    assert f"You have {name}," in (await room.ann.press("Hint")).private


async def test_a_split_names_its_hands_and_costs_are_averages(room):
    room.stack("8 8", dealer="9 9", then="K 2")
    await room.ann.bet(100)
    for move in ("Split", "Stand", "Stand"):
        await room.ann.press(move)
    lines = (await room.ann.press("Review")).private.splitlines()
    assert "Hand 1 was" in lines[3]
    assert "Hand 2 was" in lines[4]
    assert "chips on average" in lines[4]


async def test_the_chart_explains_its_terms(room):
    chart = (await room.ann.slash("strategy")).private
    assert "A soft total has an ace that counts as 11" in chart
    assert "Two aces are soft 12" in chart


@pytest.mark.parametrize(("hand", "net"), [("K Q", "+100"), ("K 7", "-100")])
async def test_a_round_is_one_entry_whatever_happens_mid_hand(room, hand, net):
    room.stack(hand, dealer="9 9")
    await room.ann.bet(100)
    await room.ann.slash("daily")
    await room.ann.bet(100)
    await room.ann.press("Stand")
    page = await room.ann.slash("history")
    (entry,) = [f for f in page.message.embeds[0].fields if "ound 1" in f.value]
    assert entry.name.replace("−", "-").startswith(f"{net} (new total: ")
    menu = next(c for row in rows_of(page.message) for c in row if hasattr(c, "options"))
    assert [option.label for option in menu.options] == [
        f"Round 1: {'Won' if int(net) > 0 else 'Lost'} 100"
    ]


async def test_a_pushed_blackjack_counts(room):
    room.stack("A K", dealer="K A")
    await room.ann.bet(100)
    assert "Blackjacks: 1\n" in (await room.ann.slash("stats")).public
