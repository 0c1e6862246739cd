"""A newcomer's tips, How to play, and /help."""

import pytest

from bot.model.accounts import NEWCOMER_ROUNDS
from tests.room import as_typed, buttons_of, rows_of

pytestmark = pytest.mark.tips

BASICS = "💡 New to blackjack? Get closer to 21 than the dealer without going over 21."
SPLIT = "💡 Split turns your pair into two hands"
DOUBLE = "💡 Double raises your bet from 100 to 200."
NOTHING_TO_DECIDE = "You have nothing to decide right now."


def sent_tips(room):
    """Every tip that was ever sent, a line each. Each must have been private."""
    sent = [r.json for r in room.env.http_requests if r.method == "POST" and r.json]
    tips = [each for each in sent if (each.get("content") or "").startswith("💡")]
    assert all(tip["flags"] & 64 for tip in tips)
    return [line for tip in tips for line in tip["content"].replace("**", "").splitlines()]


def times_told(room, words):
    return sum(words in line for line in sent_tips(room))


def seen_by(room, player):
    """The private messages that are on a player's screen now."""
    private = [m for m in room.channel.history(viewer=player.actor) if m.flags.ephemeral]
    return as_typed("\n".join(message.content for message in private).replace("**", ""))


async def deal(room, hand, dealer="9 9", then="", bet=100, **options):
    room.stack(hand, dealer=dealer, then=then)
    return await room.ann.bet(bet, **options)


async def how_to_play(player):
    return (await player.press("How to play")).private


def moves_in(text):
    return [line.split()[1] for line in text.splitlines() if line.startswith("- ")]


@pytest.fixture
async def no_surrender(room):
    """Otherwise Surrender would be a tip on every first hand."""
    await room.admin.slash("casino rules", surrender=False)
    return room


async def test_a_first_hand_is_explained_to_its_player_alone(room):
    await deal(room, "K 9")
    assert BASICS in seen_by(room, room.ann)
    assert "Hit takes another card. Stand keeps the cards" in seen_by(room, room.ann)
    assert seen_by(room, room.bo) == ""
    assert "💡" not in room.screen


@pytest.mark.parametrize(
    ("hand", "dealer", "then", "presses", "tip"),
    [
        ("K 9", "9 9", "", ["Stand"], BASICS),
        ("K 9", "A 8", "", ["No insurance", "Stand"], "extra bet of 50 that wins 100"),
        ("A K", "9 9", "", [], "With a bet of 100, yours wins 150."),
        ("K 9", "9 9", "K", ["Hit"], "To bust is to go over 21."),
        ("K 8", "9 9", "", ["Stand"], "You and the dealer tied"),
        ("8 8", "9 9", "", ["Stand"], SPLIT),
        ("6 5", "9 9", "", ["Stand"], DOUBLE),
        ("A 7", "9 9", "", ["Stand"], "A soft total has an ace"),
        ("K 6", "9 9", "", ["Stand"], "You get 50 of your bet of 100 back."),
        ("K 9", "9 2", "7", ["Stand"], "The dealer plays last"),
    ],
)
async def test_each_tip_is_given_once(room, hand, dealer, then, presses, tip):
    for _ in range(2):
        await deal(room, hand, dealer, then)
        for label in presses:
            await room.ann.press(label)
        assert times_told(room, tip) == 1


async def test_only_what_is_on_the_table_is_explained(no_surrender):
    await deal(no_surrender, "K 9")
    await no_surrender.ann.press("Stand")
    assert [tip.startswith(BASICS) for tip in sent_tips(no_surrender)] == [True]


async def test_a_tip_comes_when_someone_else_deals(room):
    room.stack("K 9", "8 8", dealer="9 9")
    await room.seat(room.ann, room.bo)
    assert SPLIT not in seen_by(room, room.bo)
    await room.ann.press("Stand")
    assert SPLIT in seen_by(room, room.bo)
    assert times_told(room, SPLIT) == 1
    assert SPLIT not in seen_by(room, room.ann)


async def test_a_tip_comes_when_the_clock_deals(room):
    room.stack("8 8", dealer="9 9")
    await room.ann.slash("blackjack")
    assert sent_tips(room) == [], "someone who has not bet is only watching"
    await room.ann.join(100)
    await room.wait(21)
    assert BASICS in seen_by(room, room.ann), "it lasts through the wait for the cards"
    assert SPLIT in seen_by(room, room.ann)
    assert (times_told(room, BASICS), times_told(room, SPLIT)) == (1, 1)


async def test_a_tip_goes_at_the_players_next_decision_and_no_sooner(no_surrender):
    room = no_surrender
    room.stack("K 9", "2 3", dealer="9 9", then="2")
    await room.seat(room.ann, room.bo)
    await room.ann.press("Stand")
    assert BASICS not in seen_by(room, room.ann)
    assert BASICS in seen_by(room, room.bo)
    await room.bo.press("Hit")
    assert seen_by(room, room.bo) == ""


async def test_a_tip_about_a_result_goes_with_the_next_bet(no_surrender):
    room = no_surrender
    await deal(room, "K 8")
    await room.ann.press("Stand")
    assert "You and the dealer tied" in seen_by(room, room.ann)
    room.stack("K 9", dealer="9 9")
    await room.ann.press("Play again")
    assert seen_by(room, room.ann) == ""


async def restart(room):
    await room.restart()


async def new_season(room):
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))


@pytest.mark.parametrize("meanwhile", [restart, new_season])
async def test_a_tip_is_not_given_again_after(room, meanwhile):
    await room.play_round(room.ann)
    await meanwhile(room)
    await deal(room, "8 8")
    assert (times_told(room, BASICS), times_told(room, SPLIT)) == (1, 1)


@pytest.mark.parametrize(
    ("rounds", "meanwhile", "told"),
    [
        (NEWCOMER_ROUNDS - 1, None, 1),
        (NEWCOMER_ROUNDS, None, 0),
        (NEWCOMER_ROUNDS, restart, 0),
        (NEWCOMER_ROUNDS, new_season, 0),
    ],
)
async def test_ten_rounds_end_the_tips_for_good(room, rounds, meanwhile, told):
    for _ in range(rounds):
        await room.play_round(room.ann, 10, win=False)
    if meanwhile:
        await meanwhile(room)
    await deal(room, "8 8")
    assert times_told(room, SPLIT) == told
    assert ("Other people can press Join" in room.screen) == bool(told)


async def test_a_move_that_the_player_cannot_pay_for_is_not_taught_yet(room):
    await deal(room, "5 5", bet="all")
    await room.ann.press("Stand")
    assert (times_told(room, "Double"), times_told(room, "Split")) == (0, 0)


async def test_how_to_play_adds_no_row_of_buttons(room):
    await deal(room, "K 9")
    assert [[button.label for button in row] for row in rows_of(room.table)] == [
        ["Hit", "Stand", "Hint", "How to play"],
        ["Double", "Split", "Surrender", "Join"],
    ]


@pytest.mark.parametrize(
    ("hand", "moves", "example"),
    [
        ("5 5", "Hit Stand Double Split Surrender", "10 would give you 20. No card can take you"),
        ("K 6", "Hit Stand Surrender", "5 would give you 21. Drawing 10 would give you 26, and"),
        ("A 7", "Hit Stand Surrender", "3 would give you 21. No card can take you over 21"),
        ("K Q", "Hit Stand Split Surrender", "card. Drawing 10 would give you 30, and you would"),
    ],
)
async def test_how_to_play_gives_the_open_moves_and_a_true_example(room, hand, moves, example):
    await deal(room, hand)
    before = room.screen
    text = await how_to_play(room.ann)
    assert moves_in(text) == moves.split()
    assert example in text
    assert room.screen == before


async def test_how_to_play_goes_with_its_decision_and_leads_to_the_rules(room):
    await deal(room, "2 3", then="4")
    answer = await room.ann.press("How to play")
    assert "The rules" in (await room.ann.press("All the rules", answer)).private
    assert "You have 5." in seen_by(room, room.ann)
    await room.ann.press("Hit")
    assert "You have 5." not in seen_by(room, room.ann)
    assert moves_in(await how_to_play(room.ann)) == ["Hit", "Stand"]


async def test_how_to_play_leaves_out_what_the_player_cannot_pay_for(room):
    await deal(room, "5 5", bet=501)
    text = await how_to_play(room.ann)
    assert moves_in(text) == ["Hit", "Stand", "Surrender"]
    assert "You get 250 of your bet of 501 back." in text
    await room.ann.press("Surrender")
    assert await room.ann.chips() == 499 + 250


async def test_how_to_play_for_a_waiting_player_and_a_spectator(room):
    room.stack("K 9", "8 8", dealer="9 9")
    await room.seat(room.ann, room.bo)
    waiting, watching = await how_to_play(room.bo), await how_to_play(room.cy)
    assert moves_in(waiting) == moves_in(watching) == ["Hit", "Stand"]
    assert f"{NOTHING_TO_DECIDE} The table shows whose turn it is." in waiting
    assert watching.endswith("To play, press Join on the table and enter a bet.")


async def test_how_to_play_in_the_lobby(room):
    await room.ann.slash("blackjack")
    assert "press Join" in await how_to_play(room.ann)
    await room.ann.join(100)
    assert (await how_to_play(room.ann)).endswith("Your bet is placed. Wait for your cards.")


@pytest.mark.parametrize(
    ("hand", "words", "answer", "chips"),
    [
        ("K 9", "extra bet of 50 that wins 100 if so", "Insurance", 1000 - 100 + 100),
        ("A K", "to win 100 for certain. If you say no, you win 150", "Even money", 1100),
    ],
)
async def test_how_to_play_at_an_ace(room, hand, words, answer, chips):
    await deal(room, hand, dealer="A K")
    text = await how_to_play(room.ann)
    assert (words in text, moves_in(text)) == (True, [])
    await room.ann.press(answer)
    assert await room.ann.chips() == chips


async def test_how_to_play_at_a_solo_table(room):
    await room.ann.slash("blackjack", solo=True)
    assert "Join" not in await how_to_play(room.ann)
    await deal(room, "K 6", solo=True)
    assert "You have 16." in await how_to_play(room.ann)
    assert (await how_to_play(room.bo)).endswith("To play, use `/blackjack bet:100`.")


@pytest.mark.parametrize(
    ("preset", "hand", "facts"),
    [
        ("vegas", "A 7", ["You have soft 18.", "Double raises", "or as 1 if 11 would"]),
        ("explorer", "6 5", ["An ace always counts as 11", "Only an ace could take you over 21."]),
        ("aces-low", "A 7", ["An ace always counts as 1 here", "drawing 10 would give you 18."]),
    ],
)
async def test_how_to_play_follows_the_rules_of_the_round(room, preset, hand, facts):
    await room.admin.slash("casino preset", name=preset)
    await deal(room, hand)
    await room.admin.slash("casino rules", aces="1 or 11", surrender=False)
    text = await how_to_play(room.ann)
    assert [fact for fact in facts if fact not in text] == []
    assert set(moves_in(text)) == set(room.enabled) - {"Hint", "How to play", "Join"}


async def test_how_to_play_on_a_table_that_has_closed(room):
    await deal(room, "K 9")
    button = buttons_of(room.table)["How to play"]
    await room.admin.slash("casino close")
    assert "use `/blackjack bet:100`" in (await room.ann.press_old(button)).private


async def test_help_teaches_first_and_shows_staff_only_their_own_commands(room):
    role = room.server.create_role("Mods")
    await room.admin.slash("casino staff", moderator_role=role)
    member, moderator, admin = [
        (await player.slash("help")).private
        for player in (room.ann, room.player("mod", roles=[role]), room.admin)
    ]
    for text in (member, moderator, admin):
        assert text.startswith("## How to play blackjack\nGet closer to 21 than the dealer")
        assert "To start, use `/blackjack bet:100`" in text
    assert "/casino" not in member and "/tournament create" not in member
    assert "For moderators: `/casino close`" in moderator and "For admins" not in moderator
    assert "For admins: `/casino settings`" in admin and "For moderators" not in admin
