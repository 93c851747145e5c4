"""Messages, from `locales/<language>/<feature>.ftl`. English stands in for a missing one."""

import re
from collections.abc import Generator
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization
from fluent.syntax import FluentParser, ast
from markupsafe import Markup, escape

from bot.base.direction import isolate
from game import Refused, alphabet, languages

DEFAULT_LANGUAGE = "en"
LOCALES = Path(__file__).with_name("locales")
_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)


def supported_language(tag: str | None) -> str | None:
    """Find the supported language of a tag such as `pt-BR`."""
    language = (tag or "").lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


class _StrictBundle(FluentBundle):
    def format_pattern(self, pattern: Any, args: Any = None) -> Any:
        text, errors = super().format_pattern(pattern, args)
        if errors:  # or a player would read a variable's name
            raise errors[0]
        return text, errors


class _LeanLoader(AbstractResourceLoader):
    """Fluent's own loader also keeps comments and each node's place, which takes megabytes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def resources(self, locale: str, resource_ids: list[str]) -> Generator[list[Any], None, None]:
        files = filter(Path.exists, (self._folder / locale / name for name in resource_ids))
        parser = FluentParser(with_spans=False)
        if parsed := [parser.parse(_COMMENT.sub("", file.read_text("utf-8"))) for file in files]:
            yield parsed


class Messages:
    """All messages. Each file is parsed on first use, as a whole language would stall the bot."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loader = _LeanLoader(folder)
        self._localization, self._plain = cache(self._load), cache(self._read_plain)
        self.format = lru_cache(maxsize=2048)(self._format)  # most lines recur, in every chat

    @cached_property
    def _file_of(self) -> dict[str, str]:
        files = (self._folder / DEFAULT_LANGUAGE).glob("*.ftl")
        return {
            key: file.name
            for file in files
            for key in re.findall(r"^([a-z][\w-]*) =", file.read_text("utf-8"), re.M)
        }

    def _load(self, language: str, file: str) -> FluentLocalization:
        locales = [language, DEFAULT_LANGUAGE]
        return FluentLocalization(locales, [file], self._loader, bundle_class=_StrictBundle)

    def _format(self, language: str, key: str, /, **values: str | float) -> str:
        if not alphabet(language).is_right_to_left:
            values = {n: isolate(v) if isinstance(v, str) else v for n, v in values.items()}
        return self._localization(language, self._file_of[key]).format_value(key, values)

    def sources_of(self, keys: list[str]) -> list[bytes]:
        """Read, in every language, the files that hold these messages."""
        files = product(languages(), sorted({self._file_of[key] for key in keys}))
        return [
            path.read_bytes() for each in files if (path := self._folder.joinpath(*each)).exists()
        ]

    def plain_variants(self, language: str, key: str) -> dict[str, str]:
        """Give a message's variants as they are written, or under "" a message with none.

        Menus and options are read in every language, and formatting loads 1.4 MB for each.
        """
        own, english = (
            self._plain(each, self._file_of[key]) for each in (language, DEFAULT_LANGUAGE)
        )
        return own.get(key) or english[key]

    def _read_plain(self, language: str, file: str) -> dict[str, dict[str, str]]:
        entries = (e for found in self._loader.resources(language, [file]) for e in found[0].body)
        return {e.id.name: _variants(e.value) for e in entries if isinstance(e, ast.Message)}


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
