"""Tables in which what people typed stays text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import zip_longest

# Where a spreadsheet would see a formula begin, whichever separator it splits the line at.
_FORMULA = re.compile(
    r"""(?: ^ | [;|\t\r\n] ) [ "]* (?=[-=+@＝＋－＠])  |  ^(?=[\t\r])  |  [ ,:] (?==\S)""",
    re.VERBOSE,
)


def as_text(cell: str) -> str:
    return _FORMULA.sub(r"\g<0>'", cell)


def to_csv(rows: Iterable[Iterable[str | int]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows([as_text(c) if isinstance(c, str) else c for c in r] for r in rows)
    return file.getvalue()


#: A pair is a number, and words that are shown after it.
Cell = str | int | tuple[int, str]
Sheets = Mapping[str, Sequence[Sequence[Cell]]]
_WIDEST_COLUMN = 40


def file_name(title: str, suffix: str = ".csv") -> str:
    return (re.sub(r"[^\w -]", "", title).strip() or "list") + suffix


def file_content(name: str, described: str) -> bytes:
    """Make a file from what the outbox holds: its text, or a workbook's sheets as JSON."""
    if name.endswith(".xlsx"):
        return _workbook(json.loads(described))
    return described.encode("utf-8-sig")  # the mark tells a spreadsheet that it is UTF-8


def _workbook(sheets: Sheets) -> bytes:
    from xlsxwriter import Workbook  # most runs never write one

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        with_words = cache(lambda words: book.add_format({"num_format": f'0" {words}"'}))
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(at, column, cell)
                    elif cell and isinstance(cell, str):
                        sheet.write_string(at, column, cell, None if at else bold)
                    elif cell:
                        sheet.write_number(at, column, cell[0], with_words(cell[1]))
            for column, cells in enumerate(zip_longest(*rows, fillvalue="")):
                widest = max(len(str(cell)) for cell in cells)
                sheet.set_column(column, column, min(widest + 2, _WIDEST_COLUMN))
            sheet.freeze_panes(1, 1)
    return file.getvalue()
