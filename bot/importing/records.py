"""Every file layout is read into records, before any row is judged."""

from decimal import Decimal
from typing import NamedTuple


class Record(NamedTuple):
    line: int  # 0 in JSON
    user_id: str  # as written
    name: str
    written: str  # the amount
    amount: Decimal | None  # None if it is unreadable
    is_bot: bool = False
    has_extra_cells: bool = False
