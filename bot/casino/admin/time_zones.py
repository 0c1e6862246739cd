"""Finds a time zone by the name that an admin types."""

from functools import cache
from zoneinfo import available_timezones

from bot.model.refusal import Refusal


def _plain(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


@cache
def _zones() -> dict[str, str]:
    # The Etc/GMT zones have their signs the wrong way round, which nobody expects.
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {_plain(name): name for name in names if not name.startswith("Etc/")}


def matching_zones(typed: str) -> list[str]:
    return [name for plain, name in _zones().items() if _plain(typed) in plain]


def find_zone(typed: str) -> str:
    wanted = _plain(typed)
    if wanted in _zones():
        return _zones()[wanted]
    cities = [name for plain, name in _zones().items() if plain.endswith(f"/{wanted}")]
    if len(cities) == 1:
        return cities[0]
    if cities:
        zones = [f"`{zone}`" for zone in cities]
        raise Refusal("That city fits more than one time zone: {zones}. Pick one.", zones=zones)
    raise Refusal(
        "That isn't a time zone I know. Name a city's, such as `Europe/Berlin`, or `UTC`."
    )
