"""This module reads balances from the JSON of two other bots, UnbelievaBoat and Red."""

import json
import marshal
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from bot.importing.numbers import read_amount
from bot.importing.records import Options, Record
from bot.importing.unpacking import Text
from bot.model.admin.imports import Cause, Origin, Source
from bot.model.refusal import Refusal

_RED_BANK = "384734293238749"
_OF_A_PERSON = {"user_id", "total", "id", "username", "bot", "name", "balance"}
_OF_A_FILE = {"balances", "users", _RED_BANK}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_PIECE = 2**16  # characters
_MOST_VALUES = 1_600_000  # more than 20 MB of either bot's balances hold


def read_json(text: Text, options: Options) -> tuple[Origin, Iterator[Record]]:
    try:
        content = json.loads(
            _in_ascii(text),
            object_hook=_packed,
            parse_float=Decimal,
            parse_int=str,
            parse_constant=Decimal,
        )
    except json.JSONDecodeError as error:
        raise Refusal(
            "That JSON file is broken or cut off at line {line}. Get the file again, and "
            "upload it unchanged.",
            line=error.lineno,
        ) from None
    except (RecursionError, ArithmeticError):
        content = None
    match content:
        case {"balances": [*balances]} | {"users": [*balances]} | [*balances] if any(
            "user_id" in _fields(entry) for entry in balances
        ):
            return _unbelievaboat(balances, _fields(content), options)
        case dict() if _RED_BANK in content:
            return _red(_fields(content[_RED_BANK]), options)
    raise Refusal(
        "The bot doesn't recognise that JSON file. Upload UnbelievaBoat's balances, "
        "Red's `cogs/Bank/settings.json`, or a CSV file of user IDs and amounts."
    )


def _in_ascii(text: Text) -> str:
    """Return the JSON with all else escaped, so that it takes one byte a character."""
    pieces, values = [], 0
    with text.open() as file:
        while piece := file.read(_PIECE):
            piece = piece.lstrip("\ufeff").replace("\0", "")
            values += sum(map(piece.count, ",[{"))
            pieces.append(_NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], piece))
    if values > _MOST_VALUES:
        raise Refusal(
            "That JSON file holds too many values to read. Split the file, and import each part."
        )
    return "".join(pieces)


def _packed(fields: dict[str, Any]) -> dict[str, Any] | bytes:
    """Pack the useful fields of a person into bytes, which take a fifth of a dictionary's room."""
    if _OF_A_PERSON.isdisjoint(fields) or not _OF_A_FILE.isdisjoint(fields):
        return fields
    useful = {key: fields[key] for key in _OF_A_PERSON.intersection(fields)}
    # A number that is not whole goes in a tuple, which JSON has none of.
    return marshal.dumps(
        {k: (str(v),) if isinstance(v, Decimal) else _flat(v) for k, v in useful.items()}
    )


def _flat(value: object) -> str | bool | None:
    return value if isinstance(value, str | bool) else None


def _fields(value: object) -> dict[str, Any]:
    if isinstance(value, bytes):
        fields = marshal.loads(value)
        return {k: Decimal(*v) if isinstance(v, tuple) else v for k, v in fields.items()}
    return value if isinstance(value, dict) else {}


def _unbelievaboat(
    balances: list[Any], page: dict[str, Any], options: Options
) -> tuple[Origin, Iterator[Record]]:
    users = page.get("users") if "balances" in page else None
    profiles = {
        _text(_fields(user).get("id")): user for user in (users if isinstance(users, list) else ())
    }

    def record_of(entry: dict[str, Any]) -> Record:
        profile = _fields(profiles.get(user_id := _text(entry.get("user_id"))))
        record = _record(user_id, profile.get("username"), entry.get("total"), options)
        return record._replace(skipped=Cause.BOT) if profile.get("bot") is True else record

    pages = _text(page.get("total_pages"))[:9]
    origin = Origin(Source.UNBELIEVABOAT, pages=int(pages) if pages.isdecimal() else 1)
    return origin, map(record_of, map(_fields, balances))


def _red(bank: dict[str, Any], options: Options) -> tuple[Origin, Iterator[Record]]:
    if _fields(bank.get("GLOBAL")).get("is_global") is True:
        origin, accounts = Origin(Source.RED_GLOBAL), _fields(bank.get("USER"))
    else:
        servers = _fields(bank.get("MEMBER"))
        accounts = _fields(servers.pop(str(options.server_id), None))
        others = sum(len(_fields(members)) for members in servers.values())
        origin = Origin(Source.RED, rows_of_other_servers=others)
    return origin, (
        _record(_text(user_id), account.get("name"), account.get("balance"), options)
        for user_id, account in zip(accounts, map(_fields, accounts.values()), strict=True)
    )


def _record(user_id: str, name: object, amount: object, options: Options) -> Record:
    if isinstance(amount, Decimal):
        return Record(0, user_id, _text(name), str(amount), None if amount.is_nan() else amount)
    written = _text(amount)
    return Record(0, user_id, _text(name), written, read_amount(written, (), options.in_english))


def _text(value: object) -> str:
    """Return a string or number as text that is safe to store, and anything else as empty.

    JSON can spell half a surrogate pair, which no database takes.
    """
    text = str(value) if isinstance(value, str | Decimal) else ""
    return text.encode(errors="replace").decode().strip()
