"""Time zones, by the names that people give them."""

import io
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from game.names import names_in
from game.text import loosely, with_plain_digits

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.,]?(00|15|30|45)|[.,](5))?")
_WESTERNMOST, _EASTERNMOST = timedelta(hours=-12), timedelta(hours=14)
_LONGEST_NAME = 40
_MOST_SUGGESTIONS = 4


def zone_named(name: str) -> tzinfo:
    """Return the zone for a name from `find_zone`, or UTC if the name has been withdrawn."""
    if name == "UTC":
        return UTC
    return _offset(name) or (_zone(name) if name in _all_zones() else UTC)


@cache
def _all_zones() -> frozenset[str]:
    return frozenset((files("tzdata") / "zones").read_text("utf-8").split())


def _rules(name: str) -> bytes:
    """Read a zone from the tzdata package, since the host's own rules can be years old."""
    return files("tzdata").joinpath("zoneinfo", *name.split("/")).read_bytes()


@cache
def _zone(name: str) -> ZoneInfo:
    return ZoneInfo.from_file(io.BytesIO(_rules(name)), key=name)


def find_zone(text: str) -> str | None:
    """Return the name to store for a zone's name, a large city or an offset."""
    if offset := _offset(with_plain_digits(text)):
        return offset.tzname(None)
    zones = zones_of(text) or _zones_of_city_in_country(text)
    return zones[0] if len(zones) == 1 else None


def _zones_of_city_in_country(text: str) -> tuple[str, ...]:
    city, _, country = text.partition(",")
    return tuple(zone for zone in zones_of(city) if zone in zones_of(country))


def zones_of(place: str) -> tuple[str, ...]:
    return _names().get(loosely(place), ())


def zones_like(text: str) -> list[str]:
    city, _, country = text.partition(",")
    if known := [*zones_of(city), *zones_of(country)]:
        return list(dict.fromkeys(known))
    typed, names = loosely(city)[:_LONGEST_NAME], _names()
    # An abbreviation is like many a short name, and a mistyped offset like UTC.
    if len(typed) <= 3 or not typed.isalpha():
        return []
    begun = [name for name in names if name.startswith(typed)]
    alike = get_close_matches(typed, names, 2 * _MOST_SUGGESTIONS, cutoff=0.75)
    zones = (zone for name in (*alike, *begun) for zone in names[name])
    return list(dict.fromkeys(zones))[:_MOST_SUGGESTIONS]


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


@cache
def _names() -> dict[str, tuple[str, ...]]:
    """Map each place's name to its zones. Where two places share a name, the first has it."""
    named = list(names_in(files("bot.base") / "cities.tsv"))
    # Other names mislead: EST has no summer time, and Etc/GMT+2 is UTC-2.
    zones = {z for z in _all_zones() if "/" in z and not z.startswith("Etc/")}
    ending_in: dict[str, list[str]] = defaultdict(list)
    for zone in sorted(zones):
        ending_in[zone.rpartition("/")[2]].append(zone)
    named += ((zone, zone) for zone in zones)
    named += ((ending, " ".join(_without_aliases(its))) for ending, its in ending_in.items())
    places = names_in(files("bot.base") / "places.tsv")
    named += ((name, its) for name, its in places if zones.issuperset(its.split()))
    return {loosely(name): tuple(its.split()) for name, its in reversed(named)}


def _without_aliases(zones: list[str]) -> list[str]:
    return sorted({_rules(z): z for z in reversed(zones)}.values()) if len(zones) > 1 else zones
