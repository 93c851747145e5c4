"""Lists that are not one entry to a row, and headings among the entries."""

from collections.abc import Iterator

from game.alphabets import headings
from game.lists.cells import tokens
from game.lists.result import Row

_FEWEST_IN_A_GROUP = 3


def from_records(rows: list[Row]) -> list[Row] | None:
    """ "Word: volcano", and on the next line "Definition: a mountain". None for other lists."""
    pairs = [(" ".join(tokens(row.cells[0])), row) for row in rows if len(row.cells) > 1]
    words = [name for name, _ in pairs if name in headings("word")]
    if len(words) < 2 or len(set(words)) > 1 or 5 * len(words) < len(pairs):
        return None
    if (
        pairs[0][0] != words[0]
        or len({name for name, _ in pairs}) > 5
        or len(pairs[0][1].cells) > 2
    ):
        return None
    if len({row.cells[1] for name, row in pairs if name == words[0]}) == 1:
        return None  # a header that is repeated
    records: list[Row] = []
    for name, row in pairs:
        if name == words[0]:
            records.append(Row(row.line, [row.cells[1]]))
        elif name in headings("clue") and len(records[-1].cells) == 1:
            records[-1].cells.append(row.cells[1])
    return records


def from_groups(rows: list[Row]) -> list[Row] | None:
    """ "Animals: cat, dog, owl", with a word to a row. None for other lists."""
    groups = [(row, row.cells[-1].split(", ")) for row in rows]
    are_groups = all(
        len(row.cells) == 2
        and row.cells[0].istitle()
        and len(members) >= _FEWEST_IN_A_GROUP
        and 2 * sum(" " in each for each in members) < len(members)
        for row, members in groups
    )
    words = [Row(row.line, [word]) for row, members in groups for word in members]
    return words if rows and are_groups else None


def inner_headings(rows: list[Row], header: Row | None) -> Iterator[Row]:
    """A section's name, a header that comes again, and a worksheet's line for the pupil's name."""
    clued = [row.cells[0] for row in rows if any(row.cells[1:]) and row.cells[0]]
    are_lower_pairs = 2 * len(clued) >= len(rows) and all(not w[0].isupper() for w in clued[:50])
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        text, is_bare = row.cells[0], not any(row.cells[1:])
        heads_pairs = are_lower_pairs and following and any(following.cells[1:])
        is_section = is_bare and (text.endswith(":") or (text[0].isupper() and heads_pairs))
        is_blank_to_fill = not is_bare and row.cells[1].startswith("____")
        if is_section or is_blank_to_fill or (header and row.cells == header.cells):
            yield row
