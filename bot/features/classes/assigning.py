"""Setting homework: what, and by which day. Moving that day, and withdrawing it.

A button names what is assigned as `list.ID`, `again.TOKEN`, `move.TOKEN` or, for a course,
`LANGUAGE.TOPIC.LESSON`, where lesson 0 is the whole topic.
"""

from dataclasses import replace
from datetime import date, time, timedelta

from bot.features.classes import notices, results
from bot.features.classes.homework import HOMEWORK
from bot.features.classes.roll import back_row, check_active, class_button, heading
from bot.features.classes.work import AGAIN, Work, day_name, find, title
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name
from bot.play.not_possible import NotPossible
from bot.play.runs.words import MOST_IN_A_RUN, course_word, list_rules, list_words, own_rules
from bot.routing.context import DOUBLE_TAP_SECONDS, UpdateContext
from bot.views import courses
from bot.views.meanings import language_name
from bot.views.names import user_text
from bot.views.view import View, id_in, in_rows, lines, numbers, paragraphs
from bot.views.word_lists import CLASS_BUTTON
from game import languages
from game.core import LEVELS
from game.courses import course, lessons_by_topic
from game.periods import day_of
from game.schedule import moment
from storage.classes.assignments import Assignment
from storage.classes.rolls import Role, SchoolClass
from storage.games.runs import NOWHERE, RunDetails, RunWord

_MOST_ASSIGNMENTS = 100
_DAYS_A_PAGE, _MOST_DAYS = 15, 60
_DAYS_TO_DO_AGAIN = 7


async def which_class(ctx: UpdateContext, source: str) -> View:
    taught = await ctx.tx.classes.of_player(ctx.person.id, Role.TEACHER)
    if not (active := [each for each in taught if not each.is_archived]):
        raise NotPossible("class-gone")
    if len(active) == 1:
        return await which_day(ctx, active[0], source)
    keys = [class_button(each.name, "days", each.id, source) for each in active]
    return View(ctx.t("assign-which-class"), in_rows(keys, 2))


async def which_words(ctx: UpdateContext, school_class: SchoolClass) -> View:
    check_active(school_class)
    t, id_, mine = ctx.t, school_class.id, await ctx.tx.lists.of_player(ctx.person.id)
    rows = [[class_button(list_name(t, own), "days", id_, f"list.{own.id}")] for own in mine]
    sources = [each.source for each in await ctx.tx.assignments.of_class(id_)]
    language = next(
        (code for each in sources[::-1] if (code := each.partition(".")[0]) in languages()), None
    )
    if language is None:
        rows += courses.language_rows(t, languages(), CLASS_BUTTON, "topics", id_)
    else:
        name = language_name(t, language)
        ahead = {f"{language}.{each.topic}.{each.number}": each for each in course(LEVELS[0])}
        if source := next((each for each in ahead if each not in sources), None):
            rows.append(
                [
                    class_button(
                        f"{name}: {courses.lesson_name(t, ahead[source])}", "days", id_, source
                    )
                ]
            )
        rows.append(
            [
                class_button(f"{name}…", "topics", id_, language),
                class_button(t.plain("button-languages"), "languages", id_),
            ]
        )
    text = lines([heading(school_class), t("assign-what"), None if mine else t("lists-how")])
    return View(text, [*rows, back_row(ctx, id_)])


async def which_language(ctx: UpdateContext, school_class: SchoolClass) -> View:
    rows = courses.language_rows(ctx.t, languages(), CLASS_BUTTON, "topics", school_class.id)
    text = lines([heading(school_class), ctx.t("assign-what")])
    return View(text, [*rows, back_row(ctx, school_class.id, "assign")])


async def which_topic(ctx: UpdateContext, school_class: SchoolClass, language: str) -> View:
    if language not in languages():
        raise NotPossible("button-expired")
    t, id_ = ctx.t, school_class.id
    rows = courses.topic_rows(
        t, lambda label, topic: class_button(label, "days", id_, f"{language}.{topic}.0")
    )
    text = lines([heading(school_class), courses.course_heading(t, language), t("learn-topic")])
    return View(text, [*rows, back_row(ctx, id_, "assign")])


async def which_day(
    ctx: UpdateContext, school_class: SchoolClass, source: str, start: str = ""
) -> View:
    check_active(school_class)
    t, id_, today = ctx.t, school_class.id, day_of(ctx.now, ctx.zone)
    rules, size = await _rules(ctx, school_class, source)
    first = next((n for n in numbers([start]) if 0 <= n < _MOST_DAYS), 0)
    names = {0: t.plain("button-today"), 1: t.plain("button-tomorrow")}
    days = {n: today + timedelta(days=n) for n in range(first, first + _DAYS_A_PAGE)}
    keys = [
        class_button(names.get(n) or day_name(t, day), "due", id_, source, day)
        for n, day in days.items()
    ]
    later = class_button("›", "days", id_, source, (first + _DAYS_A_PAGE) % _MOST_DAYS)
    language, topic, number = [*source.split("."), "", ""][:3]
    lessons = (
        courses.lesson_rows(
            t, topic, lambda label, n: class_button(label, "days", id_, f"{language}.{topic}.{n}")
        )
        if number == "0"
        else []
    )
    about = [
        t("assign-words", name=user_text(title(t, rules)), count=len(rules.words)),
        t("assign-part", limit=MOST_IN_A_RUN, total=size) if size > MOST_IN_A_RUN else None,
        t("assign-rules", attempts=rules.attempts, clues=t("clue-choice-names", name=rules.clues)),
    ]
    if source.startswith("move."):
        about = [(await work_of(ctx, school_class, source.removeprefix("move."))).describe(t)]
    text = paragraphs(
        lines([heading(school_class), *about]),
        lines(
            [
                t("assign-day", zone=ctx.chat.time_zone),
                t("time-zone-is-utc") if ctx.chat.time_zone == "UTC" else None,
            ]
        ),
        t("assign-or-lesson") if lessons else None,
    )
    rows = [*in_rows(keys, 3), *lessons, [*back_row(ctx, id_), later]]
    return View(text, rows, people=list(filter(None, [rules.list_owner])))


async def assign(ctx: UpdateContext, school_class: SchoolClass, source: str, day: str) -> View:
    check_active(school_class)
    days = (day_of(ctx.now, ctx.zone) + timedelta(days=n) for n in range(_MOST_DAYS))
    if day not in map(str, days):
        raise NotPossible("assign-day-gone")
    kind, _, token = source.partition(".")
    if kind == "move":
        work, message = await work_of(ctx, school_class, token), "homework-moved"
    else:
        work, message = await _work_for(ctx, school_class, source, day), "homework-new"
    if work.assignment.due_day != day:
        work.run.player_id = ctx.person.id
        ctx.tx.runs.save(work.run)
        await _set_day(ctx, work.assignment, day)
        await notices.announce(ctx, work.run.token, message)
    pupils = await ctx.tx.members.of_class(school_class.id, Role.PUPIL)
    text = lines(
        [heading(school_class), work.describe(ctx.t), ctx.t("assign-done", count=len(pupils))]
    )
    see = class_button(ctx.t.plain("button-results"), "results", school_class.id, work.run.token)
    return View(text, [[*back_row(ctx, school_class.id), see]], people=work.people)


async def assign_again(ctx: UpdateContext, school_class: SchoolClass, token: str) -> View:
    """Assign the words that most pupils failed, once however often it is asked for."""
    source, day = (
        f"{AGAIN}.{token}",
        str(day_of(ctx.now, ctx.zone) + timedelta(days=_DAYS_TO_DO_AGAIN)),
    )
    for each in await ctx.tx.assignments.of_class(school_class.id):
        if each.source == source:
            return await results.screen(
                ctx, school_class, await work_of(ctx, school_class, each.token)
            )
    return await assign(ctx, school_class, source, day)


async def ask_to_withdraw(ctx: UpdateContext, school_class: SchoolClass, token: str) -> View:
    t, work = ctx.t, await work_of(ctx, school_class, token)
    text = lines([heading(school_class), work.describe(t), t("homework-withdraw-ask")])
    yes = class_button(
        t.plain("button-withdraw-homework"), "withdraw!", school_class.id, token, style="danger"
    )
    return View(text, [[yes], back_row(ctx, school_class.id, "results", token)], people=work.people)


async def withdraw(ctx: UpdateContext, school_class: SchoolClass, token: str) -> None:
    work = await work_of(ctx, school_class, token)
    await ctx.tx.assignments.save(replace(work.assignment, is_withdrawn=True))
    await results.REPORT.cancel(await ctx.at(NOWHERE), token)
    await notices.announce(ctx, token, "homework-withdrawn")
    await ctx.notify("homework-withdrawn")


async def zone_changed(ctx: PlaceContext) -> None:
    """Keep the due days of what a teacher has set, which now end at another moment."""
    for assignment in await ctx.tx.assignments.set_by(ctx.chat.id, ctx.now):
        if _end_of(ctx, assignment.due_day) > ctx.now:  # or what was on time would be late
            await _set_day(ctx, assignment, assignment.due_day)
            await notices.announce(ctx, assignment.token, "")


async def work_of(ctx: PlaceContext, school_class: SchoolClass, token: str) -> Work:
    work = await find(ctx, token)
    if work is None or work.assignment.class_id != school_class.id or work.assignment.is_withdrawn:
        raise NotPossible("homework-gone")
    return work


def _end_of(ctx: PlaceContext, day: str) -> float:
    return moment(date.fromisoformat(day) + timedelta(days=1), time(), ctx.zone)


async def _set_day(ctx: PlaceContext, assignment: Assignment, day: str) -> None:
    if assignment.due_at < ctx.now and await ctx.tx.assignments.is_awaited(assignment.token):
        assignment.is_reported = False  # those results were for the old day
    assignment.due_day, assignment.zone, assignment.due_at = (
        day,
        ctx.chat.time_zone,
        _end_of(ctx, day),
    )
    await results.report_when_due(ctx, assignment)


async def _work_for(ctx: UpdateContext, school_class: SchoolClass, source: str, day: str) -> Work:
    """Make the homework, with no day yet, unless a tap that came twice has made it already."""
    earlier = await ctx.tx.assignments.of_class(school_class.id)
    for same in (each for each in earlier if each.source == source):
        if same.due_day == day or ctx.now - same.set_at <= DOUBLE_TAP_SECONDS:
            return await work_of(ctx, school_class, same.token)
    if len(earlier) >= _MOST_ASSIGNMENTS:
        raise NotPossible("assign-limit", limit=_MOST_ASSIGNMENTS)
    rules, _ = await _rules(ctx, school_class, source)
    ctx.tx.runs.save(run := HOMEWORK.new_run(NOWHERE, ctx.person.id, rules))
    await ctx.tx.classes.save(replace(school_class, used_at=ctx.now))
    assignment = Assignment(
        token=run.token,
        class_id=school_class.id,
        source=source,
        due_day="",
        zone="",
        due_at=ctx.now,
        set_at=ctx.now,
    )
    return Work(assignment, run, frozenset(range(len(rules.words))))


async def _rules(
    ctx: UpdateContext, school_class: SchoolClass, source: str
) -> tuple[RunDetails, int]:
    """Return the words and rules to assign, and how many words they were taken from."""
    match source.split("."):
        case ["move", token]:
            return (await work_of(ctx, school_class, token)).run.details, 0
        case ["again", token]:
            work = await work_of(ctx, school_class, token)
            failed = await results.most_failed(ctx, work) if work.is_playable else []
            old = work.run.details
            words = [old.words[each.number] for each in failed]
            rules, size = replace(old, words=words, options=[*old.options, AGAIN], entered=0), 0
        case ["list", id_] if (
            own := await ctx.tx.lists.get(id_in(id_))
        ) and own.player_id == ctx.person.id:
            given = await _given(ctx, school_class, source, own.size)
            done = {word.origin.number for word in given if word.origin}
            fresh = [number for number in own.numbers if number not in done] or own.numbers
            rules, size = list_rules(ctx, own, await list_words(ctx, own, fresh)), own.size
        case [language, topic, number] if language in languages() and topic in lessons_by_topic():
            lessons = [
                each for each in lessons_by_topic()[topic] if number in ("0", str(each.number))
            ]
            terms = [
                t
                for each in lessons
                for t in each.terms(language, language, ctx.services.lexicon.blocked)
            ]
            met = {word.concept for word in await _given(ctx, school_class, source, len(terms))}
            some = [term for term in terms if term.concept.id not in met] or terms
            rules = own_rules(
                ctx, [course_word(term, language) for term in some[:MOST_IN_A_RUN]], language
            )
            rules.chosen_category, rules.options, size = (
                topic,
                [number] * (number != "0"),
                len(terms),
            )
        case _:
            raise NotPossible("list-gone")
    if not rules.words:
        raise NotPossible("list-empty")
    return rules, size


async def _given(
    ctx: UpdateContext, school_class: SchoolClass, source: str, size: int
) -> list[RunWord]:
    """Return what the class has had of something that is too long to assign at once."""
    earlier = await ctx.tx.assignments.of_class(school_class.id) if size > MOST_IN_A_RUN else []
    runs = [await ctx.tx.runs.get(each.token) for each in earlier if each.source == source]
    return [word for run in runs if run for word in run.details.words]
