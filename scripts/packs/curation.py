"""A language's recipe, and the model-written lists that correct what the recipe finds."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

_FOLDER = Path(__file__).parent


@dataclass(frozen=True, kw_only=True)
class Recipe:
    min_zipf: float
    dictionaries: list[str]
    senses: list[str] = field(default_factory=list)  # with none, any word of the dictionaries
    blocklists: list[str] = field(default_factory=list)
    definitions: str | None = None  # a FreeDict dictionary, without its extension
    capitalised_nouns: bool = False
    nouns_only: bool = False
    #: Of nouns that the dictionaries derive by rule, and so do not list.
    derived_endings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, language: str) -> Self:
        return cls(**tomllib.loads((_FOLDER / language / "recipe.toml").read_text("utf-8")))


def curated_languages() -> list[str]:
    return sorted(recipe.parent.name for recipe in _FOLDER.glob("*/recipe.toml"))


def _rows(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


class Curation:
    def __init__(self, language: str) -> None:
        folder = _FOLDER / language
        #: Unfit for a classroom: never a word, nor part of a phrase or a clue.
        self.denied = {word for (word,) in _rows(folder / "deny.txt")}
        #: Left out as answers, but fine inside a clue: obscure, inflected, foreign or grim.
        self.dropped = {word for (word,) in _rows(folder / "drop.txt")}
        #: Good words that a filter would remove.
        self.allowed = {word for (word,) in _rows(folder / "allow.txt")}
        #: Those that a child or a first-year learner knows.
        self.easy = {word for (word,) in _rows(folder / "easy.txt")}
        #: More of those, which would otherwise be hard. They are medium, and so need no clue.
        self.familiar = {word for (word,) in _rows(folder / "familiar.txt")}
        #: Patterns for the slurs and obscenities that "Clean words" refuses.
        self.obscene = [pattern for (pattern,) in _rows(folder / "obscene.txt")]
        categorised = _rows(folder / "categories.tsv")
        self.categories = {word: category for word, category, _ in categorised}
        self.clues = {row[0]: row[1] for row in _rows(folder / "clues.tsv")}
        self.clues.update((word, clue) for word, _, clue in categorised)
