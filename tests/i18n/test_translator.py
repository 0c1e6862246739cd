from datetime import date
from gettext import NullTranslations

import pytest
from babel import Locale
from babel.messages import Catalog

from bot.i18n.languages import Languages
from bot.i18n.message import Plural, Term
from bot.i18n.translator import ENGLISH, Translator
from bot.i18n.values import Chips, Duration, Moment, Name, Percent, Signed
from tests.catalogues import write
from tests.i18n.pseudo import LOCALE, pseudo_languages, reveal

GERMAN_FORMATS = Translator(Locale("de"), NullTranslations())


@pytest.mark.parametrize(
    ("value", "english", "german"),
    [
        (1234567, "1,234,567", "1.234.567"),
        (1234.56, "1,234.6", "1.234,6"),
        ("1234", "1234", "1234"),
        (Chips(1), "1 chip", "1 chip"),
        (Signed(1500), "+1,500", "+1.500"),
        (Signed(-2.5, 1), "−2.5", "−2,5"),
        (Signed(0, 1), "±0", "±0"),
        (Percent(-0.0042, 2), "−0.42%", "−0,42\u00a0%"),
        (Duration(90), "90 seconds", "90 seconds"),
        (Duration(120), "2 minutes", "2 minutes"),
        (Moment(1700000000.4), "<t:1700000000:R>", "<t:1700000000:R>"),
        (date(2025, 12, 5), "Dec 5, 2025", "5. Dez. 2025"),
        ([1, 2, 3000], "1, 2, and 3,000", "1, 2 und 3.000"),
    ],
)
def test_a_value_is_shown_as_the_locale_has_it(value, english, german):
    assert (ENGLISH.show(value), GERMAN_FORMATS.show(value)) == (english, german)


def test_an_unknown_kind_of_value_is_an_error():
    with pytest.raises(TypeError):
        ENGLISH.show(None)


def test_a_name_is_neither_markup_nor_a_placeholder():
    assert ENGLISH("{who}: {bet}", who=Name("*{bet}*"), bet=5) == r"\*{bet}\*: 5"


@pytest.fixture
def russian(tmp_path):
    catalogue = Catalog(locale="ru", fuzzy=False)
    forms = ("{count} фишка", "{count} фишки", "{count} фишек")
    catalogue.add(("{count} chip", "{count} chips"), forms)
    catalogue.add("Hit", "Ещё", context="button")
    write(catalogue, tmp_path)
    return Languages(tmp_path).translator("ru")


@pytest.mark.parametrize(
    ("count", "shown"),
    [
        (0, "0 фишек"),
        (1, "1 фишка"),
        (2, "2 фишки"),
        (11, "11 фишек"),
        (21, "21 фишка"),
        (1002, "1\u00a0002 фишки"),
    ],
)
def test_a_plural_takes_the_languages_own_forms(russian, count, shown):
    assert russian.show(Chips(count)) == shown


def test_a_term_is_translated_only_in_its_context(russian):
    assert [russian(Term(context, "Hit")) for context in ("button", "chart")] == ["Ещё", "Hit"]


def test_a_missing_plural_falls_back_to_english_forms(russian):
    assert russian(Plural("{count} cat", "{count} cats", 21)) == "21 cats"


def test_the_pseudo_language_changes_the_words_and_keeps_the_values(tmp_path):
    shown = pseudo_languages(tmp_path).translator(LOCALE)(Term("button", "Bet {bet}", bet="x"))
    assert (shown, reveal(shown)) == ("Бду x", "Bet x")
