"""A lesson: its words are shown, taken away, and asked for by their meanings."""

from dataclasses import replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.learning import progress
from bot.features.learning.learner import LEARNER, REMINDER, take_up, today, ways_on, words_of
from bot.features.learning.recalling import Recalling
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.runs.alone import abandon, course_word
from bot.routing.context import UpdateContext
from bot.routing.launching import launch
from bot.views.courses import course_heading, lesson_name
from bot.views.view import Keyboard, View
from game.courses import Lesson
from game.engine import DEFAULT_ATTEMPTS
from game.spacing import known_already
from storage.games.runs import Run, RunDetails
from storage.lists.practice import PracticeCard


class LessonRun(Recalling):
    name, title, prefix = "lesson", "mode-lesson", "n"
    tip = "tip-learn"
    score_message, missed_message = "lesson-summary", "lesson-not-yet"

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, Keyboard]:
        t, language = ctx.t, run.details.language
        more = [progress.progress_button(t, language), *REMINDER.offer(ctx, t)]
        return await progress.in_a_line(ctx, language), [*await ways_on(ctx, language), more]


LESSON = LessonRun()


def lesson_heading(t: Translator, language: str, lesson: Lesson) -> Markup:
    return course_heading(t, language, lesson_name(t, lesson), lesson.level)


async def under_way(ctx: UpdateContext, language: str, lesson: Lesson | None = None) -> Run | None:
    """Find the run of this lesson, or of any in the language, that has been begun."""
    for run in await LESSON.begun_by(ctx, ctx.person.id):
        is_meant = lesson is None or run.details.options == _address(lesson)
        if run.details.language == language and is_meant:
            return run
    return None


async def start(ctx: UpdateContext, language: str, lesson: Lesson) -> None:
    run = await under_way(ctx, language, lesson) or await _new_run(ctx, language, lesson)
    await ctx.reply("learn", View(lesson_heading(ctx.t, language, lesson)), editing=ctx.message_id)
    await launch(ctx, LESSON, [run.token])


async def _new_run(ctx: UpdateContext, language: str, lesson: Lesson) -> Run:
    if not (words := [course_word(term, language) for term in words_of(ctx, lesson, language)]):
        raise NotPossible("lesson-gone")
    while other := await under_way(ctx, language):  # its answers are kept, on their cards
        await abandon(ctx, other)
    take_up(ctx, language, None if language in LEARNER.of(ctx).levels else lesson.level)
    LEARNER.store(ctx, replace(LEARNER.of(ctx), lesson_on=today(ctx), sitting_on=""))
    rules = RunDetails(
        words=words,
        language=language,
        attempts=DEFAULT_ATTEMPTS,
        strict=False,
        options=_address(lesson),
    )
    return await LESSON.begin_run(ctx, ctx.person, rules)


async def skip(ctx: UpdateContext, language: str, lesson: Lesson) -> None:
    """Count the words that have not been met as known."""
    met = await ctx.tx.practice.concepts_met(ctx.chat.id, language)
    memory, due_at = known_already(ctx.now)
    card = PracticeCard(player_id=ctx.chat.id, language=language, due_at=due_at, memory=memory)
    for concept in {term.concept.id for term in words_of(ctx, lesson, language)} - met.keys():
        await ctx.tx.practice.put(replace(card, concept=concept, is_known=True))


def _address(lesson: Lesson) -> list[str]:
    return [lesson.topic, str(lesson.number)]
