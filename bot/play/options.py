"""The options that can follow /play, in any order and case, and in any language."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from bot.base.i18n import MESSAGES, Messages, Translator
from bot.views.board import OPTION_NAMES
from game import alphabet, languages
from game.core import LEVELS
from game.names import language_names
from game.text import loosely, normalize, unaccented

OWN_LIST = "list"
_ONE_LIST = re.compile(rf"{OWN_LIST}-([0-9]{{1,12}})")
WORD_OPTIONS = ("language", "category", "difficulty")
_SHORTEST_ABBREVIATION = 4
_LONGEST_NAME = 4  # words
_WITH_A_REGION = re.compile(r"([a-z]{2})[-_](?:[a-z]{2}|[0-9]{3})")
# Indonesian names a language in two words: "bahasa Inggris".
_BEFORE_A_LANGUAGE = "bahasa"
# A level is also typed in Cyrillic or Greek, by the look or the sound of its letter.
_LEVELS_KEYBOARDS = [str.maketrans("ab", letters) for letters in ("ab", "ав", "аб", "αβ")]


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options that a player asked for. The others follow the chat's settings."""

    language: str | None = None
    category: str | None = None
    difficulty: str | None = None
    variant: str | None = None  # a mode that /play starts

    @property
    def list_id(self) -> int | None:
        """The id of the player's list that was asked for by name, if one was."""
        found = _ONE_LIST.fullmatch(self.category or "")
        return int(found[1]) if found else None

    @property
    def chosen(self) -> dict[str, str]:
        return {kind: value for kind, value in vars(self).items() if value}

    def as_words(self, only: Container[str] | None = None) -> list[str]:
        """Return short ASCII words that `Vocabulary.parse` reads back. `only` names kinds."""
        return [value for kind, value in self.chosen.items() if only is None or kind in only]


class UnknownOption(Exception):
    def __init__(self, option: str) -> None:
        super().__init__()
        self.option = option


class Vocabulary:
    """The names that options go by. `variants` maps each mode's name to its message."""

    def __init__(self, messages: Messages = MESSAGES, variants: Mapping[str, str] = {}) -> None:
        self._messages = messages
        self.variants = variants

    @cached_property
    def _meanings(self) -> dict[str, tuple[str, str]]:
        names = {code: ("language", code) for code in languages()}
        for level in LEVELS:
            spellings = (level.lower().translate(each) for each in _LEVELS_KEYBOARDS)
            names |= dict.fromkeys(spellings, ("difficulty", level))
        for name, code in language_names():
            if code in languages():
                names.setdefault(loosely(name), ("language", code))
        for spoken in languages():
            read = partial(self._messages.plain_variants, spoken)
            titles = {kind: read(key) for kind, key in OPTION_NAMES.items()}
            titles["variant"] = {value: read(key)[""] for value, key in self.variants.items()}
            for kind, its_titles in titles.items():
                for value, title in its_titles.items():
                    names[value] = (kind, value)
                    for spelling in (normalize(title), loosely(title)):
                        names.setdefault(spelling, (kind, value))
        return names

    def title(self, t: Translator, kind: str, value: str) -> str:
        if kind in OPTION_NAMES:
            name = OWN_LIST if _ONE_LIST.fullmatch(value) else value
            return t.plain(OPTION_NAMES[kind], name=name)
        return alphabet(value).name if kind == "language" else t.plain(self.variants[value])

    def as_typed(self, t: Translator, kind: str, value: str) -> str:
        return (
            value if kind == "language" or value in LEVELS else self.title(t, kind, value).lower()
        )

    def meaning(self, name: str) -> tuple[str, str] | None:
        """Return an option's kind and value. The start of a name will do, if it is unambiguous."""
        if name in languages():  # which saves reading every language's names
            return "language", name
        if exact := self._meanings.get(normalize(name).strip(",.")):  # "dễ" is easy, not "de"
            return exact
        typed = unaccented(name).strip(",.")
        if tag := _WITH_A_REGION.fullmatch(typed):
            typed = tag[1]
        if _ONE_LIST.fullmatch(typed):
            return "category", typed
        typed = loosely(typed)
        if typed in self._meanings or len(typed) < _SHORTEST_ABBREVIATION:
            return self._meanings.get(typed)
        found = {meaning for known, meaning in self._meanings.items() if known.startswith(typed)}
        return found.pop() if len(found) == 1 else None

    def grouped(self, words: Iterable[str]) -> list[str]:
        """Join the words that make one name, as most Vietnamese names are of two."""
        rest, names = list(words), []
        while rest:
            sizes = range(min(len(rest), _LONGEST_NAME), 1, -1)
            size = next((n for n in sizes if loosely("".join(rest[:n])) in self._meanings), 1)
            names.append(" ".join(rest[:size]))
            del rest[:size]
        return names

    def parse(self, words: Iterable[str]) -> Options:
        chosen = {}
        for word in self.grouped(words):
            if word.lower() == _BEFORE_A_LANGUAGE:
                continue
            option = self.meaning(word)
            if option is None:
                raise UnknownOption(word)
            chosen[option[0]] = option[1]
        return Options(**chosen)
