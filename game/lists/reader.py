"""Reading a word list that somebody supplies, with every line accounted for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from statistics import fmean

from game.alphabets import alphabet, alphabets, languages, script_in
from game.lists.body import Body, tidied
from game.lists.cells import first_alternative, has_chinese, plain, word_and_aside
from game.lists.choices import choices, doubts
from game.lists.files import sheets_in
from game.lists.headings import filled, language_named
from game.lists.result import EVERY_CELL, Guess, Note, Reading, Row, Sheet, WordList
from game.lists.scoring import Scored, score_readings
from game.refusals import Reason, Refused
from game.secret import SENTENCE_ENDS, fit_clue, parse_secret
from game.words import Entry, packs_with

MAX_UPLOAD_MEGABYTES = 1
MAX_UPLOAD_ENTRIES = 20_000
MAX_UPLOAD_NOTES = 200

_WORDS_WEIGHED = 200
_WORDS_LOOKED_UP = 20
_KNOWN_ENOUGH = 0.4  # the share of a list that a pack must have, to be its language


@dataclass(frozen=True)
class Wishes:
    """What the list's sender has chosen. The reader decides the rest."""

    reading: Reading = field(default_factory=Reading)
    alphabet: str = ""
    usual_languages: tuple[str, ...] = ("en",)  # where several alphabets fit equally well


def upload_too_big() -> Refused:
    return Refused(Reason.LIST_TOO_BIG, megabytes=MAX_UPLOAD_MEGABYTES)


def check_upload_size(size: int) -> None:
    if size > MAX_UPLOAD_MEGABYTES * 2**20:
        raise upload_too_big()


def read_upload(content: bytes | str, name: str = "", wishes: Wishes | None = None) -> WordList:
    """Read a list within the limits that a stranger's file is held to."""
    check_upload_size(len(content))
    words = read_word_list(content, name, MAX_UPLOAD_ENTRIES, wishes)
    del words.notes[MAX_UPLOAD_NOTES:]
    return words


def read_word_list(
    content: bytes | str, name: str = "", limit: int | None = None, wishes: Wishes | None = None
) -> WordList:
    """Raises `Refused` if the file as a whole cannot be taken."""
    wishes, result = wishes or Wishes(), WordList()
    scripts = {alphabet(code).script for code in wishes.usual_languages}
    sheets, wished = sheets_in(content, name, limit, result, scripts), wishes.reading
    result.unread_sheets = {sheet.name: sheet.fault for sheet in sheets if sheet.fault}
    scored = (s for n, sheet in enumerate(sheets, 1) for s in score_readings(n, sheet, wished[2]))
    ranked = sorted(scored, key=lambda each: -each.score)
    allowed = _as_wished(ranked, wished)
    if not allowed and (ranked or result.unread_sheets):
        raise (
            Refused(Reason.LIST_NO_SUCH_PART)
            if ranked
            else next(iter(result.unread_sheets.values()))
        )
    if not allowed:
        result.alphabets = [wishes.usual_languages[0]]
        return result
    best = allowed[0]
    result.reading, sheet = best.reading, sheets[(best.reading.sheet or 1) - 1]
    result.doubts, result.choices = doubts(best, allowed, sheets), choices(best, ranked, sheets)
    _own_up(result, best, wished, sheet.name * (len({s.reading.sheet for s in ranked}) > 1))
    _take(result, best, sheet, limit, wishes)
    counts = Counter((note.why.reason, note.kept) for note in result.notes)
    firsts = {(note.why.reason, note.kept): note for note in reversed(result.notes)}
    result.causes = [(firsts[kind], count) for kind, count in counts.most_common()]
    return result


def _as_wished(ranked: list[Scored], wished: Reading) -> list[Scored]:
    """Narrow the readings part by part, so that a wish for a column does not move the header."""
    for part, wish in enumerate(wished):
        if wish is not None:
            fitting = [each for each in ranked if each.reading[part] == wish]
            alike = [each for each in fitting if each.reading[:3] == ranked[0].reading[:3]]
            ranked = alike if alike and part > 2 else fitting
    return ranked


def _own_up(result: WordList, best: Scored, wished: Reading, sheet_name: str) -> None:
    word, clue = best.reading[3:]
    if sheet_name and wished.sheet is None:
        result.guesses[Guess.SHEET] = {"name": sheet_name}
    if wished.word is None and word == EVERY_CELL:
        result.guesses[Guess.EVERY_CELL] = {}
    elif wished.word is None and clue and (word, clue) != (1, 2) and not best.sample.header:
        result.guesses[Guess.COLUMNS] = {"word": str(word), "clue": str(clue)}


def _take(result: WordList, best: Scored, sheet: Sheet, limit: int | None, wishes: Wishes) -> None:
    top, word, clue = (each or 0 for each in best.reading[2:])
    body = Body(best.table, tidied(best.table.rows), top, has_header=bool(best.sample.header))
    pairs = list(islice(body.pairs(word, clue), limit and limit + 1))
    if limit and len(pairs) > limit:
        raise Refused(Reason.LIST_TOO_LONG, limit=limit)
    titles = [
        row.text or ": ".join(filled(row)) for row in body.headings[: top - bool(body.header)]
    ]
    result.title = plain(sheet.title or "".join(titles[:1])).strip("#:;,| ")
    words = [word_and_aside(cell)[0] for _, cell, _ in pairs[:: 1 + len(pairs) // _WORDS_WEIGHED]]
    named = language_named("".join(body.header[word - 1 : word]))
    result.alphabets, result.is_alphabet_sure = _alphabets(words, named, wishes)
    cells = (cell for row in body.rows[:_WORDS_LOOKED_UP] for cell in row.cells)
    if any(map(has_chinese, cells)) and not any(map(has_chinese, words[:_WORDS_LOOKED_UP])):
        result.guesses[Guess.NOT_CHINESE] = {}
    _take_entries(pairs, result)
    skipped = dict.fromkeys(sheet.lines, Refused(Reason.LINE_IS_NO_ENTRY)) | sheet.skipped
    skipped |= {row.line: Refused(Reason.LINE_IS_HEADING) for row in body.headings if row.line}
    read = {n for row, _, _ in pairs for n in row.lines}
    result.notes += (Note(line, why) for line, why in skipped.items() if line not in read)
    result.notes.sort(key=lambda note: note.line)


def _alphabets(words: Sequence[str], named: str | None, wishes: Wishes) -> tuple[list[str], bool]:
    """Return those that fit the most words, the likeliest first, and whether that one is sure."""
    scripts = Counter(map(script_in, words)).most_common(2)
    fits: Counter[str] = Counter()
    for code in (*wishes.usual_languages, *(c for script, _ in scripts for c in alphabets(script))):
        letters = alphabet(code)
        spellings = map(letters.normalize, words)
        fits[code] = sum(
            letters.stranger_in(each.rstrip(SENTENCE_ENDS)) is None for each in spellings
        )
    most = max(fits.values())

    @cache
    def share_known(code: str) -> float:
        parts = " ".join(map(alphabet(code).normalize, words[:_WORDS_LOOKED_UP])).split()
        return (
            fmean([code in packs_with(part) for part in parts] or [0]) if code in languages() else 0
        )

    def rank(code: str) -> tuple[object, ...]:
        is_usual, known = code in wishes.usual_languages, share_known(code)
        # Arabic can respell a Persian word, and the other way round.
        respelt = sum(
            typed in word
            for typed in alphabet(code).respellings
            for word in words[:_WORDS_LOOKED_UP]
        )
        return code != named, -known * (known >= _KNOWN_ENOUGH), not is_usual, respelt, -known

    best = sorted((code for code in fits if fits[code] == most), key=rank)
    if wishes.alphabet:
        return list(dict.fromkeys([wishes.alphabet, *best])), True
    return best, len(best) == 1 or best[0] == named or share_known(best[0]) >= _KNOWN_ENOUGH


def _take_entries(pairs: Sequence[tuple[Row, str, str]], result: WordList) -> None:
    first_seen: dict[str, int] = {}
    for (line, *_), cell, clue in pairs:
        every, aside = word_and_aside(cell)
        typed = first_alternative(every, has_clue=bool(clue))
        try:
            word, language = parse_secret(typed, result.alphabets[0])
            if word in first_seen:
                raise Refused(Reason.LINE_IS_DUPLICATE, line=str(first_seen[word]))
        except Refused as refused:
            result.notes.append(Note(line, refused.with_traceback(None)))
            continue
        first_seen[word], remarks = line, [Refused(Reason.LINE_HAS_ALTERNATIVES)] * (typed != every)
        if language != result.alphabets[0]:
            remarks.append(Refused(Reason.LINE_IN_OTHER_ALPHABET, language=alphabet(language).name))
        try:
            result.entries.append(Entry(word, fit_clue(clue or aside, word)))
        except Refused as refused:
            result.entries.append(Entry(word))
            remarks.append(refused.with_traceback(None))
        result.notes += (Note(line, why, kept=True) for why in remarks)
