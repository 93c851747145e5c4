"""Formats with rules, titles and headers, and what becomes of each line."""

import pytest

from game import Reason, Refused
from game.lists.reader import read_upload
from tests.game.lists.writing import entries, read

THINGS = [("lamp", "gives light"), ("rope", "for tying"), ("drum", "you beat it")]
PETS = [("cat", "it meows"), ("dog", "it barks")]
ROOMS = """# Unit 2 — rooms

| German | Article | English |
|---|---|---|
| Küche | die | kitchen |
| Flur | der | hall |
"""
BULLETS = """- **lamp**
  - Meaning: gives light
  - Example: Turn it on.
- **rope**
  - Example: Pull it.
  - Meaning: for tying
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("lamp\tgives light;rope\tfor tying;drum\tyou beat it;", THINGS),
        ("lamp,gives light##rope,for tying##drum,you beat it", THINGS),
        ("lamp - gives light|rope - for tying|drum - you beat it|", THINGS),
        ("lamp\tgives light;\nrope\tfor tying;\ndrum\tyou beat it;", THINGS),
        ("lamp///gives light\n\nrope///for tying\n\ndrum///you beat it", THINGS),
        ("lamp\ngives light\n\nrope\nfor tying\n\ndrum\nyou beat it", THINGS),
        ("## lamp\ngives light\n## rope\nfor tying\n## drum\nyou beat it", THINGS),
        ("lamp：gives light\nrope：for tying\ndrum：you beat it", THINGS),
        ("#separator:Pipe\n#columns:Back|Front\ngives light|lamp\nfor tying|rope", THINGS[:2]),
        (
            "lamp\t- gives light\n- has a bulb\nrope\t- for tying",
            [("lamp", "- gives light - has a bulb"), ("rope", "- for tying")],
        ),
        (
            "Deutsch,English\nlesen / die Lesung,to read\ngehen,to go",
            [("lesen", "to read"), ("gehen", "to go")],
        ),
        ('"Auto, Wagen",car\nTür/ Pforte,door', [("auto", "car"), ("tür", "door")]),
        ("infinitive,past,meaning\ngo,went,ir\nsee,saw,ver", [("go", "ir"), ("see", "ver")]),
        (ROOMS, [("küche", "kitchen"), ("flur", "hall")]),
        (BULLETS, THINGS[:2]),
        ("".join(BULLETS.splitlines(True)[:3]), THINGS[:1]),
        ("Unit 4: Animals\ncat - it meows\ndog - it barks", PETS),
        ("Year 5: Spelling\nWord,Clue\ncat,it meows\ndog,it barks", PETS),
        ("Year 5: Spelling\nWord\ncat\ndog", [("cat", ""), ("dog", "")]),
        ("https://example.org/set/1\ncat - it meows\ndog - it barks", PETS),
        ("---\ntitle: pets\n---\n\n- cat: it meows\n- dog: it barks", PETS),
        ("+++\ntitle = 'pets'\n+++\n- cat : it meows\n- dog : it barks", PETS),
        (
            "cat\tit meows\tweek01\ndog\tit barks\tweek01\nlamp\tgives light\tweek01",
            [*PETS, THINGS[0]],
        ),
        ("# A\n## cat\nit meows\n### dog\nit barks\n#### lamp\ngives light", [*PETS, THINGS[0]]),
        ("| Pets | > |\n|---|---|\n| [cat] | it meows |\n| dog | it barks |", PETS),
        ("\uf0b7\tcat - it meows\no\tdog - it barks", PETS),
        ("1 cat - it meows\n2 dog - it barks", PETS),
        ("cat /kæt/ it meows\ndog /dɒɡ/ it barks", PETS),
        ("[03.06.26, 9:15] Ana: cat - it meows\ndog - it barks", PETS),
        ("cat - it meows\ndog - it barks\nLearn these for Friday", PETS),
        ("What barks? dog\nWhat meows? cat", [("dog", "What barks?"), ("cat", "What meows?")]),
        ("Hastings - 1066\nWaterloo - 1815", [("hastings", "1066"), ("waterloo", "1815")]),
        ("cat;a pet\ndog;a pet", [("cat", "a pet"), ("dog", "a pet")]),
        ("# | Word | Clue\n--|---|---\n1 | cat | it meows\n2 | dog | it barks", PETS),
        ("one - 1\ntwo - 2", [("one", "1"), ("two", "2")]),
        ("country - país\ncity - ciudad", [("country", "país"), ("city", "ciudad")]),
        (
            "noun - a naming word\nverb - a doing word",
            [("noun", "a naming word"), ("verb", "a doing word")],
        ),
        (
            "a piece of cake - very easy\nbreak a leg - good luck",
            [("a piece of cake", "very easy"), ("break a leg", "good luck")],
        ),
        (
            "Pets:\n<tr><td>cat</td><td>it meows</td></tr>\n<tr><td>dog</td><td>it barks</td></tr>",
            PETS,
        ),
        ("## cat\nit meows\n### More\nSee p. 1\n## dog\nit barks\n### More\nSee p. 2", PETS),
        ("Die {{c1::Lampe}} leuchtet.", [("lampe", "Die ___ leuchtet.")]),
        (
            "Ja, {{c1::Tür::door}} und {{c2::Tor}}.\tExtra\nlamp\tgives light",
            [("tür", "Ja, ___ und Tor."), ("tor", "Ja, Tür und ___."), THINGS[0]],
        ),
        ("<kbd>lamp</kbd>\nro\xadpe\ndr\u200bum", [(word, "") for word, _ in THINGS]),
        (
            "planeta\tplanet\nmúsica\tmusic\nvolcán\tvolcano",
            [
                ("planeta", "planet"),
                ("música", "music"),
                ("volcán", "volcano"),
            ],
        ),
        ("región\tregion\nhotel\thoteles", [("región", "region"), ("hotel", "hoteles")]),
        ("apple\t一个apple", [("apple", "一个___")]),
    ],
)
def test_a_layout_is_read_rightly_and_not_asked_about(text, expected):
    assert (entries(text), read(text).doubts) == (expected, [])


@pytest.mark.parametrize(
    ("text", "title"),
    [(ROOMS, "Unit 2 — rooms"), ("Unit 4: Animals\ncat - it meows", "Unit 4: Animals")],
)
def test_a_title_is_kept_whole(text, title):
    assert read(text).title == title


def test_causes_are_counted_with_the_commonest_first():
    text = "".join(f"Part {n}:\n" for n in range(5)) + "ድመት\nውሻ\nዓሣ\n" * 100
    causes = [(note.why.reason, count) for note, count in read_upload(text).causes]
    assert causes == [(Reason.SECRET_UNKNOWN_SCRIPT, 300), (Reason.LINE_IS_HEADING, 5)]


def test_words_in_a_script_that_we_lack_are_refused_and_their_clues_not_played():
    found = read("ድመት,cat\nውሻ,dog")
    assert (found.entries, found.causes[0][0].why.details["script"]) == ([], "Ethiopic")
    assert ("cat", "ድመት") in [(each.word, each.clue) for each in found.choices]


def test_every_line_is_taken_or_has_its_cause():
    found = read(f"https://example.org\n{ROOMS}\nand learn them by heart\n")
    assert [(note.line, note.why.reason) for note in found.notes] == [
        (1, Reason.LINE_IS_NO_ENTRY),
        (2, Reason.LINE_IS_HEADING),
        (4, Reason.LINE_IS_HEADING),
        (9, Reason.LINE_IS_NO_ENTRY),
    ]


def test_an_alternative_that_is_left_out_is_remarked_on():
    (note,) = read("Tür / Pforte - door\nHaus - house").notes
    assert (note.line, note.why.reason, note.kept) == (1, Reason.LINE_HAS_ALTERNATIVES, True)


@pytest.mark.parametrize(
    ("text", "language"),
    [("räv,fox\nfågel,bird", "sv"), ("con cáo,fox\ncon mèo,cat\nngựa,horse", "vi")],
)
def test_swedish_and_vietnamese(text, language):
    found = read(text)
    assert (found.alphabets[0], found.notes) == (language, [])


def test_any_part_of_a_reading_can_be_chosen():
    text = "infinitive,past,meaning\ngo,went,ir\nsee,saw,ver"
    offered = {(each.word, each.clue) for each in read(text).choices}
    assert offered >= {("ir", "go"), ("go", "went"), ("go", ""), ("see", "ver")}
    assert entries(text, word=2, clue=1) == [("went", "go"), ("saw", "see")]
    assert entries(text, header_rows=0, clue=3)[0] == ("infinitive", "meaning")
    with pytest.raises(Refused, match=Reason.LIST_NO_SUCH_PART):
        read(text, word=4)
