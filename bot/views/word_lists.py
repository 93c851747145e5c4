"""What became of a word list's lines."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.view import lines
from game.lists.reader import Note

_NOTES_A_MESSAGE = 25
_MOST_MESSAGES = 8


def describe_note(t: Translator, note: Note) -> str:
    """It never quotes the line, which may end up in a log."""
    key = "line-without-clue" if note.kept else "line-skipped"
    return t.plain(key, line=str(note.line), why=t.refusal(note.why))


def note_pages(t: Translator, notes: Sequence[Note]) -> list[Markup]:
    shown = [describe_note(t, note) for note in notes[: _NOTES_A_MESSAGE * _MOST_MESSAGES]]
    pages = [shown[at : at + _NOTES_A_MESSAGE] for at in range(0, len(shown), _NOTES_A_MESSAGE)]
    if len(notes) > len(shown):
        pages[-1].append(t("list-more-notes", count=len(notes) - len(shown)))
    return list(map(lines, pages))
