"""Each shipped catalogue is up to date and whole, and keeps what must not be translated."""

import re
from collections import Counter, defaultdict

import pytest

from bot.i18n.catalogue import forms, is_usable
from bot.i18n.languages import SHIPPED
from bot.i18n.own_names import OWN_NAMES
from tests.catalogues import empty, read, template
from tests.i18n.locales import LOCALES, every_catalogue

# What is typed as it stands: a command with its options, or an option's name.
_TYPED = re.compile(
    r"(?<![\w}])/[a-z][a-z-]+|\b[a-z]+_[a-z_]+\b|(?<=[ `])[a-z]+:(?=[\w{`])", re.ASCII
)


def keys(entries):
    return {(entry.context, entry.id) for entry in entries if entry.id}


def translated(catalogue):
    return [e for e in catalogue if e.id and not e.fuzzy and all(forms(e.string))]


def entries(code):
    return translated(read(code))


def gaps(source, catalogues):
    """One line for each message that some of the catalogues lack, or should no longer have."""
    found = defaultdict(list)
    for code, catalogue in catalogues.items():
        for key in keys(source) - keys(translated(catalogue)):
            found["Not translated in", key].append(code)
        for key in keys(catalogue) - keys(source):
            found["No longer in the source, but in", key].append(code)
    return sorted(
        f"{fault} {', '.join(codes)}: {english!r}" + (f" ({context})" if context else "")
        for (fault, (context, english)), codes in found.items()
    )


def fixed_parts(text):
    """Commands, markup and line breaks, which a translation has as many of as the English."""
    typed = set(_TYPED.findall(re.sub(r"\{\w+\}", "{}", text)))
    return typed, Counter(re.findall(r"\*\*|\n|^-#|\]\(", text, re.MULTILINE)), text.count("`") % 2


def test_the_languages_that_are_promised_are_shipped():
    promised = {"en", "es", "pt_BR", "fr", "de", "ru", "tr", "pl", "ja", "ko", "zh_CN"}
    assert promised <= set(SHIPPED.codes)


def test_every_catalogue_is_complete():
    """The only test that fails on English that is not translated yet."""
    if found := gaps(template(), {code: read(code) for code in SHIPPED.codes[1:]}):
        advice = "Run `make catalogues`, and translate the entries that are then empty or fuzzy."
        pytest.fail("\n".join(["The catalogues are not complete.", *found, advice]), pytrace=False)


def test_each_gap_is_listed_once_with_its_languages():
    source, german, french = empty("en"), empty("de"), empty("fr")
    for english in ("Done", "New", "Empty", "Changed", ("day", "days")):
        source.add(english)
    for catalogue in (german, french):
        catalogue.add("Done", "x")
        catalogue.add("Empty", "")
        catalogue.add("Changed", "x", flags=["fuzzy"] * (catalogue is german))
        catalogue.add(("day", "days"), ("x", "x" * (catalogue is german)))
    french.add("Gone", "x", context="button")
    assert gaps(source, {"de": german, "fr": french}) == [
        "No longer in the source, but in fr: 'Gone' (button)",
        "Not translated in de, fr: 'Empty'",
        "Not translated in de, fr: 'New'",
        "Not translated in de: 'Changed'",
        "Not translated in fr: ('day', 'days')",
    ]


@every_catalogue
def test_every_translation_has_the_right_placeholders_and_fits(code):
    assert [entry.id for entry in entries(code) if not is_usable(entry)] == []


@every_catalogue
def test_commands_and_markup_are_kept(code):
    assert [
        text
        for entry in entries(code)
        for text in forms(entry.string)
        if fixed_parts(text) not in map(fixed_parts, forms(entry.id))
    ] == []


@every_catalogue
def test_it_says_who_translated_it_and_with_which_terms(code):
    header = read(code).header_comment
    assert "Translated by" in header
    assert "Glossary" in header


@every_catalogue
def test_it_is_named_for_one_of_discords_languages(code):
    assert code in LOCALES
    assert OWN_NAMES[code] != code, "add its name to bot/i18n/languages.py"
    assert str(read(code).locale_identifier) == code


@pytest.mark.parametrize(
    "wrong",
    ["Nutze `/täglich` mit **min_bet**", "Nutze `/daily` mit **Mindestwert**", "`/daily` min_bet"],
)
def test_a_changed_command_or_lost_markup_is_noticed(wrong):
    assert fixed_parts(wrong) != fixed_parts("Use `/daily` with **min_bet**")
