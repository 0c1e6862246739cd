"""This module reads balances from the JSON of two other bots, UnbelievaBoat and Red."""

import json
from decimal import Decimal
from typing import Any

from bot.importing.numbers import read_amount
from bot.importing.records import Record
from bot.model.admin.imports import Origin, Source
from bot.model.refusal import Refusal

_RED_BANK = "384734293238749"


def read_json(text: str, server_id: int) -> tuple[Origin, list[Record]]:
    try:
        content = json.loads(text, parse_float=Decimal, parse_int=Decimal, parse_constant=Decimal)
    except json.JSONDecodeError as error:
        raise Refusal(
            "That JSON is broken or cut off at line {line}. Get the file again, and upload it "
            "unchanged.",
            line=error.lineno,
        ) from None
    except (RecursionError, ArithmeticError):
        content = None
    match content:
        case {"balances": [*balances]} | {"users": [*balances]} | [*balances] if any(
            "user_id" in _fields(entry) for entry in balances
        ):
            return _unbelievaboat(balances, _fields(content))
        case dict() if _RED_BANK in content:
            return _red(_fields(content[_RED_BANK]), server_id)
    raise Refusal(
        "That JSON holds neither UnbelievaBoat's balances nor Red's bank, which is "
        "`cogs/Bank/settings.json`."
    )


def _unbelievaboat(balances: list[Any], page: dict[str, Any]) -> tuple[Origin, list[Record]]:
    users = page.get("users") if "balances" in page else None
    profiles = {
        _text(user.get("id")): user
        for user in map(_fields, users if isinstance(users, list) else ())
    }
    records = []
    for entry in map(_fields, balances):
        profile = profiles.get(user_id := _text(entry.get("user_id")), {})
        record = _record(user_id, profile.get("username"), entry.get("total"))
        records.append(record._replace(is_bot=profile.get("bot") is True))
    pages = _text(page.get("total_pages"))[:9]
    return Origin(Source.UNBELIEVABOAT, pages=int(pages) if pages.isdecimal() else 1), records


def _red(bank: dict[str, Any], server_id: int) -> tuple[Origin, list[Record]]:
    if _fields(bank.get("GLOBAL")).get("is_global"):
        origin, accounts = Origin(Source.RED_GLOBAL), _fields(bank.get("USER"))
    else:
        servers = _fields(bank.get("MEMBER"))
        accounts = _fields(servers.pop(str(server_id), None))
        others = sum(len(_fields(members)) for members in servers.values())
        origin = Origin(Source.RED, rows_of_other_servers=others)
    return origin, [
        _record(user_id, _fields(account).get("name"), _fields(account).get("balance"))
        for user_id, account in accounts.items()
    ]


def _record(user_id: str, name: object, amount: object) -> Record:
    if isinstance(amount, Decimal):
        return Record(0, user_id, _text(name), str(amount), None if amount.is_nan() else amount)
    return Record(0, user_id, _text(name), _text(amount), read_amount(_text(amount)))


def _fields(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str:
    """Return a string or number as text that is safe to store, and anything else as empty.

    JSON can spell half a surrogate pair, which no database takes.
    """
    text = str(value) if isinstance(value, str | Decimal) else ""
    return text.encode(errors="replace").decode().strip()
