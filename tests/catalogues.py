"""Extracts the text that players and admins see: `python -m tests.catalogues > messages.pot`."""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs")

# Each call that takes a message's text, and which of its arguments hold it.
KEYWORDS = {
    "t": None,
    "Message": None,
    "Plural": (1, 2),
    "Term": ((1, "c"), 2),
    "Refusal": None,
    "Outdated": None,
    "locale_str": None,
}


@cache
def template():
    catalogue = Catalog(project="discord-blackjack-bot", fuzzy=False)
    for package in PACKAGES:
        for file, line, text, _, context in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            catalogue.add(text, locations=[(f"{package}/{file}", line)], context=context)
    return catalogue


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template())
