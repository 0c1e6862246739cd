"""Brings the catalogues up to date with the source, and starts those of any codes it is given."""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from bot.i18n.catalogue import read_entries
from bot.i18n.languages import CATALOGUES, SHIPPED, is_code

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs")

# Each call that takes a message's text, and which of its arguments hold it.
KEYWORDS = {
    "t": None,
    "plain": None,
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
        for file, _, text, _, context in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            # Without its line, or any edit to the source would change every catalogue.
            catalogue.add(text, locations=[(f"{package}/{file}", None)], context=context)
    return catalogue


def read(code):
    return read_entries(CATALOGUES / f"{code}.po")


def write(catalogue, folder=CATALOGUES):
    with (folder / f"{catalogue.locale_identifier}.po").open("wb") as file:
        write_po(file, catalogue, width=None, ignore_obsolete=True)


def empty(code):
    return Catalog(
        locale=code,
        header_comment="# Who translated this, and a glossary of its terms.",
        project="discord-blackjack-bot",
        msgid_bugs_address="",
        last_translator="",
        language_team="",
        fuzzy=False,
    )


def update(code):
    """A message whose English changed keeps its old translation, marked fuzzy and so unused."""
    catalogue = read(code) if code in SHIPPED.codes else empty(code)
    catalogue.update(template(), update_creation_date=False)
    write(catalogue)


if __name__ == "__main__":
    if not all(map(is_code, sys.argv[1:])):
        sys.exit("A language's code is like it or pt_BR.")
    for code in {*SHIPPED.codes[1:], *sys.argv[1:]}:
        update(code)
