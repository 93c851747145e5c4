"""Random lists, written in every layout, come back whole or are asked about."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Refused, languages, pack, parse_secret
from game.lists.reader import read_upload
from tests.game.lists.writing import as_csv, entries, ods, read, xlsx

pytestmark = pytest.mark.slow


def each(pattern, between="\n"):
    return lambda rows: between.join(pattern.format(*row) for row in rows).encode()


def markdown(rows):
    head, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body]).encode()


TABLES = {
    **{d: lambda rows, d=d: as_csv(rows, d).encode() for d in ",;\t|"},
    "quoted": lambda rows: as_csv(rows, quoting=1).encode("utf-8-sig"),
    "unicode text": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "xlsx": xlsx,
    "ods": ods,
}
TYPED = {
    **{sign: each(f"{{}}{sign}{{}}") for sign in (" - ", ": ", " = ")},
    "bullets": each("- **{}**\n  - Meaning: {}\n  - Example: See above."),
    "records": each("Word: {}\nDefinition: {}\n"),
}
WRITERS = {
    **TABLES,
    **TYPED,
    "numbered": lambda rows: as_csv((n, *row) for n, row in enumerate(rows)).encode(),
    "headed": lambda rows: as_csv([("Clue", "Word"), *(row[::-1] for row in rows)]).encode(),
    "json": lambda rows: json.dumps(rows).encode(),
    "markdown": lambda rows: markdown([("Word", "Clue"), *rows]),
    "quizlet": each("{}\t{}##", ""),
    "anki": lambda rows: b"#separator:tab\n#guid column:1\n" + each("x1\t<b>{}</b>\t{}")(rows),
}
EXTRAS = {
    "No.": lambda n, word: str(n + 1),
    "Level": lambda n, word: ("A1", "B2")[n % 2],
    "Part of speech": lambda n, word: ("noun", "verb", "adj.")[n % 3],
    "Topic": lambda n, word: "Everyday life",
    "Example": lambda n, word: f"We say {word} in lesson {n}.",
}
TITLES = st.sampled_from(["", "Unit 4: Animals", "Year 5 spellings", "Words for this week"])
LISTS = st.sampled_from(languages()).flatmap(
    lambda language: st.lists(
        st.sampled_from([(e.word, e.clue) for e in pack(language) if e.clue]),
        min_size=2,
        max_size=12,
        unique=True,
    )
)


def is_it_or_offered(content, rows):
    readings = [each.reading._asdict() for each in read(content).doubts] or [{}]
    return rows in [entries(content, **reading) for reading in readings]


@settings(max_examples=400)
@given(LISTS, st.sampled_from(list(WRITERS)))
def test_a_clean_list_is_read_back_from_every_layout_with_no_question(rows, layout):
    content = WRITERS[layout](rows)
    assert entries(content) == rows
    assert len(rows) == 2 or not read(content).doubts  # one of two rows may be a header


@settings(max_examples=100)
@given(LISTS, st.sampled_from(list(TYPED)), TITLES)
def test_a_typed_list_under_a_title(rows, layout, title):
    assert is_it_or_offered(f"{title}\n".encode() + TYPED[layout](rows), rows)


@settings(max_examples=300)
@given(LISTS, st.sampled_from([*TABLES, "markdown"]), TITLES, st.booleans(), st.data())
def test_titles_headers_and_extra_columns_in_any_order(rows, layout, title, has_header, data):
    extras = data.draw(st.lists(st.sampled_from(list(EXTRAS)), unique=True, max_size=3))
    names = data.draw(st.permutations(["Word", "Meaning", *extras]))
    # With no header, nothing could tell a short clue from a phrase.
    has_header |= layout == "markdown" or any(
        " " in word or clue.count(" ") < 2 for word, clue in rows
    )
    table = [names] * has_header
    for n, (word, clue) in enumerate(rows):
        cells = {name: EXTRAS[name](n, word) for name in extras} | {"Word": word, "Meaning": clue}
        table.append([cells[name] for name in names])
    if layout == "markdown":
        content = f"# {title}\n\n".encode() + markdown(table)
    else:
        content = TABLES[layout]([[title], *table])
    assert is_it_or_offered(content, rows)


@pytest.mark.slow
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
