"""The screens of /learn."""

from bot.features.learning import learner, lessons, progress
from bot.play.paused_games import paused_games_here
from bot.routing.context import UpdateContext
from bot.views import courses
from bot.views.courses import LEARN_BUTTON, course_heading
from bot.views.meanings import language_name, term_row
from bot.views.view import Button, View, button, lines, paragraphs, share_button
from game import languages
from game.core import LEVELS
from game.courses import Lesson, lessons_by_topic


def which_language(ctx: UpdateContext) -> View:
    others = [code for code in languages() if code != ctx.language]
    rows = courses.language_rows(ctx.t, others, LEARN_BUTTON, "choose", ticked=learner.courses(ctx))
    return View(ctx.t("learn-which"), rows)


def which_level(ctx: UpdateContext, language: str) -> View:
    t = ctx.t
    rows = [
        [
            button(
                level + " · " + t.plain("level-names", name=level.lower()),
                LEARN_BUTTON,
                "level",
                language,
                level,
            )
        ]
        for level in LEVELS
    ]
    return View(lines([course_heading(t, language), t("learn-level")]), rows)


def which_topic(ctx: UpdateContext, language: str) -> View:
    t = ctx.t
    rows = [
        *courses.topic_rows(
            t, lambda label, topic: button(label, LEARN_BUTTON, "topic", language, topic)
        ),
        _back(ctx, "next", language),
    ]
    return View(lines([course_heading(t, language), t("learn-topic")]), rows)


async def which_lesson(ctx: UpdateContext, language: str, topic: str) -> View:
    t, met = ctx.t, await ctx.tx.practice.concepts_met(ctx.chat.id, language)
    done = [
        lesson
        for lesson in lessons_by_topic()[topic]
        if all(term.concept.id in met for term in learner.words_of(ctx, lesson, language))
    ]
    rows = courses.lesson_rows(
        t, topic, lambda label, n: button(label, LEARN_BUTTON, "lesson", language, topic, n), done
    )
    text = lines([course_heading(t, language, courses.topic_name(t, topic)), t("learn-lesson")])
    return View(text, [*rows, _back(ctx, "topics", language)])


async def next_thing(ctx: UpdateContext, language: str) -> View:
    due = await learner.count_due(ctx)
    if learner.does_practice_come_first(ctx, due) and not await lessons.under_way(ctx, language):
        heading = lines([course_heading(ctx.t, language), await progress.in_a_line(ctx, language)])
        keys = [*await learner.ways_on(ctx, language), _elsewhere(ctx, language)]
        return View(paragraphs(ctx.t("learn-due", count=due), heading), keys)
    return await new_words(ctx, language)


async def new_words(
    ctx: UpdateContext, language: str, topic: str | None = None, level: str | None = None
) -> View:
    if topic is None and (run := await lessons.under_way(ctx, language)):
        return lessons.unfinished(ctx, run, _elsewhere(ctx, language))
    if lesson := await learner.next_lesson(ctx, language, topic, level):
        return await lesson_card(ctx, language, lesson)
    if topic:
        return await which_lesson(ctx, language, topic)
    keys = [*await learner.ways_on(ctx, language), _elsewhere(ctx, language)]
    return View(lines([course_heading(ctx.t, language), ctx.t("learn-finished")]), keys)


async def lesson_card(ctx: UpdateContext, language: str, lesson: Lesson) -> View:
    """Show a lesson's words, unless they are being asked for."""
    if run := await lessons.under_way(ctx, language, lesson):
        return lessons.unfinished(ctx, run, _elsewhere(ctx, language))
    t, address = ctx.t, (language, lesson.topic, lesson.number)
    words, due = learner.words_of(ctx, lesson, language), await learner.count_due(ctx)
    met = await ctx.tx.practice.concepts_met(ctx.chat.id, language)
    is_new = any(term.concept.id not in met for term in words)
    title = f"{language_name(t, language)} · {courses.lesson_name(t, lesson)}"
    share = share_button(t.plain("button-share"), ctx.link(courses.lesson_payload(*address)), title)
    keys = [
        [button(t.plain("button-start-lesson"), LEARN_BUTTON, "start", *address, style="primary")],
        [*[button(t.plain("button-know-these"), LEARN_BUTTON, "skip", *address)] * is_new, share],
        *[[learner.practice_button(ctx, due)]] * bool(due),
        *[[progress.level_button(t, language)]] * (not met),
        _elsewhere(ctx, language),
    ]
    asked = await _concepts_in_play(ctx, language)
    rows = lines(term_row(t, term, is_hidden=term.concept.id in asked) for term in words)
    return View(
        paragraphs(lessons.lesson_heading(t, language, lesson), rows, t("lesson-how")), keys
    )


async def _concepts_in_play(ctx: UpdateContext, language: str) -> set[str]:
    games = filter(None, [await ctx.running(), *await paused_games_here(ctx)])
    return {each.details.concept for each in games if each.game.alphabet.language == language}


def _elsewhere(ctx: UpdateContext, language: str) -> list[Button]:
    topics = button(ctx.t.plain("button-topics"), LEARN_BUTTON, "topics", language)
    return [topics, progress.progress_button(ctx.t, language)]


def _back(ctx: UpdateContext, *data: str) -> list[Button]:
    return [button(ctx.t.plain("button-back"), LEARN_BUTTON, *data)]
