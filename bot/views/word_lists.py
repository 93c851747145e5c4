"""A word list's rows, and what became of its lines."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import shorten, user_text
from bot.views.ranks import and_others
from bot.views.view import Button, button, lines
from game import Reason
from game.alphabets import in_capitals
from game.lists.result import Note, WordList
from storage.lists.own_lists import OwnList
from storage.lists.results import WordTally

CLASS_BUTTON = "class"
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


def failed_words(
    t: Translator, hardest: Sequence[WordTally], words: Mapping[int, str], most: int
) -> Markup:
    rows = [
        t("report-word", word=words[number], failed=failed, count=played)
        + (f" · 💡{hinted}" if hinted else "")
        for number, failed, hinted, played in hardest[:most]
    ]
    return lines([*rows, and_others(t, len(hardest) - len(rows))])


def assign_button(t: Translator, own: OwnList) -> Button:
    return button(t.plain("button-assign"), CLASS_BUTTON, "give", 0, f"list.{own.id}")
