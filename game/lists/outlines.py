"""The tables in Markdown, in records of "Word: …" and "Meaning: …", and in JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

from game.lists.cells import plain
from game.lists.headings import Kind, kind_of
from game.lists.result import DECLARED_HEADER, Row, Table
from game.lists.text import with_details

_MOST_KEYS = 20


def markdown_tables(text: str) -> Iterator[Table]:
    from markdown_it import MarkdownIt

    parser = MarkdownIt().enable("table").disable(["inline", "code", "html_block"])
    by_width: dict[int, list[Row]] = defaultdict(list)
    outline: list[tuple[int, Row]] = []  # each with its depth: headings, bullets, then the rest
    row, depth, previous = None, 0, ""
    for token in parser.parse(text):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "tr_open":
            row = Row(line, [])
        elif row and token.type == "tr_close":
            by_width[len(row.cells)].append(row)
            row = None
        elif row and token.type == "inline":
            row.cells.append(token.content)
        elif token.type == "inline":
            for number, each in enumerate(token.content.split("\n"), line):
                outline.append((depth if number == line else 99, Row(number, [each], each)))
        elif token.nesting > 0:
            bullet = 10 + token.level if previous == "list_item_open" else 99
            depth = int(token.tag[1]) if token.type == "heading_open" else bullet
        previous = token.type
    for width, rows in by_width.items():
        yield Table(f"table-{width}", rows, 0.1)
    if text.lstrip().startswith("# ") and "\n# " not in text.lstrip():
        del outline[:1]  # a lone title is no word
    # At 0, every heading is a word, whatever its level.
    for depth in sorted({0, *(depth for depth, _ in outline)} - {99}):
        entries: list[list[Row]] = [[]]
        for level, row in outline:
            if level <= (depth or 6):
                entries.append([row] * (depth in (0, level)))
            elif entries[-1]:
                entries[-1].append(row)
        is_labelled = any(kind_of(_label_and_text(r)[0]) for each in entries for r in each[1:])
        if is_labelled or sum(len(each) > 1 for each in entries) > 1:
            rows = [_record(each) for each in entries if len(each) > (depth < 10)]
            are_sections = sum(map(len, entries)) > 4 * len(rows)
            if not depth and len({row.cells[0] for row in rows}) < len(rows):
                continue  # a heading that comes again is a part of each entry
            yield Table(f"outline-{depth}", rows, 0.5 if is_labelled else 0.1 - 0.3 * are_sections)


def _record(rows: list[Row]) -> Row:
    """Take the first row as the word, and as its clue the one that says so, or else the next."""
    labelled = [(kind_of(label), text) for label, text in map(_label_and_text, rows[1:])]
    texts = (text for kind, text in labelled if kind is Kind.CLUE)
    others = (row.text for row in rows[1:] if kind_of(_label_and_text(row)[0]) is not Kind.OTHER)
    return with_details(rows[0], rows[1:])._replace(
        cells=[rows[0].text, next(chain(texts, others), "")]
    )


def _label_and_text(row: Row) -> tuple[str, str]:
    label, colon, text = plain(row.text).partition(":")
    return label * bool(colon), text


def labelled_tables(rows: list[Row]) -> Iterator[Table]:
    """Read "Word: volcano" with "Meaning: a mountain" below it, or "Pets: cat, dog, owl"."""
    records: list[list[Row]] = []
    groups: list[Row] = []
    for row in rows:
        label, text = _label_and_text(row) if ":" in row.text else ("", "")
        if text.count(", ") > 1:
            groups += (Row(row.line, [word]) for word in text.split(", "))
        if text and kind_of(label) is Kind.WORD:
            records.append([row._replace(text=text)])
        elif records:
            records[-1].append(row)
    if len(records) > 1:
        yield Table("records", list(map(_record, records)), 0.6)
    if len(groups) > len(rows):
        # With no capital, it may be a word and its synonyms.
        is_titled = any(row.text[:1].isupper() for row in rows)
        yield Table("groups", groups, 0.5 if is_titled else 0.35)


def json_rows(text: str) -> list[Row]:
    """Read JSON or JSON Lines. Raises `ValueError` or `RecursionError`."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError:
        value = [json.loads(line) for line in text.splitlines() if line.strip()]
    items, start = list(_items(value)), 1
    if objects := [item for item in items if isinstance(item, dict)]:
        keys = list(dict.fromkeys(chain(*objects)))[:_MOST_KEYS]
        items, start = (
            [keys, *([each.get(key) for key in keys] for each in objects)],
            DECLARED_HEADER,
        )
    cells = (item if isinstance(item, list) else [item] for item in items)
    return [Row(number, list(map(_text, each))) for number, each in enumerate(cells, start)]


def _items(value: Any) -> Iterator[Any]:
    """Find the entries, under any objects that only group them."""
    if isinstance(value, list):
        for item in value:
            yield from _items(item) if _is_group(item) else [item]
    elif not (nested := {k: v for k, v in value.items() if isinstance(v, list | dict)}):
        yield from map(list, value.items())
    else:
        for key, inner in nested.items():
            is_entry = isinstance(inner, dict) and any(kind_of(k) is Kind.CLUE for k in inner)
            yield from [{"word": key, **dict(inner)}] if is_entry else _items(inner)


def _is_group(item: object) -> bool:
    members = item.values() if isinstance(item, dict) else ()
    lists = (each for each in members if isinstance(each, list) and each and type(each[0]) is dict)
    return any(len(each) > 4 or any(map(_is_group, each)) for each in lists)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    return "" if value is None or isinstance(value, dict) else str(value)
