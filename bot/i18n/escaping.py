"""This module keeps what people typed from acting as Discord's markup."""

import re
import unicodedata
from functools import lru_cache

CUSTOM_EMOJI = re.compile(r"<a?:(\w{2,32}):\d{15,20}>", re.ASCII)

_BREAK = "\u200b"  # a zero-width space: unseen, but it ends a mention or a link
_JOINER = "\u200d"  # holds emoji sequences together
_MARKDOWN = re.compile(r"[\\*_~`|\[\]#>]|^-")
_LIVE_TEXT = re.compile(r"[@<:]|\.(?=\w)|(?<=^\d)\.")
_UNSEEN = ("Cc", "Cf", "Cs")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"  # Hangul's fillers, and Braille with no dot


def is_visible(typed: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in typed)


@lru_cache(maxsize=4096)
def as_text(typed: str, longest: int) -> str:
    """Return typed text on one line, with no markdown, mention, emoji code or link in effect."""
    line = " ".join(typed.split())
    line = "".join(c for c in line if c == _JOINER or unicodedata.category(c) not in _UNSEEN)
    line = line.strip()
    if len(line) > longest:
        line = line[: longest - 1] + "…"
    line = _MARKDOWN.sub(r"\\\g<0>", _LIVE_TEXT.sub(rf"\g<0>{_BREAK}", line))
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in line):
        return f"\u2068{line}\u2069"  # isolated, or it would reorder the numbers beside it
    return line
