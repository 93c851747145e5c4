"""What became of a word list's lines. None of it quotes a line, since it may end up in a log."""

from bot.base.i18n import Translator
from game import Reason
from game.lists.result import Note, WordList


def describe_note(t: Translator, note: Note) -> str:
    key = "line-without-clue" if note.kept else "line-skipped"
    if note.why.reason is Reason.LINE_IN_OTHER_ALPHABET:
        key = "line-taken"
    return t.plain(key, line=str(note.line), why=t.refusal(note.why))


def describe_guesses(t: Translator, words: WordList) -> list[str]:
    return [t.plain(f"assumed-{guess}", **details) for guess, details in words.guesses.items()]
