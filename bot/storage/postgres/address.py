"""This module reads DATABASE_URL in the forms that hosting providers print."""

import re
from typing import Any

import psycopg
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from bot.storage.problems import DatabaseProblem

_QUOTE = "[\"'“”‘’]"
_URL = re.compile(
    rf"""(?: (?:export\s+)? \w+ \s*=\s* )?  # a whole line of an env file
    {_QUOTE}* (?: psql \s+ (?:-d\s+|--dbname=)? {_QUOTE}? )?
    (?:jdbc:)? (?:postgres|postgresql|pgsql) (?:\+\w+)? ://
    (?P<place> (?:[^@/]*@)? [^?]*? ) (?: (?: \? | &(?=\w+=) ) (?P<query>.*?) )? (?:{_QUOTE}+;?)?""",
    re.IGNORECASE | re.VERBOSE,
)
_PAIRS_FOR_PSQL = re.compile(rf"psql\s+{_QUOTE}(.*){_QUOTE}")

# Only free text can hold a "?" or "=". Elsewhere a "?" is from a parameter that was pasted on.
_FREE_TEXT = ("password", "options")
_PARAMETER = re.compile(
    rf"[&?]* ( (?:{'|'.join(_FREE_TEXT)})=[^&]* | [^&]+? (?= & | \?\w+= | $ ) )",
    re.IGNORECASE | re.VERBOSE,
)
_KEYWORDS = frozenset(option.keyword.decode() for option in pq.Conninfo.get_defaults())

# These tune another driver or label the provider. None says where to connect, or how securely.
_FOR_OTHER_DRIVERS = re.compile(
    r"pgbouncer|supa|workaround|(current)?schema|charset|serverversion|uselibpqcompat"
    r"|connection_limit|pool_\w+|preparethreshold|(prepared_)?statement_cache_size",
    re.IGNORECASE,
)
_OTHER_NAMES = {
    "ssl": "sslmode",
    "channelbinding": "channel_binding",
    "applicationname": "application_name",
}
_OTHER_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable"}

_EXAMPLE = "postgresql://user:password@host/name"
_UNREADABLE = (
    f"DATABASE_URL cannot be read. It should be {_EXAMPLE}, with any @, /, ?, & or % in the "
    "password written as %40, %2F, %3F, %26 or %25."
)


def read(url: str) -> dict[str, Any]:
    """Return libpq's options for a URL, or raise DatabaseProblem with the reason."""
    if found := _URL.fullmatch(url):
        place = f"postgresql://{found['place']}"
        _parse(place)  # a stray part of the password must not be named as a parameter
        return _parse(f"{place}?{_for_libpq(found['query'] or '')}")
    pairs = found[1] if (found := _PAIRS_FOR_PSQL.fullmatch(url)) else url
    if pairs.partition("=")[0].strip() in _KEYWORDS:
        return _parse(pairs)
    raise DatabaseProblem(
        "DATABASE_URL is not a PostgreSQL URL. Set it to an address that looks like "
        f"{_EXAMPLE}. Or remove it to keep the data in a SQLite file, if this host keeps "
        "files between restarts."
    )


def describe(url: str) -> str:
    parts = read(url)
    name, host = parts.get("dbname", "default database"), parts.get("host", "this host")
    return f"PostgreSQL's {name} on {host}"


def _for_libpq(query: str) -> str:
    own: dict[str, str] = {}
    translated: dict[str, str] = {}  # these give way, so that ssl=true cannot weaken an sslmode
    keyword = ""
    for parameter in _PARAMETER.findall(query):
        name, _, value = parameter.partition("=")
        may_be_secret = keyword == "password" or "@" in query
        keyword = _OTHER_NAMES.get(name.lower(), name.lower())
        if keyword in _KEYWORDS:
            (own if keyword == name.lower() else translated)[keyword] = _value_of(keyword, value)
        elif not _FOR_OTHER_DRIVERS.fullmatch(name):
            if may_be_secret:
                raise DatabaseProblem(f"{_UNREADABLE} Remove any parameter that psql would refuse.")
            raise DatabaseProblem(
                f'DATABASE_URL has the parameter "{name}", which PostgreSQL does not know: '
                "remove it."
            )
    return "&".join(f"{keyword}={value}" for keyword, value in (translated | own).items())


def _value_of(keyword: str, value: str) -> str:
    if keyword == "sslmode":
        return _OTHER_SSL_MODES.get(value.lower(), value)
    return value.replace("=", "%3D") if keyword in _FREE_TEXT else value


def _parse(text: str) -> dict[str, Any]:
    try:
        parts = dict(conninfo_to_dict(text))
    except (psycopg.Error, UnicodeError):
        raise DatabaseProblem(_UNREADABLE) from None
    if _has_stray_password(parts):
        raise DatabaseProblem(_UNREADABLE)
    return parts


def _has_stray_password(parts: dict[str, Any]) -> bool:
    """Return whether part of the password seems to have been read as another part.

    That happens with a separator too many or too few, and those parts are shown in messages.
    """
    return bool(
        not re.fullmatch(r"[0-9,]*", parts.get("port", ""))
        or any("@" in parts.get(key, "") for key in ("host", "dbname"))
        or any("=" in parts.get(key, "") for key in ("host", "dbname", "user"))
    )
