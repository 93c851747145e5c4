"""Tables in which what people typed stays text."""

import csv
import io
from collections.abc import Iterable

# A spreadsheet would take a cell that starts with one of these for a formula.
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def as_text(cell: str) -> str:
    return "'" + cell if cell.startswith(_FORMULA_STARTS) else cell


def to_csv(rows: Iterable[Iterable[str | int]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows([as_text(c) if isinstance(c, str) else c for c in r] for r in rows)
    return file.getvalue()
