"""Which language each message is in. Ann's Discord is in German, and Bo's in Spanish."""

import pytest

from bot.i18n.languages import SHIPPED
from bot.i18n.message import Term
from tests.room import buttons_of, text_of

pytestmark = pytest.mark.catalogue

GERMAN, SPANISH, FRENCH, ENGLISH = "1.000 Chips", "1.000 fichas", "1\u202f000 jetons", "1,000 chips"


@pytest.fixture(autouse=True)
def speakers(room):
    room.ann.speaks("de")
    room.bo.speaks("es-419")


def button(code, english):
    return SHIPPED.translator(code)(Term("button", english))


def newest(room):
    return [m for m in room.channel.history() if m.components and not m.flags.ephemeral][-1]


def shows(room, code, english):
    return button(code, english) in buttons_of(newest(room))


async def press(room, player, code, english):
    return await player.press_old(buttons_of(newest(room))[button(code, english)], newest(room))


async def balances(room):
    answers = [await player.slash("balance") for player in (room.ann, room.bo, room.cy)]
    known = (GERMAN, SPANISH, FRENCH, ENGLISH)
    return [next(filter(lambda each: each in a.private, known), a.private) for a in answers]


async def test_a_private_answer_is_in_the_players_language_or_else_english(room):
    room.cy.speaks("uk")
    assert await balances(room) == [GERMAN, SPANISH, ENGLISH]


async def test_a_table_keeps_its_openers_language_through_others_clicks_and_a_restart(room):
    room.stack("K 9", "K 8", dealer="K 7")
    await room.ann.slash("blackjack")
    await room.bo.submit(await press(room, room.bo, "de", "Join"), "mitad")
    await room.cy.bet(100, solo=False)
    await press(room, room.bo, "de", "Deal")
    await room.restart()
    await press(room, room.bo, "de", "Stand")
    await press(room, room.cy, "de", "Stand")
    assert shows(room, "de", "Play again")
    assert "1.500" in text_of(newest(room))


async def test_a_refusal_at_a_table_is_in_the_pressers_language(room):
    room.stack("K 9", dealer="K 7")
    await room.ann.bet(100)
    refusal = SHIPPED.translator("es")(
        "You aren't in this round. Press **Join** to bet on the next one."
    )
    assert refusal.replace("**", "") in (await press(room, room.bo, "de", "Stand")).private


async def test_a_quiet_table_takes_the_language_of_whoever_opens_it_next(room):
    await room.ann.slash("blackjack")
    await room.bo.slash("blackjack")
    assert shows(room, "de", "Join")
    await room.wait(3_600)
    await room.bo.slash("blackjack")
    assert shows(room, "es", "Join")


async def test_a_public_answer_follows_the_server_or_else_whoever_asked(room):
    await room.ann.slash("daily")
    assert "1.500" in (await room.ann.slash("leaderboard")).public
    await room.admin.slash("casino language", name="fr")
    assert "1\u202f500" in (await room.ann.slash("leaderboard")).public


async def test_a_table_in_play_follows_the_servers_language_at_once_and_back(room):
    room.stack("K 9", dealer="K 7")
    await room.ann.bet(100)
    await room.admin.slash("casino language", name="fr")
    await room.wait(2)
    assert shows(room, "fr", "Stand")
    await room.admin.slash("casino language", name="automatic")
    await room.wait(2)
    assert shows(room, "de", "Stand")


async def test_a_tournament_is_in_its_hosts_language_until_the_server_has_one(room):
    room.admin.speaks("ru")
    await room.admin.slash("tournament create")
    await press(room, room.bo, "ru", "Enter")
    await room.wait(10)
    assert shows(room, "ru", "Enter")
    await room.admin.slash("casino language", name="fr")
    await room.wait(10)
    assert shows(room, "fr", "Enter")


async def test_an_admin_can_hold_everyone_to_one_language_and_let_go(room):
    await room.admin.slash("casino language", name="fr")
    assert await balances(room) == [GERMAN, SPANISH, ENGLISH]
    await room.admin.slash("casino language", for_everyone=True)
    await room.restart()
    assert await balances(room) == [FRENCH] * 3
    await room.admin.slash("casino language", name="automatic")
    assert await balances(room) == [GERMAN, SPANISH, ENGLISH]


async def test_there_must_be_a_language_to_hold_everyone_to(room):
    answer = await room.admin.slash("casino language", for_everyone=True)
    assert "First choose the server's language" in answer.private


async def test_an_amount_is_read_in_the_typists_language_or_the_servers(room):
    assert "could mean 1000 or 1" in (await room.cy.bet("1.000")).private
    room.admin.speaks("es-ES")
    await room.admin.slash("casino grant", member=room.cy, amount="5 mil")
    await room.admin.slash("casino language", name="de")
    room.stack("K 9", dealer="K 7")
    await room.cy.bet("1.000")
    assert await room.cy.chips() == 5_000
