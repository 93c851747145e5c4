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
_SIGN = re.compile(r" (?:-{1,3}|[/\\]) |(?<=\S)- |--+>?|-?[=:~→⇒↔➔➜—–>]+|(?<=\S) {3,}(?=\S)")
_SLASH, _HYPHEN = re.compile("/"), re.compile("-")
_QUOTED_START = re.compile(r'^"(?:[^"]|"")*"')
_EXCEL_HINT = re.compile(r"sep=([,;\t|])", re.IGNORECASE)
# A code fence, a flashcard program's setting, or the rule under a Markdown table's header.
_NOT_CONTENT = re.compile(r"```|#[a-z ]{3,20}:\S|[|:+ ]*[-=]{3}[-=|:+ ]*$")
_NO_DELIMITER = "\x1f"
_LINES_WEIGHED = 2000
_FEWEST_WORDS_IN_A_ROW = 5


def split_rows(
    text: str, guesses: Guesses, *, is_table: bool, at_hyphens: bool
) -> tuple[list[Row], str]:
    """The rows, and their delimiter. `is_table` says that the file's name promises columns."""
    text = without_terminal_codes(text.replace("\ufeff", "").rstrip("\x1a"))
    lines = io.StringIO(text, newline=None).readlines()
    lines = ["\n" if _NOT_CONTENT.match(line) else line for line in lines]
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0].strip('"\n '))):
        delimiter, lines[0] = hint[1], "\n"
    else:
        delimiter = _delimiter(lines, is_table)
    if delimiter == ";":  # which also ends an HTML entity
        lines = [line if '"' in line else plain(line) + "\n" for line in lines]
    rows = [row for row in _read(lines, delimiter) if any(map(str.strip, row.cells))]
    return split_pairs(rows, guesses, at_hyphens=at_hyphens), delimiter


def split_pairs(rows: list[Row], guesses: Guesses, *, at_hyphens: bool) -> list[Row]:
    """Rows of one cell that hold a word and its clue, or many words."""
    bare = [plain(row.cells[0]) for row in rows if not any(row.cells[1:])]
    sign = _SIGN
    if bare and len(bare) == len(rows) and not _most(bare, _SIGN, 0.5):
        if _most(bare, _SLASH, 0.5):
            sign = _SLASH
        elif at_hyphens and len(bare) > 1 and _most(bare, _HYPHEN, 0.9):
            sign, guesses[Guess.HYPHEN] = _HYPHEN, {}
        elif _are_rows_of_words(bare):
            guesses[Guess.SPACES] = {}
            return [Row(row.line, [word]) for row in rows for word in row.cells[0].split()]
        elif 2 * sum(len(_without_numbers(_bare(line))) > 1 for line in bare) > len(bare):
            return [Row(row.line, _without_numbers(row.cells[0])[:1]) for row in rows]
    return [row if any(row.cells[1:]) else _split_at(sign, row) for row in rows]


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
    return ASIDE.sub(lambda aside: "x" * len(aside[0]), LIST_MARKER.sub("", line))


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
    if len(lines) == 1:
        return len(lines[0].split()) >= _FEWEST_WORDS_IN_A_ROW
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
