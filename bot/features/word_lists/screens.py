"""The screens of one of a player's lists: the list, its words as buttons, and one word."""

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.word_lists.previews import entry_rows
from bot.features.word_lists.reports import REPORT_BUTTON
from bot.features.word_lists.studying import study_button
from bot.play.chat_settings import word_language
from bot.play.list_choice import list_name
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.views.names import shorten, user_text
from bot.views.view import Button, View, button, in_rows, lines, paragraphs
from bot.views.word_lists import assign_button
from game import Entry, alphabet
from game.alphabets import in_capitals
from storage.classes.rolls import Role
from storage.lists.own_lists import OwnList

LISTS_BUTTON = "lists"
WORD_BUTTON = "word"

_WORDS_A_PAGE = 20
_LABEL_COLUMNS = 18


async def own_list(ctx: UpdateContext, list_id: int) -> OwnList:
    own = await ctx.tx.lists.get(list_id)
    if own is None or own.player_id != ctx.person.id:
        raise NotPossible("list-gone")
    return own


def language_of(ctx: UpdateContext, own: OwnList) -> str:
    return own.language or word_language(ctx)


def heading(t: Translator, own: OwnList) -> Markup:
    return t("list-heading", name=user_text(list_name(t, own)), count=own.size)


def list_button(label: str, own: OwnList, *data: object, style: str | None = None) -> Button:
    return button(label, LISTS_BUTTON, own.id, *data, style=style)


def word_button(
    label: str, own: OwnList, action: str, *ids: int, style: str | None = None
) -> Button:
    return button(label, WORD_BUTTON, action, own.id, *ids, style=style)


def undo_row(t: Translator, own: OwnList) -> list[Button]:
    return [word_button(t.plain("button-undo"), own, "undo", own.revision)] * bool(own.revision)


async def assign_rows(ctx: UpdateContext, own: OwnList) -> list[list[Button]]:
    taught = await ctx.tx.classes.of_player(ctx.person.id, Role.TEACHER)
    return [[assign_button(ctx.t, own)]] * any(not each.is_archived for each in taught)


async def list_screen(ctx: UpdateContext, own: OwnList, start: int = 0) -> View:
    t, language = ctx.t, language_of(ctx, own)
    words, turns = await _page(ctx, own, start)
    link = t("list-link", link=ctx.link(own.token)) if own.is_shared else t("list-link-closed")
    edit = word_button(t.plain("button-list-edit"), own, "page", min(words, default=0))
    rows = [
        [list_button(arrow, own, "show", at) for arrow, at in turns.items()],
        [study_button(t, own), button(t.plain("button-list-report"), REPORT_BUTTON, own.id)],
        *await assign_rows(ctx, own),
        [edit, *_actions(t, own, "add")],
        _actions(t, own, "rename", "download"),
        [*_actions(t, own, "close" if own.is_shared else "open"), *undo_row(t, own)],
        [button(t.plain("button-back"), LISTS_BUTTON), *_actions(t, own, "delete")],
    ]
    title = heading(t, own) + f" · ⌨ {alphabet(language).name}"
    text = paragraphs(title, entry_rows(list(words.values()), language), link)
    return View(text, list(filter(None, rows)))


async def words_screen(
    ctx: UpdateContext, own: OwnList, number: int, done: Markup | None = None
) -> View:
    """Show the page that has a word, or had it. `done` says what has just been changed."""
    t, language, numbers = ctx.t, language_of(ctx, own), own.numbers
    place = min(sum(each < number for each in numbers), own.size - 1)
    start = place - place % _WORDS_A_PAGE
    words, turns = await _page(ctx, own, start)
    labels = {n: shorten(in_capitals(e.word, language), _LABEL_COLUMNS) for n, e in words.items()}
    rows = [
        *in_rows([word_button(label, own, "show", n) for n, label in labels.items()], 2),
        [word_button(arrow, own, "page", numbers[at]) for arrow, at in turns.items()],
        [list_button(t.plain("button-back"), own, "show", start), *undo_row(t, own) * bool(done)],
    ]
    return View(paragraphs(heading(t, own), done, t("list-tap-a-word")), list(filter(None, rows)))


def word_screen(ctx: UpdateContext, own: OwnList, number: int, entry: Entry) -> View:
    def action(name: str) -> Button:
        return word_button(ctx.t.plain("button-word-action", name=name), own, name, number)

    word = user_text(in_capitals(entry.word, language_of(ctx, own)))
    rows = [
        [action("respell"), action("remove")],
        [action("reclue"), action("unclue")] if entry.clue else [action("clue")],
        [word_button(ctx.t.plain("button-back"), own, "page", number)],
    ]
    clue = user_text(entry.clue, "i") if entry.clue else None
    return View(paragraphs(heading(ctx.t, own), lines([word, clue])), rows)


async def _page(
    ctx: UpdateContext, own: OwnList, start: int
) -> tuple[dict[int, Entry], dict[str, int]]:
    """Return a page of words, and where the pages on either side start."""
    start = start if 0 <= start < own.size else 0
    words = await ctx.tx.lists.words(own, own.numbers[start : start + _WORDS_A_PAGE])
    turns = {"‹": start - _WORDS_A_PAGE, "›": start + _WORDS_A_PAGE}
    present = {number: entry for number, entry in words.items() if entry.word}
    return present, {arrow: at for arrow, at in turns.items() if 0 <= at < own.size}


def _actions(t: Translator, own: OwnList, *actions: str) -> list[Button]:
    return [list_button(t.plain("button-list-action", name=each), own, each) for each in actions]
