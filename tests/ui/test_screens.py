import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.game import PRESETS, Action, Card
from bot.game.round import Move, Phase, Round
from bot.game.seat import Hand
from bot.i18n.languages import SHIPPED
from bot.i18n.translator import ENGLISH
from bot.i18n.values import Name
from bot.model.accounts import Account
from bot.model.coaching.advice import Advice
from bot.model.live import Place
from bot.model.settings import Settings
from bot.model.tables.parts import DealtRound, LastSeat, NextRound, Recap, Returned
from bot.model.tables.proof import Check
from bot.model.tables.table import Table, TableView
from bot.ui.card_faces import CardFaces
from bot.ui.interactions.routes import HistoryPage, custom_id
from bot.ui.pictures.cards import NAMES, draw_card
from bot.ui.screens.coaching.review import review_screen
from bot.ui.screens.tables.past_round import past_round_screen
from bot.ui.screens.tables.proof.screen import proof_screen
from bot.ui.screens.tables.screen import table_screen
from tests.shoes import cards, stacked

BIG = 10**9
NUMBER = 10**12
DIGEST = "f" * 64
LONGEST_CURRENCY = f"<a:{'x' * 32}:{'9' * 20}>"

longest_names = pytest.mark.parametrize("name", ["*" * 32, "א" + ":" * 31], ids=["stars", "rtl"])
# The second is the most that one seat shows as emoji.
hand_sizes = pytest.mark.parametrize(
    "sizes", [[2, 2, 3, 3], [6, 6, 6, 6], [8, 8, 8, 8], [21, 21, 21, 21]], ids=str
)
crowds = pytest.mark.parametrize(("seats", "crowded"), [(1, 1), (7, 1), (7, 2), (7, 7)])


def accounts(name):
    return {n: Account(n, n, name, 10**15, 9 * BIG, False, 0, False) for n in range(28)}


def view_of(game, name="ann"):
    table = Table(Place(1, 1), NextRound(NUMBER, ""), DealtRound(NUMBER, "", [], 45, game))
    last = LastSeat(1, BIG, 10**15, rounds=10**5, net=-(10**14))
    table.last_seats = dict.fromkeys(range(7), last)
    return TableView(table, accounts(name), Settings(), now=0)


def longest_faces():
    faces = CardFaces()
    faces.emoji = {name: f"<:{name}:{'9' * 20}>" for name in NAMES}
    return faces


def wordiest():
    return [SHIPPED.translator(code, LONGEST_CURRENCY) for code in SHIPPED.codes]


def draw(view, t=ENGLISH):
    return table_screen(t, view, longest_faces(), 2e9)


def fullest_round(seats, crowded, sizes, phase=Phase.OVER):
    shoe = stacked(*["K 9"] * seats, dealer="A 9")
    game = Round.deal(PRESETS["vegas"], dict.fromkeys(range(seats), BIG), shoe)
    if phase is Phase.INSURANCE:
        return game
    if crowded == 7:  # eight decks hold too few small cards for more
        sizes = [min(size, 8) for size in sizes]
    for seat in game.seats:
        seat.insured = True
    for seat in game.seats[:crowded]:
        seat.hands = [Hand([Card.H10] * size, 2 * BIG, doubled=True) for size in sizes]
    game.phase = phase
    game.moves = [
        Move(seat.player, Action.HIT, cards("A 2 A A"), 4, 0, hand=place)
        for seat in game.seats
        for place, hand in enumerate(seat.hands, 1)
        for _ in hand.cards
    ]
    if game.over:
        for seat in game.seats:
            seat.settle(game.dealer, game.rules)
            seat.timed_out = True
    game.dealer = [Card.H10] * 12
    game.dealt = game.dealer + [c for seat in game.seats for h in seat.hands for c in h.cards]
    return game


def assert_within_limits(screen):
    embed = screen.embed
    assert len(embed) <= 6_000
    assert len(embed.title or "") <= 256
    assert len(embed.description or "") <= 4_096
    assert len(embed.fields) <= 25
    assert all(len(f.name) <= 256 and len(f.value) <= 1_024 for f in embed.fields)
    assert len(screen.content or "") <= 2_000
    assert len(screen.rows) <= 5
    assert all(len(row) <= 5 for row in screen.rows)
    ids = [custom_id(control.route) for row in screen.rows for control in row]
    assert len(set(ids)) == len(ids)
    assert all(len(id_) <= 100 for id_ in ids)


@pytest.mark.parametrize("phase", Phase)
@longest_names
@hand_sizes
@crowds
@pytest.mark.catalogue
def test_the_fullest_table_stays_within_discords_limits(phase, name, sizes, seats, crowded):
    game = fullest_round(seats, crowded, sizes, phase)
    game.all_at_once = True
    view = replace(view_of(game, name), may_top_up=range(7))
    table = view.table
    table.upcoming.bets = dict.fromkeys(range(7, 14), BIG)
    table.recap = Recap(1, 20, False, dict.fromkeys(range(14, 21), -8 * BIG))
    table.returned = Returned(NUMBER, dict.fromkeys(range(21, 28), BIG))
    table.deal.settled_at = 0 if game.over else None
    if game.over:
        game.moves.clear()  # or the recap gives way
        for seat in game.seats:
            seat.timed_out = False  # so each is named again, as awaited

    screen = draw(view)
    notices = {field.name: field.value for field in screen.embed.fields[-3:]}
    assert list(notices) == ["Last round", "↩️ Bets returned", "Next round"]
    assert "New rules start next round" in notices["Next round"]
    assert ("to get free chips" in notices["Next round"]) == game.over
    for t in wordiest():
        assert_within_limits(draw(view, t))


@longest_names
@hand_sizes
@crowds
@pytest.mark.catalogue
def test_the_fullest_past_round_and_proof_stay_within_discords_limits(name, sizes, seats, crowded):
    game = fullest_round(seats, crowded, sizes)
    deal = DealtRound(NUMBER, DIGEST, [DIGEST] * seats, 45, game, 2e9, word_givers=[*range(seats)])
    back = HistoryPage(2**63 - 2, True, 1 - 2**63)
    for t in wordiest():
        assert_within_limits(past_round_screen(t, deal, accounts(name), longest_faces(), back))
        for checks in (dict.fromkeys(Check, False), {Check.CARDS: True, Check.WORDS: True}):
            assert_within_limits(proof_screen(t, deal, accounts(name), checks))


@longest_names
@hand_sizes
@pytest.mark.catalogue
def test_the_fullest_review_stays_within_discords_limits(name, sizes):
    game = fullest_round(1, 1, sizes)
    game.dealer[0] = Card.SA
    # A mistake, where the best move is not the chart's, takes the most words.
    values = {Action.HIT: -1.9, Action.STAND: -1, Action.DOUBLE: 1.9}
    decisions = [Advice(move, values, (Action.STAND,)) for move in game.moves]
    deal = DealtRound(NUMBER, DIGEST, [], 45, game)
    screens = [review_screen(t, deal, game.seats[0], name, decisions) for t in wordiest()]
    assert "With these exact cards" in screens[0].embed.description
    for screen in screens:
        assert_within_limits(screen)


def test_explorer_hides_the_dealer_has_two_moves_and_explains_two_aces():
    shoe = stacked("HA DA", "K 9", dealer="CA SA")
    game = Round.deal(PRESETS["explorer"], {0: 10, 1: 10}, shoe)
    screen = draw(view_of(game))
    assert screen.embed.description.count(":back:") == 2
    assert "22 (two aces, 11 each)" in screen.embed.fields[0].value
    assert [control.label for control in screen.rows[0]] == ["Hit", "Stand", "How to play"]
    game.stand_all(shoe)
    assert "22 (two aces, 11 each)" in draw(view_of(game)).embed.description


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@123456789012345678>",
        "[a](https://x.io) [b](http://y.io)",
        "discord.gg/abc",
        "**a** __b__ ~~c~~ ||d|| `e`",
        "a\n# b",
        "\u202eabc",
        "<t:1:R> :smile:",
        "back\\",
    ],
)
def test_a_name_is_only_text(name):
    shown = re.sub(r"\\.", "", ENGLISH.show(Name(name)))
    assert not re.search(r"[*_~`|\[\]#\\\n\u202e]|[@<:.][\w/@]", shown)


@pytest.mark.parametrize("name", ["Zoë O'Neil", "山田 太郎", "👩‍🚀 pilot"])
def test_an_ordinary_name_is_left_alone(name):
    assert ENGLISH.show(Name(name)) == name


def test_an_invisible_name_is_readable():
    assert ENGLISH.show(Name("\u200b\u200e")) == "Player"


def test_the_card_images_differ_and_fit_an_emoji():
    images = {draw_card(name) for name in NAMES}
    assert len(images) == 53
    assert {Image.open(io.BytesIO(png)).size for png in images} == {(128, 128)}
    assert max(map(len, images)) < 256 * 1024


async def test_all_emoji_are_uploaded_at_the_first_start(room):
    room.env.backend.application_emojis.clear()
    await room.restart()
    assert sorted(e.name for e in await room.env.bot.fetch_application_emojis()) == sorted(NAMES)


async def test_only_missing_emoji_are_uploaded(room):
    emoji = await room.env.bot.fetch_application_emojis()
    assert {e.name for e in emoji} == set(NAMES)
    room.env.backend.delete_application_emoji(emoji[5].id)
    before = len(room.env.http_requests)
    await room.restart()
    uploads = [c for c in room.env.http_requests[before:] if c.method == "POST"]
    assert [call.json["name"] for call in uploads] == [emoji[5].name]


async def test_cards_are_text_when_the_upload_is_refused(room):
    room.env.inject_error("*", "/applications/*/emojis", status=403, times=None)
    await room.restart()
    room.stack("H10 C7", dealer="D6 SK")
    assert "# `6♦` `??`\nann has 17\n# `10♥` `7♣\ufe0e`\n" in (await room.ann.bet(100)).public
