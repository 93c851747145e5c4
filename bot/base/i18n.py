"""Messages, from `locales/<language>/<feature>.ftl`. English stands in for a missing one."""

import re
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from markupsafe import Markup, escape

from bot.base.direction import isolate
from game import Refused, alphabet, languages

DEFAULT_LANGUAGE = "en"
LOCALES = Path(__file__).with_name("locales")
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"{ *([a-z][\w-]*) *}")


def supported_language(tag: str | None) -> str | None:
    """Find the supported language of a tag such as `pt-BR`."""
    language = (tag or "").lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


class Messages:
    """All messages. Each is parsed on first use, as a whole language would stall the bot."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bundles: dict[str, FluentBundle] = {}
        self._sources = lru_cache(maxsize=8)(self._read)
        self._bundle_with = cache(self._load)
        self.plain_variants = cache(self._plain_variants)
        self.format = lru_cache(maxsize=2048)(self._format)  # most lines recur, in every chat

    @cached_property
    def _file_of(self) -> dict[str, str]:
        files = (self._folder / DEFAULT_LANGUAGE).glob("*.ftl")
        return {key: file.name for file in files for key in self._read(DEFAULT_LANGUAGE, file.name)}

    def _read(self, language: str, file: str) -> dict[str, str]:
        path = self._folder / language / file
        text = path.read_text("utf-8") if path.exists() else ""
        return {found[1]: found[0] for found in _MESSAGE.finditer(text)}

    def _find(self, language: str, key: str) -> tuple[str, str]:
        """Give the language that has a message, and its source."""
        file = self._file_of[key]
        language = language if key in self._sources(language, file) else DEFAULT_LANGUAGE
        return language, self._sources(language, file)[key]

    def _load(self, language: str, key: str) -> FluentBundle:
        language, source = self._find(language, key)
        if language not in self._bundles:
            self._bundles[language] = FluentBundle([language], use_isolating=False)
        self._bundles[language].add_resource(_parse(source))
        for quoted in _REFERENCE.findall(source):
            self._bundle_with(language, quoted)
        return self._bundles[language]

    def _format(self, language: str, key: str, /, **values: str | float) -> str:
        if not alphabet(language).is_right_to_left:
            values = {n: isolate(v) if isinstance(v, str) else v for n, v in values.items()}
        bundle = self._bundle_with(language, key)
        pattern: Any = bundle.get_message(key).value
        text, errors = bundle.format_pattern(pattern, values)
        if errors:  # or a player would read a variable's name
            raise errors[0]
        return str(text)

    def sources_of(self, keys: list[str]) -> list[bytes]:
        """Read, in every language, the files that hold these messages."""
        files = product(languages(), sorted({self._file_of[key] for key in keys}))
        return [
            path.read_bytes() for each in files if (path := self._folder.joinpath(*each)).exists()
        ]

    def _plain_variants(self, language: str, key: str) -> dict[str, str]:
        """Give a message's variants as they are written, or under "" a message with none.

        Menus and options are read in every language, and formatting loads 1.2 MB for each.
        """
        return _variants(_parse(self._find(language, key)[1]).body[0].value)


def _parse(source: str) -> Any:
    return FluentParser(with_spans=False).parse(source)


def _variants(pattern: Any) -> dict[str, str]:
    first = pattern.elements[0]
    if isinstance(first, ast.TextElement):
        return {"": first.value}
    starts = {v.key.name: v.value.elements[0] for v in getattr(first.expression, "variants", ())}
    return {name: each.value for name, each in starts.items() if isinstance(each, ast.TextElement)}


MESSAGES = Messages(LOCALES)


class Translator:
    """A translator speaks one language. `at` follows each command: `/play@some_bot`."""

    def __init__(self, language: str, at: str = "", messages: Messages = MESSAGES) -> None:
        self.language = language
        self.is_right_to_left = alphabet(language).is_right_to_left
        self.comma = "، " if alphabet(language).script == "ARABIC" else ", "
        self.at = at
        self._messages = messages

    def __call__(self, key: str, /, **values: str | float) -> Markup:
        """Give a message as HTML. Values stay text unless they are `Markup` already."""
        safe = {n: str(escape(v)) if isinstance(v, str) else v for n, v in values.items()}
        return Markup(self.plain(key, **safe))

    def plain(self, key: str, /, **values: str | float) -> str:
        """Give a message for where there is no markup: buttons, toasts and the terminal."""
        return self._messages.format(self.language, key, at=self.at, **values)

    def refusal(self, refused: Refused) -> str:
        return self.plain(refused.reason, **refused.details)
