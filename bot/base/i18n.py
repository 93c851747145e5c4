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


class Messages:
    """The `.ftl` files in a folder. Each language is read when it is first needed."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._bundles: dict[str, FluentBundle] = {}
        self.format = lru_cache(maxsize=2048)(self._format)  # most lines recur, in every chat

    @cached_property
    def keys(self) -> list[str]:
        return re.findall(r"^([a-z][\w-]*) =", self._source(DEFAULT_LANGUAGE), re.MULTILINE)

    def _format(self, language: str, key: str, /, **values: str | float) -> str:
        bundle = self._bundle(language)
        if not bundle.has_message(key):
            bundle = self._bundle(DEFAULT_LANGUAGE)
        pattern = bundle.get_message(key).value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def _bundle(self, language: str) -> FluentBundle:
        if language not in self._bundles:
            bundle = FluentBundle([language], use_isolating=False)
            # Source spans serve only editors.
            bundle.add_resource(FluentParser(with_spans=False).parse(self._source(language)))
            self._bundles[language] = bundle
        return self._bundles[language]

    def _source(self, language: str) -> str:
        return (self._folder / f"{language}.ftl").read_text("utf-8")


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
