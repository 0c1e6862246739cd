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
_NAME_ON_DISCORD = re.compile(r"(discord)?(user|member|player|display|nick)?(name)?|(discord)?tag")
# A heading with one of these anywhere may be `Nombre de usuario`, but also `Nombre de jetons`.
_LIKE_A_NAME = re.compile(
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


def heads_amounts(heading: str) -> bool:
    return key_of(heading) in _AMOUNTS


def heads_names(heading: str) -> bool:
    key = key_of(heading)
    return bool(key and _NAME_ON_DISCORD.fullmatch(key))


def _may_head_names(heading: str) -> bool:
    key = key_of(heading)
    return bool(_LIKE_A_NAME.search(key) and not _NOT_A_PERSON.search(key))


class Contents:
    """The contents say what most cells of each column hold, in a sample of rows."""

    def __init__(self, sample: Sequence[Sequence[str]], in_english: Callable[[str], str]) -> None:
        cells = defaultdict(list)
        for row in sample:
            for column, cell in enumerate(row):
                if cell:
                    cells[column].append(cell)

        def holding(fits: Callable[[str], bool]) -> set[int]:
            return {c for c, found in cells.items() if 2 * sum(map(fits, found)) >= len(found)}

        self.filled = {column for column, found in cells.items() if 2 * len(found) > len(sample)}
        self.ids = holding(is_id)
        self.numbers = holding(lambda cell: read_amount(cell, (), in_english) is not None)


def label_of(header: Sequence[str], column: int) -> str:
    return header[column] or ascii_uppercase[column : column + 1] or str(column + 1)


def find_columns(header: Sequence[str], contents: Contents) -> Columns:
    """Identify the columns by their headings where those are known, and else by their contents."""
    keys = [key_of(heading) for heading in header]

    def headed(names: Collection[str]) -> list[int]:
        return [column for column, key in enumerate(keys) if key in names]

    def where(heads: Callable[[str], bool]) -> list[int]:
        return [column for column, heading in enumerate(header) if heading and heads(heading)]

    def within(columns: set[int]) -> list[int]:
        return sorted(column for column in columns if column < len(header))

    def labels(columns: list[int]) -> list[Name]:
        return [Name(label_of(header, column)) for column in columns[:5]]

    like_ids = within(contents.ids)
    servers = [column for column in headed(_SERVER_IDS) if column in like_ids]
    not_ids = {*servers, *headed(_AMOUNTS)}
    ids = headed(_USER_IDS) or [c for c in like_ids if c not in not_ids]
    if not ids:
        raise no_ids()
    if len(ids) > 1:
        raise Refusal(
            "The columns {columns} could each be the user IDs. Give only the right column "
            "the heading `user_id`, and upload the file again.",
            columns=labels(ids),
        )
    amounts = headed(_AMOUNTS)
    if headed({"total"}) and all(keys[c] in _PARTS_OF_A_TOTAL | {"total"} for c in amounts):
        amounts = headed({"total"})
    named = where(heads_names) + [c for c in where(_may_head_names) if c not in contents.numbers]
    others = {*ids, *like_ids, *named, *headed(_NEVER_AMOUNTS)}
    amounts = amounts or within(contents.numbers - others)
    if not amounts:
        raise Refusal(
            "The file has user IDs, but the bot found no column of amounts. Give that column "
            "the heading `amount`, and upload the file again."
        )
    if len(amounts) > 1:
        raise Refusal(
            "The columns {columns} could each be the amount. Keep only one of them, or their sum, "
            "and upload the file again.",
            columns=labels(amounts),
        )
    names = [column for column in named if column not in ids + like_ids]
    names.sort(key=contents.numbers.__contains__)  # `Player` may only number the rows
    return Columns(ids[0], amounts[0], next(iter(names), None), next(iter(servers), None))


def no_ids() -> Refusal:
    return Refusal(
        "The file has no column of Discord user IDs, which have 17 to 19 digits. Names "
        "alone are not enough. Add a column of IDs, and upload the file again."
    )
