from datetime import date
from pathlib import Path

import pytest

from game import Reason, Refused
from game.lists.reader import read_upload
from game.lists.result import Guess
from tests.game.lists.writing import FRUIT, entries, read, xlsx

SAMPLES = Path(__file__).with_name("samples")
SHOWN = [
    *[(pet, "a pet") for pet in ("cat", "dog", "fish")],
    ("half", "50%"),
    ("third", "1/3"),
    ("christmas", "25.12.2026"),
]


def with_sheet(rows, title="More", **looks):
    def add(book):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for name, value in looks.items():
            setattr(sheet, name, value)

    return add


def dressed_up():
    """The files in `samples/` are this workbook, as LibreOffice saves it."""

    def dress(book):
        sheet = book.active
        sheet.column_dimensions["B"].hidden = sheet.row_dimensions[8].hidden = True
        sheet.merge_cells("C2:C4")
        for cell, pattern in (("C5", "0%"), ("C6", "# ?/?"), ("C7", "DD.MM.YYYY")):
            sheet[cell].number_format = pattern
        with_sheet(FRUIT, sheet_state="hidden")(book)

    clues = ["a pet", None, None, 0.5, 1 / 3, date(2026, 12, 25), "gone"]
    words = [*(word for word, _ in SHOWN), "hidden"]
    rows = [(word, f"old {word}", clue) for word, clue in zip(words, clues, strict=True)]
    return xlsx([("Word", "Meaning", "Clue"), *rows], change=dress)


@pytest.mark.parametrize("content", [dressed_up(), (SAMPLES / "shown.ods").read_bytes()], ids="xo")
def test_a_sheet_is_read_as_it_is_shown(content):
    found = read(content)
    assert ([(e.word, e.clue.strip()) for e in found.entries], found.doubts) == (SHOWN, [])
    assert found.notes[-1][:1] == (8,)
    assert found.notes[-1].why.reason is Reason.LINE_IS_HIDDEN


def test_the_old_excel_format():
    assert entries((SAMPLES / "shown.xls").read_bytes(), clue=3)[:3] == SHOWN[:3]


def test_the_sheet_that_has_the_words_is_taken_and_named():
    found = read(xlsx([("Learn these by Friday, and bring your book.",)], change=with_sheet(FRUIT)))
    assert ([(e.word, e.clue) for e in found.entries], found.doubts) == (FRUIT, [])
    assert found.guesses[Guess.SHEET] == {"name": "More"}


def test_several_sheets_of_words_are_asked_about():
    content = xlsx(FRUIT, change=with_sheet([("owl",), ("yak",)]))
    assert [(each.sheet, each.word) for each in read(content).doubts] == [
        ("Sheet", "apple"),
        ("More", "owl"),
    ]
    assert entries(content, sheet=2) == [("owl", ""), ("yak", "")]


def test_a_huge_sheet_does_not_spoil_another():
    found = read_upload(xlsx(FRUIT, change=lambda b: b.create_sheet("Data").cell(900_000, 900, 1)))
    assert len(found.entries) == 2
    assert found.unread_sheets["Data"].reason is Reason.LIST_UNPACKS_TOO_BIG


def test_a_date_that_overflows_is_named():
    def spoil(book):
        book.active["B2"], book.active["B2"].number_format = 1e17, "[h]:mm"

    with pytest.raises(Refused) as raised:
        read(xlsx(FRUIT, change=spoil))
    assert (raised.value.reason, raised.value.details) == (Reason.LIST_BAD_DATE, {"cell": "B2"})
