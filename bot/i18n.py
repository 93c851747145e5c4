"""Messages from `locales/<language>.ftl`."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from markupsafe import Markup, escape

from game import Refused, languages

DEFAULT_LANGUAGE = "en"
LOCALES = files("bot") / "locales"


def supported_language(tag: str | None) -> str | None:
    """The supported language of a tag such as `pt-BR`, if there is one."""
    language = (tag or "").lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    source = (LOCALES / f"{language}.ftl").read_text("utf-8")
    # Source spans serve only editors.
    bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


@cache
def message_keys() -> list[str]:
    source = (LOCALES / f"{DEFAULT_LANGUAGE}.ftl").read_text("utf-8")
    return re.findall(r"^([a-z][\w-]*) =", source, re.MULTILINE)


@lru_cache(maxsize=2048)  # most lines of a board recur, in every chat
def _format(language: str, key: str, /, **values: str | float) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(text)


class Translator:
    """One language's messages. `at` follows each command that they print: `/play@some_bot`."""

    def __init__(self, language: str, at: str = "") -> None:
        self.language = language
        self._at = at

    def __call__(self, key: str, /, **values: str | float) -> Markup:
        """A message as HTML. Values stay text unless they are `Markup` already."""
        safe = {n: str(escape(v)) if isinstance(v, str) else v for n, v in values.items()}
        return Markup(self.plain(key, **safe))

    def plain(self, key: str, /, **values: str | float) -> str:
        """A message for where there is no markup: buttons, toasts and the terminal."""
        return _format(self.language, key, at=self._at, **values)

    def refusal(self, refused: Refused) -> str:
        return self.plain(f"refused-{refused.reason}", **refused.details)
