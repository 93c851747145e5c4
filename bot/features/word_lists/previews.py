"""What a list would be if it were saved, and the ways to read it otherwise."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.word_lists.drafts import Draft
from bot.views.courses import language_rows
from bot.views.meanings import language_name
from bot.views.names import shorten, user_text
from bot.views.view import Button, View, button, in_rows, joined, lines, paragraphs
from bot.views.word_lists import describe_causes, describe_guesses, describe_note, word_and_clue
from game import Entry, alphabet, languages
from game.alphabets import alphabet_name, alphabets, in_capitals
from game.courses import senses_in_a_list
from game.lists.result import EVERY_CELL, Choice, WordList
from game.mending import Change
from game.text import loosely
from game.words import in_pack
from storage.lists.own_lists import OwnList

DRAFT_BUTTON = "draft"

_WORDS_SHOWN = 5
_CAUSES_SHOWN = 5
_SAMPLE_COLUMNS = 18
_OTHERS_NAMED, _ALPHABETS_A_PAGE = 3, 15


@dataclass(frozen=True)
class Likeness:
    """This is the list that a draft resembles, and how it would change, if at all."""

    own: OwnList
    name: str
    change: Change
    difference: Markup | None


def entry_rows(entries: Sequence[Entry], language: str) -> Markup:
    return lines(word_and_clue(entry.word, entry.clue, language) for entry in entries)


def preview(
    t: Translator,
    draft: Draft,
    words: WordList,
    name: str,
    like: Likeness | None,
    held: Container[str],
    usual: Container[str],
    cancel: Button,
) -> View:
    """`held` are the words of the list that it would change, which keep their clues.

    `usual` are the sender's alphabets.
    """
    language, count = words.alphabets[0], len(words.entries)
    bare = [e for e in words.entries if not e.clue and e.word not in held]
    borrowing, borrowing_keys = _borrowing(t, draft, bare, language)
    causes = describe_causes(t, words)[:_CAUSES_SHOWN]
    remarks = lines(
        [borrowing, _alphabet_in_doubt(t, words, usual), *describe_guesses(t, words), *causes]
    )
    swap = words.reading.swapped
    can_swap = swap.word and swap.clue and swap in [each.reading for each in words.choices]
    has_more_notes = len(words.notes) > min(len(words.causes), _CAUSES_SHOWN)
    can_update = like is not None and like.difference is not None
    rows = [
        [update_button(t, draft, like, "update", "primary")] if like and can_update else [],
        [_button(t, "button-save", draft, "save", style=None if like else "primary")] * bool(count),
        [_button(t, "button-list-swap", draft, "as", *swap)] * bool(can_swap)
        + [_button(t, "button-list-columns", draft, "choices")] * bool(words.choices),
        [_button(t, "button-list-alphabet", draft, "alphabets")]
        * bool(count and not draft.adding_to)
        + [_button(t, "button-list-notes", draft, "notes")] * has_more_notes,
        *in_rows(borrowing_keys, 1),
        [cancel],
    ]
    key = "list-preview-adding" if draft.adding_to else "list-heading"
    named = alphabet_name(language) if words.is_alphabet_sure else None
    heading = joined(" · ", [t(key, name=user_text(name), count=count), named])
    heading = lines([heading, None if can_update or draft.adding_to else t("list-not-saved-yet")])
    shown = [
        e if e.word in held else draft.with_clue(e, language) for e in words.entries[:_WORDS_SHOWN]
    ]
    first = lines([entry_rows(shown, language), "…" * (count > _WORDS_SHOWN)])
    text = paragraphs(heading, first, remarks, _resemblance(t, like) if like else None)
    if not count:
        text = paragraphs(t("list-empty"), remarks, t("list-unchanged"))
    return View(text, list(filter(None, rows)))


def _alphabet_in_doubt(t: Translator, words: WordList, usual: Container[str]) -> Markup | None:
    if words.is_alphabet_sure or words.alphabets[0] in usual:
        return None
    first, *others = map(alphabet_name, words.alphabets)
    names = ", ".join(others[:_OTHERS_NAMED]) + "…" * (len(others) > _OTHERS_NAMED)
    return t("list-alphabets-fit", alphabet=first, others=names)


def _borrowing(
    t: Translator, draft: Draft, bare: Sequence[Entry], language: str
) -> tuple[Markup | None, list[Button]]:
    """Say which clues the words that have none would get, and offer the other kinds."""
    defined = sum(bool((in_pack(each.word, language) or each).clue) for each in bare)
    translatable = sum(bool(senses_in_a_list(each.word, language)) for each in bare)
    into = draft.translates_into if draft.borrows_clues and translatable else ""
    keys, note = [], None
    if into:
        note = t(
            "list-translated", count=translatable, total=len(bare), language=language_name(t, into)
        )
        keys.append(_button(t, "button-list-translate-other", draft, "translations"))
    elif translatable:
        action = ["translations"] if language == t.language else ["translate", t.language]
        keys.append(_button(t, "button-list-translate", draft, *action))
    if defined and (into or not draft.borrows_clues):
        keys.append(_button(t, "button-list-borrow", draft, "borrow", "yes"))
    if into or (defined and draft.borrows_clues):
        note = note or t("list-borrows-clues", count=defined)
        keys.append(_button(t, "button-list-no-borrow", draft, "borrow", "no"))
    return note, keys


def translation_choice(t: Translator, draft: Draft, words: WordList) -> View:
    others = [code for code in languages() if code != words.alphabets[0]]
    rows = language_rows(t, others, DRAFT_BUTTON, draft.id, "translate")
    return View(t("list-translate-into"), [*rows, [_button(t, "button-back", draft, "show")]])


def _resemblance(t: Translator, like: Likeness) -> Markup:
    key = "list-is-like" if like.difference else "list-is-same"
    return lines([t(key, name=user_text(like.name)), like.difference])


def update_button(t: Translator, draft: Draft, like: Likeness, action: str, style: str) -> Button:
    data = (DRAFT_BUTTON, draft.id, action, like.own.id, like.own.revision)
    return button(t.plain("button-list-update", name=like.name), *data, style=style)


def removal_question(t: Translator, draft: Draft, like: Likeness) -> View:
    heading = t("list-heading", name=user_text(like.name), count=like.own.size)
    yes = update_button(t, draft, like, "update!", "danger")
    text = paragraphs(
        heading, like.difference, t("list-removal-ask", count=len(like.change.removed))
    )
    return View(text, [[yes], [_button(t, "button-back", draft, "show")]])


def doubt(t: Translator, draft: Draft, words: WordList, cancel: Button) -> View:
    rows = [[_choice_button(t, draft, words, each)] for each in words.doubts]
    return View(
        t("list-doubt"), [*rows, [_button(t, "button-list-other", draft, "choices"), cancel]]
    )


def reading_choice(t: Translator, draft: Draft, words: WordList) -> View:
    rows = [[_choice_button(t, draft, words, each)] for each in words.choices]
    return View(t("list-choose-columns"), [*rows, [_button(t, "button-back", draft, "show")]])


def _choice_button(t: Translator, draft: Draft, words: WordList, choice: Choice) -> Button:
    word = shorten(in_capitals(choice.word or "…", words.alphabets[0]), _SAMPLE_COLUMNS)
    if choice.reading.word == EVERY_CELL:
        label = t.plain("button-list-every-cell")
    elif choice.reading.clue:
        label = f"{word} – {shorten(choice.clue or '…', _SAMPLE_COLUMNS)}"
    else:
        label = t.plain("button-list-no-clues", word=word)
    sheet = f"{shorten(choice.sheet, _SAMPLE_COLUMNS)}: " if choice.sheet else ""
    return button(sheet + label, DRAFT_BUTTON, draft.id, "as", *choice.reading)


def alphabet_choice(t: Translator, draft: Draft, words: WordList, page: int = 0) -> View:
    """Offer the likeliest of the list's script, and the rest in pages by their names."""
    every = list(dict.fromkeys([*words.alphabets, *alphabets(alphabet(words.alphabets[0]).script)]))
    by_name = sorted(every, key=lambda code: loosely(alphabet_name(code)))
    starts = range(0, len(every), _ALPHABETS_A_PAGE) if len(every) > _ALPHABETS_A_PAGE else ()
    pages = [by_name[at : at + _ALPHABETS_A_PAGE] for at in starts]
    shown = pages[page - 1] if 0 < page <= len(pages) else every[:_ALPHABETS_A_PAGE]
    keys = [button(alphabet_name(code), DRAFT_BUTTON, draft.id, "alphabet", code) for code in shown]
    turns = [
        button(
            "–".join(alphabet_name(some[at])[:2] for at in (0, -1)),
            DRAFT_BUTTON,
            draft.id,
            "alphabets",
            number,
        )
        for number, some in enumerate(pages, 1)
    ]
    rows = [*in_rows(keys, 3), *in_rows(turns, 4), [_button(t, "button-back", draft, "show")]]
    return View(t("list-choose-alphabet"), rows)


def all_notes(t: Translator, words: WordList) -> View:
    rows = [describe_note(t, note) for note in words.notes]
    if left_out := sum(count for _, count in words.causes) - len(rows):
        rows.append(t.plain("list-more-notes", count=left_out))
    return View(t("button-list-notes"), document=("skipped.txt", "\n".join(rows)))


def _button(
    t: Translator, label: str, draft: Draft, *data: object, style: str | None = None
) -> Button:
    return button(t.plain(label), DRAFT_BUTTON, draft.id, *data, style=style)
