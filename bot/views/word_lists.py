"""What became of a word list's lines."""

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.view import lines
from game.lists.reader import Note, WordList

_NOTES_A_MESSAGE = 25


def describe_note(t: Translator, note: Note) -> str:
    """It never quotes the line, which may end up in a log."""
    key = "line-without-clue" if note.kept else "line-skipped"
    return t.plain(key, line=str(note.line), why=t.refusal(note.why))


def note_pages(t: Translator, words: WordList) -> list[Markup]:
    shown = [describe_note(t, note) for note in words.notes]
    pages = [shown[at : at + _NOTES_A_MESSAGE] for at in range(0, len(shown), _NOTES_A_MESSAGE)]
    if words.notes_left_out:
        pages[-1].append(t("list-more-notes", count=words.notes_left_out))
    return list(map(lines, pages))
