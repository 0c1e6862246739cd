"""The command list keeps what was released, has room for translations, and is documented."""

import json
import re
from pathlib import Path

import pytest

from bot.model.settings import CHOOSABLE
from tests.catalogues import ROOT

RELEASED = json.loads((Path(__file__).parent / "released_commands.json").read_text())
BOUNDS = ("min_value", "max_value", "min_length", "max_length")
ROOMY = 7_500  # Discord refuses a command of over 8,000 characters


@pytest.fixture
def commands(room):
    tree = room.env.bot.tree
    return [command.to_dict(tree) for command in tree.get_commands()]


def by_name(entries, path=""):
    """Yield each command as "casino rules", and each option as "casino rules decks:"."""
    for entry in entries:
        name = f"{path} {entry['name']}".strip()
        yield name if entry["type"] in (1, 2) else f"{name}:", entry
        yield from by_name(entry.get("options", ()), name)


def translated_length(entry):
    """Count as Discord does, with each text a third longer. Only a choice's name is a text."""
    text = "description" if "description" in entry else "name"
    own = sum(len(str(entry.get(key, ""))) for key in ("name", "description", "value"))
    parts = [*entry.get("options", ()), *entry.get("choices", ())]
    return own + len(entry[text]) / 3 + sum(map(translated_length, parts))


async def test_every_released_command_option_and_choice_still_exists(commands):
    now = dict(by_name(commands))
    assert RELEASED.keys() - now.keys() == set()
    for name, old in RELEASED.items():
        if name.endswith(":"):
            new = now[name]
            assert new["type"] == old["type"], name
            assert [new.get(key) for key in BOUNDS] == [old.get(key) for key in BOUNDS], name
            assert {*old.get("choices", ())} <= {c["value"] for c in new.get("choices", ())}, name
            assert {*old.get("channel_types", ())} <= {*new.get("channel_types", ())}, name
    for name, new in now.items():
        if new.get("required") and name.rpartition(" ")[0] in RELEASED:
            assert RELEASED.get(name, {}).get("required"), name


async def test_the_longest_command_has_room_for_translations(commands):
    assert max(map(translated_length, commands)) < ROOMY


def test_every_setting_has_a_row_in_the_docs():
    lines = (ROOT / "docs" / "admins.md").read_text().splitlines()
    in_rows = {word for line in lines if line[:1] == "|" for word in re.findall(r"`(\w+)", line)}
    assert {setting.option_name for setting in CHOOSABLE.values()} - in_rows == set()
