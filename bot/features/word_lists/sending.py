"""A list arrives in private, is shown, and is saved only when its sender says so."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from bot.features.word_lists import previews
from bot.features.word_lists.attaching import LIST, attach
from bot.features.word_lists.drafts import Draft
from bot.features.word_lists.keeping import MOST_LISTS, free_name, tidy_list_name
from bot.features.word_lists.studying import LINK_PREFIX, study_button
from bot.play.list_choice import list_name
from bot.play.not_possible import NotNow, NotPossible
from bot.play.tokens import new_token
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.views.names import user_text
from bot.views.questions import cancel_button, cancellable
from bot.views.view import View, paragraphs, share_button
from game import Entry
from game.alphabets import alphabets
from game.lists.layout import EVERY_CELL, WHOLE_LINES
from game.lists.reader import MAX_UPLOAD_ENTRIES
from game.lists.result import WordList
from storage.db.typed_json import from_json, to_json
from storage.lists.own_lists import OwnList
from storage.messaging.invitations import Dialogue

_LAYOUT = re.compile(rf"{EVERY_CELL}|{WHOLE_LINES}|[0-9]{{1,2}}(,[0-9]{{1,2}})?")


async def take_list(ctx: UpdateContext) -> None:
    asked = await dialogues.open_dialogue(ctx)
    dialogue = asked if asked and asked.purpose == LIST.name else dialogues.new_dialogue(ctx, LIST)
    earlier = from_json(Draft, dialogue.state)
    is_one_line = not ctx.message.document and "\n" not in (ctx.message.text or "")
    if earlier.id and is_one_line and not earlier.is_continued_by(ctx):  # a typed "yes" is no list
        raise NotPossible("list-save-first", cancellable(ctx.t, dialogue, ctx.t("list-save-first")))
    try:
        draft = earlier.followed_by(ctx)
        if adding_to := await _list_added_to(ctx, draft):
            draft.alphabet = adding_to.language
        words = draft.read(ctx)
    except NotPossible as refusal:
        if dialogue is not asked or isinstance(refusal, NotNow):
            raise
        await dialogues.try_again(ctx, refusal.text(ctx.t), "list-unchanged")
        return
    await ctx.reply("list-preview", await _keep_and_preview(ctx, dialogue, draft, words))


async def tap_draft(ctx: UpdateContext) -> None:
    dialogue = await dialogues.current_dialogue(ctx)
    draft = from_json(Draft, dialogue.state)
    if not draft.id or ctx.args[:1] != [str(draft.id)]:
        raise NotPossible("list-superseded")
    match ctx.args[1:]:
        case ["save" | "replace" as how]:
            await _save(ctx, dialogue, draft, replaces=how == "replace")
            return
        case ["notes"]:
            await ctx.reply("list-notes", previews.all_notes(ctx.t, draft.read(ctx)))
            return
        case ["layouts"]:
            view = previews.layouts(ctx.t, draft, draft.read(ctx))
        case ["alphabets"]:
            view = previews.alphabet_choice(ctx.t, draft)
        case ["layout", layout] if _LAYOUT.fullmatch(layout):
            draft.layout = layout
            view = await _keep_and_preview(ctx, dialogue, draft, draft.read(ctx))
        case ["alphabet", code] if code in alphabets():
            draft.alphabet = code
            view = await _keep_and_preview(ctx, dialogue, draft, draft.read(ctx))
        case _:
            view = await _keep_and_preview(ctx, dialogue, draft, draft.read(ctx))
    await ctx.reply("list-preview", view, editing=ctx.message_id)


async def _keep_and_preview(
    ctx: UpdateContext, dialogue: Dialogue, draft: Draft, words: WordList
) -> View:
    mine, adding_to = await ctx.tx.lists.of_player(ctx.person.id), await _list_added_to(ctx, draft)
    name = list_name(ctx.t, adding_to) if adding_to else _new_name(ctx, draft, words, mine)
    namesake = None if adding_to else _namesake(draft, words, mine)
    dialogue.state, dialogue.title = (
        to_json(draft),
        name if dialogue.place.is_private else dialogue.title,
    )
    dialogues.keep_open(ctx, dialogue)
    cancel = cancel_button(ctx.t, dialogue)
    return previews.preview(ctx.t, draft, words, name, namesake.name if namesake else None, cancel)


async def _save(ctx: UpdateContext, dialogue: Dialogue, draft: Draft, *, replaces: bool) -> None:
    t, words, mine = ctx.t, draft.read(ctx), await ctx.tx.lists.of_player(ctx.person.id)
    if not words.entries:
        raise NotPossible("list-empty")
    entries, own = words.entries, await _list_added_to(ctx, draft)
    if own:
        entries = _merged(await ctx.tx.lists.entries(own), entries)
    elif replaces and (own := _namesake(draft, words, mine)):
        own.language = words.alphabets[0]
    elif len(mine) >= MOST_LISTS:
        raise NotPossible("list-limit", limit=MOST_LISTS)
    else:
        own = OwnList(
            id=dialogues.new_id() % 10**10,  # short enough for a button with other options
            player_id=ctx.person.id,
            name=_new_name(ctx, draft, words, mine),
            language=words.alphabets[0],
            token=new_token(LINK_PREFIX),
        )
    await ctx.tx.lists.fill(own, entries)
    await attach(await ctx.at(dialogue.place), own)
    await dialogues.close(ctx, dialogue, lingers=False)
    name, link = list_name(t, own), ctx.link(own.token)
    is_for_a_group = not dialogue.place.is_private
    text = paragraphs(
        t("list-saved", name=user_text(name), count=own.size),
        t("list-link", link=link) if own.is_shared else None,
        t("list-in-group", title=user_text(dialogue.title)) if is_for_a_group else t("list-how"),
    )
    share = [share_button(t.plain("button-share"), link, name)] * own.is_shared
    await ctx.reply(
        "list-saved", View(text, [[study_button(t, own), *share]]), editing=ctx.message_id
    )


def _merged(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """A word that comes again keeps its place, and takes any new clue."""
    merged = {entry.word: entry for entry in old}
    merged.update((entry.word, entry) for entry in new if entry.clue or entry.word not in merged)
    if len(merged) > MAX_UPLOAD_ENTRIES:
        raise NotPossible("list-too-long", limit=MAX_UPLOAD_ENTRIES)
    return list(merged.values())


async def _list_added_to(ctx: UpdateContext, draft: Draft) -> OwnList | None:
    own = await ctx.tx.lists.get(draft.adding_to)
    if draft.adding_to and own is None:
        raise NotPossible("list-gone")
    return own


def _own_name(draft: Draft, words: WordList) -> str:
    return tidy_list_name(words.title or PurePosixPath(draft.file_name).stem.replace("_", " "))


def _new_name(ctx: UpdateContext, draft: Draft, words: WordList, mine: Sequence[OwnList]) -> str:
    name = (
        _own_name(draft, words) or ctx.t.plain("category-names", name="list") + f" {len(mine) + 1}"
    )
    return free_name(name, mine)


def _namesake(draft: Draft, words: WordList, mine: Sequence[OwnList]) -> OwnList | None:
    name = _own_name(draft, words).casefold()
    return next((own for own in mine if name and own.name.casefold() == name), None)
