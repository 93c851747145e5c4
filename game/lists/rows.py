"""Splitting a word list into rows of cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

_FIRST_DELIMITER = re.compile(r'\s*(?:"[^"]*")?[^,;\t|]*([,;\t|])')
_EXCEL_HINT = re.compile(r"sep=([,;\t|])", re.IGNORECASE)
_NO_DELIMITER = "\x1f"


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_rows(text: str, *, is_table: bool) -> list[Row]:
    """The rows that hold something. `is_table` says that the file's name promises columns."""
    lines = io.StringIO(text.replace("\ufeff", "").rstrip("\x1a"), newline=None).readlines()
    lines = ["\n" if line.startswith("```") else line for line in lines]  # pasted from a chat
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0].strip('"\n '))):
        delimiter, lines[0] = hint[1], "\n"
    else:
        delimiter = _delimiter(lines, is_table)
    rows = [Row(line, [cell.strip() for cell in cells]) for line, cells in _read(lines, delimiter)]
    rows = [row for row in rows if any(row.cells)]
    if len(rows) == 1 and len(rows[0].cells) > 2 and not is_table:
        return [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]  # "cat, dog, owl"
    return _rejoin_overflow(rows, delimiter)


def _delimiter(lines: list[str], is_table: bool) -> str:
    """No word holds a delimiter, so the first one on a line is the file's, not the clue's."""
    filled = [line.strip() for line in lines if line.strip()]
    firsts = Counter(found[1] for line in filled if (found := _FIRST_DELIMITER.match(line)))
    if not firsts:
        return _NO_DELIMITER
    ((delimiter, count),) = firsts.most_common(1)
    # A few commas in plain text are more likely punctuation in a phrase, which gets reported.
    is_punctuation = delimiter == "," and not is_table and count < len(filled) / 2
    return _NO_DELIMITER if is_punctuation else delimiter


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


def _rejoin_overflow(rows: list[Row], delimiter: str) -> list[Row]:
    """In a list of two columns, more cells mean an unquoted delimiter inside the clue."""
    widths = [len(row.cells) for row in rows if len(row.cells) > 1]
    if delimiter == "\t" or min(widths, default=0) != 2:
        return rows
    joiner = f"{delimiter} "
    return [Row(line, [cells[0], joiner.join(filter(None, cells[1:]))]) for line, cells in rows]
