"""This module reads amounts of chips typed in English. `spellings` has the other languages."""

import re
from fractions import Fraction

from bot.i18n.escaping import CUSTOM_EMOJI
from bot.i18n.message import Message
from bot.i18n.values import Chips
from bot.model.refusal import Refusal

MAX_AMOUNT = 1_000_000_000
MAX_TYPED_LENGTH = 40

_EVERYTHING = {"all", "all in", "all-in", "allin", "everything", "max", "maximum"}
_HALF = {"half", "1/2", "½"}
_LEAST = {"min", "minimum"}
_SCALES = {"": 1, "k": 1_000, "thousand": 1_000, "m": 10**6, "million": 10**6, "b": 10**9}
_LOOKALIKES = str.maketrans("，．％＋－−–’ｋ", ",.%+---'k")

_DECORATION = re.compile(r"^[$€£]\s*|\s*(chips?|[$€£])$")
_NUMBER = re.compile(r"(?P<sign>[+-]?)\s*(?P<digits>[\d.,][\d.,' _]*?)\s*(?P<unit>[a-z%]*)")
_POWER_OF_TEN = re.compile(r"\+?\d+(\.\d+)?e\+?\d{1,2}")
_DECIMAL = re.compile(r"\d+|\d*[.,]\d+|\d+\.")
_STRAY_GROUP = re.compile(r"[.,]\d{3}")
_THREE_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# Groups of three, or the Indian 1,00,000.
_GROUPED = re.compile(
    r"(?P<whole>(?!0)\d{1,3}(?P<mark>[,.' _])(\d{2,3}(?P=mark))*\d{3})"
    r"((?!(?P=mark))[.,](?P<part>\d+))?"
)


class OutOfPlay(Refusal):
    """The amount is clear, but is too large or not whole. An import caps or rounds `chips`."""

    def __init__(self, message: Message, *, chips: Fraction) -> None:
        super().__init__(message)
        self.chips = chips


def read_amount(text: str, *, balance: int, limit: int = MAX_AMOUNT, least: int = 1) -> int:
    """Return the chips that `text` means, which are never negative and at most MAX_AMOUNT.

    `all` stops at `limit`. Any other amount is the caller's to check against its limits.
    """
    text = tidy(text)
    if text in _EVERYTHING:
        return min(balance, limit)
    if text in _HALF:
        return balance // 2
    if text in _LEAST:
        return least
    if _POWER_OF_TEN.fullmatch(text):
        return whole(Fraction(text))

    match = _NUMBER.fullmatch(text)
    if match is None or match["unit"] not in (*_SCALES, "%"):
        raise Refusal("The bot can't read that amount. Try `100`, `2.5k`, `25%`, `half` or `all`.")
    if match["sign"] == "-":
        raise Refusal("An amount can't be negative. Enter it without the minus sign.")
    number = read_number(match["digits"], match["unit"])
    if match["unit"] == "%":
        if number > 100:
            raise Refusal("That is more than the whole balance. Enter `100%` or less.")
        return whole(Fraction(balance * number // 100))
    return whole(number * _SCALES[match["unit"]])


def without_currency(text: str, currency: str) -> str:
    """Strip the currency from the end of an amount, as people type what they are shown.

    A currency called `k` is left on, and still means thousands.
    """
    if not currency or currency.casefold() in _SCALES:
        return text
    if emoji := CUSTOM_EMOJI.fullmatch(currency):
        unit = f"{re.escape(currency)}|:?{emoji[1]}:?"
    else:
        unit = f"{re.escape(currency.removesuffix('s'))}s?"
    return re.sub(rf"(?:(?<=\d)|\s)(?:{unit})$", "", text.rstrip(), flags=re.IGNORECASE)


def whole(chips: Fraction) -> int:
    if chips > MAX_AMOUNT:
        cause = Message("That amount is too large. Enter {most} or less.", most=Chips(MAX_AMOUNT))
        raise OutOfPlay(cause, chips=chips)
    if chips.denominator != 1:
        cause = Message("That amount has a fraction in it. Enter a whole number.")
        raise OutOfPlay(cause, chips=chips)
    return int(chips)


def names_a_limit(text: str) -> bool:
    """Return whether `text` is a word like `all` or `min`, which means nothing without a range."""
    return tidy(text) in _EVERYTHING | _LEAST


def read_fixed_amount(text: str) -> int:
    """Read an amount for a setting, where there is no balance to take a share of."""
    if (text := tidy(text)) in _EVERYTHING | _HALF | _LEAST or text.endswith("%"):
        raise Refusal(
            "Enter a number, such as `500` or `2.5k`. Percentages and words such as `all` or "
            "`half` can't be used here."
        )
    return read_amount(text, balance=0)


def tidy(text: str) -> str:
    if len(text) > MAX_TYPED_LENGTH:
        raise Refusal("That is too long to be an amount. Try `100`, `2.5k`, `half` or `all`.")
    return _DECORATION.sub("", " ".join(text.casefold().translate(_LOOKALIKES).split()))


def read_number(digits: str, unit: str) -> Fraction:
    if _THREE_DECIMALS.fullmatch(digits) and (unit or "." in digits):
        larger, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".").rstrip("0")
        raise Refusal(
            "`{typed}` could mean {larger} or {smaller}. Type the number that you mean.",
            typed=digits + unit,
            larger=larger + unit,
            smaller=decimal.rstrip(".") + unit,
        )
    if grouped := _GROUPED.fullmatch(digits):
        return Fraction(f"{grouped['whole'].replace(grouped['mark'], '')}.{grouped['part'] or 0}")
    if _DECIMAL.fullmatch(digits) and (unit or not _STRAY_GROUP.search(digits)):
        return Fraction(digits.replace(",", "."))
    raise Refusal(
        "The commas, dots or spaces in that number are unclear. Type only digits, such as `1500`."
    )
