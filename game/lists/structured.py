"""Workbooks and JSON, as rows of cells."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain

from game.lists.result import Guess, Guesses, Row
from game.refusals import Reason, Refused

MAX_UNPACKED_MEGABYTES = 16

# A sheet is held as a whole rectangle, however few of its cells are filled.
_MOST_CELLS = 1_000_000
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!/)>')
_ODS_PART = re.compile(
    rb"<table:(table|table-row|table-cell|covered-table-cell)\b(?!-)([^<>]*)>|<(text:p)\b"
)
_ODS_REPEATS = re.compile(rb'-repeated="(\d+)"')
_MARKUP = re.compile(r"<(\?xml|!doctype|html|\w+>\s*<)|{\\rtf|---\s*\n\w+:", re.IGNORECASE)
_JSON = re.compile(r'\[\s*["\[{\]]|{\s*["}]')
_DEEPEST = 4


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def workbook_rows(content: bytes, guesses: Guesses) -> list[Row]:
    """Of the first sheet that holds anything. Raises `Refused`."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    _check_unpacked_size(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        filled = (sheet for sheet in map(book.get_sheet_by_name, shown) if sheet.height)
        if (sheet := next(filled, None)) is None:
            return []
        if next(filled, None):
            guesses[Guess.FIRST_SHEET] = {"name": sheet.name}
        cells = sheet.to_python(skip_empty_area=False)
    except CalamineError:
        raise Refused(Reason.LIST_NOT_TEXT) from None
    return [Row(n, list(map(_text, row))) for n, row in enumerate(cells, 1) if set(row) != {""}]


def structured_rows(text: str) -> list[Row] | None:
    """None for ordinary text. Raises `Refused` for a format that cannot be read."""
    text = text.strip()
    if _MARKUP.match(text):
        raise Refused(Reason.LIST_UNKNOWN_FORMAT)
    if not _JSON.match(text):
        return None
    try:
        try:
            value = json.loads(text)
        except json.JSONDecodeError:
            value = [json.loads(line) for line in text.splitlines() if line.strip()]
        return [Row(number, cells) for number, cells in enumerate(_json_rows(value), 1)]
    except (ValueError, RecursionError):
        raise Refused(Reason.LIST_UNKNOWN_FORMAT) from None


def _json_rows(value: object, depth: int = 0) -> Iterator[list[str]]:
    if depth > _DEEPEST or not isinstance(value, list | dict):
        raise ValueError
    if isinstance(value, dict):
        if lists := [each for each in value.values() if isinstance(each, list)]:
            yield from _json_rows(list(chain(*lists)), depth + 1)
        else:
            yield from ([word, _scalar(clue)] for word, clue in value.items())
    elif value and all(isinstance(each, dict) for each in value):
        names = list(dict.fromkeys(chain(*value)))[:20]
        yield [name.replace("_", " ") for name in names] + [""]
        yield from ([_text(each.get(name)) for name in names] for each in value)
    else:
        for item in value:
            yield list(map(_scalar, item if isinstance(item, list) else [item]))


def _scalar(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError
    return _text(value)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None or isinstance(value, list | dict) else str(value)


def _check_unpacked_size(content: bytes) -> None:
    """By unpacking it, since the sizes that a file declares may be false."""
    room = MAX_UNPACKED_MEGABYTES * 2**20
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist()):
                raise Refused(Reason.LIST_NOT_TEXT)
            for member in archive.infolist():
                with archive.open(member) as file:
                    part = file.read(room + 1)
                room -= len(part)
                if room < 0 or max(_xlsx_cells(part), _ods_cells(part)) > _MOST_CELLS:
                    raise Refused(Reason.LIST_UNPACKS_TOO_BIG, megabytes=MAX_UNPACKED_MEGABYTES)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError):
        raise Refused(Reason.LIST_NOT_TEXT) from None


def _xlsx_cells(part: bytes) -> int:
    width = height = 0
    for cell in _XLSX_CELL.finditer(part):
        column = sum((letter - 64) * 26**n for n, letter in enumerate(cell[1][:4][::-1]))
        width, height = max(width, column), max(height, int(cell[2][:9]))
    return width * height


def _ods_cells(part: bytes) -> int:
    width = height = row = column = 0
    for tag, attributes, text in (found.groups() for found in _ODS_PART.finditer(part)):
        repeats = int(count[1][:9]) if (count := _ODS_REPEATS.search(attributes or b"")) else 1
        if tag == b"table":
            row = 0
        elif tag == b"table-row":
            row, column = row + repeats, 0
        elif tag:
            column += repeats
        if text or b"office:value" in (attributes or b""):
            width, height = max(width, column), max(height, row)
    return width * height
