"""Above each translation stands a hash of the English that it was made from.

.venv/bin/python -m scripts.translations es       # lists what is stale in Spanish
.venv/bin/python -m scripts.translations es KEY   # says that KEY is up to date again
"""

import re
import zlib
from collections.abc import Collection
from pathlib import Path

import click

from bot.base.i18n import DEFAULT_LANGUAGE, LOCALES

_MESSAGE = re.compile(r"^(?:# en (\w+)\n)?(([a-z][\w-]*) =.*\n(?:\n* .*\n)*)", re.MULTILINE)


def _files(language: str) -> list[Path]:
    return sorted((LOCALES / language).glob("*.ftl"))


def _english_hashes() -> dict[str, str]:
    found = _MESSAGE.findall("".join(file.read_text("utf-8") for file in _files(DEFAULT_LANGUAGE)))
    return {key: f"{zlib.crc32(' '.join(text.split()).encode()):08x}" for _, text, key in found}


def stale_keys(language: str) -> list[str]:
    english = _english_hashes()
    found = _MESSAGE.findall("".join(file.read_text("utf-8") for file in _files(language)))
    return [key for made_from, _, key in found if made_from != english.get(key)]


def mark_fresh(language: str, keys: Collection[str]) -> None:
    english = _english_hashes()

    def marked(found: re.Match[str]) -> str:
        return f"# en {english[found[3]]}\n{found[2]}" if found[3] in keys else found[0]

    for file in _files(language):
        file.write_text(_MESSAGE.sub(marked, file.read_text("utf-8")), "utf-8")


@click.command()
@click.argument("language")
@click.argument("keys", nargs=-1)
def main(language: str, keys: tuple[str, ...]) -> None:
    mark_fresh(language, keys)
    for key in stale_keys(language):
        click.echo(key)


if __name__ == "__main__":
    main()
