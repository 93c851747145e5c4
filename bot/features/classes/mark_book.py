"""A class's mark book, as a workbook. A long one is gathered in several transactions."""

from dataclasses import dataclass, field

from bot.base.i18n import Translator
from bot.base.spreadsheets import Cell, file_name
from bot.features.classes.roll import heading, names_of, teachers_of
from bot.features.classes.work import Mark, Work, find, title
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.timers import Timer
from bot.routing.context import UpdateContext
from bot.views.view import View, to_json
from game.core import glossary
from game.courses import meaning_as_clue
from storage.classes.rolls import Member, Role, SchoolClass

_ROWS_A_SLICE = 400


@dataclass
class Column:
    title: str
    due_day: str
    words: int
    is_due: bool  # so that it counts against those who have not finished
    marks: dict[int, Mark]  # of those whom it was for


@dataclass
class Book:
    class_id: int
    to_do: list[str]  # tokens
    columns: list[Column] = field(default_factory=list)
    words: list[list[str | int]] = field(default_factory=list)


async def send(ctx: UpdateContext, school_class: SchoolClass) -> None:
    if not (every := await ctx.tx.assignments.of_class(school_class.id)):
        raise NotPossible("homework-none")
    await ctx.notify("see-below")
    await _gather(ctx, Book(school_class.id, [each.token for each in every]))


async def _gather(ctx: PlaceContext, book: Book) -> None:
    school_class = await ctx.tx.classes.get(book.class_id)
    teacher = await ctx.tx.members.get(book.class_id, ctx.chat.id)
    if not (school_class and teacher and teacher.role == Role.TEACHER):
        return
    pupils = await ctx.tx.members.of_class(book.class_id, Role.PUPIL, Role.LEFT)
    rows_read = 0
    while book.to_do and rows_read < _ROWS_A_SLICE:
        if work := await find(ctx, book.to_do.pop(0)):
            await _add(ctx, book, work, pupils)
            rows_read += len(pupils) + len(work.present)
    if book.to_do:
        await GATHER.set(ctx, ctx.now, book, str(book.class_id))
        return
    t = ctx.t
    pupils = [each for each in pupils if each.role == Role.PUPIL or _has_begun(book, each)]
    sheets = {
        t.plain("book-marks"): _marks(t, book.columns, pupils),
        t.plain("book-words"): [t.plain("book-word-columns").split(", "), *book.words],
    }
    name = file_name(f"{school_class.name} - {t.plain('book-marks')}", ".xlsx")
    people = {*(each.player_id for each in pupils), *await teachers_of(ctx, book.class_id)}
    ctx.is_prompted = True
    await ctx.reply(
        f"book-{book.class_id}",
        View(heading(school_class), document=(name, to_json(sheets)), people=people),
    )


async def _add(ctx: PlaceContext, book: Book, work: Work, pupils: list[Member]) -> None:
    rules, name = work.run.details, title(ctx.t, work.run.details)
    runners = {each.player_id: each for each in await ctx.tx.runners.in_run(work.run.token)}
    marks = {p.player_id: work.mark_of(runners.get(p.player_id)) for p in pupils if work.is_for(p)}
    is_due = work.assignment.due_at <= ctx.now and work.is_playable
    book.columns.append(Column(name, work.assignment.due_day, len(work.present), is_due, marks))
    for number, failed, _, played in work.tallies(runners.values()):
        word = rules.words[number]
        term = glossary(rules.language).get(word.concept) if word.concept else None
        clue = meaning_as_clue(term, ctx.language) if term else word.clue
        book.words.append([word.word, clue, name, failed, played])


def _has_begun(book: Book, pupil: Member) -> bool:
    marks = (column.marks.get(pupil.player_id) for column in book.columns)
    return any(mark and mark.is_begun for mark in marks)


def _marks(t: Translator, columns: list[Column], pupils: list[Member]) -> list[list[Cell]]:
    name, due, words, *totals = t.plain("book-mark-labels").split(", ")
    rows: list[list[Cell]] = [
        [name, *(column.title for column in columns), *totals],
        [due, *(column.due_day for column in columns)],
        [words, *(column.words for column in columns)],
    ]
    leavers = {pupil.player_id for pupil in pupils if pupil.role == Role.LEFT}
    for id_, pupil in names_of(pupils).items():
        marks = [column.marks.get(id_) for column in columns]
        theirs = [
            m for m, c in zip(marks, columns, strict=True) if m and (m.is_finished or c.is_due)
        ]
        solved, total = sum(mark.solved for mark in theirs), sum(mark.total for mark in theirs)
        late = sum(mark.is_late for mark in theirs)
        share: Cell = round(100 * solved / total) if total else ""
        note = t.plain("mark-left") if id_ in leavers else ""
        rows.append([pupil, *(_cell(t, mark) for mark in marks), solved, total, share, late, note])
    return rows


def _cell(t: Translator, mark: Mark | None) -> Cell:
    if mark is None or not mark.is_begun:
        return "" if mark is None else "–"
    notes = {
        "mark-begun": not mark.is_finished,
        "mark-late": mark.is_late,
        "mark-second-try": mark.is_second_try,
    }
    said = t.comma.join(t.plain(key) for key, applies in notes.items() if applies)
    return (mark.solved, f"({said})") if said else mark.solved


GATHER = Timer("mark-book", Book, _gather)
