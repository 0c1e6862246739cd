"""Every file layout is read into records, before any row is judged."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from bot.model.admin.imports import Cause


class Options(NamedTuple):
    """The options say whom a file is read for, and how."""

    server_id: int
    bot_id: int
    divide_by: int = 1
    locale: str = ""
    in_english: Callable[[str], str] = str  # respells an amount, as for one that the admin types
    newest_id: int = 2**63  # ids grow with time, so a larger one is nobody's


class Record(NamedTuple):
    line: int  # 0 in JSON
    user_id: str  # as written
    name: str
    written: str  # the amount
    amount: Decimal | None  # None if it is unreadable
    skipped: Cause | None = None  # for a reason that only its layout can tell
