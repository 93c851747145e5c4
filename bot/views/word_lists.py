"""A word list's rows, and what became of its lines."""

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import shorten, user_text
from game import Reason
from game.alphabets import in_capitals
from game.lists.result import Note, WordList

_CLUE_COLUMNS = 60
_MOST_SHEETS_NAMED = 3


def describe_note(t: Translator, note: Note) -> str:
    """Say what became of a line without quoting it, since this may end up in a log."""
    key = "line-without-clue" if note.kept else "line-skipped"
    if note.why.reason in (Reason.LINE_IN_OTHER_ALPHABET, Reason.LINE_HAS_ALTERNATIVES):
        key = "line-taken"
    return t.plain(key, line=str(note.line), why=t.refusal(note.why))


def describe_causes(t: Translator, words: WordList) -> list[str]:
    return [
        describe_note(t, note) + (" " + t.plain("line-and-more", count=count - 1)) * (count > 1)
        for note, count in words.causes
    ]


def describe_guesses(t: Translator, words: WordList) -> list[str]:
    unread = list(words.unread_sheets.items())[:_MOST_SHEETS_NAMED]
    return [
        *(t.plain(guess, **details) for guess, details in words.guesses.items()),
        *(t.plain("list-sheet-unread", name=name, why=t.refusal(why)) for name, why in unread),
    ]


def word_and_clue(word: str, clue: str, language: str) -> Markup:
    row = user_text(in_capitals(word, language))
    return row + " – " + user_text(shorten(clue, _CLUE_COLUMNS), "i") if clue else row
