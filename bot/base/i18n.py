"""Messages from `locales/<language>.ftl`. One that a language lacks is given in English."""

import re
from functools import cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from markupsafe import Markup, escape

from game import Refused, languages

DEFAULT_LANGUAGE = "en"
LOCALES = files("bot.base") / "locales"


def supported_language(tag: str | None) -> str | None:
    """The supported language of a tag such as `pt-BR`, if there is one."""
    language = (tag or "").lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


_MESSAGE = re.compile(r"^(([a-z][\w-]*) =.*?)(?=^\S|\Z)", re.MULTILINE | re.DOTALL)
_ONLY_TEXT = re.compile(r"[\w-]+ = +([^{}\n]*[^{}\n ]) *\n*")
_REFERENCE = re.compile(r"{ ([a-z][\w-]*) }")


class _Language:
    """Each message is parsed when it is first needed: a whole file would hold up every chat."""

    def __init__(self, language: str, source: str) -> None:
        self.sources = {key: text for text, key in _MESSAGE.findall(source)}
        self._language = language

    @cached_property
    def _bundle(self) -> FluentBundle:
        return FluentBundle([self._language], use_isolating=False)

    def format(self, key: str, values: dict[str, str | float]) -> str:
        # Menus and options are read in every language, and a bundle loads 1.4 MB of locale data.
        if plain := _ONLY_TEXT.fullmatch(self.sources[key]):
            return plain[1]
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def _parse(self, key: str) -> None:
        if not self._bundle.has_message(key):
            # Source spans serve only editors.
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self.sources[key]))
            for referred_to in _REFERENCE.findall(self.sources[key]):
                self._parse(referred_to)


class Messages:
    """The `.ftl` files in a folder."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._languages: dict[str, _Language] = {}
        self.format = lru_cache(maxsize=2048)(self._format)  # most lines recur, in every chat

    @property
    def keys(self) -> list[str]:
        return list(self._language(DEFAULT_LANGUAGE).sources)

    def _format(self, language: str, key: str, /, **values: str | float) -> str:
        has_it = key in self._language(language).sources
        return self._language(language if has_it else DEFAULT_LANGUAGE).format(key, values)

    def _language(self, code: str) -> _Language:
        if code not in self._languages:
            source = (self._folder / f"{code}.ftl").read_text("utf-8")
            self._languages[code] = _Language(code, source)
        return self._languages[code]


MESSAGES = Messages(LOCALES)


class Translator:
    """One language's messages. `at` follows each command that they print: `/play@some_bot`."""

    def __init__(self, language: str, at: str = "", messages: Messages = MESSAGES) -> None:
        self.language = language
        self.at = at
        self._messages = messages

    def __call__(self, key: str, /, **values: str | float) -> Markup:
        """A message as HTML. Values stay text unless they are `Markup` already."""
        safe = {n: str(escape(v)) if isinstance(v, str) else v for n, v in values.items()}
        return Markup(self.plain(key, **safe))

    def plain(self, key: str, /, **values: str | float) -> str:
        """A message for where there is no markup: buttons, toasts and the terminal."""
        return self._messages.format(self.language, key, at=self.at, **values)

    def refusal(self, refused: Refused) -> str:
        return self.plain(f"refused-{refused.reason}", **refused.details)
