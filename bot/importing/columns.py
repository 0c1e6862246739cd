"""This module works out which of a sheet's columns holds what."""

import re
from collections.abc import Callable, Collection, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from bot.i18n.values import Name
from bot.importing.numbers import has_exponent, read_amount, read_id
from bot.model.refusal import Refusal

_USER_IDS = {"userid", "discordid", "memberid", "playerid", "discorduserid", "uid"}
_SERVER_IDS = {"guildid", "serverid", "guild", "server"}
_NAMES = {"name", "username", "displayname", "nickname", "nick", "user", "member", "player"}
_PARTS_OF_A_TOTAL = {"cash", "bank", "wallet", "spendable", "ontables"}
_AMOUNTS = _PARTS_OF_A_TOTAL | {
    *("total", "amount", "balance", "chips", "coins", "credits", "money", "points"),
    *("currency", "currencyamount", "networth"),
}
_NEVER_AMOUNTS = {"rank", "position", "place", "no", "row", "index", "id", "level", "xp"}


class Columns(NamedTuple):
    user_id: int
    amount: int
    name: int | None
    server_id: int | None


def is_id(cell: str) -> bool:
    return read_id(cell) is not None or has_exponent(cell)


def key_of(heading: str) -> str:
    return "no" if heading == "#" else re.sub(r"[\W_]", "", heading.casefold())


def is_known(heading: str) -> bool:
    return key_of(heading) in _USER_IDS | _AMOUNTS | {"id"}


def label_of(header: Sequence[str], column: int) -> str:
    return header[column] or ascii_uppercase[column : column + 1] or str(column + 1)


def find_columns(header: Sequence[str], sample: Sequence[Sequence[str]]) -> Columns:
    """Identify the columns by their headings where those are known, and else by their contents."""
    keys = [key_of(heading) for heading in header]

    def headed(names: Collection[str]) -> list[int]:
        return [column for column, key in enumerate(keys) if key in names]

    def holding(fits: Callable[[str], bool]) -> list[int]:
        cells = ([row[column] for row in sample if row[column]] for column in range(len(keys)))
        return [n for n, each in enumerate(cells) if each and 2 * sum(map(fits, each)) >= len(each)]

    def labels(columns: list[int]) -> list[Name]:
        return [Name(label_of(header, column)) for column in columns[:5]]

    like_ids = holding(is_id)
    servers = [column for column in headed(_SERVER_IDS) if column in like_ids]
    ids = headed(_USER_IDS) or [c for c in like_ids if c not in servers + headed(_AMOUNTS)]
    if not ids:
        raise no_ids()
    if len(ids) > 1:
        raise Refusal(
            "The columns {columns} could each be the ids. Head the right one `user_id`, and no "
            "other.",
            columns=labels(ids),
        )
    amounts = headed(_AMOUNTS)
    if headed({"total"}) and all(keys[c] in _PARTS_OF_A_TOTAL | {"total"} for c in amounts):
        amounts = headed({"total"})
    others = ids + like_ids + headed(_NEVER_AMOUNTS | _NAMES)
    amounts = amounts or [c for c in holding(_is_amount) if c not in others]
    if not amounts:
        raise Refusal("I found the ids, but no column of amounts. Head that one `amount`.")
    if len(amounts) > 1:
        raise Refusal(
            "The columns {columns} could each be the amount. Keep only one of them, or their sum, "
            "and upload the file again.",
            columns=labels(amounts),
        )
    names = [column for column in headed(_NAMES) if column not in ids + like_ids]
    return Columns(ids[0], amounts[0], next(iter(names), None), next(iter(servers), None))


def no_ids() -> Refusal:
    return Refusal(
        "I found no column of Discord ids, which have 17 to 19 digits. Names alone are not enough."
    )


def _is_amount(cell: str) -> bool:
    return read_amount(cell) is not None
