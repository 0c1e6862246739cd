"""A made-up language with every message of the template, and no Latin letter."""

import re
from string import Formatter, ascii_lowercase, ascii_uppercase, digits

from bot.i18n.languages import Languages
from tests.catalogues import empty, template, write

# Its numbers differ from English, and its month names and "and" are not Latin.
LOCALE = "ru"

# Digits change too, so that a message's own "2.5k" is not taken for an English number.
_PLAIN = ascii_lowercase + ascii_uppercase + digits
_DISGUISED = "".join(
    chr(ord(first) + step)
    for first, count in (("а", 26), ("А", 26), ("０", 10))
    for step in range(count)
)

# A command's name stays English in every language, or it could not be linked.
COMMAND = r"`/[a-z-]+(?: [a-z-]+(?=[` ]))*"


def _disguise_words(words):
    table = str.maketrans(_PLAIN, _DISGUISED)
    return re.sub(f"({COMMAND})|.", lambda found: found[1] or found[0].translate(table), words)


def disguise(text):
    return "".join(
        _disguise_words(words) + ("" if name is None else f"{{{name}}}")
        for words, name, _, _ in Formatter().parse(text)
    )


def reveal(text):
    return text.translate(str.maketrans(_DISGUISED, _PLAIN))


def pseudo_languages(folder):
    catalogue = empty(LOCALE)
    for message in filter(lambda message: message.id, template()):
        if message.pluralizable:
            one, many = map(disguise, message.id)
            text = (one, *[many] * (catalogue.num_plurals - 1))
        else:
            text = disguise(message.id)
        catalogue.add(message.id, text, context=message.context)
    write(catalogue, folder)
    return Languages(folder)
