"""Reading a word list that somebody supplies: into rows, into a layout, and then into entries."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from game.alphabets import DATA, alphabet, alphabets, languages
from game.lists.cells import tidy, word_and_aside
from game.lists.headers import find_top, language_named
from game.lists.layout import WHOLE_LINES, Table, heading_of_words
from game.lists.result import Guess, Guesses, Note, Row, WordList
from game.lists.rows import split_pairs, split_rows
from game.lists.shapes import from_groups, from_records, inner_headings
from game.lists.structured import is_workbook, structured_rows, workbook_rows
from game.refusals import Reason, Refused
from game.secret import blank_out, check_clue_length, parse_secret
from game.words import Entry

MAX_UPLOAD_MEGABYTES = 1
MAX_UPLOAD_ENTRIES = 20_000
MAX_UPLOAD_NOTES = 200

_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1256), 1257)),
    *("mac-roman", "cp866", "cp850", "iso8859-5"),
]
_MOST_CELLS_AN_ENTRY = 8
_CELL_OR_LINE = re.compile(r"[^\s,;|][^\r\n\t,;|]*")
_LONGEST_CELL = 1000
_WORDS_WEIGHED = 500
_WORDS_LOOKED_UP = 20


@dataclass(frozen=True)
class Wishes:
    """What the list's sender has chosen. The reader decides the rest."""

    layout: str = ""  # see `game.lists.layout`
    alphabet: str = ""
    usual_language: str = "en"  # where several alphabets fit equally well


def upload_too_big() -> Refused:
    return Refused(Reason.LIST_TOO_BIG, megabytes=MAX_UPLOAD_MEGABYTES)


def check_upload_size(size: int) -> None:
    if size > MAX_UPLOAD_MEGABYTES * 2**20:
        raise upload_too_big()


def read_upload(content: bytes | str, name: str = "", wishes: Wishes | None = None) -> WordList:
    """Like `read_word_list`, within the limits that a stranger's file is held to."""
    check_upload_size(len(content))
    words = read_word_list(content, name, MAX_UPLOAD_ENTRIES, wishes)
    kept = words.notes[:MAX_UPLOAD_NOTES]
    return replace(words, notes=kept, notes_left_out=len(words.notes) - len(kept))


def read_word_list(
    content: bytes | str, name: str = "", limit: int | None = None, wishes: Wishes | None = None
) -> WordList:
    """Raises `Refused` if the file as a whole cannot be taken."""
    wishes, result = wishes or Wishes(), WordList()
    rows, delimiter = _rows(content, name, limit, wishes, result.guesses)
    rows = [Row(line, [tidy(cell[:_LONGEST_CELL]) for cell in cells]) for line, cells in rows]
    rows = [row for row in rows if any(row.cells)]
    rows = from_records(rows) or rows
    top = find_top(rows)
    result.title = top.title.strip("#: ")
    body, header = rows[top.rows :], rows[top.rows - 1] if len(top.kinds) > 1 else None
    skipped = {row.line for row in (*rows[: top.rows], *inner_headings(body, header))}
    result.notes += (Note(line, Refused(Reason.LINE_IS_HEADING)) for line in sorted(skipped))
    body = [row for row in body if row.line not in skipped]
    if body and wishes.layout == "" and (grouped := from_groups(body)):
        result.guesses[Guess.EVERY_CELL], result.other_layouts["0,1"] = (
            {},
            (body[0].cells[0], body[0].cells[1]),
        )
        body = grouped
    table = Table(body, top.kinds, delimiter)
    result.layout = wishes.layout or table.decide(result.guesses)
    pairs = list(islice(table.pairs(result.layout), limit and limit + 1))
    if limit and len(pairs) > limit:
        raise Refused(Reason.LIST_TOO_LONG, limit=limit)
    for layout in table.layouts():
        if layout != result.layout:
            result.other_layouts[layout] = next(table.pairs(layout), (0, "", ""))[1:]
    if body and Guess.HYPHEN in result.guesses:
        result.other_layouts[WHOLE_LINES] = ("-".join(body[0].cells), "")
    words = [word_and_aside(word)[0] for _, word, _ in pairs[:: 1 + len(pairs) // _WORDS_WEIGHED]]
    named = language_named(heading_of_words(header, result.layout))
    result.alphabets = (
        [wishes.alphabet] if wishes.alphabet else _best_alphabets(words, named, wishes)
    )
    _take_entries(pairs, result)
    return result


def _rows(
    content: bytes | str, name: str, limit: int | None, wishes: Wishes, guesses: Guesses
) -> tuple[list[Row], str]:
    """With their delimiter, if they are text."""
    at_hyphens, most_cells = wishes.layout != WHOLE_LINES, _MOST_CELLS_AN_ENTRY * (limit or 0)
    if isinstance(content, bytes) and is_workbook(content):
        rows = workbook_rows(content, guesses)
        if limit and sum(bool(cell) for row in rows for cell in row.cells) > most_cells:
            raise Refused(Reason.LIST_TOO_LONG, limit=limit)
        return split_pairs(rows, guesses, at_hyphens=at_hyphens), ""
    text = content if isinstance(content, str) else _decode(content, guesses)
    # Before the real work, which would take seconds and a hundred times the file's size.
    if limit and sum(1 for _ in _CELL_OR_LINE.finditer(text)) > most_cells:
        raise Refused(Reason.LIST_TOO_LONG, limit=limit)
    if (structured := structured_rows(text)) is not None:
        return structured, ""
    is_table = name.lower().endswith((".csv", ".tsv"))
    return split_rows(text, guesses, is_table=is_table, at_hyphens=at_hyphens)


def _decode(content: bytes, guesses: Guesses) -> str:
    import chardet  # its models take 35 MB, which a paste does not need

    content = re.sub(rb"\x1b\[[0-9;]*m", b"", content)  # colour codes, which would look binary
    encoding = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)[
        "encoding"
    ]
    if encoding is None:
        raise Refused(Reason.LIST_NOT_TEXT)
    if not encoding.lower().startswith(("utf", "ascii")):
        guesses[Guess.ENCODING] = {"name": encoding}
    return content.decode(encoding, "replace")


def _best_alphabets(words: Sequence[str], named: str | None, wishes: Wishes) -> list[str]:
    """Those that fit the most words. First the one `named`, then by how many its pack knows."""
    fits: Counter[str] = Counter()
    for code in alphabets():
        letters = alphabet(code)
        spellings = (letters.normalize(word).rstrip(".!?") for word in words)
        fits[code] = sum(letters.stranger_in(spelling) is None for spelling in spellings)
    best = [code for code in alphabets() if fits[code] == max(fits.values())]

    def known(code: str) -> int:
        """By searching the file, since loading every pack would be slow."""
        if len(best) == 1 or code not in languages():
            return 0
        pack, letters = "\n" + (DATA / code / "words.tsv").read_text("utf-8"), alphabet(code)
        return sum(f"\n{letters.normalize(word)}\t" in pack for word in words[:_WORDS_LOOKED_UP])

    return sorted(
        best, key=lambda code: (code != named, -known(code), code != wishes.usual_language)
    )


def _take_entries(pairs: Iterable[tuple[int, str, str]], result: WordList) -> None:
    first_seen: dict[str, int] = {}
    for line, cell, clue in pairs:
        typed, aside = word_and_aside(cell)
        try:
            word, language = parse_secret(typed, result.alphabets[0])
            if word in first_seen:
                raise Refused(Reason.LINE_IS_DUPLICATE, line=str(first_seen[word]))
        except Refused as refused:
            result.notes.append(Note(line, refused.with_traceback(None)))
            continue
        first_seen[word] = line
        if language != result.alphabets[0]:
            why = Refused(Reason.LINE_IN_OTHER_ALPHABET, language=alphabet(language).name)
            result.notes.append(Note(line, why, kept=True))
        try:
            clue = _fit_clue(clue or aside, word)
        except Refused as refused:
            clue = ""
            result.notes.append(Note(line, refused.with_traceback(None), kept=True))
        result.entries.append(Entry(word, clue))


def _fit_clue(clue: str, word: str) -> str:
    check_clue_length(clue)
    blanked = blank_out(clue, word) if clue else ""
    if blanked != clue and not any(map(str.isalnum, blanked)):
        raise Refused(Reason.CLUE_GIVES_WORD_AWAY)
    return blanked
