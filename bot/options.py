"""What can follow /play, in any order and case, and in any language."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from babel import Locale

from bot.i18n import Translator, message_keys
from game import languages
from game.text import unaccented

OWN_LIST = "list"
_SHORTEST_ABBREVIATION = 4


@dataclass(frozen=True, kw_only=True)
class Options:
    """What was asked for. What was not follows the chat's settings."""

    language: str | None = None
    category: str | None = None
    difficulty: str | None = None
    variant: str | None = None  # a mode that /play starts

    def as_words(self) -> list[str]:
        """Short and ASCII, and `parse_options` reads them back."""
        return [value for value in vars(self).values() if value]


class UnknownOption(Exception):
    def __init__(self, option: str) -> None:
        super().__init__()
        self.option = option


@cache
def _vocabulary() -> dict[str, tuple[str, str]]:
    """Each name that an option goes by, with its kind and value."""
    names = {code: ("language", code) for code in languages()}
    for spoken in languages():
        t = Translator(spoken)
        for code in languages():
            names.setdefault(unaccented(Locale(spoken).languages[code]), ("language", code))
        for key in message_keys():
            kind, _, value = key.partition("-")
            if kind in ("category", "difficulty", "variant"):
                names[value] = (kind, value)
                names.setdefault(unaccented(t.plain(key)), (kind, value))
    return names


def option_named(name: str) -> tuple[str, str] | None:
    """The start of a name will do, as in "animal", if it can mean only one thing."""
    typed, vocabulary = unaccented(name).strip(",."), _vocabulary()
    if typed in vocabulary or len(typed) < _SHORTEST_ABBREVIATION:
        return vocabulary.get(typed)
    meanings = {meaning for known, meaning in vocabulary.items() if known.startswith(typed)}
    return meanings.pop() if len(meanings) == 1 else None


def parse_options(words: Iterable[str]) -> Options:
    chosen = {}
    for word in words:
        option = option_named(word)
        if option is None:
            raise UnknownOption(word)
        chosen[option[0]] = option[1]
    return Options(**chosen)
