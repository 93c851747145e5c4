"""Lists as teachers, publishers and programs make them."""

import io
import json
import zipfile

import pytest

from game import Game, Reason, Refused, alphabet, languages, pack, parse_secret
from game.lists.reader import read_upload
from tests.game.lists.writing import FRUIT, entries, ods, read, xlsx

ANIMALS = [(word, "") for word in ("cat", "dog", "owl", "fox", "hen", "pig")]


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
    assert (entries(text), read(text).doubts) == (FRUIT, [])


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
    assert bool(read(text).doubts) == text.startswith(("Pets:", "cat, dog, owl, fox"))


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
        ("Apple-Apfel\nPear-Birne", [("apple", "Apfel"), ("pear", "Birne")]),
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
    ("content", "offered"),
    [
        ("Kiwi-Dip\nYo-Yo", {("Kiwi", "Dip"), ("Kiwi-Dip", "")}),
        ("cat,gato,chat\ndog,perro,chien", {("cat", "gato"), ("cat", "chat")}),
        ("ox-buey\ncat - gato\ndog - perro\nhen - gallina", {("ox", "buey"), ("ox-buey", "")}),
        ("English\nMaths\nScience", {("English", ""), ("Maths", "")}),
        ("cat, dog\nfox, hen", {("cat", "dog"), ("cat", "")}),
        ("gives light,lamp\nfor tying,rope", {("lamp", "gives light"), ("gives light", "lamp")}),
    ],
)
def test_close_readings_are_asked_about(content, offered):
    doubts = read(content).doubts
    assert {(each.word, each.clue) for each in doubts} >= offered
    for each in doubts:
        chosen = read(content, **each.reading._asdict())
        assert (chosen.entries[0].word, chosen.doubts) == (each.word.lower(), [])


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
    ("text", "word", "language"),
    [
        ("Nederlands,English\nhand,hand\nhond,dog", None, "nl"),
        ("Nederlands,English\nhand,hand\nhond,dog", 2, "en"),
        ("Animals,\nNederlands,English\nhand,hand\nhond,dog", None, "nl"),
        ("Czech;German\npes;Hund\nvoda;Wasser", None, "cs"),
        ("English,Russian\nкошка,cat\nсобака,dog", 1, "ru"),
    ],
)
def test_a_language_that_heads_the_words_is_their_alphabet_if_they_fit_it(text, word, language):
    assert read(text, word=word).alphabets[0] == language


def test_turkish_has_its_own_cases():
    assert entries("göz\nİstanbul\nIŞIK")[1:] == [("istanbul", ""), ("ışık", "")]
    game = Game("ilık", alphabet("tr"))
    assert [game.guess(letter).text for letter in "İI"] == ["i", "ı"]
    assert game.alphabet.capitals(game.mask) == "İ_I_"


@pytest.mark.parametrize(
    ("word", "reason"),
    [("ድመት", Reason.SECRET_UNKNOWN_SCRIPT), ("blʃ", Reason.SECRET_UNKNOWN_LETTER)],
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
