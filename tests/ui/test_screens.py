import io
import re

import pytest
from PIL import Image

from bot.game import PRESETS, Card
from bot.game.round import Round
from bot.game.seat import Hand
from bot.i18n.translator import ENGLISH
from bot.i18n.values import Name
from bot.model.accounts import Account
from bot.model.settings import Settings
from bot.model.table import Table, TableView
from bot.model.table_parts import Deal, LastSeat, Place, Recap, Upcoming
from bot.ui.interactions.routes import custom_id
from bot.ui.pictures.cards import NAMES, draw_card
from bot.ui.table.card_faces import CardFaces
from bot.ui.table.screen import table_screen
from tests.shoes import stacked

BIG = 10**9


def view_of(game, name="ann"):
    table = Table(Place(1, 1), Upcoming(10**12, ""), Deal(10**12, "", [], 45, game))
    table.last_seats = dict.fromkeys(range(7), LastSeat(1, BIG, 10**15))
    players = {n: Account(n, n, name, 10**15, 0, False, 0, False) for n in range(21)}
    return TableView(table, players, Settings(), now=0)


def draw(view):
    faces = CardFaces()
    faces.emoji = {name: f"<:{name}:{'9' * 20}>" for name in NAMES}
    return table_screen(ENGLISH, view, faces, 2e9)


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("name", ["*" * 32, "א" + ":" * 31])
@pytest.mark.parametrize(
    "sizes", [[2, 2, 3, 3], [6, 6, 6, 6], [8, 8, 8, 8], [21, 21, 21, 21]], ids=str
)
@pytest.mark.parametrize("crowded_seats", [1, 2, 7])
def test_the_fullest_table_stays_within_discords_limits(over, name, sizes, crowded_seats):
    shoe = stacked(*["K 9"] * 7, dealer="9 9")
    game = Round.deal(PRESETS["vegas"], dict.fromkeys(range(7), BIG), shoe)
    if crowded_seats == 7:  # eight decks hold too few small cards for more
        sizes = [min(size, 8) for size in sizes]
    for seat in game.seats[:crowded_seats]:
        seat.hands = [Hand([Card.H10] * size, 2 * BIG, doubled=True) for size in sizes]
        seat.insured = True
    if over:
        game.seats[0].hands[0].cards = [Card.H10, Card.H9]
        for seat in game.seats:
            seat.settle(game.dealer, game.rules)
            seat.timed_out = True
        game.phase = type(game.phase).OVER
        game.moves.append(None)
    game.dealer *= 6
    view = view_of(game, name)
    view.table.upcoming.bets = dict.fromkeys(range(7, 14), BIG)
    view.table.recap = Recap(1, 20, False, dict.fromkeys(range(14, 21), -8 * BIG))

    screen = draw(view)
    assert len(screen.embed) <= 6_000
    assert len(screen.embed.description or "") <= 4_096
    assert all(len(f.name) <= 256 and len(f.value) <= 1_024 for f in screen.embed.fields)
    ids = [custom_id(control.route) for row in screen.rows for control in row]
    assert len(set(ids)) == len(ids)
    assert max(map(len, ids)) <= 100


def test_explorer_hides_the_dealer_has_two_moves_and_explains_two_aces():
    shoe = stacked("HA DA", "K 9", dealer="CA SA")
    game = Round.deal(PRESETS["explorer"], {0: 10, 1: 10}, shoe)
    screen = draw(view_of(game))
    assert screen.embed.fields[0].value.count(":back:") == 2
    assert "22 (two aces, 11 each)" in screen.embed.fields[1].value
    assert [control.label for control in screen.rows[0]] == ["Hit", "Stand"]
    game.stand_all(shoe)
    assert "22 (two aces, 11 each)" in draw(view_of(game)).embed.fields[0].value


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
    assert (
        "`6♦` `??` shows 6\nann · bet 100\n`10♥` `7♣\ufe0e` 17" in (await room.ann.bet(100)).public
    )
