"""This module works out which of a sheet's columns holds what."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from bot.i18n.values import Name
from bot.importing.numbers import has_exponent, read_amount, read_id
from bot.model.refusal import Refusal

_USER_IDS = {"userid", "discordid", "memberid", "playerid", "discorduserid", "uid"}
_SERVER_IDS = {"guildid", "serverid", "guild", "server"}
_NAMES = {"nick", "user", "member", "player", "discord", "discorduser", "discordtag", "tag"}
# A heading that has one of these words anywhere, such as `Discord Name` or `Nombre de usuario`.
_NAME = re.compile(
    r"name|nick|pseudo|^nom(?:$|bre|e|d)|apodo|apelido|nazwa|imię|isim|^ad$|имя|^ник|名|昵称|이름|닉네임"
)
_NOT_A_PERSON = re.compile(r"server|guild|role|channel|currency|team|item|tournament")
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


def heads_ids(heading: str) -> bool:
    return key_of(heading) in _USER_IDS | {"id", "discord"}


def heads_names(heading: str) -> bool:
    key = key_of(heading)
    return key in _NAMES or bool(_NAME.search(key) and not _NOT_A_PERSON.search(key))


def is_known(heading: str) -> bool:
    return heads_ids(heading) or heads_names(heading) or key_of(heading) in _AMOUNTS


def label_of(header: Sequence[str], column: int) -> str:
    return header[column] or ascii_uppercase[column : column + 1] or str(column + 1)


def find_columns(
    header: Sequence[str], sample: Sequence[Sequence[str]], in_english: Callable[[str], str]
) -> Columns:
    """Identify the columns by their headings where those are known, and else by their contents."""
    keys = [key_of(heading) for heading in header]
    filled = defaultdict(list)
    for row in sample:
        for column, cell in enumerate(row[: len(header)]):
            if cell:
                filled[column].append(cell)

    def headed(names: Collection[str]) -> list[int]:
        return [column for column, key in enumerate(keys) if key in names]

    def holding(fits: Callable[[str], bool]) -> list[int]:
        return [c for c in sorted(filled) if 2 * sum(map(fits, filled[c])) >= len(filled[c])]

    def is_amount(cell: str) -> bool:
        return read_amount(cell, (), in_english) is not None

    def labels(columns: list[int]) -> list[Name]:
        return [Name(label_of(header, column)) for column in columns[:5]]

    like_ids = holding(is_id)
    servers = [column for column in headed(_SERVER_IDS) if column in like_ids]
    not_ids = {*servers, *headed(_AMOUNTS)}
    ids = headed(_USER_IDS) or [c for c in like_ids if c not in not_ids]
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
    named = [column for column, heading in enumerate(header) if heading and heads_names(heading)]
    others = {*ids, *like_ids, *named, *headed(_NEVER_AMOUNTS)}
    amounts = amounts or [c for c in holding(is_amount) if c not in others]
    if not amounts:
        raise Refusal("I found the ids, but no column of amounts. Head that one `amount`.")
    if len(amounts) > 1:
        raise Refusal(
            "The columns {columns} could each be the amount. Keep only one of them, or their sum, "
            "and upload the file again.",
            columns=labels(amounts),
        )
    names = [column for column in named if column not in ids + like_ids]
    names.sort(key=lambda column: keys[column] in _NAMES)  # `Player` may only number the rows
    return Columns(ids[0], amounts[0], next(iter(names), None), next(iter(servers), None))


def no_ids() -> Refusal:
    return Refusal(
        "I found no column of Discord ids, which have 17 to 19 digits. Names alone are not enough."
    )
