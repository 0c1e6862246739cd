import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.amounts import MAX_AMOUNT, read_amount
from bot.model.refusal import Refusal


def read(text):
    return read_amount(text, balance=2_001, limit=1_500, least=10)


@pytest.mark.parametrize(
    ("chips", "spellings"),
    [
        (
            100,
            [
                "100",
                " 100 ",
                "100 chips",
                "100chips",
                "$100",
                "+100",
                "100.00",
                "100.",
                "１００",
                "٠١٠٠",
            ],
        ),
        (
            1_000,
            ["1,000", "1 000", "1\u202f000", "1'000", "1_000", "1k", "1 K", "1,000.00", "1.000,00"],
        ),
        (1_000, ["half", "HALF", "1/2", "50%", "50 %"]),
        (1_000, ["1e3", "1E3", "1e+3", "0.1e4"]),
        (2_500, ["2.5K", "2,5k", "2.50k chips"]),
        (500, ["25%", ".5k", "0.500k"]),
        (100_000, ["1,00,000", "0.1m", "100 thousand"]),
        (1_000_000, ["1.000.000", "1,000,000", "1M"]),
        (1_500, ["all", "All in", "all-in", "max"]),
        (2_001, ["100%"]),
        (10, ["min"]),
    ],
)
def test_amounts_as_people_type_them(chips, spellings):
    assert {text: read(text) for text in spellings} == dict.fromkeys(spellings, chips)


@pytest.mark.parametrize(
    ("cause", "spellings"),
    [
        ("could mean", ["1.000", "1.500k", "1,500k"]),
        ("fraction", ["10.5", "1,5", "1.2345k"]),
        ("negative", ["-1", "−100", "-.6"]),
        ("commas, dots or spaces", ["1,00,0", "10 20", "1..0", "1000,000", "10,0000", "."]),
        (
            "can't read that amount",
            ["", "nan", "1e999", "1e-3", "10²", "lots", "100 200 chips?", "1kk", "0x10"],
        ),
        ("too large", ["2b", "1e99", "9223372036854775808"]),
        ("too long", ["9" * 5_000]),
        ("100%", ["101%"]),
    ],
)
def test_refusals_name_the_cause(cause, spellings):
    for text in spellings:
        with pytest.raises(Refusal, match=cause):
            read(text)


@settings(max_examples=500, derandomize=True)
@given(st.text("0123456789٣.,' _-+%kme", max_size=12) | st.text(max_size=50))
def test_any_text_is_an_amount_or_a_refusal(text):
    try:
        chips = read(text)
    except Refusal:
        return
    assert type(chips) is int
    assert 0 <= chips <= MAX_AMOUNT
