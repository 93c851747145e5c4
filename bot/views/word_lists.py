"""A word list's rows, and what became of its lines."""

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import shorten, user_text
from game import Reason
from game.alphabets import in_capitals
from game.lists.result import Note, WordList

_CLUE_COLUMNS = 60


def describe_note(t: Translator, note: Note) -> str:
    """It never quotes the line, since it may end up in a log."""
    key = "line-without-clue" if note.kept else "line-skipped"
    if note.why.reason is Reason.LINE_IN_OTHER_ALPHABET:
        key = "line-taken"
    return t.plain(key, line=str(note.line), why=t.refusal(note.why))


def describe_guesses(t: Translator, words: WordList) -> list[str]:
    return [t.plain(guess, **details) for guess, details in words.guesses.items()]


def word_and_clue(word: str, clue: str, language: str) -> Markup:
    row = user_text(in_capitals(word, language))
    return row + " – " + user_text(shorten(clue, _CLUE_COLUMNS), "i") if clue else row
