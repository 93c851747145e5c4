"""How a class did on one piece of homework, for its teachers."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.classes.roll import (
    back_row,
    class_button,
    heading,
    names_of,
    page_of,
    teachers_of,
)
from bot.features.classes.work import Mark, Work, find
from bot.play.context import PlaceContext
from bot.play.runs.closing import WhichRun
from bot.play.timers import Timer
from bot.views.names import user_text
from bot.views.view import Button, View, joined, lines, paragraphs
from bot.views.word_lists import failed_words
from storage.classes.assignments import Assignment
from storage.classes.rolls import Role, SchoolClass
from storage.db.typed_json import to_json
from storage.games.runs import NOWHERE
from storage.lists.results import WordTally
from storage.messaging.timers import TimerKey
from storage.place import Place
from storage.transaction import Transaction

_MOST_FAILED = 10


@dataclass
class WhichClass:
    class_id: int


async def most_failed(ctx: PlaceContext, work: Work) -> list[WordTally]:
    pupils = {
        m.player_id for m in await ctx.tx.members.of_class(work.assignment.class_id, Role.PUPIL)
    }
    runners = await ctx.tx.runners.in_run(work.run.token)
    tallies = work.tallies(runner for runner in runners if runner.player_id in pupils)
    return [each for each in tallies if each.failed][:_MOST_FAILED]


async def screen(ctx: PlaceContext, school_class: SchoolClass, work: Work, start: str = "") -> View:
    t, token = ctx.t, work.run.token
    pupils = await ctx.tx.members.of_class(school_class.id, Role.PUPIL)
    names = names_of(filter(work.is_for, pupils))
    runners = {runner.player_id: runner for runner in await ctx.tx.runners.in_run(token)}
    marks = {id_: work.mark_of(runners.get(id_)) for id_ in names}
    order = sorted(names, key=lambda id_: (not marks[id_].is_finished, not marks[id_].is_begun))
    page, turns = page_of(len(order), start, "results", school_class.id, token)
    await ctx.tx.chats.preload(order[page])
    rows = [_row(t, names[id_], marks[id_], await ctx.can_reach(id_)) for id_ in order[page]]
    hardest = await most_failed(ctx, work)
    finished = sum(mark.is_finished for mark in marks.values())
    text = paragraphs(
        lines(
            [
                heading(school_class),
                work.describe(t),
                None if work.is_playable else t("homework-gone"),
            ]
        ),
        lines([t("homework-finished", count=finished, total=len(marks)), *rows]),
        failed_words(
            t, hardest, {w.number: work.spelling(w.number) for w in hardest}, _MOST_FAILED
        ),
    )
    keys = [turns, *await _actions(ctx, school_class, work, hardest)]
    return View(text, list(filter(None, keys)), people={*order[page], *work.people})


def _row(t: Translator, name: str, mark: Mark, can_reach: bool) -> Markup:
    begun = t("mark-begun") if mark.is_begun else t("mark-not-begun")
    parts = [
        ("✅ " if mark.is_finished else "✏️ " if mark.is_begun else "▫️ ") + user_text(name),
        f"{mark.solved}/{mark.total}" if mark.is_finished else begun,
        t("mark-late") if mark.is_late else None,
        t("mark-second-try") if mark.is_second_try else None,
        t("mark-practised") if mark.has_practised else None,
        None if can_reach else t("mark-not-reachable"),
    ]
    return joined(" · ", parts)


async def _actions(
    ctx: PlaceContext, school_class: SchoolClass, work: Work, hardest: Sequence[WordTally]
) -> list[list[Button]]:
    def key(label: str, action: str, *more: object) -> Button:
        return class_button(ctx.t.plain(label), action, school_class.id, *more)

    token, is_active = work.run.token, not school_class.is_archived
    tokens = [each.token for each in await ctx.tx.assignments.of_class(school_class.id)]
    at = tokens.index(token)
    neighbours = {"button-earlier": at - 1, "button-later": at + 1}
    return [
        [key("button-assign-again", "again", token)]
        * bool(hardest and is_active and work.is_playable),
        [
            key("button-move-day", "days", f"move.{token}"),
            key("button-withdraw-homework", "withdraw", token),
        ]
        * is_active,
        [
            key(label, "results", tokens[n])
            for label, n in neighbours.items()
            if 0 <= n < len(tokens)
        ],
        [*back_row(ctx, school_class.id), key("button-mark-book", "book")],
    ]


async def report_if_all_have_finished(ctx: PlaceContext, token: str) -> None:
    assignment = await ctx.tx.assignments.get(token)
    is_open = assignment and not assignment.is_reported
    if (
        is_open
        and not await ctx.tx.assignments.is_awaited(token)
        and await ctx.tx.runners.count(token)
    ):
        await REPORT.set(await ctx.at(NOWHERE), ctx.now, WhichRun(token), token)


async def stop_waiting_for(tx: Transaction, player_id: int) -> None:
    """Have a pupil's classes looked at again, once this transaction has made them go."""
    for each in await tx.classes.of_player(player_id, Role.PUPIL):
        key = TimerKey(LOOK_AGAIN.name, NOWHERE.key, str(each.id))
        await tx.timers.put(key, 0, to_json(WhichClass(each.id)))


async def _look_again(ctx: PlaceContext, which: WhichClass) -> None:
    for assignment in await ctx.tx.assignments.of_class(which.class_id):
        if not assignment.is_reported:
            await report_if_all_have_finished(ctx, assignment.token)


async def report_when_due(ctx: PlaceContext, assignment: Assignment) -> None:
    await ctx.tx.assignments.save(assignment)
    token = assignment.token
    await REPORT.set(await ctx.at(NOWHERE), assignment.due_at, WhichRun(token), token)


async def _report(ctx: PlaceContext, which: WhichRun) -> None:
    work = await find(ctx, which.token)
    school_class = work and await ctx.tx.classes.get(work.assignment.class_id)
    if not (work and school_class) or work.assignment.is_reported or work.assignment.is_withdrawn:
        return
    work.assignment.is_reported = True
    await ctx.tx.assignments.save(work.assignment)
    for teacher in () if school_class.is_archived else await teachers_of(ctx, school_class.id):
        if teacher not in ctx.services.banned:
            home = await ctx.notice_at(Place(teacher))
            await home.reply(f"results-{which.token}", await screen(home, school_class, work))


REPORT = Timer("homework-report", WhichRun, _report)
LOOK_AGAIN = Timer("homework-awaited", WhichClass, _look_again)
