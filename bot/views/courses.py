"""The buttons that choose a language, a topic and a lesson, for a learner or a teacher."""

from collections.abc import Callable, Container, Sequence
from textwrap import shorten

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.meanings import language_name
from bot.views.view import Button, button, in_rows, joined, tagged
from game.core import glossary
from game.courses import Lesson, lessons_by_topic
from game.text import unaccented

LEARN_BUTTON = "learn"
PRACTICE_BUTTON = "practice"
LESSON_LINK = "topic"  # not "learn": a list's link is "l" and any 16 characters
_SAMPLE_COLUMNS = 30


def topic_name(t: Translator, topic: str) -> str:
    return t.plain("category-names", name=topic)


def lesson_name(t: Translator, lesson: Lesson) -> str:
    return f"{topic_name(t, lesson.topic)} {lesson.number}"


def lesson_payload(language: str, topic: str, number: int) -> str:
    """Make the link to a lesson or, with number 0, to its whole topic."""
    return f"{LESSON_LINK}_{language}_{topic}_{number}"


def course_heading(t: Translator, language: str, *parts: str) -> Markup:
    return joined(" · ", [tagged("b", language_name(t, language)), *parts])


def language_rows(
    t: Translator, codes: Sequence[str], *data: object, ticked: Container[str] = ()
) -> list[list[Button]]:
    names = sorted(((language_name(t, c), c) for c in codes), key=lambda each: unaccented(each[0]))
    return in_rows([button("✓ " * (code in ticked) + name, *data, code) for name, code in names], 3)


def topic_rows(t: Translator, key_for: Callable[[str, str], Button]) -> list[list[Button]]:
    """`key_for` takes a label and its topic."""
    topics = sorted(lessons_by_topic(), key=lambda topic: unaccented(topic_name(t, topic)))
    return in_rows([key_for(topic_name(t, topic), topic) for topic in topics], 3)


def lesson_rows(
    t: Translator, topic: str, key_for: Callable[[str, int], Button], ticked: Container[Lesson] = ()
) -> list[list[Button]]:
    """Label each lesson with its first meanings. `key_for` takes a label and its number."""
    rows, own = [], glossary(t.language)
    for lesson in lessons_by_topic()[topic]:
        sample = t.comma.join(own[each.id].written for each in lesson.concepts if each.id in own)
        sample = shorten(sample, _SAMPLE_COLUMNS, placeholder="…")
        label = "✓ " * (lesson in ticked) + f"{lesson.number} · {lesson.level} · {sample}"
        rows.append([key_for(label, lesson.number)])
    return rows
