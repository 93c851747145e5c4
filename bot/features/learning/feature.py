"""The commands, buttons and links of courses and practice."""

from bot.features.learning import lessons, progress, screens
from bot.features.learning.learner import REMINDER, courses, take_up
from bot.features.learning.practice import PRACTICE, practise
from bot.features.learning.recalling import PASS_BUTTON, game_finished, pass_word
from bot.play.chat_settings import Where
from bot.play.fair_play import quoted
from bot.play.not_possible import NotPossible
from bot.play.options import UnknownOption
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Link, Tap
from bot.views.courses import LEARN_BUTTON, LESSON_LINK, PRACTICE_BUTTON
from bot.views.names import user_text
from bot.views.view import View, numbers, paragraphs
from game import languages
from game.core import LEVELS
from game.courses import Lesson, find_lesson, lessons_by_topic

# These are also tapped on a summary or a reminder, which should stay.
_OPEN_A_NEW_MESSAGE = ("new", "progress")


async def learn(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("private-only")
    try:
        asked = ctx.services.vocabulary.parse(ctx.args)
    except UnknownOption as unknown:
        raise _no_course(ctx, "learn-unknown", unknown.option) from None
    for kind, value in asked.chosen.items():
        if value not in (*languages(), *LEVELS, *lessons_by_topic()):
            typed = ctx.services.vocabulary.as_typed(ctx.t, kind, value)
            raise _no_course(ctx, "learn-unknown", typed)
    if not (language := asked.language or next(reversed(courses(ctx)), None)):
        view = screens.which_language(ctx)
    elif ctx.args:
        take_up(ctx, _checked(ctx, language), None if asked.category else asked.difficulty)
        view = await screens.new_words(ctx, language, asked.category, asked.difficulty)
    else:
        view = await screens.next_thing(ctx, language)
    await lessons.show(ctx, view)


async def open_link(ctx: UpdateContext) -> None:
    _, language, topic, number = ctx.args[0].split("_")
    asked = ["topic", _lesson(topic, number).topic] if number == "0" else ["lesson", topic, number]
    view = await _screen(ctx, asked[0], _checked(ctx, language), asked[1:])
    await lessons.show(ctx, view)


async def tap(ctx: UpdateContext) -> None:
    if not (ctx.place.is_private and ctx.args):
        raise NotPossible("button-expired")
    action, *address = ctx.args
    if not address:
        await lessons.show(ctx, screens.which_language(ctx), in_place=True)
    elif action == "start" and len(address) == 3:
        await lessons.start(ctx, _checked(ctx, address[0]), _lesson(*address[1:]))
    else:
        view = await _screen(ctx, action, _checked(ctx, address[0]), address[1:])
        if action == "picture":
            await ctx.reply_to_button(view)
        else:
            await lessons.show(ctx, view, in_place=action not in _OPEN_A_NEW_MESSAGE)


async def _screen(ctx: UpdateContext, action: str, language: str, rest: list[str]) -> View:
    match [action, *rest]:
        case ["choose" | "next"] if action == "next" or language in courses(ctx):
            take_up(ctx, language)
            return await screens.next_thing(ctx, language)
        case ["choose" | "levels"]:
            return screens.which_level(ctx, language)
        case ["level", level] if level in LEVELS:
            take_up(ctx, language, level)
        case ["skip", topic, number]:
            take_up(ctx, language)
            await lessons.skip(ctx, language, _lesson(topic, number))
            await ctx.notify("lesson-skipped")
        case ["topics"]:
            return screens.which_topic(ctx, language)
        case ["topic", topic] if topic in lessons_by_topic():
            return await screens.which_lesson(ctx, language, topic)
        case ["lesson", topic, number]:
            return await screens.lesson_card(ctx, language, _lesson(topic, number))
        case ["progress"]:
            return await progress.in_words(ctx, language)
        case ["picture"]:
            return await progress.as_a_picture(ctx, language)
    return await screens.new_words(ctx, language)


def _checked(ctx: UpdateContext, language: str) -> str:
    if language == ctx.language:
        raise _no_course(ctx, "learn-own-language", language)
    if language not in languages():
        raise _no_course(ctx, "learn-unknown", language)
    return language


def _no_course(ctx: UpdateContext, key: str, option: str) -> NotPossible:
    choice, why = screens.which_language(ctx), ctx.t(key, option=user_text(quoted(ctx, option)))
    return NotPossible(key, View(paragraphs(why, choice.text), choice.keyboard))


def _lesson(topic: str, number: str) -> Lesson:
    if (lesson := find_lesson(topic, next(iter(numbers([number])), 1))) is None:
        raise NotPossible("lesson-gone")
    return lesson


FEATURE = Feature(
    modes=[lessons.LESSON, PRACTICE],
    menu=[
        MenuEntry("learn", "command-learn", 35, Where.PRIVATE, in_menu=Where.PRIVATE),
        MenuEntry("practice", "command-practice", 75, Where.PRIVATE),
    ],
    settings=[REMINDER],
    timers=[REMINDER.timer],
    routes=[
        Command("learn", learn),
        Tap(LEARN_BUTTON, tap),
        Link(LESSON_LINK + "_[a-z]{2,3}_[a-z]{1,20}_[0-9]{1,3}", open_link),
        Command("practice", practise),
        Tap(PRACTICE_BUTTON, practise),
        Tap(PASS_BUTTON, pass_word, names_game=True),
        REMINDER.route,
    ],
    game_finished=game_finished,
    zone_changed=REMINDER.wait_for_next,
    player_erased=lambda tx, player_id: tx.practice.erase_some(player_id),
)
