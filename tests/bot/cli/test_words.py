from game import languages, pack
from tests.process import run


def test_list_prints_four_columns(tmp_path):
    printed = run(tmp_path, "words", "list", "--language", "es").stdout
    rows = [line.split("\t") for line in printed.splitlines()]
    assert rows == [[e.word, e.difficulty, e.category, e.clue] for e in pack("es")]


def test_check_keeps_entries_and_skipped_lines_apart(tmp_path):
    (tmp_path / "week.csv").write_text("Piña;Fruta española\nr2d2\nowl\n", "cp1252")
    result = run(tmp_path, "words", "check", "week.csv", LC_ALL="C", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stdout) == (0, "piña\tFruta española\nowl\n")
    assert [line[:16] for line in result.stderr.splitlines()[:2]] == [
        "I assumed that t",
        "Line 2 skipped: ",
    ]


def test_check_says_what_it_assumed_and_takes_flags(tmp_path):
    (tmp_path / "week.csv").write_text("cat,gato,chat\ndog,perro,chien")
    *_, other, taken, _ = run(tmp_path, "words", "check", "week.csv").stderr.splitlines()
    assert taken.endswith("--split comma --header-rows 0 --word-column 1 --clue-column 2")
    flags = other.partition(": ")[2].split()
    assert run(tmp_path, "words", "check", "week.csv", *flags).stdout == "cat\tchat\ndog\tchien\n"


def test_check_fails_when_nothing_can_be_played(tmp_path):
    (tmp_path / "week.txt").write_text("42")
    result = run(tmp_path, "words", "check", "week.txt")
    assert (result.returncode, result.stdout) == (1, "")


def test_core_prints_a_column_for_each_language(tmp_path):
    header, *rows = (
        line.split("\t") for line in run(tmp_path, "words", "core").stdout.splitlines()
    )
    assert header[:6] == ["concept", "topic", "level", "emoji", "en", "es"]
    assert ["cat", "animals", "A1", "cat", "gato"] in [[*row[:3], *row[4:6]] for row in rows]
    assert ({len(row) for row in rows}, len(rows) >= 1500) == ({4 + len(languages())}, True)
