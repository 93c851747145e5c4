"""Splitting text into rows of cells. What separates them is decided from the whole text."""

import csv
import io
import re
from collections import Counter

from game.lists.cells import ASIDE, LIST_MARKER, is_number, plain, without_terminal_codes
from game.lists.result import Guess, Guesses, Row
from game.secret import MAX_LENGTH

_DELIMITERS = ",;\t|"
# Whatever people put between a word and its clue, and that no word holds.
_SIGN = re.compile(
    r" (?:-{1,3}|[/\\]) |(?<=\S)- |(?<=[^\s,]) -(?=\w)|--+>?|-?[=:~→⇒↔➔➜—–>]+|[._…]{3,}"
    r"|(?<=\S) {3,}(?=\S)"
)
# Each of these separates only where most lines have it, and nothing better.
_WEAKER_SIGNS = (
    re.compile(r"/(?![aeo]s?$)"),
    re.compile(r"(?<=[^\W\d_]) (?=\ue000+ \S)"),  # brackets, as in "abate (v.) to lessen"
    re.compile(r"(?<=[a-z]) (?=[\u0400-\u04ff])|(?<=[\u0400-\u04ff]) (?=[a-z])", re.IGNORECASE),
)
_HYPHEN = re.compile("-")
_IN_BRACKETS = "\ue000"
_ODD_SPACES = str.maketrans("\xa0\u2009\u202f", "   ")
_FLASHCARDS_OWN_COLUMN = re.compile(r"^#\w+ column:(\d{1,2})$", re.MULTILINE)
_QUOTED_START = re.compile(r'^"(?:[^"]|"")*"')
_EXCEL_HINT = re.compile(r"sep=([,;\t|])", re.IGNORECASE)
# A code fence, a flashcard program's setting, or the rule under a Markdown table's header.
_NOT_CONTENT = re.compile(r"```|#[a-z ]{3,20}:\S|[|:+ ]*[-=]{3}[-=|:+ ]*$")
_NO_DELIMITER = "\x1f"
_LINES_WEIGHED = 2000


def split_rows(
    text: str, guesses: Guesses, *, is_table: bool, at_hyphens: bool
) -> tuple[list[Row], str]:
    """The rows, and their delimiter. `is_table` says that the file's name promises columns."""
    text = without_terminal_codes(text.replace("\ufeff", "").rstrip("\x1a"))
    text = text.translate(_ODD_SPACES)
    lines = io.StringIO(text, newline=None).readlines()
    not_ours = {int(n) - 1 for n in _FLASHCARDS_OWN_COLUMN.findall("".join(lines[:10]))}
    lines = ["\n" if _NOT_CONTENT.match(line) else line for line in lines]
    if pairs := _pairs_on_one_line([line for line in lines if line.strip()]):
        return pairs, ""
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0].strip('"\n '))):
        delimiter, lines[0] = hint[1], "\n"
    else:
        delimiter = _delimiter(lines, is_table)
    if delimiter == ";":  # which also ends an HTML entity
        lines = [line if '"' in line else plain(line) + "\n" for line in lines]
    rows = [row for row in _read(lines, delimiter) if any(map(str.strip, row.cells))]
    if not_ours:
        rows = [
            Row(n, [c for at, c in enumerate(row) if at not in not_ours] or [""]) for n, row in rows
        ]
    return split_pairs(rows, guesses, at_hyphens=at_hyphens), delimiter


def split_pairs(rows: list[Row], guesses: Guesses, *, at_hyphens: bool) -> list[Row]:
    """Rows of one cell that hold a word and its clue, or many words."""
    bare = [plain(row.cells[0]) for row in rows if not any(row.cells[1:])]
    sign = _SIGN
    if bare and len(bare) == len(rows) and not _most(bare, _SIGN, 0.5):
        if weaker := [each for each in _WEAKER_SIGNS if _most(bare, each, 0.5)]:
            sign = weaker[0]
        elif at_hyphens and len(bare) > 1 and _most(bare, _HYPHEN, 0.9):
            sign, guesses[Guess.HYPHEN] = _HYPHEN, {}
        elif _are_rows_of_words(bare):
            guesses[Guess.SPACES] = {}
            return [Row(row.line, [word]) for row in rows for word in row.cells[0].split()]
        elif 2 * sum(len(_without_numbers(_bare(line))) > 1 for line in bare) > len(bare):
            return [Row(row.line, _without_numbers(row.cells[0])[:1]) for row in rows]
    rows = [row if any(row.cells[1:]) else _split_at(sign, row) for row in rows]
    left = [row for row in rows if len(row.cells) == 1]
    are_slips = len(bare) == len(rows) >= 4 * len(left) and all(
        r.cells[0].count("-") == 1 for r in left
    )
    if left and are_slips and at_hyphens:  # the spaces around a few dashes were left out
        guesses[Guess.HYPHEN] = {}
        return [_split_at(_HYPHEN, row) if len(row.cells) == 1 else row for row in rows]
    return rows


def _pairs_on_one_line(lines: list[str]) -> list[Row]:
    """Such as "perro - dog; gato - cat"."""
    for between, inside in ((";", _SIGN), (",", _SIGN), (";", re.compile(","))):
        pieces = lines[0].strip().rstrip(between).split(between) if len(lines) == 1 else []
        if len(pieces) > 2 and all(len(inside.split(piece)) == 2 for piece in pieces):
            return [Row(1, inside.split(piece)) for piece in pieces]
    return []


def _delimiter(lines: list[str], is_table: bool) -> str:
    """No word holds one, so the first on a line is the file's, and not the clue's."""
    filled = [line for line in lines[:_LINES_WEIGHED] if line.strip()]
    firsts = Counter(filter(None, map(_first_separator, filled)))
    if not firsts:
        return _NO_DELIMITER
    ((delimiter, count),) = firsts.most_common(1)
    # A few commas in plain text are more likely punctuation in a phrase, which gets reported.
    is_punctuation = delimiter == "," and not is_table and count < len(filled) / 2
    return _NO_DELIMITER if is_punctuation else delimiter


def _first_separator(line: str) -> str | None:
    line = _bare(plain(_QUOTED_START.sub("word", line.lstrip()))).rstrip(_DELIMITERS)
    if "\t" in line:  # nobody types one in a word or a clue
        return "\t"
    at = min((line.index(each) for each in _DELIMITERS if each in line), default=len(line))
    if _SIGN.search(line[:at].strip()):
        return _NO_DELIMITER
    return line[at : at + 1] or None


def _bare(line: str) -> str:
    """Without its number or bullet, and with brackets blanked, so that places stay as they are."""
    return ASIDE.sub(
        lambda aside: aside[0].replace(aside[0].strip(), _IN_BRACKETS * len(aside[0].strip())),
        LIST_MARKER.sub("", line),
    )


def _most(lines: list[str], sign: re.Pattern[str], share: float) -> bool:
    return sum(bool(sign.search(_bare(line))) for line in lines) >= share * len(lines)


def _split_at(sign: re.Pattern[str], row: Row) -> Row:
    line = plain(row.cells[0])
    line = LIST_MARKER.sub("", line) or line
    found = sign.search(_bare(line))
    if not found or not line[found.end() :].strip():
        return row
    return Row(row.line, [line[: found.start()], line[found.end() :]])


def _are_rows_of_words(lines: list[str]) -> bool:
    """A line that is short enough to be a phrase is one."""
    too_long = [line for line in lines if len(line) > MAX_LENGTH and line[-1].isalpha()]
    return 2 * len(too_long) > len(lines)


def _without_numbers(line: str) -> list[str]:
    """For "1 apple" or "apple 350": the word, and then the number."""
    parts = line.split()
    if len(parts) > 1 and is_number(parts[0]):
        return [" ".join(parts[1:]), parts[0]]
    return [" ".join(parts[:-1]), parts[-1]] if parts[1:] and is_number(parts[-1]) else [line]


def _read(lines: list[str], delimiter: str) -> list[Row]:
    # Space after a closing quote is harmless, but strict reading would not have it.
    padded_quote = re.compile(rf'" +(?={re.escape(delimiter)}|$)')
    lines = [padded_quote.sub('"', line) for line in lines]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        # One stray quote must not swallow the lines after it.
        return [Row(number, _read_one(text, delimiter)) for number, text in enumerate(lines, 1)]
    return rows


def _read_one(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)
