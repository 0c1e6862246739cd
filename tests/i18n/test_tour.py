"""In the pseudo-language, whatever still looks English has skipped the translator."""

import re
from collections import Counter

import pytest
from discord import app_commands

from bot.game import PRESETS
from bot.i18n.languages import SHIPPED, own_name
from bot.storage.database import open_database
from tests.i18n.pseudo import COMMAND, LOCALE, pseudo_languages, reveal
from tests.i18n.source import functions_with_messages
from tests.i18n.stops import STOPS, set_the_scene
from tests.i18n.tour import Tour

DATA = (
    r"<:\w+:\d+>|<t:\d+:\w>|<(@&?|#)\d+>|</[a-z -]+:\d+>",  # emoji, times and mentions
    COMMAND,
    r"(?m:^- `[a-z_]+`)",  # a changed setting is named by its option
    r"`(10|[2-9AJQK])[♣♦♥♠]\ufe0e?`|\b[CDHS](10|[2-9AJQK])\b",  # cards
    r"https://discord\.com/channels/[\d/]+|\b(True|False)\b",  # a link, an option's value
    r"blackjack-bot verify( --[a-z-]+ \S+)+",
    r"`?[0-9a-f]{64}`?|`[0-9a-f]{8}`",  # digests, and an error's reference
    rf"`UTC`|\b({'|'.join(PRESETS)})\b",
    r"\d{4}\sг\.",  # a date's year
    r"^\d\d\.\d\d$",  # a day and month on a chart
    r"preset, rules, limits, tables, channels, economy, staff и language",  # commands
    "|".join(re.escape(own_name(code)) for code in SHIPPED.codes),
)
# A letter, or a number as 1,000 or 2.5 or 1000. The locale has 1 000 and 2,5.
ENGLISH = re.compile(r"[A-Za-z]+|\d,\d{3}|\d\.\d|\d{4}", re.ASCII)

_visited = {}  # so that the check of the whole tour repeats no stop that this process has run


def untranslated(text, data=()):
    return ENGLISH.findall(re.sub("|".join((*DATA, *data)), "_", text))


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    return pseudo_languages(tmp_path_factory.mktemp("catalogues"))


@pytest.fixture
def visit(open_room, languages, tmp_path, errors):
    async def visit(stop):
        if stop not in _visited:
            async with (
                open_database(tmp_path / f"{stop.__name__}.db") as database,
                open_room(database, languages=languages) as room,
            ):
                with pytest.MonkeyPatch.context() as patch:
                    tour = Tour(room, patch, errors, LOCALE)
                    tour.note_functions()
                    await set_the_scene(tour)
                    _visited[stop] = await tour.visit(stop)
        return _visited[stop]

    return visit


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.__name__)
async def test_nothing_skips_the_translator(visit, stop):
    notes = await visit(stop)
    assert notes.texts
    found = {reveal(text): untranslated(text, notes.data) for text in notes.texts + notes.drawn}
    assert {text: words for text, words in found.items() if words} == {}


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.__name__)
async def test_no_command_is_linked_where_discord_shows_the_raw_link(visit, stop):
    notes = await visit(stop)
    elsewhere = Counter(notes.texts + notes.drawn) - Counter(notes.linkable)
    assert [reveal(text) for text in elsewhere if re.search(r"</[\w -]+:\d+>", text)] == []


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.__name__)
async def test_every_command_is_linked_where_it_can_be(visit, stop):
    notes = await visit(stop)
    assert "casino close" in notes.commands
    unlinked = re.compile(rf"`/({'|'.join(notes.commands)})[` ]")
    assert [text for text in map(reveal, notes.linkable) if unlinked.search(text)] == []


async def test_the_tour_reaches_every_function_with_a_message(visit):
    reached = {function for stop in STOPS for function in (await visit(stop)).functions}
    missed = functions_with_messages("bot/ui/", "cogs/") - reached
    assert not missed, f"add a stop that reaches {sorted(missed)}"


async def test_the_tour_uses_every_command_and_button(visit, database, open_room):
    async with open_room(database) as room:
        bot = room.env.bot
        commands = [c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
        offered = {*bot.router.handlers, *(command.qualified_name for command in commands)}
    assert offered - {used for stop in STOPS for used in (await visit(stop)).used} == set()


@pytest.mark.parametrize("text", ["Hit", "ж x", "1,000", "2.5", "1000", "<:H6:1> soft"])
def test_english_is_noticed(text):
    assert untranslated(text)
