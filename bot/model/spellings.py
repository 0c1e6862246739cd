"""This module turns amounts typed in any language into the spelling that `amounts` reads."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from babel.numbers import get_decimal_symbol

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model import amounts
from bot.model.refusal import Refusal

WORDS = {
    "all": Term("typed amounts: words for the whole balance", "all"),
    "half": Term("typed amounts: words for half the balance", "half"),
    "min": Term("typed amounts: words for the minimum bet", "min"),
}
_CHIPS = Term("typed amounts: words for chips, before or after a number", "chip, chips")
_SCALES = Term(
    "typed amounts: words that multiply; =? for one that people mean different things by",
    "thousand=1000, million=1000000, mil=?",
)
_NUMERALS = Term(
    "typed amounts: words for numbers, alone or before a word that multiplies",
    "one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10",
)

_NUMBER = r"\d(?:[\d.,' _]*\d)?"
_SKIPS_A_PLACE = re.compile(r"0\d")  # as 一百零五 does, so that no scale is left unsaid
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_LEAST_REMAINDER_DIGITS = 3  # 1万5 is 15,000 in Chinese, but 10,005 in Japanese
_LONGEST_STEP_DOWN = 1_000  # `2 millones 500` and `1억 5천` may leave their last scale unsaid


@dataclass(frozen=True, slots=True)
class Spellings:
    words: dict[str, str]
    chips: list[str]  # the longest first
    scales: dict[str, int | None]
    numerals: dict[str, str]  # the digits of each word
    dots_group: bool

    @classmethod
    def of(cls, *languages: Translator) -> "Spellings":
        """Merge the spellings of several languages. Where they differ, the last one counts.

        A word is ambiguous only if none of them gives it a meaning. Many people on a Spanish server
        have Discord in English, and mean 5,000 by `5 mil`.
        """
        scales = [pair for t in languages for pair in _pairs(t, _SCALES)]
        return cls(
            {word: key for t in languages for key in WORDS for word in _items(t, WORDS[key])},
            sorted((word for t in languages for word in _items(t, _CHIPS)), key=len, reverse=True),
            {word: None for word, _ in scales}
            | {word: int(scale) for word, scale in scales if scale.isdecimal()},
            {word: n for t in languages for word, n in _pairs(t, _NUMERALS) if n.isdecimal()},
            any(get_decimal_symbol(t.locale) != "." for t in languages),
        )

    def in_english(self, typed: str, currency: str = "") -> str:
        """Return a typed amount in its English spelling.

        Whatever these languages have no rule for is left for the English rules to judge.
        """
        unit = "" if _fold(currency) in self.scales else currency
        text = _fold(amounts.tidy(amounts.without_currency(typed, unit))).removeprefix("+")
        chips = "|".join(map(re.escape, self.chips))
        text = re.sub(rf"^(?:{chips})\s*(?=\S)|\s*(?:{chips})$", "", text)
        if text in self.words:
            return self.words[text]
        if text.startswith("%"):
            return f"{text[1:]}%"
        if self.dots_group and _DOTTED_THOUSANDS.fullmatch(text):
            return text.replace(".", "")
        parts = self._split(text) or self._split(text.removesuffix(_fold(unit)))
        total = self._add_up(parts) if parts else None
        return text if total is None else str(amounts.whole(total))

    def _split(self, text: str) -> list[str]:
        """Split an amount with words in it into digits and scales, or else return nothing."""
        known = sorted([*self.scales, *self.numerals], key=len, reverse=True)
        part = "|".join([_NUMBER, *map(re.escape, known)])
        found = re.findall(rf"({part})([ .]*)", text)
        words = [word for word, _ in found]
        if "".join(map("".join, found)) != text or set(words).isdisjoint(known):
            return []
        parts: list[str] = []
        for are_scales, run in groupby(words, self.scales.__contains__):
            digits = [self.numerals.get(word, word) for word in run]
            if are_scales or len(digits) == 1:
                parts += digits
            elif digits[0] == "0" or ("0" in digits and len("".join(digits)) == len(digits)):
                parts.append("".join(digits))  # 零五, or 五〇〇
            else:
                return []  # 三四百 is "three or four hundred"
        return parts

    def _add_up(self, parts: Sequence[str], unit: str = "") -> Fraction | None:
        """Add up `5 mil`, `1만 5천` or `百二十万`. `unit` is the scale that follows, if any.

        The largest scale multiplies all that is before it, and the rest must fit under it.
        """
        if not (words := [part for part in parts if part in self.scales]):
            return amounts.read_number(parts[0], unit) if parts else Fraction(1)
        word = max(words, key=self._scale)
        at, scale = parts.index(word), self._scale(word)
        times, after = self._add_up(parts[:at], word), parts[at + 1 :]
        rest = self._add_up(after) if after else Fraction(0)
        if times is None or rest is None or rest >= scale:
            return None
        if after and not _SKIPS_A_PLACE.match(after[0]):
            is_bare = len(after) == 1 and after[0] not in self.scales
            is_short = len(after[0]) < min(_LEAST_REMAINDER_DIGITS, len(str(scale - 1)))
            if (is_bare and is_short) or rest < Fraction(scale, _LONGEST_STEP_DOWN):
                return None
        return times * scale + rest

    def _scale(self, word: str) -> int:
        if (scale := self.scales[word]) is None:
            raise Refusal(
                "`{word}` means different amounts to different people. Type the number in digits, "
                "such as `5000`.",
                word=word,
            )
        return scale


def usual_word(t: Translator, key: str) -> str:
    return t(WORDS[key]).split(",")[0].strip()


def _pairs(t: Translator, words: Term) -> list[tuple[str, str]]:
    items = (item.partition("=") for item in _items(t, words))
    return [(word, value) for word, _, value in items if word]


def _items(t: Translator, words: Term) -> list[str]:
    return [item for item in map(str.strip, _fold(t(words)).split(",")) if item]


def _fold(text: str) -> str:
    """Remove case and accents, which few people type in a hurry."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))
