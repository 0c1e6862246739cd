import pytest

from bot.casino.admin.time_zones import _zones, find_zone, matching_zones
from bot.model.calendar import HOUR, clock_of, next_midnight
from tests.casino.harness import NOON, refused

UNDERSTOOD = {
    "EST": "America/New_York", "Pacific Standard Time": "America/Los_Angeles",
    "cet": "Europe/Berlin", "São Paulo": "America/Sao_Paulo", "Zürich": "Europe/Zurich",
    "Mumbai": "Asia/Kolkata", "kolkata": "Asia/Kolkata", "India": "Asia/Kolkata",
    "Seattle": "America/Los_Angeles", "St. Petersburg": "Europe/Moscow", "Japan": "Asia/Tokyo",
    "Buenos Aires": "America/Argentina/Buenos_Aires", "london": "Europe/London",
    "europe/kyiv": "Europe/Kyiv", "Singapore": "Asia/Singapore", "Istanbul": "Europe/Istanbul",
    "UTC+2": "UTC+02:00", "gmt −3:30": "UTC-03:30", "+5.5": "UTC+05:30", "UTC+0545": "UTC+05:45",
    "UTC+530": "UTC+05:30", "GMT+0": "UTC", "utc": "UTC",
}  # fmt: skip


@pytest.mark.parametrize(("typed", "zone"), UNDERSTOOD.items())
def test_a_zone_is_understood_and_suggested(typed, zone):
    assert find_zone(typed) == matching_zones(typed)[0] == zone


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("IST", "Europe/Dublin Asia/Jerusalem Asia/Kolkata"),
        ("CST", "America/Chicago America/Mexico_City Asia/Shanghai"),
        ("Hyderabad", "Asia/Karachi Asia/Kolkata"),
    ],
)
def test_an_ambiguous_name_gets_its_choices(typed, zones):
    with refused("more than one", zones=[f"`{zone}`" for zone in zones.split()]):
        find_zone(typed)


@pytest.mark.parametrize("typed", ["", "UTC+15", "UTC-13", "UTC+2:99", "Etc/GMT+2", "Atlantis"])
def test_anything_else_is_refused(typed):
    with refused("doesn't know that time zone"):
        find_zone(typed)


def test_every_choice_can_be_picked():
    for zone in {zone for zones in _zones().values() for zone in zones}:
        assert clock_of(find_zone(zone))


def test_an_offset_counts_east_of_greenwich():
    assert next_midnight(NOON, "UTC+05:30") == NOON + 6.5 * HOUR
