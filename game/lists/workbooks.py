"""A workbook's visible sheets, as they look on the screen."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.refusals import Reason, Refused

MAX_UNPACKED_MEGABYTES = 16

# Calamine holds a sheet as a whole rectangle, however few of its cells are filled.
_MOST_CELLS = 1_000_000
_LAST_DATE = 2_958_465  # the end of the year 9999
_BUILT_IN_FORMATS = {"2": "0.00", "9": "0%", "10": "0.00%", "12": "?/?", "13": "??/??"}
_BUILT_IN_FORMATS |= dict.fromkeys(map(str, (*range(14, 23), 45, 46, 47)), "yyyy-mm-dd")
_DATE_PARTS = {"yyyy": "%Y", "yy": "%y", "mmmm": "%B", "mmm": "%b", "mm": "%m", "dd": "%d"}
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


@dataclass
class Grid:
    """Rows and columns count from 1."""

    name: str
    cells: dict[tuple[int, int], str] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    fault: Refused | None = None


def grids_in(content: bytes) -> Iterator[Grid]:
    """Read .xlsx, .xls or .ods. Raises `Refused`."""
    try:
        grids: dict[str, Grid] = {}
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if "content.xml" in archive.namelist():
                    yield from _ods_grids(_unpack(archive, "content.xml"))
                    return
                grids = _xlsx_looks(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                grid = grids.get(sheet.name, Grid(sheet.name))
                yield grid if grid.fault else _filled(grid, book)
    except (CalamineError, ParseError, zipfile.BadZipFile, zlib.error, OSError, EOFError) as error:
        raise Refused(Reason.LIST_NOT_TEXT) from error
    except (ValueError, LookupError, RuntimeError, OverflowError) as error:
        raise Refused(Reason.LIST_NOT_TEXT) from error


def _too_big() -> Refused:
    return Refused(Reason.LIST_UNPACKS_TOO_BIG, megabytes=MAX_UNPACKED_MEGABYTES)


def _unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    """Measure by unpacking, since the sizes that a file declares may be false."""
    with archive.open(name) as file:
        part = file.read(MAX_UNPACKED_MEGABYTES * 2**20 + 1)
    if len(part) > MAX_UNPACKED_MEGABYTES * 2**20:
        raise _too_big()
    return part


def _filled(grid: Grid, book: CalamineWorkbook) -> Grid:
    sheet = book.get_sheet_by_name(grid.name)
    for row, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        for column, value in enumerate(values, 1):
            if value != "":
                grid.cells[row, column] = _shown(value, grid.formats.get((row, column), ""))
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in range(top + 2, min(bottom, sheet.total_height) + 2):
            grid.cells[row, left + 1] = grid.cells.get((top + 1, left + 1), "")
    return grid


def _shown(value: object, pattern: str) -> str:
    if isinstance(value, date) and "h" not in pattern:
        parts = {part: value.strftime(code) for part, code in _DATE_PARTS.items()}
        parts |= {"m": str(value.month), "d": str(value.day)}
        return re.sub("y+|m+|d+", lambda part: parts.get(part[0], ""), pattern) or str(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    decimals = len(zeros[1]) if (zeros := re.search(r"\.(0+)", pattern)) else 0
    if "?/" in pattern:
        return str(Fraction(value).limit_denominator(10 ** len(pattern.partition("/")[2]) - 1))
    if "%" in pattern or decimals:
        return f"{value:.{decimals}{'%' if '%' in pattern else 'f'}}"
    return f"{value:.10g}"


def _xlsx_looks(archive: zipfile.ZipFile) -> dict[str, Grid]:
    """Find what calamine does not tell: each sheet's size, formats, and what it hides."""
    names = archive.namelist()
    parts = {n: _unpack(archive, n) for n in names if re.match(r"xl/(_rels/)?[^/]+$", n)}
    links = {
        e.get("Id"): e.attrib["Target"] for e in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    styles = fromstring(parts.get("xl/styles.xml", b"<none/>"))
    codes = _BUILT_IN_FORMATS | {
        each.attrib["numFmtId"]: re.sub(r'\[.*?\]|;.*|[\\]|".*?"', "", each.attrib["formatCode"])
        for each in styles.iterfind("{*}numFmts/*")
    }
    formats = [codes.get(each.get("numFmtId", ""), "") for each in styles.iterfind("{*}cellXfs/*")]
    grids = {}
    for sheet in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/*"):
        grid = grids[sheet.attrib["name"]] = Grid(sheet.attrib["name"])
        link = links[next(value for key, value in sheet.items() if key.endswith("}id"))]
        try:
            _look_at(grid, _unpack(archive, f"xl/{link.removeprefix('/xl/')}"), formats)
        except Refused as fault:
            grid.fault = fault
    return grids


def _look_at(grid: Grid, part: bytes, formats: list[str]) -> None:
    width = 0
    for _, element in iterparse(io.BytesIO(part)):
        tag, name = element.tag.rpartition("}")[2], element.get("r", "")
        if tag == "c" and len(element) and (at := re.fullmatch(r"([A-Z]{1,3})(\d+)", name)):
            column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(at[1][::-1]))
            if (width := max(width, column)) * int(at[2]) > _MOST_CELLS:
                raise _too_big()
            if element.get("t", "n") == "n" and formats:
                pattern = grid.formats[int(at[2]), column] = formats[
                    int(element.get("s", 0))
                ].lower()
                value = float(element.findtext("{*}v") or 0)
                if re.search("[ymdh]", pattern) and abs(value) > _LAST_DATE:
                    raise Refused(Reason.LIST_BAD_DATE, cell=name)
        elif element.get("hidden") in ("1", "true"):
            grid.hidden_rows.add(int(name or 0))
            first, last = (min(int(element.get(end, 0)), 1000) for end in ("min", "max"))
            grid.hidden_columns.update(range(first, last + 1))
        if tag == "row":
            element.clear()


def _ods_grids(content: bytes) -> Iterator[Grid]:
    """Read OpenDocument, which stores the text that it shows; calamine would give the values."""
    root = fromstring(content)
    hidden = root.iterfind(f".//{{*}}table-properties[@{_TABLE}display='false']/..")
    hidden_styles = {value for style in hidden for key, value in style.items() if "}name" in key}
    for table in root.iterfind("{*}body/{*}spreadsheet/{*}table"):
        if table.get(f"{_TABLE}style-name") in hidden_styles:
            continue
        grid = Grid(table.get(f"{_TABLE}name", ""))
        for columns, each in _repeated(table.iter(f"{_TABLE}table-column"), "columns"):
            grid.hidden_columns.update(columns[:1000] if _is_hidden(each) else ())
        for rows, each in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _repeated(iter(each), "columns"):
                if not (text := " ".join(map(_ods_text, cell.iterfind("{*}p")))):
                    continue
                last = rows[-1] + int(cell.get(f"{_TABLE}number-rows-spanned", 1))
                if last * columns[-1] > _MOST_CELLS:
                    grid.fault = _too_big()
                    break
                grid.cells |= {(r, c): text for r in range(rows[0], last) for c in columns}
                grid.hidden_rows.update(rows if _is_hidden(each) else ())
        yield grid


def _repeated(elements: Iterator[Element], kind: str) -> Iterator[tuple[range, Element]]:
    start = 1
    for element in elements:
        end = start + int(element.get(f"{_TABLE}number-{kind}-repeated", 1))
        yield range(start, start := end), element


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _ods_text(element: Element) -> str:
    """An empty element stands for a space, a tab or a line break."""
    inner = ((_ods_text(each) or " ") + (each.tail or "") for each in element)
    return (element.text or "") + "".join(inner)
