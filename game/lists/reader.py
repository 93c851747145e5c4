"""Reading a word list that somebody supplies: a word a line, with a clue in a second column."""

import re
from dataclasses import dataclass, field

from game.alphabets import headings
from game.lists.encoding import decode
from game.lists.rows import Row, split_rows
from game.refusals import Reason, Refused
from game.secret import parse_clue, parse_secret
from game.text import unaccented
from game.words import Entry

MAX_UPLOAD_MEGABYTES = 1
MAX_UPLOAD_ENTRIES = 20_000
MAX_UPLOAD_NOTES = 200

_ROWS_ABOVE_A_HEADER = 6
_MOST_CELLS_AN_ENTRY = 8
_CELL_OR_LINE = re.compile(r"[^\s,;|][^\r\n\t,;|]*")
_LIST_MARKER = re.compile(r"^(\d+[.)]\s*|[-–*•]\s+)")


@dataclass(frozen=True, slots=True)
class Note:
    """Why a line was skipped or, with `kept`, why only its clue was."""

    line: int
    why: Refused
    kept: bool = False


@dataclass(slots=True)
class WordList:
    entries: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    notes_left_out: int = 0


def upload_too_big() -> Refused:
    return Refused(Reason.LIST_TOO_BIG, megabytes=MAX_UPLOAD_MEGABYTES)


def check_upload_size(size: int) -> None:
    if size > MAX_UPLOAD_MEGABYTES * 2**20:
        raise upload_too_big()


def read_upload(content: bytes, name: str = "") -> WordList:
    """Like `read_word_list`, within the limits that a stranger's file is held to."""
    check_upload_size(len(content))
    words = read_word_list(content, name, MAX_UPLOAD_ENTRIES)
    kept = words.notes[:MAX_UPLOAD_NOTES]
    return WordList(words.entries, kept, len(words.notes) - len(kept))


def read_word_list(content: bytes, name: str = "", limit: int | None = None) -> WordList:
    """Raises `Refused` if the file as a whole cannot be taken."""
    text = decode(content)
    # Before the real work, which would take seconds and a hundred times the file's size.
    if limit and sum(1 for _ in _CELL_OR_LINE.finditer(text)) > _MOST_CELLS_AN_ENTRY * limit:
        raise Refused(Reason.LIST_TOO_LONG, limit=limit)
    rows = split_rows(text, is_table=name.lower().endswith((".csv", ".tsv")))
    heading_rows, word_column, clue_column = _layout(rows)
    if limit and len(rows) - heading_rows > limit:
        raise Refused(Reason.LIST_TOO_LONG, limit=limit)
    result = WordList()
    result.notes += (Note(row.line, Refused(Reason.LINE_IS_HEADING)) for row in rows[:heading_rows])
    first_seen: dict[str, int] = {}
    for row in rows[heading_rows:]:
        try:
            word, _ = parse_secret(_LIST_MARKER.sub("", _cell(row, word_column)))
            if word in first_seen:
                raise Refused(Reason.LINE_IS_DUPLICATE, line=str(first_seen[word]))
        except Refused as refused:
            result.notes.append(Note(row.line, refused.with_traceback(None)))
            continue
        first_seen[word] = row.line
        try:
            clue = parse_clue(_cell(row, clue_column), word)
        except Refused as refused:
            clue = ""
            result.notes.append(Note(row.line, refused.with_traceback(None), kept=True))
        result.entries.append(Entry(word, clue))
    return result


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _layout(rows: list[Row]) -> tuple[int, int, int]:
    """How many rows are title and header, and which columns hold the words and the clues."""
    for index, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
        word, clue = _column_named("word", row), _column_named("clue", row)
        is_wide = sum(map(bool, row.cells)) > 1
        # Further down a list, "word" and "answer" are more likely words than column names.
        below_titles = all(sum(map(bool, above.cells)) == 1 for above in rows[:index])
        if is_wide and word is not None and clue is not None:
            return index + 1, word, clue
        if is_wide and below_titles and clue:
            return index + 1, clue - 1, clue
        if (
            word is not None
            and row is not rows[-1]
            and _names_column(row, word, rows[:index], is_wide)
        ):
            return index + 1, word, word + 1
    titles = int(len(rows) > 1 and _is_title(rows[0], rows[1:]))
    # Spreadsheets often start with an empty or a numbered column.
    first = 0
    body = rows[titles:]
    while body and all(len(r.cells) > first + 1 and _is_index(r.cells[first]) for r in body):
        first += 1
    return titles, first, first + 1


def _column_named(kind: str, row: Row) -> int | None:
    names = [unaccented(cell).rstrip(":") for cell in row.cells]
    return next((column for column, name in enumerate(names) if name in headings(kind)), None)


def _names_column(row: Row, column: int, above: list[Row], is_wide: bool) -> bool:
    """Whether a cell such as "Word" is a header, when no cell such as "Clue" says so."""
    beside = _cell(row, column + 1)
    return (not is_wide or " " not in beside) and all(_is_title(each, []) for each in above)


def _is_index(cell: str) -> bool:
    return not cell or cell.rstrip(".").isdigit()


def _is_title(row: Row, below: list[Row]) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 1:
        return False
    text = filled[0]
    if headings("title").intersection(unaccented(text).split()) or re.search(r"[:\d]", text):
        return not _LIST_MARKER.match(text) and " " in text
    # Otherwise it must stand out twice: by its capital, and by a gap or the lack of a clue.
    firsts = [next(filter(None, each.cells)) for each in below]
    only_capital = text[0].isupper() and all(first[0].islower() for first in firsts)
    only_bare = all(sum(map(bool, each.cells)) > 1 for each in below)
    return bool(below) and only_capital and (only_bare or below[0].line > row.line + 1)
