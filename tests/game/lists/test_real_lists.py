"""Lists as teachers, publishers and programs make them."""

import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument, table
from odf import text as odf_text

from game import Game, Reason, Refused, alphabet, languages, pack, parse_secret
from game.lists.reader import Wishes, read_upload, read_word_list
from game.lists.result import Guess

FRUIT = [("apple", "manzana"), ("pear", "pera")]
ANIMALS = [(word, "") for word in ("cat", "dog", "owl", "fox", "hen", "pig")]


def read(content, name="", **wishes):
    content = content.encode() if isinstance(content, str) else content
    return read_word_list(content, name, wishes=Wishes(**wishes))


def entries(content, name="", **wishes):
    return [(entry.word, entry.clue) for entry in read(content, name, **wishes).entries]


def xlsx(rows, *, first_cell=(0, 0), more_sheets=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for down, row in enumerate(rows, 1 + first_cell[0]):
        for across, value in enumerate(row, 1 + first_cell[1]):
            book.active.cell(down, across, value)
    for value in more_sheets:
        book.create_sheet().append([value])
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


@pytest.mark.parametrize(
    "text",
    [
        "apple - manzana\npear – pera",
        *(f"apple{s}manzana\npear{s}pera" for s in (": ", "=", " → ", " -> ", "—", " / ", "/")),
        "apple\xa0-\xa0manzana\npear -pera",
        "apple ..... manzana\npear ..... pera",
        "a) 🍎 apple - manzana\nb) pear - pera",
        "Fruit\napple - manzana\n\nMore\npear - pera",
        "Name: ______  Date: _____\napple - manzana\npear - pera",
        "Word,Clue\napple,manzana\nWord,Clue\npear,pera",
        "Word,Translation,,Word,Translation\napple,manzana,,pear,pera",
        "Word: apple\nDefinition: manzana\n\nWord: pear\nDefinition: pera",
        "- word: apple\n  clue: manzana\n- word: pear\n  clue: pera",
        "#deck column:1\nMine::Fruit\tapple\tmanzana\nMine::Trees\tpear\tpera",
        "Target language,Native language\napple,manzana\npear,pera",
        "Class 5B\nTeacher;Ms Lee\nNo.;English word;Spanish meaning\n1;apple;manzana\n2;pear;pera",
        "apple     manzana\npear      pera",
        "1. apple - manzana\n2. pear: pera",
        "apple (manzana)\npear (pera)",
        "Spelling word,Part of speech,Definition\napple,noun,manzana\npear,noun,pera",
        "apple,n.,manzana\npear,n.,pera",
        *(f"{h}\nmanzana;apple\npera;pear" for h in ("Question;Answer", "Clue;Answer")),
        "Frage;Antwort\nmanzana;apple\npera;pear",
        "English;Ukrainian\napple;manzana\npear;pera",
        "English - Español\napple - manzana\npear - pera",
        *(
            f"{h}\napple,manzana\npear,pera"
            for h in ("Word,Example sentence", "Keyword,Explanation")
        ),
        "1,apple,manzana\n2,pear,pera",
        "apple,12,manzana\npear,0.5,pera",
        "Rank,Item,Gloss\n1,apple,manzana\n2,pear,pera",
        "Unit 3: fruit\napple: manzana\npear: pera",
        "| Word | Clue |\n|---|---|\n| **apple** | manzana |\n| pear | pera |",
        "#separator:tab\n#html:true\n<b>apple</b>\t<div>manzana&nbsp;</div>\npear\tpera<br>[sound:p.mp3]",
        "apple;\x1b[1;32mmanzana\x1b[0m\npear;pera",
        "apple;manz\0ana\npear;pera",
        json.dumps(dict(FRUIT)),
        json.dumps(FRUIT),
        json.dumps(
            {"title": "Fruit", "cards": [{"id": 1, "term": w, "clue": c} for w, c in FRUIT]}
        ),
        "\n".join(json.dumps({"word": word, "clue": clue}) for word, clue in FRUIT),
        pytest.param(xlsx([("No.", "Word", "Clue"), *((1.0, *p) for p in FRUIT)]), id="xlsx"),
        pytest.param(xlsx([("Week 2",), (), *FRUIT], first_cell=(2, 3)), id="xlsx with a title"),
        pytest.param(xlsx([("apple - manzana",), ("pear - pera",)]), id="xlsx of one column"),
        pytest.param(ods(FRUIT), id="ods"),
    ],
)
def test_words_with_clues(text):
    assert entries(text) == FRUIT


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog, owl\nfox, hen, pig",
        "cat, dog, owl, fox,\nhen, pig",
        "cat dog owl fox hen pig " * 3,
        "Pets: cat, dog, owl\nFarm: fox, hen, pig",
        "1. cat\t2. dog\n3. owl\t4. fox\n5. hen\t6. pig",
        "Homework for Monday\ncat n.\ndog v. B2\nowl\nBirds:\nfox\nhen\npig",
        "Week 1\tWeek 2\ncat\tdog\nowl\tfox\nhen\tpig",
        "\n".join(f"{word},{n}" for n, (word, _) in enumerate(ANIMALS)),
        "\n".join(f"{word} {n}00" for n, (word, _) in enumerate(ANIMALS)),
        "\n".join(f"{n} {word}" for n, (word, _) in enumerate(ANIMALS)),
        "cat (n)\ndog (noun)\nowl [aʊl]\nfox (v.)\n“hen”\npig.",
        json.dumps([word for word, _ in ANIMALS]),
    ],
)
def test_words_alone(text):
    assert entries(text) == ANIMALS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("merry-go-round\nswing\nslide", [("merry-go-round", ""), ("swing", ""), ("slide", "")]),
        ("How are you?\n¿Qué tal?", [("how are you", ""), ("qué tal", "")]),
        ("abate (v.) to lessen", [("abate", "(v.) to lessen")]),
        ("apple яблоко\nice cream мороженое", [("apple", "яблоко"), ("ice cream", "мороженое")]),
        ("за\u0301мок - castle\nalto/a - tall", [("замок", "castle"), ("alto", "tall")]),
        ("ox - buey; cat - gato; owl - búho", [("ox", "buey"), ("cat", "gato"), ("owl", "búho")]),
        ("ox,buey;cat,gato;owl,búho", [("ox", "buey"), ("cat", "gato"), ("owl", "búho")]),
        ("Artikel;Nomen;Englisch\nder;Hund;dog", [("hund", "dog")]),
        (
            "Very dry land - desert\nA big stream - river",
            [("desert", "Very dry land"), ("river", "A big stream")],
        ),
        ("Word,Clue", []),
        ("м`яч\n`їжак`", [("м'яч", ""), ("їжак", "")]),
        ("a bird in the hand", [("a bird in the hand", "")]),
        ("hotel; hotel (otel)", [("hotel", "___ (otel)")]),
        ("owl; Two OWLS, one ówl", [("owl", "Two ___S, one ___")]),
        ("owl - a bird, nocturnal; it hoots", [("owl", "a bird, nocturnal; it hoots")]),
        ("owl;a < b & c > d", [("owl", "a < b & c > d")]),
        ("English;inglés\nword;palabra", [("english", "inglés"), ("word", "palabra")]),
        ("word;palabra\nanswer;respuesta", [("word", "palabra"), ("answer", "respuesta")]),
        ("It hoots at night in the woods;owl", [("owl", "It hoots at night in the woods")]),
    ],
)
def test_what_is_easily_misread(text, expected):
    assert entries(text) == expected


@pytest.mark.parametrize(
    ("content", "guess", "other_layout", "then"),
    [
        ("Apple-Apfel\nPear-Birne", Guess.HYPHEN, "lines", "apple-apfel"),
        ("cat,gato,chat\ndog,perro,chien", Guess.EVERY_CELL, "1,0", "gato"),
        ("ox-buey\ncat - gato\ndog - perro\nhen - gallina", Guess.HYPHEN, "lines", "ox-buey"),
        ("cat, dog\nfox, hen", Guess.COLUMNS, "cells", "cat"),
    ],
)
def test_a_guess_is_owned_up_to_and_can_be_overruled(content, guess, other_layout, then):
    found = read(content)
    assert (list(found.guesses), other_layout in found.other_layouts) == ([guess], True)
    assert entries(content, layout=other_layout)[0][0] == then


def test_further_sheets_are_not_passed_over_in_silence():
    assert Guess.FIRST_SHEET in read(xlsx(FRUIT, more_sheets=["plum"])).guesses


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("count", [3, None])
def test_a_printed_pack_is_read_back(language, count):
    words = pack(language)[:count]
    found = read("".join(f"{e.word}\t{e.difficulty}\t{e.category}\t{e.clue}\n" for e in words))
    assert [(e.word, e.clue) for e in found.entries] == [(e.word, e.clue) for e in words]
    assert found.alphabets[0] == language or count


@pytest.mark.parametrize(
    ("text", "language", "encoding"),
    [
        ("čaj\nměsto", "cs", "cp1250"),
        ("kočka\nvečer", "cs", "cp1250"),
        ("góra\nłąka", "pl", "cp1250"),
        ("casă\nşcoală", "ro", "cp1250"),
        ("göz\nİstanbul\nIŞIK", "tr", "cp1254"),
        ("молоко\nїжак\nм’яч", "uk", "cp1251"),
        ("café\ntable\nmilk", "en", "cp1252"),
        ("niño\naño", "es", "cp1252"),
        ("crème\npère\nmaison", "fr", "cp1252"),
        ("perro\ngato\nmesa", "es", "cp1252"),
    ],
)
def test_one_alphabet_for_a_list_however_it_is_saved(text, language, encoding):
    found = read(text)
    assert (found.alphabets[0], found.notes) == (language, [])
    assert read(text.encode(encoding)).entries == found.entries


@pytest.mark.parametrize(
    ("text", "layout", "language"),
    [
        ("Nederlands,English\nhand,hand\nhond,dog", "", "nl"),
        ("Nederlands,English\nhand,hand\nhond,dog", "1,0", "en"),
        ("Animals,\nNederlands,English\nhand,hand\nhond,dog", "", "nl"),
        ("Czech;German\npes;Hund\nvoda;Wasser", "", "cs"),
        ("English,Russian\nкошка,cat\nсобака,dog", "0,1", "ru"),
    ],
)
def test_a_language_that_heads_the_words_is_their_alphabet_if_they_fit_it(text, layout, language):
    assert read(text, layout=layout).alphabets[0] == language


def test_turkish_has_its_own_cases():
    assert entries("göz\nİstanbul\nIŞIK")[1:] == [("istanbul", ""), ("ışık", "")]
    game = Game("ilık", alphabet("tr"))
    assert [game.guess(letter).text for letter in "İI"] == ["i", "ı"]
    assert game.alphabet.capitals(game.mask) == "İ_I_"


@pytest.mark.parametrize(
    ("word", "reason"),
    [("γάτα", Reason.SECRET_UNKNOWN_SCRIPT), ("blå", Reason.SECRET_UNKNOWN_LETTER)],
)
def test_a_letter_that_we_lack_is_still_a_letter(word, reason):
    with pytest.raises(Refused) as raised:
        parse_secret(word)
    assert raised.value.reason is reason


def zipped(**members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'<?xml version="1.0"?><words/>', Reason.LIST_UNKNOWN_FORMAT),
        (b"<!DOCTYPE html><p>cat</p>", Reason.LIST_UNKNOWN_FORMAT),
        (b'["otter", "heron"', Reason.LIST_UNKNOWN_FORMAT),
        (b"[" * 50_000, Reason.LIST_UNKNOWN_FORMAT),
        (zipped(**{"word/document.xml": "cat"}), Reason.LIST_NOT_TEXT),
        (zipped(**{"xl/workbook.xml": " " * 20_000_000}), Reason.LIST_UNPACKS_TOO_BIG),
        (xlsx(FRUIT, first_cell=(1_000_000, 16_000)), Reason.LIST_UNPACKS_TOO_BIG),
        (ods(FRUIT, repeats=1_000_000), Reason.LIST_UNPACKS_TOO_BIG),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_any_other_file_is_refused_once_as_a_whole(content, reason):
    with pytest.raises(Refused) as raised:
        read_upload(content)
    assert raised.value.reason is reason


WRITERS = {
    **{d: lambda rows, d=d: as_csv(rows, d).encode() for d in ",;\t|"},
    "quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "unicode text": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "numbered": lambda rows: as_csv((n, *row) for n, row in enumerate(rows)).encode(),
    "headed": lambda rows: as_csv([("Clue", "Word"), *(row[::-1] for row in rows)]).encode(),
    **{s: lambda rows, s=s: "\n".join(map(s.join, rows)).encode() for s in (" - ", ": ", " = ")},
    "json": lambda rows: json.dumps(rows).encode(),
    "xlsx": xlsx,
    "ods": ods,
}
LISTS = st.sampled_from(languages()).flatmap(
    lambda language: st.lists(
        st.sampled_from([(e.word, e.clue) for e in pack(language) if e.clue]),
        min_size=2,
        max_size=12,
        unique=True,
    )
)


@settings(max_examples=400)
@given(LISTS, st.sampled_from(list(WRITERS)))
def test_random_lists_are_read_back_from_every_layout(rows, layout):
    assert entries(WRITERS[layout](rows)) == rows


@settings(max_examples=400)
@given(LISTS, st.sampled_from(list(WRITERS)), st.randoms(use_true_random=False), st.binary())
def test_damaged_files_give_a_result_or_a_refusal(rows, layout, random, junk):
    content = WRITERS[layout](rows)
    at = random.randint(0, 1000) * len(content) // 1000
    try:
        found = read_upload(content[:at] + junk + content[at + random.choice([0, 1, 9999]) :])
    except Refused as refused:
        assert refused.reason.startswith("list-")
    else:
        assert all(parse_secret(e.word, found.alphabets[0])[0] == e.word for e in found.entries)
