"""Write `game/data/alphabets.json` from Unicode's CLDR and `alphabets.toml`.

With `check`, print instead how many of CLDR's emoji names each alphabet can play.
Run `scripts/fetch_cldr.sh` first.
"""

import json
import re
import sys
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game import Game, Refused, alphabet, parse_secret
from game.alphabets import alphabets
from game.text import HIDDEN, script_of

_ROOT = Path(__file__).parents[1]
_CLDR = _ROOT / "build/sources"
_OUTPUT = _ROOT / "game/data/alphabets.json"
_MOST_KEYS = 80  # of Telegram's 100 buttons
_FEWEST_SPEAKERS = 50_000
_SCRIPTS = (
    "LATIN CYRILLIC GREEK ARMENIAN GEORGIAN HEBREW ARABIC DEVANAGARI BENGALI GURMUKHI GUJARATI "
    "ORIYA TAMIL TELUGU KANNADA MALAYALAM SINHALA THAI LAO KHMER MYANMAR"
)
Definition = dict[str, Any]


def _read(path: str) -> Any:
    return json.loads((_CLDR / path).read_text("utf-8"))


def _speakers() -> Counter[str]:
    found: Counter[str] = Counter()
    for country in _read("cldr-core/supplemental/territoryInfo.json")["supplemental"][
        "territoryInfo"
    ].values():
        for code, share in country.get("languagePopulation", {}).items():
            found[code] += int(
                float(share["_populationPercent"]) * int(country["_population"]) / 100
            )
    return found


def _exemplars(code: str, kind: str = "exemplarCharacters") -> list[str]:
    """Return the language's characters in groups, each of which sorts as one letter."""
    if not (_CLDR / (path := f"cldr-misc-full/main/{code}/characters.json")).exists():
        return []
    written = _read(path)["main"][code]["characters"].get(kind, "")[1:-1]
    written = re.sub(r"\\u(\w{4})", lambda found: chr(int(found[1], 16)), written)
    return [re.sub(r"[{}\\]", "", group) for group in written.split()]


def _is_letter(character: str) -> bool:
    is_small = character == character.lower()
    return (
        is_small
        and unicodedata.category(character) in ("Ll", "Lo")
        and len(unicodedata.normalize("NFKC", character)) == 1
    )


def _from_cldr(code: str, keys: list[str], taken: str) -> Definition:
    """Give each letter that is not `taken` a key, unless it is another key's with an accent."""
    groups = _exemplars(code)
    accents: dict[str, str] = {}
    letters = [[c for c in group if _is_letter(c) and c not in taken] for group in groups]
    indexed = [group[0].lower() for group in _exemplars(code, "index")]
    if not keys:
        firsts = [each[0] for each in letters if each]
        unaccented = (
            c for each in letters for c in each if len(unicodedata.normalize("NFD", c)) == 1
        )
        keys = list(dict.fromkeys([*firsts, *unaccented]))
        keys = [k for k in keys if k in indexed or not _base_among(k, keys)]
        keys += [c for c in indexed if c.isascii() and c not in keys]
        if set(keys) <= set(indexed):
            keys.sort(key=indexed.index)
        for letter in dict.fromkeys(c for each in letters for c in each if c not in keys):
            if base := _base_among(letter, keys):
                accents[base] = accents.get(base, "") + letter
            else:
                keys.append(letter)
    marks = sorted({c for group in groups for c in group if "\u0300" <= c <= "\u036f"})
    return {"keys": " ".join(keys), "accents": accents, "marks": "".join(marks)}


def _base_among(letter: str, keys: list[str]) -> str:
    parts = unicodedata.normalize("NFD", letter)
    bases = (unicodedata.normalize("NFC", parts[:n]) for n in range(len(parts) - 1, 0, -1))
    return next((base for base in bases if base in keys), "")


def _kana(keys: list[str]) -> dict[str, str]:
    """Give each key its katakana, small and voiced forms."""
    by_sound = {unicodedata.name(key).split()[-1]: key for key in keys} | {"WI": "い", "WE": "え"}
    forms: dict[str, str] = {}
    for form in map(chr, (*range(0x3041, 0x3097), *range(0x30A1, 0x30FB))):
        key = by_sound[unicodedata.name(unicodedata.normalize("NFD", form)[0]).split()[-1]]
        forms[key] = forms.get(key, "") + form * (form != key)
    return forms


def _own_name(code: str) -> str:
    path = f"cldr-localenames-full/main/{code}/languages.json"
    names = (
        _read(path)["main"][code]["localeDisplayNames"]["languages"]
        if (_CLDR / path).exists()
        else {}
    )
    name: str = names.get(code, "")
    return name if script_of(name[:1] or "?") == "GEORGIAN" else name[:1].upper() + name[1:]


def _definitions(released: dict[str, Definition]) -> Iterator[tuple[str, Definition]]:
    corrections = tomllib.loads((_ROOT / "scripts/alphabets.toml").read_text("utf-8"))
    coverage = _read("cldr-core/coverageLevels.json")["coverageLevels"]
    by_size = [c for c, n in _speakers().most_common() if n >= _FEWEST_SPEAKERS and c in coverage]
    pinned = [code for code in corrections if corrections[code].pop("is_early", False)]
    for code in dict.fromkeys([*pinned, *by_size, *corrections, *released]):
        own = dict(corrections.get(code, {}))
        more_keys = own.pop("more_keys", "").split()
        taken = "".join([own.get("shown", ""), *own.get("borrowed", {}).values()])
        found: Definition = (
            {"name": _own_name(code)} | _from_cldr(code, own.get("keys", "").split(), taken) | own
        )
        # A button that has been sent holds its key's place, so keys are only ever appended.
        earlier = released.get(code, {}).get("keys", "").split()
        keys = list(dict.fromkeys([*earlier, *found["keys"].split(), *more_keys]))
        found["keys"] = " ".join(keys)
        if code == "ja":
            found["borrowed"] = _kana(keys)
        if len(keys) + len("".join(found["accents"].values())) > _MOST_KEYS:
            found["borrowed"] = found.pop("accents")
        is_played = keys and (code in corrections or script_of(keys[0][0]) in _SCRIPTS.split())
        if is_played and found["name"] and len(keys) <= _MOST_KEYS:
            yield code, {name: value for name, value in found.items() if value}


def write() -> None:
    released = json.loads(_OUTPUT.read_text("utf-8")) if _OUTPUT.exists() else {}
    rows = (
        f"{json.dumps(code)}: {json.dumps(each, ensure_ascii=False)}"
        for code, each in _definitions(released)
    )
    _OUTPUT.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8", newline="\n")


def _can_be_played(name: str, code: str) -> bool:
    try:
        word, played_in = parse_secret(name, code)
    except Refused:
        return False
    by_keys, by_typing = Game(word, alphabet(played_in)), Game(word, alphabet(played_in))
    for key in dict.fromkeys(key for cell in by_keys.cells for key in cell.keys):
        by_keys.guess(key)
    by_typing.guess(name)
    return played_in == code and HIDDEN not in by_keys.mask + by_typing.mask


def check() -> None:
    """Count the names that are written in a language's own letters, by CLDR's list of those."""
    total, played, shares = 0, 0, {}
    for code in alphabets():
        if not (
            _CLDR / (path := f"cldr-annotations-full/annotations/{code}/annotations.json")
        ).exists():
            continue
        own = {c for c in "".join(_exemplars(code)) if script_of(c) != "CJK" and c != "々"} | set(
            " -"
        )
        annotations = _read(path)["annotations"].get("annotations", {}).values()
        names = {name for each in annotations for name in each.get("tts", ())}
        if names := {name for name in names if own.issuperset(name.lower()) and len(name) > 1}:
            failed = sorted(name for name in names if not _can_be_played(name, code))
            total, played = total + len(names), played + len(names) - len(failed)
            shares[code] = 1 - len(failed) / len(names)
            if failed:
                print(f"{code}: {shares[code]:.1%} of {len(names)}; not {', '.join(failed[:4])}")
    print(f"{played / total:.2%} of {total:,} names in {len(shares)} languages")
    print(f"The lowest is {min(shares, key=shares.__getitem__)}: {min(shares.values()):.1%}")


if __name__ == "__main__":
    check() if sys.argv[1:] == ["check"] else write()
