import re
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser, FluentSerializer, ast

from bot.base.i18n import LOCALES, Translator
from game import Outcome, Reason, languages
from scripts.names import tables

SOURCE = "".join(path.read_text("utf-8") for path in Path("bot").rglob("*.py"))


def messages(language):
    body = FluentParser().parse((LOCALES / f"{language}.ftl").read_text("utf-8")).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in body if isinstance(entry, ast.Message)]
    assert len(found) == len({entry.id.name for entry in found})
    return {entry.id.name: FluentSerializer().serialize_entry(entry) for entry in found}


def ingredients(message):
    """Variables, tags and commands. A language may choose not to vary by audience."""
    return set(re.findall(r"\$\w+|</?\w+>|(?<![\w<])/[a-z]+", message)) - {"$audience"}


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_message_with_the_same_ingredients(language):
    english, translated = messages("en"), messages(language)
    assert translated.keys() == english.keys()
    for key, message in translated.items():
        assert ingredients(message) == ingredients(english[key]), key
        referred_to = "".join(translated[each] for each in re.findall(r"{ ([a-z-]+) }", message))
        values = dict.fromkeys(re.findall(r"\$(\w+)", message + referred_to), 2)
        values.pop("at", None)
        assert Translator(language).plain(key, **values)


@pytest.mark.parametrize("language", languages())
def test_a_message_of_only_text_reads_as_fluent_would_give_it(language):
    bundle = FluentBundle([language])
    bundle.add_resource(FluentResource((LOCALES / f"{language}.ftl").read_text("utf-8")))
    only_text = [key for key, message in messages(language).items() if "{" not in message]
    assert len(only_text) > 100
    for key in only_text:
        expected, _ = bundle.format_pattern(bundle.get_message(key).value)
        assert Translator(language).plain(key) == expected


def test_the_names_of_languages_and_places_are_up_to_date():
    for path, table in tables().items():
        assert path.read_text("utf-8") == table, "run `make names`"


def test_every_message_that_the_code_names_exists():
    named = set(re.findall(r'\b(?:t|plain|tell|notify|NotPossible)\(\s*"([a-z-]+)"', SOURCE))
    named |= {f"refused-{reason}" for reason in Reason} | {f"ending-{each}" for each in Outcome}
    assert named - messages("en").keys() == set()


def test_a_missing_variable_is_an_error():
    with pytest.raises(Exception, match="count"):
        Translator("en").plain("board-letters")


@pytest.mark.parametrize(
    ("language", "points", "text"),
    [
        ("en", 1, "+1 point"),
        ("en", 2, "+2 points"),
        ("es", 1, "+1 punto"),
        ("es", 21, "+21 puntos"),
        ("fr", 0, "+0 point"),
        ("de", 2, "+2 Punkte"),
        ("it", 1, "+1 punto"),
        ("pt", 2, "+2 pontos"),
        ("ru", 21, "+21 очко"),
        ("ru", 3, "+3 очка"),
        ("ru", 12, "+12 очков"),
    ],
)
def test_plurals(language, points, text):
    assert "+" + Translator(language).plain("points", points=points) == text
