"""What a list would be if it were saved, and the ways to read it otherwise."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.word_lists.drafts import Draft
from bot.views.names import shorten, user_text
from bot.views.view import Button, View, button, in_rows, lines, paragraphs
from bot.views.word_lists import describe_guesses, describe_note, word_and_clue
from game import Entry, alphabet
from game.alphabets import alphabets
from game.lists.layout import EVERY_CELL, swapped
from game.lists.result import WordList

DRAFT_BUTTON = "draft"

_WORDS_SHOWN = 5
_NOTES_SHOWN = 5
_SAMPLE_COLUMNS = 16


def entry_rows(entries: Sequence[Entry], language: str) -> Markup:
    return lines(word_and_clue(entry.word, entry.clue, language) for entry in entries)


def preview(
    t: Translator, draft: Draft, words: WordList, name: str, namesake: str | None, cancel: Button
) -> View:
    """`namesake` is a list of the sender's that it could replace."""
    language, count = words.alphabets[0], len(words.entries)
    key = "list-preview-adding" if draft.adding_to else "list-preview"
    heading = t(key, name=user_text(name), count=count, alphabet=alphabet(language).name)
    first = lines(
        [entry_rows(words.entries[:_WORDS_SHOWN], language), "…" * (count > _WORDS_SHOWN)]
    )
    remarks = [
        *describe_guesses(t, words),
        *(describe_note(t, n) for n in words.notes[:_NOTES_SHOWN]),
    ]
    if more_notes := max(0, len(words.notes) + words.notes_left_out - _NOTES_SHOWN):
        remarks.append(t("list-more-notes", count=more_notes))
    can_swap = swapped(words.layout) in words.other_layouts
    rows = [
        [_button(t, "button-save", draft, "save", style="primary")] if count else [],
        [button(t.plain("button-list-replace", name=namesake), DRAFT_BUTTON, draft.id, "replace")]
        if count and namesake
        else [],
        [_button(t, "button-list-swap", draft, "layout", swapped(words.layout))] * can_swap
        + [_button(t, "button-list-columns", draft, "layouts")] * bool(words.other_layouts),
        [_button(t, "button-list-alphabet", draft, "alphabets")]
        * (count > 0 and not draft.adding_to)
        + [_button(t, "button-list-notes", draft, "notes")] * bool(more_notes),
        [cancel],
    ]
    text = (
        paragraphs(heading, first, lines(remarks))
        if count
        else paragraphs(t("list-empty"), lines(remarks), t("list-unchanged"))
    )
    return View(text, list(filter(None, rows)))


def layouts(t: Translator, draft: Draft, words: WordList) -> View:
    def label(layout: str, word: str, clue: str) -> str:
        if layout == EVERY_CELL:
            return t.plain("button-list-every-cell")
        word, clue = shorten(word or "…", _SAMPLE_COLUMNS), shorten(clue or "…", _SAMPLE_COLUMNS)
        return f"{word} – {clue}" if "," in layout else t.plain("button-list-no-clues", word=word)

    rows = [
        [button(label(layout, *first), DRAFT_BUTTON, draft.id, "layout", layout)]
        for layout, first in words.other_layouts.items()
    ]
    return View(t("list-choose-columns"), [*rows, [_button(t, "button-back", draft, "show")]])


def alphabet_choice(t: Translator, draft: Draft) -> View:
    keys = [button(alphabet(c).name, DRAFT_BUTTON, draft.id, "alphabet", c) for c in alphabets()]
    return View(
        t("list-choose-alphabet"), [*in_rows(keys, 3), [_button(t, "button-back", draft, "show")]]
    )


def all_notes(t: Translator, words: WordList) -> View:
    rows = [describe_note(t, note) for note in words.notes]
    rows += [t.plain("list-more-notes", count=words.notes_left_out)] * bool(words.notes_left_out)
    return View(t("button-list-notes"), document=("skipped.txt", "\n".join(rows)))


def _button(
    t: Translator, label: str, draft: Draft, *data: str, style: str | None = None
) -> Button:
    return button(t.plain(label), DRAFT_BUTTON, draft.id, *data, style=style)
