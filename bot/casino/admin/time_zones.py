"""This module finds a time zone by the name that an admin types."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.model.refusal import Refusal

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?::?(00|30|45)|[.,](0|5|75))?", re.ASCII)
_FRACTIONS = {"5": 30, "75": 45}
_WESTMOST, _EASTMOST = -12 * 60, 14 * 60

# What people call their zone all year round. The database's own EST and MST have no summer time.
_EVERYDAY_NAMES = {
    "UTC": "utc, gmt, z",
    "America/New_York": "est, edt, et, eastern",
    "America/Chicago": "cst, cdt, ct, central",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pst, pdt, pt, pacific",
    "America/Anchorage": "akst, akdt",
    "America/Halifax": "ast, adt, atlantic",
    "America/St_Johns": "nst, ndt",
    "America/Mexico_City": "cst",
    "America/Puerto_Rico": "ast",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Pacific/Honolulu": "hst",
    "Europe/London": "bst, uk",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet, west",
    "Europe/Berlin": "cet, cest, met, mez, mesz, cologne",
    "Europe/Athens": "eet, eest",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Jerusalem": "ist, idt",
    "Asia/Riyadh": "ast",
    "Asia/Dubai": "gst",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist, bombay, bangalore, madras",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Makassar": "wita",
    "Asia/Jayapura": "wit",
    "Asia/Kuala_Lumpur": "myt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "cst",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Darwin": "acst",
    "Australia/Sydney": "aest, aedt, aet",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst, nzdt, nzt, wellington",
}


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in ".'‘’")
    return " ".join(re.sub(r"[_-]", " ", bare).replace("saint ", "st ").split())


@cache
def _zones() -> dict[str, list[str]]:
    """Return a map from every known name to the time zones that it can mean."""
    # The Etc/GMT zones have their signs the wrong way round, which nobody expects.
    known = sorted(
        zone
        for zone in available_timezones() - {"localtime", "Factory"}
        if not zone.startswith(("Etc/", "GMT"))
    )
    # One spelling for each zone, so that its older names do not look like further choices.
    aliases, spelling = get_global("zone_aliases"), dict[str, str]()
    places: dict[str, dict[str, str]] = defaultdict(dict)

    def add(name: str, zone: str) -> None:
        same = aliases.get(zone, zone)
        places[_plain(name)].setdefault(same, spelling.setdefault(same, zone))

    for line in files(__package__).joinpath("cities.tsv").read_text("utf-8").splitlines():
        zone, *cities = line.split("\t")
        for city in cities if zone in known else ():
            add(city, zone)
    countries = Locale("en").territories
    for zone, country in get_global("zone_territories").items():
        if zone in known and country.isalpha() and country in countries:
            add(countries[country], zone)
    for zone in known:
        add(zone.rpartition("/")[2], zone)
    everyday = defaultdict(list)
    for zone, names in _EVERYDAY_NAMES.items():
        for name in names.split(", "):
            everyday[name].append(zone)
    in_full = {_plain(zone): [zone] for zone in known if "/" in zone}
    return in_full | {name: sorted(found.values()) for name, found in places.items()} | everyday


def _offset(typed: str) -> str | None:
    text = re.sub("[−–]", "-", "".join(typed.casefold().split()))
    if not (found := _OFFSET.fullmatch(text)):
        return None
    sign, hours, minutes = found[1], int(found[2]), int(found[3] or _FRACTIONS.get(found[4], 0))
    if not _WESTMOST <= int(f"{sign}{hours * 60 + minutes}") <= _EASTMOST:
        return None
    return f"UTC{sign}{hours:02}:{minutes:02}" if hours or minutes else "UTC"


def _fitting(typed: str) -> list[str]:
    if offset := _offset(typed):
        return [offset]
    name = _plain(typed)
    short = re.sub(r"( standard| daylight)? time$", "", name)
    return _zones().get(name) or _zones().get(short, [])


def matching_zones(typed: str) -> list[str]:
    wanted = _plain(typed)
    partly = [
        zone
        for name, zones in _zones().items()
        if name.startswith(wanted) or f"/{wanted}" in name
        for zone in zones
    ]
    return list(dict.fromkeys(_fitting(typed) + partly))


def find_zone(typed: str) -> str:
    match _fitting(typed):
        case [zone]:
            return zone
        case []:
            raise Refusal(
                "The bot doesn't know that time zone. Enter a large city near you, a zone such "
                "as `Europe/Berlin`, or an offset such as `UTC+2`."
            )
        case zones:
            raise Refusal(
                "That name fits more than one time zone: {zones}. Try again with one of these.",
                zones=[f"`{zone}`" for zone in zones],
            )
