"""What the bot remembers of a learner, and what it therefore offers them next."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from bot.features.learning.cards import A_SITTING, soonest_cards
from bot.play.chat_settings import ChatState
from bot.play.context import PlaceContext
from bot.routing.context import UpdateContext
from bot.routing.reminders import Reminder
from bot.views.courses import LEARN_BUTTON, PRACTICE_BUTTON
from bot.views.view import Button, View, button
from game import languages
from game.core import LEVELS, Term
from game.courses import Lesson, course
from game.periods import day_of

# With more due than a quarter of an hour can clear, even one lesson a day would add to it for ever.
_A_DAYS_WORK = 5 * A_SITTING


@dataclass
class Learner:
    levels: dict[str, str] = field(default_factory=dict)  # where each course began, the latest last
    streak: int = 0
    # These are dates in the learner's own zone.
    answered_on: str = ""
    lesson_on: str = ""
    sitting_on: str = ""  # of the last whole sitting of practice, unless a lesson has followed


LEARNER = ChatState("learner", Learner)


def today(ctx: PlaceContext) -> str:
    return str(day_of(ctx.acted_at, ctx.zone))


def courses(ctx: PlaceContext) -> list[str]:
    """List the languages being learnt, the latest last, but not the one that the bot speaks."""
    return [code for code in LEARNER.of(ctx).levels if code in languages() and code != ctx.language]


def take_up(ctx: PlaceContext, language: str, level: str | None = None) -> None:
    learner = LEARNER.of(ctx)
    earlier = learner.levels.pop(language, LEVELS[0])
    learner.levels[language] = level or earlier
    ctx.keep_language()
    LEARNER.store(ctx, learner)


def streak(ctx: PlaceContext) -> int:
    learner, yesterday = LEARNER.of(ctx), date.fromisoformat(today(ctx)) - timedelta(days=1)
    return learner.streak if learner.answered_on >= str(yesterday) else 0


def note_answer(ctx: PlaceContext) -> None:
    REMINDER.note_answer(ctx)
    if (learner := LEARNER.of(ctx)).answered_on < today(ctx):
        learner.streak, learner.answered_on = streak(ctx) + 1, today(ctx)
        LEARNER.store(ctx, learner)


def words_of(ctx: PlaceContext, lesson: Lesson, language: str) -> list[Term]:
    return lesson.terms(language, ctx.language, ctx.services.lexicon.blocked)


async def next_lesson(
    ctx: PlaceContext, language: str, topic: str | None = None, level: str | None = None
) -> Lesson | None:
    """Find the first lesson with a word that the learner has not met."""
    met = await ctx.tx.practice.concepts_met(ctx.chat.id, language)
    for lesson in course(level or LEARNER.of(ctx).levels.get(language, LEVELS[0])):
        may_be_new = topic in (None, lesson.topic) and any(c.id not in met for c in lesson.concepts)
        if may_be_new and any(t.concept.id not in met for t in words_of(ctx, lesson, language)):
            return lesson
    return None


async def count_due(ctx: PlaceContext) -> int:
    due = sum(card.due_at <= ctx.now for card in await soonest_cards(ctx))
    return due if due < A_SITTING else await ctx.tx.practice.count_due(ctx.chat.id, ctx.now)


def does_practice_come_first(ctx: PlaceContext, due: int) -> bool:
    """Put one sitting before a lesson, and a pile that is left after it before a second lesson."""
    learner = LEARNER.of(ctx)
    is_piling_up = due > (A_SITTING if learner.lesson_on == today(ctx) else _A_DAYS_WORK)
    return bool(due) and (learner.sitting_on != today(ctx) or is_piling_up)


def practice_button(ctx: PlaceContext, due: int) -> Button:
    return button(ctx.t.plain("button-practise", count=min(due, A_SITTING)), PRACTICE_BUTTON)


async def ways_on(ctx: PlaceContext, language: str) -> list[list[Button]]:
    """Offer practice and new words, the better first."""
    due = await count_due(ctx)
    new = [button(ctx.t.plain("button-new-words"), LEARN_BUTTON, "new", language)]
    ways = [new] if await next_lesson(ctx, language) else []
    if due:
        ways.insert(0 if does_practice_come_first(ctx, due) else 1, [practice_button(ctx, due)])
    return ways


class LearningReminder(Reminder):
    name, button_name, rank = "learning-reminder", "remind-learn", 106
    texts = "setting-learning-reminder", "about-learning-reminder"

    def is_offered(self, ctx: UpdateContext) -> bool:
        return super().is_offered(ctx) and bool(LEARNER.of(ctx).levels)

    async def nudge(self, ctx: PlaceContext, today: str) -> View | None:
        if LEARNER.of(ctx).answered_on >= today or not courses(ctx):
            return None
        if due := await count_due(ctx):
            return View("🔔 " + ctx.t("learn-due", count=due), [[practice_button(ctx, due)]])
        ways = await ways_on(ctx, courses(ctx)[-1])
        return View(ctx.t("learn-reminder"), ways) if ways else None


REMINDER = LearningReminder()
