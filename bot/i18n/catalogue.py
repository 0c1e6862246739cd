"""This module reads a .po file. It leaves out unusable entries, so they appear in English."""

import io
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

# By an entry's context. Discord refuses a whole message, or form, over one that is longer.
LONGEST = {"button": 80, "form's title or label": 45}


def read_entries(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, ignore_obsolete=True, abort_invalid=True)


def read_catalogue(path: Path) -> GNUTranslations:
    catalogue = read_entries(path)
    for entry in [entry for entry in catalogue if entry.id and not is_usable(entry)]:
        catalogue.delete(entry.id, entry.context)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return GNUTranslations(compiled)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return an entry's English or translation as a list: one text, or one per plural form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def placeholders(text: str) -> set[str]:
    """Return the text's placeholders, marking any that asks for a format or a conversion.

    A marked placeholder matches no English one, so a translation that has one is rejected.
    """
    return {
        f"{name}{spec and ':'}{conversion or ''}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def is_usable(entry: Entry) -> bool:
    english = [placeholders(text) for text in forms(entry.id)]
    needed, given = set.intersection(*english), set.union(*english)
    if entry.pluralizable:
        given.add("count")
    try:
        return not entry.fuzzy and all(
            0 < len(text) <= LONGEST.get(entry.context or "", len(text))
            and needed <= placeholders(text) <= given
            for text in forms(entry.string)
        )
    except ValueError:  # a stray brace
        return False
