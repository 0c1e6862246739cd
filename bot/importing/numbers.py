"""This module parses ids and amounts, as spreadsheets and people write them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal

from bot.model.amounts import OutOfPlay, read_fixed_amount
from bot.model.refusal import Refusal

_ID = re.compile(r"""(?:<@!?|="|')?([1-9][0-9]{16,18})[>"]?""")
_ID_WITH_EXPONENT = re.compile(r"'?\d([.,]\d+)?e\+?1[6-8]", re.IGNORECASE)
_ID_AS_A_NUMBER = re.compile(r"(\d{1,3}(?:[.,'’\s]\d{3}){5,6}|\d{17,19})(?:[.,]0{1,2})?")
_DIGITS_EXCEL_KEEPS = 15
_INFINITY = ("inf", "infinity", "∞")
_GROUP_OR_DECIMAL = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_WITH_DECIMAL_MARK = {
    mark: re.compile(
        rf"(\d+|[1-9]\d{{0,2}}(?:[{group} '’]\d{{2,3}})*[{group} '’]\d{{3}})"
        rf"(?:[{mark}](\d+))?(e[+-]?\d{{1,3}})?"
    )
    for mark, group in (".,", ",.")
}


def read_id(written: str) -> int | None:
    if found := _ID.fullmatch(written) or _ID_AS_A_NUMBER.fullmatch(written):
        digits = found[1]
        user_id = int(digits if digits.isdecimal() else re.sub(r"\D", "", digits))
        return user_id if 10**16 <= user_id < 2**63 else None
    return None


def has_exponent(written_id: str) -> bool:
    return bool(_ID_WITH_EXPONENT.fullmatch(written_id))


def could_be_rounded(user_id: int) -> bool:
    return not str(user_id)[_DIGITS_EXCEL_KEEPS:].strip("0")


def decimal_marks(column: Iterable[str]) -> set[str]:
    """Return the decimal marks that some cell of the column proves to be in use.

    Where no cell proves one, 1.234 and 1,234 are whole numbers.
    """
    marks = set()
    for cell in column:
        if "." in cell or "," in cell:
            _, digits = _signed(cell)
            fits = {mark: form.fullmatch(digits) for mark, form in _WITH_DECIMAL_MARK.items()}
            fitting = [mark for mark, found in fits.items() if found]
            if len(fitting) == 1:
                marks.add(fitting[0])
    return marks


def read_amount(
    written: str, marks: Iterable[str] = (), in_english: Callable[[str], str] = str
) -> Decimal | None:
    """Parse an amount, or return None if unreadable. `marks` are its column's decimal marks.

    Whatever is not a spreadsheet's plain number is read as a typed amount is.
    """
    if written.isdecimal():
        return Decimal(written)
    sign, digits = _signed(written)
    if digits in _INFINITY:
        return Decimal(f"{sign}Infinity")
    possible = [".", ","]
    if unsure := _GROUP_OR_DECIMAL.fullmatch(digits):
        possible = list(marks) or [mark for mark in possible if mark != unsure[1]]
        if len(possible) > 1:
            return None
    for mark in possible:
        if found := _WITH_DECIMAL_MARK[mark].fullmatch(digits):
            whole = re.sub(r"\D", "", found[1])
            return Decimal(f"{sign}{whole}.{found[2] or 0}{found[3] or ''}")
    if (typed := _as_typed(written, in_english)) is not None:
        return typed
    unsigned = _as_typed(digits, in_english)
    return -unsigned if unsigned and sign else unsigned


def _as_typed(text: str, in_english: Callable[[str], str]) -> Decimal | None:
    try:
        return Decimal(read_fixed_amount(in_english(text)))
    except OutOfPlay as amount:
        return Decimal(amount.chips.numerator) / amount.chips.denominator
    except Refusal:
        return None


def _signed(written: str) -> tuple[str, str]:
    """Split an amount into its sign and the rest, without any currency symbol."""
    text = unicodedata.normalize("NFKC", written).lower().replace("−", "-").lstrip("'")
    text = "".join(c for c in text if unicodedata.category(c) not in ("Sc", "So")).strip()
    if text.startswith("(") and text.endswith(")"):
        return "-", text[1:-1].strip()
    if text.startswith("-"):
        return "-", text[1:].strip()
    return "", text.removeprefix("+")
