"""Each shipped catalogue is up to date and whole, and keeps what must not be translated."""

import re
from collections import Counter

import pytest

from bot.i18n.catalogue import forms, is_usable
from bot.i18n.languages import SHIPPED, own_name
from tests.catalogues import read, template
from tests.i18n.locales import LOCALES, every_catalogue

# What is typed as it stands: a command with its options, or an option's name.
_TYPED = re.compile(
    r"(?<![\w}])/[a-z][a-z-]+|\b[a-z]+_[a-z_]+\b|(?<=[ `])[a-z]+:(?=[\w{`])", re.ASCII
)


def keys(catalogue):
    return {(entry.context, entry.id) for entry in catalogue if entry.id}


def entries(code):
    return [entry for entry in read(code) if entry.id]


def fixed_parts(text):
    """Commands, markup and line breaks, which a translation has as many of as the English."""
    typed = set(_TYPED.findall(re.sub(r"\{\w+\}", "{}", text)))
    return typed, Counter(re.findall(r"\*\*|\n|^-#|\]\(", text, re.MULTILINE)), text.count("`") % 2


def test_the_languages_that_are_promised_are_shipped():
    promised = {"en", "es", "pt_BR", "fr", "de", "ru", "tr", "pl", "ja", "ko", "zh_CN"}
    assert promised <= set(SHIPPED.codes)


@every_catalogue
def test_it_is_up_to_date(code):
    assert keys(read(code)) == keys(template()), "run `make catalogues`"


@every_catalogue
def test_every_entry_is_translated_with_the_right_placeholders(code):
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
    assert own_name(code) != code, "add its name to bot/i18n/languages.py"
    assert str(read(code).locale_identifier) == code


@pytest.mark.parametrize(
    "wrong",
    ["Nutze `/täglich` mit **min_bet**", "Nutze `/daily` mit **Mindestwert**", "`/daily` min_bet"],
)
def test_a_changed_command_or_lost_markup_is_noticed(wrong):
    assert fixed_parts(wrong) != fixed_parts("Use `/daily` with **min_bet**")
