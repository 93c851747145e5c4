import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

from bot.base.i18n import LOCALES, MESSAGES, Translator
from game import Reason, languages
from scripts.names import tables
from scripts.translations import stale_keys

SOURCES = [path for package in ("bot", "game") for path in Path(package).rglob("*.py")]
SOURCE = "".join(path.read_text("utf-8") for path in SOURCES)
PLURALS = {"zero", "one", "two", "few", "many", "other"}


@cache
def messages(language):
    """By key, each with the name of its file before it."""
    found = {}
    for file in (LOCALES / language).glob("*.ftl"):
        body = FluentParser().parse(file.read_text("utf-8")).body
        assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
        for entry in (entry for entry in body if isinstance(entry, ast.Message)):
            assert entry.id.name not in found
            entry.comment = None
            found[entry.id.name] = f"${file.stem}_ftl {FluentSerializer().serialize_entry(entry)}"
    return found


def ingredients(message):
    """Variables, tags, commands and named variants. A language need not vary by audience."""
    found = re.findall(r"\$\w+|</?\w+>|(?<![\w<])/[a-z]+", message)
    variants = re.findall(r"^ +\*?\[([a-z-]+)\]", message, re.M)
    return {*found, *variants} - {
        "$audience",
        *PLURALS,
        *["group", "solo"] * ("$where" not in message),
    }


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


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_no_translation_is_older_than_its_english(language):
    assert stale_keys(language) == [], f"see `python -m scripts.translations {language}`"


@pytest.mark.parametrize("language", languages())
def test_menus_and_options_read_as_fluent_would_give_them(language):
    keys = [key for key in messages("en") if re.match("command-|(category|difficulty)-names", key)]
    read = {key: MESSAGES.plain_variants(language, key) for key in keys}
    names = [(key, name) for key in keys for name in read[key] if name not in ("private", "group")]
    assert len(names) > 35
    for key, name in names:
        assert read[key][name] == Translator(language).plain(key, name=name, where=name)


def test_the_names_of_languages_and_places_are_up_to_date():
    for path, table in tables().items():
        assert path.read_text("utf-8") == table, "run `make names`"


def test_every_message_that_the_code_names_exists():
    named = set(
        re.findall(r"\b(?:t|plain|tell|notify|NotPossible|NotNow)\(\s*[\x22\x27]([a-z-]+)", SOURCE)
    )
    named |= set(re.findall(r'"((?:setting|about|command|mode|button|ending)-[a-z-]+)"', SOURCE))
    assert (named | set(Reason)) - messages("en").keys() == set()


def test_every_message_can_be_found_by_searching_the_code():
    assert [key for key in messages("en") if f'"{key}"' not in SOURCE] == []
    assert re.findall(r'\b(?:t|plain|tell|notify|NotPossible)\(\s*f".*', SOURCE) == []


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
