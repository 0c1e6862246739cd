"""This module turns amounts typed in any language into the spelling that `amounts` reads."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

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

_NUMBER = re.compile(r"(\d(?:[\d.,' _]*\d)?)")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_LEAST_REMAINDER_DIGITS = 3  # 1万5 is 15,000 in Chinese, but 10,005 in Japanese
_LONGEST_STEP_DOWN = 1_000  # `2 millones 500` and `1억 5천` may leave their last scale unsaid


@dataclass(frozen=True, slots=True)
class Spellings:
    words: dict[str, str]
    chips: list[str]  # the longest first
    scales: dict[str, int | None]
    dots_group: bool

    @classmethod
    def of(cls, *languages: Translator) -> "Spellings":
        """Merge the spellings of several languages. Where they differ, the last one counts."""
        scales = (item.partition("=") for t in languages for item in _items(t, _SCALES))
        return cls(
            {word: key for t in languages for key in WORDS for word in _items(t, WORDS[key])},
            sorted((word for t in languages for word in _items(t, _CHIPS)), key=len, reverse=True),
            {word: int(scale) if scale.isdecimal() else None for word, _, scale in scales},
            any(get_decimal_symbol(t.locale) != "." for t in languages),
        )

    def in_english(self, typed: str, currency: str = "") -> str:
        """Return a typed amount in its English spelling.

        Whatever these languages have no rule for is left for the English rules to judge.
        """
        unit = "" if _fold(currency) in self.scales else currency
        text = _fold(amounts.tidy(amounts.without_currency(typed, unit))).removeprefix("+")
        chips = "|".join(map(re.escape, self.chips))
        text = re.sub(rf"^(?:{chips})\s*(?=\d)|\s*(?:{chips})$", "", text)
        if text in self.words:
            return self.words[text]
        if text.startswith("%"):
            return f"{text[1:]}%"
        if self.dots_group and _DOTTED_THOUSANDS.fullmatch(text):
            return text.replace(".", "")
        before, *parts = _NUMBER.split(f"1{text}" if text in self.scales else text)
        scaled = self._add_up(parts[::2], [unit.strip(" .") for unit in parts[1::2]])
        return text if before or scaled is None else str(amounts.whole(scaled))

    def _add_up(self, numbers: Sequence[str], units: Sequence[str]) -> Fraction | None:
        """Add up `5 mil`, `1만 5천` or `1万2500`. Each part must fit under the scale before it."""
        total, room = Fraction(0), None
        for digits, unit in zip(numbers, units, strict=True):
            is_remainder = room and not unit and len(digits) >= _LEAST_REMAINDER_DIGITS
            if not (unit in self.scales or is_remainder):
                return None
            if (scale := self.scales.get(unit, 1)) is None:
                raise Refusal(
                    "People mean different amounts by `{word}`. Type the number in digits.",
                    word=unit,
                )
            part = amounts.read_number(digits, unit) * scale
            if room and not Fraction(room, _LONGEST_STEP_DOWN) <= part < room:
                return None
            total, room = total + part, scale
        return total if room else None


def usual_word(t: Translator, key: str) -> str:
    return t(WORDS[key]).split(",")[0].strip()


def _items(t: Translator, words: Term) -> list[str]:
    return [item for item in map(str.strip, _fold(t(words)).split(",")) if item]


def _fold(text: str) -> str:
    """Remove case and accents, which few people type in a hurry."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))
