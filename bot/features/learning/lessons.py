"""A lesson: its words are shown, taken away, and asked for by their meanings."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.learning import progress
from bot.features.learning.learner import LEARNER, REMINDER, take_up, today, ways_on, words_of
from bot.features.learning.recalling import Recalling
from bot.play.boards import retire_copy
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.runs.mode import continue_button
from bot.play.runs.words import course_word
from bot.routing.context import UpdateContext
from bot.routing.launching import launch
from bot.views.courses import course_heading, lesson_name
from bot.views.view import Button, Keyboard, View, lines
from game.courses import Lesson
from game.engine import DEFAULT_ATTEMPTS
from game.spacing import known_already
from storage.games.runs import Run, RunDetails
from storage.lists.practice import PracticeCard
from storage.messaging.outbox import Kind

_MOST_UNFINISHED = 5


class LessonRun(Recalling):
    name, title, prefix = "lesson", "mode-lesson", "n"
    tip = "tip-learn"
    offers_retry = False  # practice does that, once they are no longer on the screen
    score_message, missed_message = "lesson-summary", "lesson-not-yet"

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, Keyboard]:
        t, language = ctx.t, run.details.language
        more = [progress.progress_button(t, language), *REMINDER.offer(ctx, t)]
        return await progress.in_a_line(ctx, language), [*await ways_on(ctx, language), more]


LESSON = LessonRun()


def lesson_heading(t: Translator, language: str, lesson: Lesson) -> Markup:
    return course_heading(t, language, lesson_name(t, lesson), lesson.level)


async def show(ctx: UpdateContext, view: View, *, in_place: bool = False) -> None:
    """Keep /learn to one message, so that no older copy of a lesson's words stays in the chat."""
    slot = await ctx.tx.outbox.slot(ctx.place, "learn", Kind.CARD)
    if not in_place:
        slot.repost_revision = slot.revision + 1
    elif slot.message_id != ctx.message_id:
        if slot.message_id:
            await retire_copy(ctx, slot.message_id)
        slot.message_id = ctx.message_id
    ctx.owe(slot, view)


def unfinished(ctx: UpdateContext, run: Run, *more: Sequence[Button]) -> View:
    text = lines([course_heading(ctx.t, run.details.language), ctx.t("lesson-unfinished")])
    return View(text, [[continue_button(ctx.t, run)], *more])


async def under_way(ctx: UpdateContext, language: str, lesson: Lesson | None = None) -> Run | None:
    """Find the run of this lesson, or the latest in the language, that has been begun."""
    begun = await LESSON.begun_by(ctx, ctx.person.id)
    meant = (run for run in begun if lesson is None or run.details.options == _address(lesson))
    in_language = (run for run in meant if run.details.language == language)
    return max(in_language, key=lambda run: run.details.closes_at or 0, default=None)


async def start(ctx: UpdateContext, language: str, lesson: Lesson) -> None:
    run = await under_way(ctx, language, lesson) or await _new_run(ctx, language, lesson)
    await show(ctx, View(lesson_heading(ctx.t, language, lesson)), in_place=True)
    await launch(ctx, LESSON, [run.token])


async def _new_run(ctx: UpdateContext, language: str, lesson: Lesson) -> Run:
    if not (words := [course_word(term, language) for term in words_of(ctx, lesson, language)]):
        raise NotPossible("lesson-gone")
    if len(begun := await LESSON.begun_by(ctx, ctx.person.id)) >= _MOST_UNFINISHED:
        view = unfinished(ctx, begun[0])
        why = ctx.t("lesson-limit", limit=_MOST_UNFINISHED)
        raise NotPossible("lesson-limit", replace(view, text=why))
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
