"""How many words of a course are known, by level and topic, in words or as a picture."""

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.learning.learner import REMINDER, count_due, streak
from bot.play.context import PlaceContext
from bot.views.card import Bar, card
from bot.views.courses import LEARN_BUTTON, course_heading, topic_name
from bot.views.view import Button, View, button, joined, lines, paragraphs
from game.core import LEVELS, concepts, glossary


class Standing(NamedTuple):
    known: int
    bars: list[Bar]  # the levels, and then the topics that have been begun


def progress_button(t: Translator, language: str) -> Button:
    return button(t.plain("button-progress"), LEARN_BUTTON, "progress", language)


def level_button(t: Translator, language: str) -> Button:
    return button(t.plain("button-level"), LEARN_BUTTON, "levels", language)


async def in_a_line(ctx: PlaceContext, language: str) -> Markup:
    met = await ctx.tx.practice.concepts_met(ctx.chat.id, language)
    taught = glossary(language).keys() & glossary(ctx.language).keys()
    return _headline(ctx, sum(is_known for id_, is_known in met.items() if id_ in taught))


async def in_words(ctx: PlaceContext, language: str) -> View:
    t, standing = ctx.t, await _standing(ctx, language)
    rows = [
        t("progress-row", name=bar.label, known=bar.length, total=bar.out_of)
        for bar in standing.bars
    ]
    heading = lines([course_heading(t, language), _headline(ctx, standing.known)])
    keys = [
        [button(t.plain("button-continue"), LEARN_BUTTON, "next", language, style="primary")],
        [
            button(t.plain("button-picture"), LEARN_BUTTON, "picture", language),
            *REMINDER.offer(ctx, t),
        ],
        [
            level_button(t, language),
            button(t.plain("button-languages"), LEARN_BUTTON, "languages"),
        ],
    ]
    return View(paragraphs(heading, lines(rows[: len(LEVELS)]), lines(rows[len(LEVELS) :])), keys)


async def as_a_picture(ctx: PlaceContext, language: str) -> View:
    standing = await _standing(ctx, language)
    figures = {
        "card-known": standing.known,
        "card-days": streak(ctx),
        "card-due": await count_due(ctx),
    }
    shown = {key: str(value) for key, value in figures.items()}
    return card(ctx.t, course_heading(ctx.t, language), shown, "card-by-level", standing.bars)


def _headline(ctx: PlaceContext, known: int) -> Markup:
    days = ctx.t("progress-days", days=streak(ctx)) if streak(ctx) else None
    return joined(" · ", [ctx.t("progress-known", count=known), days])


async def _standing(ctx: PlaceContext, language: str) -> Standing:
    met = await ctx.tx.practice.concepts_met(ctx.chat.id, language)
    taught = [concepts()[id_] for id_ in glossary(language) if id_ in glossary(ctx.language)]
    total = Counter(part for each in taught for part in (each.level, each.topic))
    known = Counter(
        part for each in taught if met.get(each.id) for part in (each.level, each.topic)
    )
    begun = dict.fromkeys(each.topic for each in taught if each.id in met)
    names = {level: level for level in LEVELS} | {each: topic_name(ctx.t, each) for each in begun}
    bars = [Bar(name, known[part], out_of=total[part]) for part, name in names.items()]
    return Standing(sum(known[level] for level in LEVELS), bars)
