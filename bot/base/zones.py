"""Time zones, by the names that people give them."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from babel import Locale
from babel.core import get_global

from game import languages
from game.text import unaccented, without_punctuation

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?(00|15|30|45)|[.,](5))?")
_WESTERNMOST, _EASTERNMOST = timedelta(hours=-12), timedelta(hours=14)
_LONGEST_NAME = 40
_MOST_SUGGESTIONS = 4


def zone_named(name: str) -> tzinfo:
    """For a name that `find_zone` has given. One that has since been withdrawn means UTC."""
    if name == "UTC":
        return UTC
    try:
        return _offset(name) or ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError):
        return UTC


def find_zone(text: str) -> str | None:
    """The name to keep for a zone's name, a large city or an offset."""
    if offset := _offset(text):
        return offset.tzname(None)
    return _names().get(_plain(text))


def zones_like(text: str) -> list[str]:
    typed, names = _plain(text)[:_LONGEST_NAME], _names()
    if len(typed) <= 3:  # an abbreviation, which is like many a short name
        return []
    begun = [name for name in names if name.startswith(typed)]
    alike = get_close_matches(typed, names, 2 * _MOST_SUGGESTIONS, cutoff=0.75)
    return list(dict.fromkeys(names[name] for name in (*alike, *begun)))[:_MOST_SUGGESTIONS]


def time_of_day(now: float, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(now, zone):%H:%M}"


def _offset(text: str) -> timezone | None:
    found = _OFFSET.fullmatch("".join(text.lower().replace("−", "-").replace("–", "-").split()))
    if not found:
        return None
    sign, hours, minutes, half = found.groups()
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
    offset = -offset if sign == "-" else offset
    return timezone(offset) if _WESTERNMOST <= offset <= _EASTERNMOST else None


def _plain(name: str) -> str:
    return without_punctuation(unaccented(name))


@cache
def _names() -> dict[str, str]:
    """Where two zones go by one name, the first has it."""
    listed = (files("bot.base") / "cities.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in listed if not line.startswith("#"))
    named = [(city, zone) for zone, *cities in rows for city in cities]
    # The rest mislead: EST has no summer time, and Etc/GMT+2 is UTC-2.
    zones = {z for z in available_timezones() if "/" in z and not z.startswith("Etc/")}
    named += ((name, zone) for zone in sorted(zones) for name in (zone, zone.rpartition("/")[2]))
    for language in languages():
        local = Locale(language).time_zones.items()
        named += (
            (about["city"], zone) for zone, about in local if "city" in about and zone in zones
        )
    for country, its_zones in get_global("territory_zones").items():
        if len(its_zones) == 1 and its_zones[0] in zones:
            names = (Locale(language).territories.get(country) for language in languages())
            named += ((name, its_zones[0]) for name in names if name)
    return {_plain(name): zone for name, zone in reversed(named)}
