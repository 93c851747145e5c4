import pytest

from game import Reason, Refused
from game.lists.reader import Wishes, read_upload, read_word_list
from game.lists.result import Guess

CLUED = [("cañón", "Valle, muy hondo"), ("ice cream", "Cold"), ("owl", "")]
WORDS = [(word, "") for word, _ in CLUED]
CSV = 'cañón,"Valle, muy hondo"\nice cream,Cold\nowl,\n'


def entries(text, name="", encoding="utf-8"):
    return [(e.word, e.clue) for e in read_word_list(text.encode(encoding), name).entries]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    assert entries(CSV.replace("\n", newline), encoding=encoding) == CLUED


@pytest.mark.parametrize(
    "text",
    [
        "cañón;Valle, muy hondo\nice cream;Cold\nowl",
        "cañón\tValle, muy hondo\nice cream\tCold\nowl",
        "cañón, Valle, muy hondo\nice cream, Cold\nowl",
        '"cañón" , "Valle,\nmuy hondo" \n"Ice  Cream","Cold"\n\n,\n"OWL",""',
        "sep=,\n" + CSV,
        f"```csv\n{CSV}```",
        "Word,Clue\n" + CSV,
        "Palabra,Definición\n" + CSV,
        "English,Meaning\n" + CSV,
        "Week 12,\n,\nword,clue\n" + CSV,
        "Spring vocabulary\n" + CSV,
        "Nature\n\n" + CSV,
        CSV + "Owl,Hoots\n",
        "clue;word\nValle, muy hondo;cañón\nCold;ice cream\n;owl",
        "1;cañón;Valle, muy hondo\n2;ice cream;Cold\n3;owl;",
        ";cañón;Valle, muy hondo\n;ice cream;Cold\n;owl;",
        "cañón;Valle, muy hondo;B2\nice cream;Cold;A1\nowl;;A2",
    ],
)
def test_tables_as_people_save_them(text):
    assert entries(text) == CLUED


@pytest.mark.parametrize(
    "text",
    [
        "  CAN\u0303O\u0301N \n\nIce\u00a0cream\nowl\nOWL",
        "Words\ncañón\nice cream\nowl",
        "Unit 3:\n1. cañón\n2) ice cream\n- owl",
        "cañón, ice cream, owl",
        'cañón\n"oops\nice cream\nowl',
    ],
)
def test_plain_lists_as_people_type_them(text):
    assert entries(text) == WORDS


@pytest.mark.parametrize(
    "text",
    ["cat\nword\nanswer\ndog", "Ice Cream\nOwl\nYak", "ice cream\n\nowl", "answer\nowl\nyak"],
)
def test_words_are_not_mistaken_for_headings(text):
    assert [word for word, _ in entries(text)] == [w for w in text.lower().split("\n") if w]


def test_each_skipped_line_has_its_number_and_reason():
    found = read_word_list(b"word\ncat\n\nr2d2\nx\nCat\nready, steady\nowl\nyak")
    assert [(note.line, note.why.reason) for note in found.notes] == [
        (1, Reason.LINE_IS_HEADING),
        (4, Reason.SECRET_BAD_CHARACTER),
        (5, Reason.SECRET_TOO_SHORT),
        (6, Reason.LINE_IS_DUPLICATE),
        (7, Reason.SECRET_BAD_CHARACTER),
    ]


def test_a_clue_that_is_only_its_word_is_dropped():
    found = read_word_list(b"tiger;Tiger!")
    assert [(entry.word, entry.clue) for entry in found.entries] == [("tiger", "")]
    assert [(note.kept, note.why.reason) for note in found.notes] == [
        (True, Reason.CLUE_GIVES_WORD_AWAY)
    ]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"PK\x03\x04 a spreadsheet", Reason.LIST_NOT_TEXT),
        (bytes(range(256)), Reason.LIST_NOT_TEXT),
        (b"a" * (2**20 + 1), Reason.LIST_TOO_BIG),
        (b"cat\n" * 20_001, Reason.LIST_TOO_LONG),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_is_refused_rather_than_garbled(content, reason):
    with pytest.raises(Refused) as raised:
        read_upload(content)
    assert raised.value.reason is reason


RUSSIAN = "слово;подсказка\nёжик;Колючий, «лесной»\nЧАЙ;\ncat;кошка"


@pytest.mark.parametrize("text", [RUSSIAN, RUSSIAN.upper(), "жук"])
def test_windows_1251_is_read_right(text):
    found = read_word_list(text.encode("cp1251"), wishes=Wishes(usual_languages=("en", "ru")))
    assert [(e.word, e.clue) for e in found.entries] == entries(text) != []


@pytest.mark.parametrize("encoding", ["cp866", "iso8859_5"])
def test_other_cyrillic_encodings_are_read_right(encoding):
    assert entries("молоко\nсобака\nёлка", encoding=encoding) == entries("молоко\nсобака\nёлка")


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("text", ["niño", "Tür\nKäse\nLöwe\nStraße"])
def test_old_western_encodings_are_read_right(text, encoding):
    assert entries(text, encoding=encoding) == entries(text)


def test_a_file_of_two_encodings_garbles_no_word_in_silence():
    found = read_word_list("niño\n".encode() + "año".encode("cp1252"))
    assert (Guess.ENCODING in found.guesses, [note.line for note in found.notes]) == (True, [1])


def test_windows_1252_is_not_taken_for_cyrillic():
    assert entries("été\nação\ngröße", encoding="cp1252") == entries("été\nação\ngröße")
