"""One player at a table."""

import json

import discord
import pytest

from tests.room import buttons_of, rows_of

MOVES = {"Hit", "Stand", "Double", "Split", "Surrender"}


async def test_a_round_from_the_command_to_the_payout(room):
    room.stack("HA C7", dealer="D6 SK", then="H10 S9")
    screen = (await room.ann.bet(100)).public
    assert screen == (
        "-# Round 1: ann's turn with soft 18. Dealer shows 6.\n"
        "## ann bets 100\nDealer shows 6\n# [D6] [back]\nann has soft 18\n# [HA] [C7]\n"
        "Balance: 900 chips · Blackjack pays 3 to 2\n"
        "Other people can press Join to sit at this table."
    )
    assert set(room.buttons) >= MOVES
    assert MOVES & set(room.enabled) == {"Hit", "Stand", "Surrender"}
    assert (await room.ann.slash("balance")).private.startswith(
        "You have 900 chips to spend.\nIn play at tables, in tournaments or in duels: 100"
    )

    await room.ann.press("Hit")
    assert "18 (ace as 1)" in room.screen
    await room.ann.press("Stand")
    assert room.screen.startswith(
        "-# Round 1: Dealer busts with 25. ann wins 100.\n"
        "## ✅ ann wins 100\nDealer busts with 25 (over 21)\n# [D6] [SK] [S9]\n"
        "ann has 18\n# [HA] [C7] [H10]\nBalance: 1,100 chips\n"
    )
    assert len(room.tables) == 1
    assert await room.ann.chips() == 1100


async def test_a_click_costs_one_call_to_discord(room):
    room.stack("2 3", dealer="K 7", then="4")
    await room.ann.bet(100)
    before = len(room.env.http_requests)
    for label in ("Hit", "Stand", "Play again"):
        await room.ann.press(label)
    assert [call.path.split("/")[-1] for call in room.env.http_requests[before:]] == [
        "callback"
    ] * 3


async def test_the_hole_card_is_in_no_payload_before_it_is_turned(room):
    room.stack("2 3", dealer="CA D7", then="4")
    before = len(room.env.http_requests)
    await room.ann.bet(100)
    await room.ann.press("No insurance")
    await room.ann.press("Hit")

    def sent():
        return json.dumps([call.json for call in room.env.http_requests[before:]])

    assert ":CA:" in sent()
    assert "D7" not in sent()
    await room.ann.press("Stand")
    assert ":D7:" in sent()


@pytest.mark.parametrize(
    ("hand", "dealer", "then", "presses", "shown", "chips"),
    [
        ("6 5", "K 8", "9", ["Double"], ["✅ ann wins 200", "ann has 20 · bet doubled"], 1200),
        ("K 6", "K 8", "", ["Surrender"], ["🏳️ ann loses 50", "ann surrendered with 16"], 950),
        ("8 8", "K 7", "3 K 6 K", ["Split", "Double", "Hit"], ["24 · 💥 Bust −100"], 1100),
        ("K 9", "A K", "", ["Insurance"], ["ann ends even", "insurance bet won 100"], 1000),
        ("K 9", "A 8", "", ["Insurance", "Stand"], ["ann loses 50", "insurance bet lost 50"], 950),
        ("A K", "9 9", "", [], ["🌟 ann wins 150", "ann has blackjack"], 1150),
    ],
)
async def test_each_move_pays_through_the_table(room, hand, dealer, then, presses, shown, chips):
    room.stack(hand, dealer=dealer, then=then)
    await room.ann.bet(100)
    for label in presses:
        await room.ann.press(label)
    for words in shown:
        assert words in room.screen
    assert await room.ann.chips() == chips


@pytest.mark.parametrize(("label", "bet"), [("Play again", 100), ("Bet ×2", 200), ("Bet ½", 50)])
async def test_a_lone_player_never_waits(room, label, bet):
    room.stack("A K", dealer="9 9")
    room.stack("2 3", dealer="9 9")
    await room.ann.bet(100)
    await room.ann.press(label)
    assert f"Balance: {1150 - bet:,} chips · +150 in 1 round" in room.screen
    assert f"ann bets {bet}\nDealer shows 9\n# [S9] [back]\nann has 5\n# [S2] [S3]" in room.screen


async def test_other_bet_is_a_prefilled_form_that_outlives_a_restart(room):
    await room.play_round(room.ann, 250)
    form = await room.ann.press("Other bet")
    assert form.result.modal["components"][0]["component"]["value"] == "250"
    await room.restart()
    room.stack("2 3", dealer="9 9")
    await room.ann.submit(form, "half")
    assert "ann bets 625\n" in room.screen


async def test_a_bet_out_of_reach_offers_one_that_is_not(room):
    await room.play_round(room.ann, 600, win=False)
    refusal = await room.ann.press("Play again")
    assert "can't bet 600, because you have only 400" in refusal.private
    room.stack("2 3", dealer="9 9")
    await room.ann.press("Bet 400", on=refusal)
    assert "ann bets 400\n" in room.screen
    assert "already used this button" in (await room.ann.press("Bet 400", on=refusal)).private


async def test_an_offer_works_in_a_channel_that_never_played(room):
    room.stack("2 3", dealer="9 9")
    await room.ann.press("Bet 10", on=await room.ann.bet(5))
    assert "ann bets 10\n" in room.screen


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "minimum bet is 10"),
        ("-1", "negative"),
        ("-.6", "negative"),
        ("nan", "can't read that amount"),
        ("inf", "can't read that amount"),
        ("1e999", "can't read that amount"),
        ("9223372036854775808", "too large"),
        ("1.000", "could mean 1000 or 1"),
        ("2k", "can't bet 2,000"),
    ],
)
async def test_a_bad_amount_is_refused_with_its_cause(room, typed, cause):
    assert cause in (await room.ann.bet(typed)).private
    assert (room.tables, await room.ann.chips()) == ([], 1000)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            "",
            [
                "10 chips",
                "50 chips",
                "100 chips",
                "250 chips",
                "500 chips",
                "half: 500 chips",
                "all: 1,000 chips",
            ],
        ),
        ("25%", ["25%: 250 chips"]),
        ("h", ["half: 500 chips"]),
        ("2k", ["2k: 2,000 chips is too much: you can bet up to 1,000"]),
        ("-5", ["An amount can't be negative. Enter it without the minus sign."]),
    ],
)
async def test_autocomplete(room, typed, expected):
    choices = await room.ann.actor.autocomplete(room.channel, "blackjack", "bet", typed)
    assert [choice["name"] for choice in choices] == expected


@pytest.mark.parametrize(
    ("hand", "dealer", "label"),
    [("6 5", "9 9", "Double"), ("8 8", "9 9", "Split")],
)
async def test_a_raise_without_the_chips_is_refused_and_the_hand_goes_on(room, hand, dealer, label):
    room.stack(hand, dealer=dealer)
    await room.ann.bet("all")
    before = room.screen
    assert (
        "costs 1,000 more, and you have only 0"
        in (await room.ann.press_old(room.buttons[label])).private
    )
    assert room.screen == before


@pytest.mark.parametrize(
    ("label", "chips"), [("Hit", 900), ("Double", 800), ("Split", 800), ("Stand", 900)]
)
async def test_a_repeated_move_happens_once(room, label, chips):
    room.stack("5 5", dealer="9 9", then="2 2")
    await room.ann.bet(100)
    button = room.buttons[label]
    await room.ann.press(label)
    after = room.screen
    why = "your move was not made" if "Hit" in room.buttons else "from an earlier round"
    assert why in (await room.ann.press_old(button)).private
    assert (room.screen, await room.ann.chips()) == (after, chips)


async def test_the_old_split_button_does_nothing_after_a_hit(room):
    room.stack("6 6", dealer="9 9", then="2")
    await room.ann.bet(100)
    split = room.buttons["Split"]
    await room.ann.press("Hit")
    assert "your move was not made" in (await room.ann.press_old(split)).private


@pytest.mark.parametrize(("hand", "chips"), [("2 3", 1000), ("A K", 1250)])
async def test_play_again_twice_stakes_once(room, hand, chips):
    await room.play_round(room.ann)
    again = room.buttons["Play again"]
    room.stack(hand, dealer="9 9")
    await room.ann.press("Play again")
    assert "already bet" in (await room.ann.press_old(again)).private
    assert await room.ann.chips() == chips


@pytest.mark.parametrize("custom_id", [
    "0:move:1", "1:gone:4", "nonsense", "1:move:1", "1:move:x:0:hit", "1:move:1:0:fly",
    "1:move:1:0:hit:2:3:4", "1:again:2:1:1/0", "1:again:2:1:-1", "1:offer:2:10:zz", "1:break:0",
    "1:break:366", "1:board:1:best:1", f"1:proof:{2**63}", f"1:history:1:0:{-(2**63)}",
])  # fmt: skip
async def test_an_unknown_button_is_answered(room, custom_id):
    await room.play_round(room.ann)
    assert "too old to work" in (await room.ann.press_old(custom_id)).private


async def test_an_insurance_that_is_out_of_reach_is_not_asked(room):
    room.stack("8 8", dealer="A 9")
    await room.ann.bet("all")
    assert "Dealer shows an ace, but has no blackjack" in room.screen
    assert "Insurance" not in room.buttons
    assert "Hit" in room.enabled


async def test_the_buttons_are_two_lines_in_fixed_places(room):
    def rows():
        return [[button.label for button in row] for row in rows_of(room.table)]

    room.stack("2 3", dealer="9 9", then="4")
    await room.ann.bet(100)
    in_play = [["Hit", "Stand", "Hint", "How to play"], ["Double", "Split", "Surrender", "Join"]]
    assert rows() == in_play
    await room.ann.press("Hit")
    assert rows() == in_play
    await room.ann.press("Stand")
    assert rows() == [["Play again", "Bet ×2", "Bet ½"], ["Other bet", "Review", "Join"]]


async def test_a_lone_player_has_ten_minutes_and_no_ping(room):
    room.stack("K 7", dealer="9 9")
    await room.ann.bet(100)
    await room.wait(599)
    assert "Hit" in room.enabled
    await room.wait(2)
    assert "ann loses 100" in room.screen
    assert "900 chips · ran out of time" in room.screen
    assert len(room.channel.history()) == 1


async def test_the_same_hand_goes_on_after_a_restart(room):
    room.stack("2 3", dealer="9 9", then="4")
    await room.ann.bet(100)
    hit = room.buttons["Hit"]
    await room.wait(590)
    await room.restart()
    await room.wait(590)
    await room.ann.press_old(hit)
    assert "ann has 9\n# [S2] [S3] [S4]" in room.screen
    assert len(room.tables) == 1


async def test_blackjack_brings_the_table_down_and_leaves_one_live_copy(room):
    await room.play_round(room.ann)
    room.stack("2 3", dealer="9 9")
    await room.ann.bet(100)
    first = room.table
    await room.wait(500)
    await room.bo.slash("blackjack")
    assert room.table.id > first.id
    assert [bool(buttons_of(table)) for table in room.tables] == [True]
    await room.wait(101)
    assert "ran out of time" in room.screen


async def test_a_message_is_replaced_between_rounds_before_it_is_an_hour_old(room):
    await room.play_round(room.ann)
    await room.wait(51 * 60)
    await room.ann.press("Play again")
    assert [bool(buttons_of(table)) for table in room.tables] == [False, True]


async def test_missing_permissions_are_named_before_a_stake_is_taken(room):
    denied = {room.server.default_role: discord.PermissionOverwrite(embed_links=False)}
    channel = room.server.create_text_channel("plain", overwrites=denied)
    assert "needs Embed Links" in (await room.ann.bet(100, channel=channel)).private
    assert await room.ann.chips() == 1000


async def test_a_thread_has_a_table_of_its_own(room):
    room.stack("2 3", dealer="9 9")
    room.stack("4 5", dealer="9 9")
    await room.ann.bet(100)
    room.env.backend.create_thread(room.channel.id, "side", room.bo.id)
    await room.env.settle()
    assert "[S4] [S5]" in (await room.ann.bet(200, channel=room.channel.threads[0])).public
    assert (
        "In play at tables, in tournaments or in duels: 300 chips"
        in (await room.ann.slash("balance")).private
    )


async def test_commands_are_for_servers_only(room):
    assert room.env.create_user("dee").available_commands() == ()


async def test_rules(room):
    page = (await room.ann.slash("rules")).private
    for fact in (
        "9, 10 or 11",
        "yours wins 150",
        "bet from 10 to 100,000",
        "45 seconds for each move",
    ):
        assert fact in page
