"""Every pair of languages is a course: the core vocabulary in lessons, each of one topic."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from game.alphabets import headings
from game.core import LEVELS, Concept, Term, concepts, glossary, senses
from game.engine import Game
from game.secret import gives_away
from game.text import loosely, unaccented

_FIRST_TOPICS = ("animals", "phrases", "food", "numbers", "family", "colors", "actions")
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_USUAL_SIZE = 8
_SMALLEST = 6  # so that five are left where a language lacks one


class Lesson(NamedTuple):
    topic: str
    number: int  # within its topic, from 1
    level: str
    concepts: tuple[Concept, ...]

    def terms(self, language: str, reader: str, blocked: Container[str] = ()) -> list[Term]:
        """Return its words in `language`, where the reader's language has their meanings."""
        found = (glossary(language).get(c.id) for c in self.concepts if c.id in glossary(reader))
        return [term for term in found if term and term.word not in blocked]


@cache
def lessons_by_topic() -> dict[str, list[Lesson]]:
    topics = [*_FIRST_TOPICS, *(each.topic for each in concepts().values())]
    by_topic: dict[str, list[Concept]] = {topic: [] for topic in topics}
    for concept in sorted(concepts().values(), key=lambda each: each.level):
        by_topic[concept.topic].append(concept)
    return {
        topic: [
            Lesson(topic, number, median_low(each.level for each in some), tuple(some))
            for number, some in enumerate(_in_lessons(every), 1)
        ]
        for topic, every in by_topic.items()
    }


def _in_lessons(easiest_first: Sequence[Concept]) -> Iterator[Sequence[Concept]]:
    """Split a topic by level, and then evenly. A level with too few words joins its neighbour."""
    groups: list[list[Concept]] = []
    for _, same_level in groupby(easiest_first, lambda each: each.level):
        groups.append(list(same_level))
        if len(groups) > 1 and min(map(len, groups[-2:])) < _SMALLEST:
            groups[-2:] = [groups[-2] + groups[-1]]
    for group in groups:
        count = max(1, round(len(group) / _USUAL_SIZE))
        for n in range(count):
            yield group[n * len(group) // count : (n + 1) * len(group) // count]


@cache
def course(first_level: str) -> list[Lesson]:
    """Order the lessons level by level, with the topics in turn. Earlier levels come last."""
    turns = [
        ((level < first_level, level, turn), lesson)
        for lessons in lessons_by_topic().values()
        for level in LEVELS
        for turn, lesson in enumerate(each for each in lessons if each.level == level)
    ]
    return [lesson for _, lesson in sorted(turns, key=lambda pair: pair[0])]


def find_lesson(topic: str, number: int) -> Lesson | None:
    """Find a lesson by an old link too, whose topic may have fewer lessons now."""
    lessons = lessons_by_topic().get(topic)
    return lessons[max(1, min(number, len(lessons))) - 1] if lessons else None


def meaning_as_clue(term: Term, reader: str) -> str:
    """Give a word's meaning, or describe it where the reader's own word would spell it out."""
    own = glossary(reader).get(term.concept.id)
    ways = [own.written, own.clue] if own else []
    return next((each for each in ways if not gives_away(each, term.word)), term.clue)


def senses_in_a_list(word: str, language: str) -> Sequence[Term]:
    """Find a word as lists have it, which may be with its article."""
    return senses(word, language) or senses(split_article(word)[1], language)


def translation(word: str, language: str, reader: str) -> str:
    """Give all that a word can mean as its clue, or "" if the table lacks it."""
    meanings = (meaning_as_clue(term, reader) for term in senses_in_a_list(word, language))
    return ", ".join(dict.fromkeys(meanings))


def synonyms(term: Term, language: str, reader: str) -> list[str]:
    """Return the other words that the reader's word for this one can be translated by."""
    own, known = glossary(reader).get(term.concept.id), glossary(language)
    alike = (known.get(each.concept.id) for each in (senses(own.word, reader) if own else ()))
    return [each.word for each in alike if each and each.word != term.word]


def split_article(text: str) -> tuple[str, str]:
    """Return the article that normalized text begins with, if any, and the rest."""
    first, *rest = re.split("[ ']", text, maxsplit=1)
    is_article = rest and (first == "l" or unaccented(first) in headings("article"))
    return (first, rest[0]) if is_article else ("", text)


def as_an_answer(typed: str, game: Game) -> tuple[str, str]:
    """Take the article off a guess that is too long for the board with it."""
    article, rest = split_article(game.alphabet.normalize(typed))
    if article and len(loosely(typed)) > game.letter_count <= len(loosely(rest)):
        return article, rest
    return "", typed


def is_but_for_accents(typed: str, word: str) -> bool:
    return loosely(typed) in (loosely(word), loosely(word.translate(_UMLAUTS_SPELT_OUT)))


def is_wrong_article(article: str, term: Term, language: str) -> bool:
    """Judge only the articles that the language's table has, which are the definite ones."""
    written = {each.article for each in glossary(language).values()} if article else set()
    others = {split_article(f"{each} ")[0] for each in written}
    return article in others - {split_article(f"{term.article} ")[0]}
