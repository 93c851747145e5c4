"""Write the names of languages and places that the bot understands, from Unicode's CLDR.

Asking Babel for them as the bot runs would load every locale, which holds up every chat and
keeps 15 MB.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel import Locale
from babel.core import get_global

from game.alphabets import DATA, alphabet_name, alphabets, languages

_ROOT = Path(__file__).parents[1]
_SOURCE = "From Unicode's CLDR, by `make names`."
# A vocabulary list's columns are often headed with these too.
_OFTEN_LEARNED = ("la", "zh")

# For countries with several zones: the one that nearly all live in, or else the main ones.
_MAIN_ZONES = {
    "AR": "America/Argentina/Buenos_Aires",
    "AU": "Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Perth",
    "BR": "America/Sao_Paulo America/Manaus America/Rio_Branco",
    "CA": "America/Toronto America/Vancouver America/Edmonton America/Winnipeg",
    "CD": "Africa/Kinshasa Africa/Lubumbashi",
    "CL": "America/Santiago",
    "CN": "Asia/Shanghai",
    "CY": "Asia/Nicosia",
    "DE": "Europe/Berlin",
    "EC": "America/Guayaquil",
    "ES": "Europe/Madrid",
    "ID": "Asia/Jakarta Asia/Makassar Asia/Jayapura",
    "KZ": "Asia/Almaty",
    "MN": "Asia/Ulaanbaatar",
    "MX": "America/Mexico_City America/Tijuana America/Hermosillo America/Cancun",
    "MY": "Asia/Kuala_Lumpur",
    "NZ": "Pacific/Auckland",
    "PG": "Pacific/Port_Moresby",
    "PS": "Asia/Hebron",
    "PT": "Europe/Lisbon",
    "RU": "Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Asia/Vladivostok",
    "UA": "Europe/Kyiv",
    "US": "America/New_York America/Chicago America/Denver America/Los_Angeles",
    "UZ": "Asia/Tashkent",
}


def _languages() -> Iterator[tuple[str, str]]:
    spoken = [Locale(code) for code in alphabets() if (DATA / code).is_dir()]
    for code in (*alphabets(), *_OFTEN_LEARNED):
        yield from ((code, name) for each in spoken if (name := each.languages.get(code)))
        if code in alphabets():
            yield code, alphabet_name(code)


def _places() -> Iterator[tuple[str, str]]:
    locales = [Locale(language) for language in languages()]
    for locale in locales:
        zones = locale.time_zones.items()
        yield from ((zone, about["city"]) for zone, about in zones if "city" in about)
    for country, its_zones in get_global("territory_zones").items():
        if main := its_zones[0] if len(its_zones) == 1 else _MAIN_ZONES.get(country):
            names = (locale.territories.get(country) for locale in locales)
            yield from ((main, name) for name in names if name)


def _table(heading: str, named: Iterable[tuple[str, str]]) -> str:
    names = defaultdict(list)
    for key, name in dict.fromkeys(named):
        names[key].append(name)
    rows = ("\t".join((key, *names[key])) for key in sorted(names))
    return "\n".join((f"# {heading} {_SOURCE}", *rows, ""))


def tables() -> dict[Path, str]:
    return {
        _ROOT / "game/data/language_names.tsv": _table("A language, and its names.", _languages()),
        _ROOT / "bot/base/places.tsv": _table(
            "One zone or several, and their city or country.", _places()
        ),
    }


if __name__ == "__main__":
    for path, table in tables().items():
        path.write_text(table, "utf-8", newline="\n")
