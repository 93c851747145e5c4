"""Readers for the files that `fetch.sh` brings."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import nltk

SOURCES = Path(__file__).parents[2] / "build" / "sources"
_HEADWORD = re.compile(r"(.+?)(?: /[^/]+/)* <([^>]+)>")


def _texts(patterns: Iterable[str]) -> Iterator[tuple[Path, str]]:
    for pattern in patterns:
        paths = sorted(SOURCES.glob(pattern))
        if not paths:
            raise SystemExit(f"{SOURCES / pattern} is missing: run scripts/packs/fetch.sh")
        for path in paths:
            try:
                yield path, path.read_text("utf-8")
            except UnicodeDecodeError:
                yield path, path.read_text(_declared_encoding(path))


def _declared_encoding(path: Path) -> str:
    """A hunspell dictionary's is in the file beside it."""
    affixes = path.with_suffix(".aff")
    found = affixes.exists() and re.search(rb"^SET (\S+)", affixes.read_bytes(), re.MULTILINE)
    return found[1].decode() if found else "latin-1"


def dictionary(patterns: Iterable[str]) -> set[str]:
    """Plain word lists and hunspell stems, in their own case."""
    lines = (line for _, text in _texts(patterns) for line in text.splitlines())
    return {re.split(r"[/\t]", line)[0].strip() for line in lines}


def words_with_senses(patterns: Iterable[str], *, nouns_only: bool) -> set[str]:
    """Words that a wordnet links to a noun, verb or adjective, in their own case."""
    rows = (line.split("\t") for _, text in _texts(patterns) for line in text.splitlines())
    return {
        row[2].replace("\u0301", "")  # a stress mark
        for row in rows
        if len(row) >= 3
        and row[0][-1:] in ("n" if nouns_only else "nvas")
        and row[1].endswith("lemma")
    }


def blocklist(patterns: Iterable[str]) -> set[str]:
    words: set[str] = set()
    for path, text in _texts(patterns):
        if path.suffix == ".json":
            words.update(json.loads(text))
        else:  # cuss rates each word from 0, rarely offensive, to 2
            words.update(re.findall(r"^\s+'?([^':\n]+)'?: [12]\b", text, re.MULTILINE))
    return words


@cache
def freedict_definitions(name: str) -> dict[str, str]:
    """Each headword's first definition, which is in its own language. A noun's is preferred."""
    lines = gzip.decompress((SOURCES / f"{name}.dict.dz").read_bytes()).decode().splitlines()
    found: dict[str, tuple[bool, str]] = {}
    for head, definition in zip(lines, lines[2:], strict=False):
        entry = _HEADWORD.fullmatch(head)
        if entry and not _HEADWORD.fullmatch(definition) and not re.match(r" ?\d+\.", definition):
            word, is_noun = entry[1].lower(), entry[2].startswith("n")
            if word not in found or is_noun > found[word][0]:
                found[word] = (is_noun, re.sub(r"\s*\([^)]*\)", "", definition).partition(";")[0])
    return {word: definition for word, (_, definition) in found.items()}


@cache
def wordnet() -> Any:
    nltk.data.path.insert(0, str(SOURCES))
    return nltk.corpus.wordnet
