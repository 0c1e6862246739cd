"""The line above a table or a tournament, for people who see no embeds."""

import re

import pytest

from tests.tournaments import Event


def line(message):
    assert message.content.startswith("-# ") and "\n" not in message.content
    return re.sub(r"<t:\d+:R>", "soon", message.content[3:])


def assert_no_line_may_notify(room):
    sent = [r.json.get("data") or r.json for r in room.env.http_requests if type(r.json) is dict]
    lines = [each for each in sent if (each.get("content") or "").startswith("-# ")]
    assert lines
    for each in lines:
        assert not any(each["allowed_mentions"].values()), each
        assert not re.search(r"<@|@everyone", each["content"])


@pytest.mark.parametrize(
    ("hand", "dealer", "then", "presses", "summary"),
    [
        ("A 7", "K 9", "", [], "ann's turn with soft 18. Dealer shows 10."),
        ("K 9", "A 9", "", [], "Insurance? Dealer shows A. ann has 19."),
        ("8 8", "9 9", "K 2", ["Split", "Stand"], "ann's turn with 10. Dealer shows 9."),
        ("K 9", "9 9", "", ["Stand"], "19 beats the dealer's 18. ann wins 100."),
        ("K 7", "9 9", "", ["Stand"], "The dealer's 18 beats 17. ann loses 100."),
        ("K 8", "9 9", "", ["Stand"], "A tie at 18. ann ends even."),
        ("K 8", "K 4", "K", ["Stand"], "Dealer busts with 24. ann wins 100."),
        ("K 8", "9 9", "5", ["Hit"], "Bust with 23. ann loses 100."),
        ("K 6", "9 9", "", ["Surrender"], "Surrendered. ann loses 50."),
        ("A K", "9 9", "", [], "Blackjack! ann wins 150."),
        ("A K", "A 9", "", ["Even money"], "ann chose a guaranteed win. ann wins 100."),
        (
            "K 9",
            "A K",
            "",
            ["Insurance"],
            "Dealer has blackjack. The insurance bet won. ann ends even.",
        ),
    ],
)
async def test_a_lone_round(room, hand, dealer, then, presses, summary):
    room.stack(hand, dealer=dealer, then=then)
    await room.ann.bet(100)
    for label in presses:
        await room.ann.press(label)
    assert line(room.table) == f"Round 1: {summary}"


async def test_a_shared_table_from_its_lobby_to_its_result(room):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.ann.slash("blackjack")
    assert line(room.table) == "Round 1: Waiting for bets."
    await room.seat(room.ann, room.bo)
    assert line(room.table) == "Round 1: ann's turn with 19. Dealer shows 9."
    await room.wait(46)
    assert line(room.table) == "Round 1: bo's turn with 17. Dealer shows 9."
    await room.bo.press("Stand")
    assert line(room.table) == "Round 1: Dealer has 18. ann wins."
    assert_no_line_may_notify(room)


async def test_all_at_once(room):
    await room.admin.slash("casino tables", all_at_once=True)
    room.stack("K 6", "K 7", dealer="9 9")
    await room.seat(room.ann, room.bo)
    assert line(room.table) == "Round 1: Dealer shows 9. ann has 16. bo has 17."
    await room.bo.press("Stand")
    await room.ann.press("Stand")
    assert line(room.table) == "Round 1: Dealer has 18. No player wins."


async def test_a_hidden_dealer_stays_hidden(room):
    await room.admin.slash("casino preset", name="explorer")
    room.stack("K 6", dealer="9 9")
    await room.ann.bet(100)
    assert line(room.table) == "Round 1: ann's turn with 16. Dealer shows no card."


async def test_a_closed_lobby(room):
    await room.ann.slash("blackjack")
    await room.admin.slash("casino close")
    assert line(room.table) == "Round 1: This table is closed."


async def test_a_name_notifies_nobody(room):
    room.stack("K 9", dealer="9 9")
    await room.player("@everyone").bet(100)
    assert_no_line_may_notify(room)


async def test_a_tournament_from_sign_up_to_the_podium(room):
    event = await Event.create(room, room.ann, room.bo, hands=1)
    assert line(event.message) == "A tournament starts soon. The entry fee is 100 chips."
    await event.start()
    assert line(event.message) == "The final starts soon. Finalists, press I'm here."
    for player in (room.ann, room.bo):
        await event.press(player, "I'm here")
    room.stack("K 9", "K 7", dealer="9 9")
    for player, label, summary in (
        (room.ann, "Min", "ann's turn to bet."),
        (room.bo, "Min", "bo's turn to bet."),
        (room.ann, "Stand", "ann's turn with 19. Dealer shows 9."),
        (room.bo, "Stand", "bo's turn with 17. Dealer shows 9."),
    ):
        assert line(event.message) == summary
        await event.press(player, label)
    assert line(event.message) == "Dealer has 18. ann wins."
    await room.wait(7)
    assert line(event.message) == "ann wins the tournament"
    assert_no_line_may_notify(room)


async def test_a_qualifier_that_is_cancelled(room):
    players = [room.player(f"p{n}") for n in range(8)]
    event = await Event.create(room, *players, hands=2)
    await event.start()
    assert line(event.message) == "The qualifier ends soon. If you entered, press Play."
    private = await event.press(players[0], "Play")
    assert line(private.message) == "Choose your bet."
    room.stack("K 6", dealer="9 9")
    await players[0].press("Min", private)
    assert line(private.message.message) == "p0's turn with 16. Dealer shows 9."
    await room.admin.slash("tournament cancel")
    assert line(event.message) == "The tournament is cancelled"
    assert_no_line_may_notify(room)
