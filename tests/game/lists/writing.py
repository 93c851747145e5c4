"""Lists as programs write them, and short ways to read them."""

import csv
import io

import openpyxl
from odf import opendocument, table
from odf import text as odf_text

from game.lists.reader import Wishes, read_word_list
from game.lists.result import Reading

FRUIT = [("apple", "manzana"), ("pear", "pera")]


def read(content, name="", **wishes):
    content = content.encode() if isinstance(content, str) else content
    return read_word_list(content, name, wishes=Wishes(Reading(**wishes)))


def entries(content, name="", **wishes):
    return [(entry.word, entry.clue) for entry in read(content, name, **wishes).entries]


def xlsx(rows, *, first_cell=(0, 0), change=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for down, row in enumerate(rows, 1 + first_cell[0]):
        for across, value in enumerate(row, 1 + first_cell[1]):
            book.active.cell(down, across, value)
    change(book)
    book.save(file)
    return file.getvalue()


def ods(rows, repeats=1):
    book, sheet, file = opendocument.OpenDocumentSpreadsheet(), table.Table(name="A"), io.BytesIO()
    for row in rows:
        sheet.addElement(line := table.TableRow(numberrowsrepeated=repeats))
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(odf_text.P(text=value))
    book.spreadsheet.addElement(sheet)
    book.write(file)
    return file.getvalue()


def as_csv(rows, delimiter=",", quoting=csv.QUOTE_MINIMAL):
    csv.writer(file := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    return file.getvalue()
