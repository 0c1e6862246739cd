"""SimCord refuses what is over Discord's limits, and the error that this logs fails a test."""

import pytest

from bot.i18n.languages import SHIPPED
from bot.ui.interactions.command_text import LONGEST, texts_of
from tests.i18n.locales import LOCALES, every_language
from tests.i18n.stops import STOPS, set_the_scene
from tests.i18n.tour import Tour, command_texts
from tests.ui.test_screens import LONGEST_CURRENCY

MOST_IN_A_COMMAND = 8_000
LONGEST_NAME = "*" * 32  # and twice as long once it is escaped


def characters(entry):
    """As Discord counts them: each field in the language where it is longest."""
    own = sum(
        max(map(len, [str(entry.get(key, "")), *entry.get(f"{key}_localizations", {}).values()]))
        for key in ("name", "description", "value")
    )
    return own + sum(map(characters, [*entry.get("options", ()), *entry.get("choices", ())]))


async def use_the_longest_words(tour):
    room, add_player = tour.room, tour.room.player
    for player in (tour.ann, tour.bo, tour.cy, tour.admin):
        room.env.backend.edit_member(room.server.id, player.id, {"nick": LONGEST_NAME})
    tour.patch.setattr(room, "player", lambda name: add_player(name, nick=LONGEST_NAME))
    await tour.admin.slash("casino economy", currency=LONGEST_CURRENCY)
    assert LONGEST_CURRENCY in (await tour.admin.slash("balance")).message.content


@every_language
@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.__name__)
async def test_every_screen_is_accepted(room, monkeypatch, errors, stop, code):
    tour = Tour(room, monkeypatch, errors, LOCALES[code])
    await set_the_scene(tour)
    await use_the_longest_words(tour)
    notes = await tour.visit(stop)
    assert notes.texts
    # The pictures' font has little else.
    assert [text for text in notes.drawn if not text.isascii()] == []


@every_language
async def test_the_synced_commands_are_translated_and_valid(room, code):
    tree, t = room.env.bot.tree, SHIPPED.translator(code)
    await tree.sync()
    synced = [call.json for call in room.env.http_requests if call.path.endswith("/commands")][-1]
    shown = set(command_texts(synced, LOCALES[code]))
    assert shown == {t(english) for english in texts_of(tree)}
    assert max(map(len, shown)) <= LONGEST
    assert max(map(characters, synced)) <= MOST_IN_A_COMMAND
    # Only the entry in a member's menu has no description, and there the name is a label.
    assert not any(each.get("name_localizations") for each in synced if "description" in each)
