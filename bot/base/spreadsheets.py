"""Tables in which what people typed stays text."""

import csv
import io
import re
from collections.abc import Iterable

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
