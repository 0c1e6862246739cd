import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.i18n.languages import SHIPPED
from bot.i18n.values import Chips, Percent
from bot.model.amounts import MAX_AMOUNT, read_amount
from bot.model.refusal import Refusal
from bot.model.spellings import Spellings, usual_word
from tests.i18n.locales import every_language

pytestmark = pytest.mark.catalogue

ALL, HALF, LEAST = 1_500, 1_000, 10


def read(code, typed, currency=""):
    english = Spellings.of(SHIPPED.translator(code)).in_english(typed, currency)
    return read_amount(english, balance=2_001, limit=ALL, least=LEAST)


TYPED = {
    "de": {"1.000": 1_000, "1,5k": 1_500, "Alles": ALL, "HÄLFTE": HALF, "2 Mio.": 2_000_000},
    "es": {"todo": ALL, "la mitad": HALF, "minimo": LEAST, "5 mil": 5_000, "1 mil 500": 1_500},
    "pt_BR": {"tudo": ALL, "metade": HALF, "1,5 mil fichas": 1_500, "1kk": 1_000_000},
    "fr": {"tapis": ALL, "moitie": HALF, "1 000 jetons": 1_000, "2 millions de jetons": 2_000_000},
    "ru": {"1к": 1_000, "1kk": 1_000_000, "1КК": 1_000_000, "все": ALL, "2,5 тыс.": 2_500},
    "tr": {"HEPSİ": ALL, "YARISI": HALF, "yarisi": HALF, "%25": 500, "5 bin": 5_000},
    "pl": {"wszystko": ALL, "połowa": HALF, "polowa": HALF, "2 tys.": 2_000},
    "ja": {"1万": 10_000, "１．５万": 15_000, "1万2500": 12_500, "100枚": 100, "全額": ALL},
    "ko": {"1만": 10_000, "만": 10_000, "1만 5천": 15_000, "1억 5천만": 150_000_000, "올인": ALL},
    "zh_CN": {"1万": 10_000, "2w": 20_000, "1万5千": 15_000, "梭哈": ALL, "一半": HALF},
}
UNCLEAR = {
    "en": ["1.000", "1,500k", "1kk", "5 mil", "todo", "1万"],
    "de": ["1,500k", "1.500k", "1,5", "5 mil"],
    "es": ["2 millones 500", "5 lucas", "1.500 mil", "dos tres mil", "mil mil", "5 cinco"],
    "fr": ["1 million 500"],
    "tr": ["5b"],  # a thousand, or an English billion
    "ja": ["1.000", "1万5", "1億5千", "5千1万", "一万五", "三四百", "万万", "百百"],
    "ko": ["1만5", "1억 5000", "1억5천", "만오", "이삼백"],
    "zh_CN": ["1万5", "1千5", "2w5", "一万五", "一百五", "万一", "一万五千五"],
}


IN_WORDS = {
    "en": {"five thousand": 5_000, "ten": 10},
    "de": {"zweitausend": 2_000, "eine Million": 1_000_000},
    "es": {"mil": 1_000, "mil fichas": 1_000, "cinco mil": 5_000, "dos mil quinientos": 2_500},
    "pt_BR": {"mil": 1_000, "dois mil": 2_000, "cem": 100, "um milhão": 1_000_000},
    "fr": {"mille": 1_000, "deux mille": 2_000},
    "ru": {"две тысячи": 2_000, "сто": 100},
    "tr": {"beş bin": 5_000, "bir milyon": 1_000_000},
    "pl": {"pięć tysięcy": 5_000, "sto": 100},
    "ja": {"一万": 10_000, "二十五": 25, "千五百枚": 1_500, "百二十万": 1_200_000, "五〇〇": 500},
    "ko": {"오천": 5_000, "만 오천": 15_000, "이십오만": 250_000, "1천5백만": 15_000_000},
    "zh_CN": {"一万": 10_000, "两千": 2_000, "一百零五": 105, "一万零五百": 10_500, "十五": 15},
}


@pytest.mark.parametrize("code", IN_WORDS)
def test_numbers_written_in_words(code):
    assert {typed: read(code, typed) for typed in IN_WORDS[code]} == IN_WORDS[code]


@pytest.mark.parametrize(
    ("code", "digits", "scales"),
    [("ja", "一二三四五六七八九", "万千百十"), ("ko", "일이삼사오육칠팔구", "만천백십")],
)
@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(1, 99_999))
def test_a_number_in_words_is_read_as_itself_or_refused(code, digits, scales, chips):
    places = zip(f"{chips:05}", [*scales, ""], strict=True)
    typed = "".join(digits[int(digit) - 1] + scale for digit, scale in places if digit != "0")
    if chips > 100 and chips % 10 and not chips // 10 % 10:  # its last scale may be unsaid
        with pytest.raises(Refusal):
            read(code, typed)
    else:
        assert read(code, typed) == chips


def test_a_currency_may_follow_a_word_with_no_space():
    assert read("ja", "一万ゴールド", "ゴールド") == read("ja", "1万ゴールド", "ゴールド") == 10_000


@pytest.mark.parametrize("code", TYPED)
def test_amounts_as_each_language_types_them(code):
    assert {typed: read(code, typed) for typed in TYPED[code]} == TYPED[code]


@pytest.mark.parametrize(
    ("code", "typed"), [(code, typed) for code in UNCLEAR for typed in UNCLEAR[code]]
)
def test_what_could_mean_another_amount_is_refused(code, typed):
    with pytest.raises(Refusal):
        read(code, typed)


@every_language
def test_english_works_everywhere(code):
    english = {"all": ALL, "half": HALF, "min": LEAST, "2.5k": 2_500, "1,000 chips": 1_000}
    english |= {"25%": 500, "2 million": 2_000_000, "1m": 1_000_000}
    assert {typed: read(code, typed) for typed in english} == english


@every_language
def test_the_words_that_the_bot_suggests_are_read(code):
    t = SHIPPED.translator(code)
    assert [read(code, usual_word(t, key)) for key in ("all", "half", "min")] == [ALL, HALF, LEAST]
    advice = t("The bot can't read that amount. Try `100`, `2.5k`, `25%`, `half` or `all`.")
    examples = {read(code, example) for example in re.findall("`(.+?)`", advice)}
    assert len(examples) >= 5
    assert examples > {100, 500, HALF, ALL}
    assert read(code, t.show(Percent(0.25, 0))) == 500


@every_language
@pytest.mark.parametrize("currency", ["", "Gold", "🪙"])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.builds(lambda n, zeros: n * 10**zeros, st.integers(0, 1_000), st.integers(0, 6)))
def test_what_the_bot_writes_reads_back_as_itself(code, currency, chips):
    t = SHIPPED.translator(code, currency)
    assert read(code, t.show(chips)) == read(code, t.show(Chips(chips)), currency) == chips


@every_language
@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"0159.,' %k万千만к一五十零오", "mil", "000"]), max_size=8).map(
        "".join
    )
)
def test_any_text_is_an_amount_or_a_refusal(code, typed):
    try:
        assert 0 <= read(code, typed) <= MAX_AMOUNT
    except Refusal as refusal:
        assert refusal.told(SHIPPED.translator(code))
