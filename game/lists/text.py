"""The tables that lines of text may be: by each delimiter and sign, or as flashcards."""

import csv
import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from game.lists.cells import ASIDE, LIST_MARKER, plain
from game.lists.result import Row, Table
from game.secret import MAX_LENGTH
from game.text import MARK, script_of

DELIMITERS = {
    "tab": "\t",
    "semicolon": ";",
    "comma": ",",
    "pipe": "|",
    "，": "，",
    "،": "،",
    "؛": "؛",
    "、": "、",
}
CLOZE = re.compile(r"{{c(\d+)::(.*?)(?:::.*?)?}}")

# Whatever people put between a word and its clue, and that no word holds.
_SIGN = re.compile(
    r" -{1,3} |(?<=\S)- |(?<=[^\s,]) -(?=\w)|--+>?|-?(?:[=~→⇒↔➔➜—–>：]|:(?!//))+|[._…]{3,}"
    r"|(?<=\S) {3,}(?=\S)"
)
_SYMBOLS = re.compile(r"[/\\#@$%^&*+;,|§]+")
# Each is tried where most lines have it, at these odds.
_WEAK_SIGNS = {
    "hyphen": (re.compile(rf"{_SIGN.pattern}|-(?!.*-)(?!.*(?:{_SIGN.pattern}))"), -0.25),
    "brackets": (re.compile(r"(?<=\w) (?=\ue000+ \S)"), 0),  # "abate (v.) to lessen"
    "number": (re.compile(r"^\d+( )|( )[\d.,]+$"), 0),
    "question": (re.compile(r"\?( )\S"), 0),
    "pronounced": (re.compile(r" /[^/]+/ "), 0.05),
    "space": (re.compile(r"^\w+( )\w+$"), -0.45),
}
_SURE_SIGN = re.compile(" [-–—=] ")
_Splitter = Callable[[str], tuple[int, int] | None]


def text_tables(lines: list[str], *, is_csv: bool = False) -> Iterator[Table]:
    """Give the likelier first. `lines` has an empty one for each that is not to be read."""
    rows = [Row(n, [line], line) for n, line in enumerate(lines, 1) if line.strip()]
    some = [_masked(plain(row.text)) for row in rows[:: 1 + len(rows) // 200]]
    has_clozes = any(CLOZE.search(row.text) for row in rows)

    def share(found: Callable[[str], object]) -> float:
        return sum(map(bool, map(found, some))) / max(1, len(some))

    for name, delimiter in DELIMITERS.items():
        # A few commas in plain text are more likely punctuation.
        is_stray = name == "comma" and not is_csv and (share(re.compile(",").search) < 0.5)
        if any(delimiter in row.text for row in rows) and not is_stray:
            yield delimited(name, lines, delimiter)
    if has_clozes:
        yield Table("lines", rows, 0.05)
        return
    yield from _cards("\n".join(lines))
    if any(_SIGN.search(row.text) for row in rows):
        yield Table("sign", _split(rows, _at(_SIGN)), 0.02)
    symbols = Counter(found[0] for line in some if (found := _SYMBOLS.search(line.strip(",;"))))
    for symbol, count in symbols.most_common(1):
        if count >= min(len(some), max(2, len(some) / 3)) and symbol not in DELIMITERS.values():
            yield Table("symbol", _split(rows, _at(re.compile(re.escape(symbol)))))
    signed = share(_SIGN.search)
    for name, (sign, odds) in _WEAK_SIGNS.items():
        if signed < (split := share(sign.search)) >= (0.9 if odds else 0.5):
            yield Table(name, _split(rows, _at(sign)), odds * (split - signed))
    if share(_change_of_script) >= 0.5:
        yield Table("script", _split(rows, _change_of_script))
    yield Table("lines", rows)
    if share(lambda line: len(line) > MAX_LENGTH and line[-1].isalpha()) > 0.5:
        yield Table("spaces", [Row(row.line, [w]) for row in rows for w in row.text.split()], -0.3)
    yield from _blocks(rows)


def delimited(name: str, lines: list[str], delimiter: str) -> Table:
    # Space after a closing quote is harmless, but strict reading would not have it.
    padded_quote = re.compile(rf'" +(?={re.escape(delimiter)}|$)')
    lines = [padded_quote.sub('"', line) + "\n" for line in lines]
    if delimiter == ";":  # which also ends an HTML entity
        lines = [re.sub(r"&(?!quot)#?\w+;", lambda e: html.unescape(e[0]), each) for each in lines]
    rows, start = [], 0
    while start < len(lines):
        rest = (lines[at] for at in range(start, min(start + 100, len(lines))))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:  # one stray quote must not swallow the lines after it
            cells, length = lines[start].split(delimiter), 1
        if any(map(str.strip, cells)):
            rows.append(Row(start + 1, cells, lines[start], length - 1))
        start += length
    # A sign that is left in the cells is likelier to be what separates them.
    missed = sum(bool(_SIGN.search(r.cells[0].strip()) or _SURE_SIGN.search(r.text)) for r in rows)
    return Table(name, rows, -0.3 * missed / max(1, len(rows)) * (delimiter != "\t"), delimiter)


def _masked(line: str) -> str:
    """Take off a line's number or bullet, and blank its brackets without moving anything."""
    return ASIDE.sub(
        lambda aside: re.sub(r"(?!^ ).", "\ue000", aside[0]), LIST_MARKER.sub("", line)
    )


def _at(sign: re.Pattern[str]) -> _Splitter:
    return lambda line: found.span(found.lastindex or 0) if (found := sign.search(line)) else None


def _change_of_script(line: str) -> tuple[int, int] | None:
    gaps = re.finditer(rf"(?<=[^\W\d_]|{MARK}) (?=[^\W\d_])", line)
    changes = (g for g in gaps if script_of(line[g.start() - 1]) != script_of(line[g.end()]))
    return next((gap.span() for gap in changes), None)


def _split(rows: list[Row], splitter: _Splitter) -> list[Row]:
    def cells(text: str) -> list[str]:
        line = LIST_MARKER.sub("", "   ".join(map(plain, re.split(r"\s{3,}", text.strip()))))
        span = splitter(_masked(line)) if not LIST_MARKER.match(line) else None
        return [line[: span[0]], line[span[1] :]] if span and line[span[1] :].strip() else [text]

    return [row._replace(cells=cells(row.text)) for row in rows]


def _cards(text: str) -> Iterator[Table]:
    """Read Quizlet's export, in which anything may stand between one card and the next."""
    for name, inside in (("tab", "\t"), ("comma", ","), ("sign", " [-–=] ")):
        first, *pieces = re.split(inside, text.rstrip())
        middles = pieces[:-1]  # each is a clue, and then the next card's word
        if len(middles) < (1 if name == "tab" else 2) or 4 * "".join(middles).count("\n") > len(
            middles
        ):
            continue
        found = (set(_SYMBOLS.findall(each)) for each in middles)
        if between := max(set.intersection(*found), key=_as_separator, default=None):
            rows, word, line = [], first, 1
            for piece in (*middles, pieces[-1].removesuffix(between) + between):
                clue, _, following = piece.rpartition(between)
                more_lines = (word + clue).count("\n")
                rows.append(Row(line, [word, clue], "", more_lines))
                word, line = following, line + more_lines
            yield Table(
                f"{name}-cards", rows, 0.3 + 0.15 * (len(between) > 1), inside * (name == "tab")
            )


def _as_separator(symbols: str) -> tuple[bool, int, str]:
    return symbols == ";", len(symbols), symbols


def _blocks(rows: list[Row]) -> Iterator[Table]:
    """Read a word on one line, and its clue on the next."""
    paragraphs = groupby(enumerate(rows), lambda each: each[1].line - each[0])
    blocks = [[row for _, row in block] for _, block in paragraphs]
    odds = 0.05 if len(blocks) > 2 and all(len(block) == 2 for block in blocks[1:]) else -0.3
    if len(blocks) < 3:
        blocks = list(map(list, pairwise(rows)))[::2]
    if len(blocks) > 2 and 2 * sum(len(block) > 1 for block in blocks) > len(blocks):
        yield Table("blocks", [with_details(first, rest) for first, *rest in blocks], odds)


def with_details(word: Row, details: list[Row]) -> Row:
    clue = " ".join(LIST_MARKER.sub("", row.text.strip()) for row in details)
    return Row(word.line, [word.text, clue], "", [word, *details][-1].line - word.line)
