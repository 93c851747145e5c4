"""A file's sheets, each with the tables that it may be."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from game.lists.outlines import json_rows, labelled_tables, markdown_tables
from game.lists.result import DECLARED_HEADER, Guess, Row, Sheet, Table, WordList
from game.lists.text import DELIMITERS, delimited, text_tables
from game.refusals import Reason, Refused
from game.words import Difficulty

if TYPE_CHECKING:
    from game.lists.workbooks import Grid

_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1252", "cp1254", "cp1257", "cp1258", "mac-roman", "cp850"),
]
# A short list in one of these, or one in capitals, looks like another. Its sender's script helps.
_ENCODINGS_BY_SCRIPT = {
    "CYRILLIC": ["cp1251", "cp866", "iso8859-5"],
    "GREEK": ["cp1253"],
    "HEBREW": ["cp1255"],
    "ARABIC": ["cp1256"],
    "THAI": ["cp874"],
    "HANGUL": ["cp949"],
    "HIRAGANA": ["cp932"],
}
_MOST_CELLS_AN_ENTRY = 8
_CELL_OR_LINE = re.compile(r"[^\s,;|][^\r\n\t,;|]*")
_COLOUR_CODE = r"\x1b\[[0-9;]*m"
_ODD_CHARACTERS = str.maketrans("\xa0\u2009\u202f", "   ", "\ufeff\x1a\0")
_MARKUP = re.compile(r"\s*(<(\?xml|!doctype|html|\w+>\s*<\w+>\s*<)|{\\rtf)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*["\[{\]]|{\s*["}])')
_MARKDOWN = re.compile(r"^(?:#+ |\s+[-*+] |[|: ]*--+[: ]*\|)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n\w+ ?[:=].*?\n\1\n", re.DOTALL)
# Anki's headers, Excel's hint, a code fence, a comment, or an address.
_NOT_CONTENT = re.compile(r'\s*(#[a-z ]{3,20}:|"?sep=.|```|<!--|//|<?https?://\S+\s*$|www\.\S+$)')
# What comes along with a list that is copied from a word processor or a chat.
_WORDS_BULLET = re.compile(r"^\s*(?:[\uf000-\uf0ff➢►✓]\s*|[o§Ø•·-]\t)")
_TABBED_MARKER = re.compile(r"^\s*(\d+|[a-z])[.)]\t(?!.*\t)")
_BETWEEN_HTML_CELLS = re.compile(r"</t[dh]>\s*<t[dh]\b[^<>]*>")
_CHAT_PREFIX = re.compile(r"^\[[\d/.:, APM]+\] [^:]+: ")
_BARE_NUMBER = re.compile(r"^(\d{1,5}) (?=[^\W\d])")
_SETTING = re.compile(r'^(?:#([a-z ]+):|"?(sep)=)([^"\n]+)', re.MULTILINE | re.IGNORECASE)


def sheets_in(
    content: bytes | str, name: str, limit: int | None, result: WordList, scripts: Collection[str]
) -> list[Sheet]:
    """Raises `Refused` if the file as a whole cannot be taken. `scripts` are its sender's."""
    if isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from game.lists.workbooks import grids_in

        return [_sheet_of_grid(grid, limit) for grid in grids_in(content)]
    text = content if isinstance(content, str) else _decode(content, result, scripts)
    text = re.sub("\r\n?", "\n", re.sub(_COLOUR_CODE, "", text.translate(_ODD_CHARACTERS)))
    # Before the real work, which would take seconds and a hundred times the file's size.
    if limit and sum(1 for _ in _CELL_OR_LINE.finditer(text)) > _MOST_CELLS_AN_ENTRY * limit:
        raise Refused(Reason.LIST_TOO_LONG, limit=limit)
    if _MARKUP.match(text):
        raise Refused(Reason.LIST_UNKNOWN_FORMAT)
    if not _JSON.match(text):
        return [_sheet_of_text(text, is_csv=name.lower().endswith(".csv"))]
    try:
        rows = json_rows(text)
    except (ValueError, RecursionError):
        raise Refused(Reason.LIST_UNKNOWN_FORMAT) from None
    return [Sheet(tables=[Table("json", rows)], lines={row.line for row in rows[1:]})]


def _decode(content: bytes, result: WordList, scripts: Collection[str]) -> str:
    import chardet  # its models take 35 MB, which a paste does not need

    content = re.sub(_COLOUR_CODE.encode(), b"", content)  # which would look binary
    likely = [each for each in _ENCODINGS_BY_SCRIPT if each in scripts] or _ENCODINGS_BY_SCRIPT
    encodings = [*_ENCODINGS, *(name for each in likely for name in _ENCODINGS_BY_SCRIPT[each])]
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=encodings)
    if (encoding := found["encoding"]) is None:
        raise Refused(Reason.LIST_NOT_TEXT)
    if not encoding.lower().startswith(("utf", "ascii")):
        result.guesses[Guess.ENCODING] = {"name": encoding}
    return content.decode(encoding, "replace")


def _sheet_of_text(text: str, *, is_csv: bool = False) -> Sheet:
    text = _BETWEEN_HTML_CELLS.sub("\t", text)
    lines = [
        _TABBED_MARKER.sub(r"\1. ", _WORDS_BULLET.sub("• ", _CHAT_PREFIX.sub("", line)))
        for line in text.split("\n")
    ]
    numbers = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line))]
    if len(numbers) > 1 and all(after in (before + 1, 1) for before, after in pairwise(numbers)):
        lines = [_BARE_NUMBER.sub(r"\1. ", line) for line in lines]
    sheet = Sheet()
    front_matter = found[0].count("\n") if (found := _FRONT_MATTER.match(text)) else 0
    settings = {(k or sep).lower(): v for k, sep, v in _SETTING.findall("\n".join(lines[:12]))}
    for number, line in enumerate(lines, 1):
        if not any(map(str.isalnum, line)):
            lines[number - 1] = line * ('"' in line)
        elif number <= front_matter or _NOT_CONTENT.match(line):
            sheet.skipped[number], lines[number - 1] = Refused(Reason.LINE_IS_NO_ENTRY), ""
        elif re.match("#+ [^\t;|]*$", line) or re.fullmatch("#[^\t;,|]+", line):
            sheet.skipped[number], lines[number - 1] = Refused(Reason.LINE_IS_HEADING), ""
            sheet.title = sheet.title or line
        else:
            sheet.lines.add(number)
    if named := settings.get("separator") or settings.get("sep"):
        delimiter = (DELIMITERS | {"space": " ", "colon": ":"}).get(named.lower(), named[0])
        tables = [delimited("declared", lines, delimiter)]
    else:
        tables = list(text_tables(lines, is_csv=is_csv))
        tables += labelled_tables([Row(n, [], lines[n - 1]) for n in sorted(sheet.lines)])
        if _MARKDOWN.search(text):
            tables += markdown_tables("\n" * front_matter + text.split("\n", front_matter)[-1])
    # Nobody types a tab inside a word or a clue.
    tabbed = sum("\t" in line.strip() for line in lines) / max(1, len(sheet.lines))
    tables = [t._replace(odds=t.odds - 0.5 * tabbed * (t.delimiter != "\t")) for t in tables]
    sheet.tables = [each for table in tables for each in _folded(_as_declared(table, settings))]
    return sheet


def _as_declared(table: Table, settings: dict[str, str]) -> Table:
    """Add the header of Anki or of `words list`, and blank Anki's own decks, tags and ids."""
    if not (table.delimiter and table.rows):
        return table
    if "columns" in settings:
        table.rows.insert(0, Row(DECLARED_HEADER, settings["columns"].split(table.delimiter)))
    elif all(len(row.cells) == 4 and row.cells[1] in list(Difficulty) for row in table.rows):
        table.rows.insert(0, Row(DECLARED_HEADER, ["word", "difficulty", "category", "clue"]))
    its_own = {value for key, value in settings.items() if key.endswith(" column")}
    for row in table.rows if its_own else ():
        row.cells[:] = ["" if str(n) in its_own else cell for n, cell in enumerate(row.cells, 1)]
    return table


def _folded(table: Table) -> Iterator[Table]:
    """Add the table that has its blocks of columns one below the other, if it has any."""
    yield table
    for row in table.rows[:5]:
        step = next((n for n in (2, 3) if len(row.cells) > n and _repeats(row.cells, n)), 0)
        if step and (step == 2 or not any("".join(each.cells[2:3]) for each in table.rows)):
            starts = range(0, len(row.cells), step)
            rows = [r._replace(cells=r.cells[n : n + 2]) for r in table.rows for n in starts]
            yield Table(f"{table.split}-2", [r for r in rows if any(r.cells)], table.odds + 0.35)
            return


def _repeats(cells: list[str], step: int) -> bool:
    is_parted = step == 3 and not cells[2] and len(cells) > 4 and all(cells[3:5])
    return all(cells[:2]) and (is_parted or cells[:2] == cells[step : step + 2])


def _sheet_of_grid(grid: "Grid", limit: int | None) -> Sheet:
    if limit and len(grid.cells) > _MOST_CELLS_AN_ENTRY * limit:
        grid.fault = Refused(Reason.LIST_TOO_LONG, limit=limit)
    if grid.fault:
        return Sheet(grid.name, fault=grid.fault)
    by_row: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), text in sorted(grid.cells.items()):
        if column not in grid.hidden_columns and text.strip():
            by_row[row][column] = text
    hidden = {n: Refused(Reason.LINE_IS_HIDDEN) for n in grid.hidden_rows if by_row.pop(n, None)}
    if len({column for cells in by_row.values() for column in cells}) == 1:
        # Each cell may be "apple - manzana", or a line of CSV that was never split.
        cells = ("".join(by_row.get(n, {}).values()) for n in range(1, max(by_row) + 1))
        sheet = _sheet_of_text("\n".join(cell.replace("\n", " ") for cell in cells))
    else:
        rows = [Row(n, [r.get(c, "") for c in range(1, max(r) + 1)]) for n, r in by_row.items()]
        sheet = Sheet(tables=list(_folded(Table("cells", rows, 0.1, "\t"))), lines=set(by_row))
    sheet.name, sheet.skipped = grid.name, sheet.skipped | hidden
    return sheet
