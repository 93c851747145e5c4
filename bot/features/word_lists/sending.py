"""A list arrives in private, is shown, and is saved only when its sender says so."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from markupsafe import Markup

from bot.features.word_lists import changes, previews
from bot.features.word_lists.attaching import LIST, attach
from bot.features.word_lists.drafts import Draft
from bot.features.word_lists.keeping import MOST_LISTS, free_name
from bot.features.word_lists.screens import assign_rows, undo_row
from bot.features.word_lists.studying import LINK_PREFIX, study_button
from bot.play.list_choice import list_name
from bot.play.not_possible import NotNow, NotPossible
from bot.play.tokens import new_token
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.views.names import tidy_title, user_text
from bot.views.questions import cancel_button, cancellable
from bot.views.view import View, id_in, numbers, paragraphs, share_button
from game import languages
from game.alphabets import alphabets
from game.lists.result import Reading, WordList
from game.mending import Change, adding
from storage.db.typed_json import from_json, to_json
from storage.lists.own_lists import OwnList
from storage.messaging.invitations import Dialogue

_SAVED_SECONDS = 60 * 60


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
    draft, view = from_json(Draft, dialogue.state), None
    if not draft.id or ctx.args[:1] != [str(draft.id)]:
        await _refuse_tap(ctx, "list-superseded")
    match ctx.args[1:]:
        case ["save"] if draft.is_shown:
            view = await _save(ctx, dialogue, draft)
        case ["update" | "update!" as how, *ids]:
            view = await _update(ctx, dialogue, draft, numbers(ids), is_sure=how == "update!")
        case ["notes"]:
            await ctx.reply("list-notes", previews.all_notes(ctx.t, draft.read(ctx)))
            return
        case ["choices"]:
            view = previews.reading_choice(ctx.t, draft, draft.read(ctx))
        case ["alphabets", *page]:
            view = previews.alphabet_choice(ctx.t, draft, draft.read(ctx), id_in("".join(page)))
        case ["as", sheet, split, *parts] if len(chosen := numbers([sheet, *parts])) == 4:
            draft.reading = Reading(chosen[0], split, *chosen[1:])
        case ["borrow", choice]:
            draft.borrows_clues, draft.translates_into = choice == "yes", ""
        case ["translations"]:
            view = previews.translation_choice(ctx.t, draft, draft.read(ctx))
        case ["translate", code] if code in languages():
            draft.borrows_clues, draft.translates_into = True, code
        case ["alphabet", code] if code in alphabets():
            draft.alphabet = code
    view = view or await _keep_and_preview(ctx, dialogue, draft, draft.read(ctx))
    await ctx.reply("list-preview", view, editing=ctx.message_id)


async def tap_closed_draft(ctx: UpdateContext) -> None:
    await _refuse_tap(ctx, "question-gone")


async def _refuse_tap(ctx: UpdateContext, otherwise: str) -> None:
    is_saved = await ctx.tx.recent_facts.has(("saved", *ctx.args[:1]), ctx.now)
    raise NotPossible("list-saved-already" if is_saved else otherwise)


async def _keep_and_preview(
    ctx: UpdateContext, dialogue: Dialogue, draft: Draft, words: WordList
) -> View:
    mine, adding_to = await ctx.tx.lists.of_player(ctx.person.id), await _list_added_to(ctx, draft)
    name = list_name(ctx.t, adding_to) if adding_to else _new_name(ctx, draft, words, mine)
    draft.is_shown = not words.doubts
    dialogue.state = to_json(draft)
    dialogue.title = name if dialogue.place.is_private else dialogue.title
    dialogues.keep_open(ctx, dialogue)
    cancel = cancel_button(ctx.t, dialogue)
    if words.doubts:
        return previews.doubt(ctx.t, draft, words, cancel)
    like = None if adding_to else await _resembled(ctx, draft, words, mine)
    own = like.own if like else adding_to
    is_bare = not all(entry.clue for entry in words.entries)
    held = {e.word for e in (await ctx.tx.lists.words(own)).values()} if own and is_bare else ()
    return previews.preview(
        ctx.t, draft, words, name, like, held, ctx.alphabets_of_sender(), cancel
    )


async def _resembled(
    ctx: UpdateContext, draft: Draft, words: WordList, mine: Sequence[OwnList]
) -> previews.Likeness | None:
    if not (found := await changes.update_of_a_list(ctx, mine, words.entries)):
        return None
    own, change = found
    _borrow_clues(draft, words, own, change)
    if (own.language or draft.alphabet) and own.language not in words.alphabets[
        : 1 if draft.alphabet else None
    ]:
        change.language = words.alphabets[0]
    difference = await changes.describe(ctx, own, change) if change else None
    return previews.Likeness(own, list_name(ctx.t, own), change, difference)


def _borrow_clues(draft: Draft, words: WordList, own: OwnList, change: Change) -> None:
    """Give the pack's clues to the words that a change adds."""
    for number in change.words.keys() - set(own.numbers):
        change.words[number] = draft.with_clue(change.words[number], words.alphabets[0])


async def _update(
    ctx: UpdateContext, dialogue: Dialogue, draft: Draft, seen: list[int], *, is_sure: bool
) -> View | None:
    """Return None, for a fresh preview, if the list is no longer as its owner saw it."""
    words, mine = draft.read(ctx), await ctx.tx.lists.of_player(ctx.person.id)
    like = await _resembled(ctx, draft, words, mine)
    if not (like and like.change) or seen != [like.own.id, like.own.revision]:
        await ctx.notify("list-look-again")
        return None
    if like.change.removed and not is_sure:
        return previews.removal_question(ctx.t, draft, like)
    await changes.apply(ctx, like.own, like.change)
    return await _confirm(ctx, dialogue, draft, like.own, like.difference)


async def _save(ctx: UpdateContext, dialogue: Dialogue, draft: Draft) -> View:
    words, mine = draft.read(ctx), await ctx.tx.lists.of_player(ctx.person.id)
    if not words.entries:
        raise NotPossible("list-empty")
    if own := await _list_added_to(ctx, draft):
        change = adding(*await changes.old_and_gone(ctx, own), words.entries)
        if not change:
            raise NotPossible("list-has-them")
        _borrow_clues(draft, words, own, change)
        difference = await changes.describe(ctx, own, change)
        await changes.apply(ctx, own, change)
        return await _confirm(ctx, dialogue, draft, own, difference)
    if len(mine) >= MOST_LISTS:
        raise NotPossible("list-limit", limit=MOST_LISTS)
    own = OwnList(
        id=dialogues.new_id() % 10**10,  # short enough for a button with other options
        player_id=ctx.person.id,
        name=_new_name(ctx, draft, words, mine),
        language=words.alphabets[0],
        token=new_token(LINK_PREFIX),
    )
    await ctx.tx.lists.create(own, [draft.with_clue(e, own.language) for e in words.entries])
    return await _confirm(ctx, dialogue, draft, own, None)


async def _confirm(
    ctx: UpdateContext, dialogue: Dialogue, draft: Draft, own: OwnList, difference: Markup | None
) -> View:
    await attach(await ctx.at(dialogue.place), own)
    await dialogues.close(ctx, dialogue, lingers=False)
    await ctx.tx.recent_facts.put(("saved", str(draft.id)), ctx.now + _SAVED_SECONDS)
    t, name, link = ctx.t, list_name(ctx.t, own), ctx.link(own.token)
    is_for_a_group = not dialogue.place.is_private
    text = paragraphs(
        t("list-saved", name=user_text(name), count=own.size),
        difference,
        t("list-link", link=link) if own.is_shared else None,
        t("list-in-group", title=user_text(dialogue.title)) if is_for_a_group else t("list-how"),
    )
    share = [share_button(t.plain("button-share"), link, name)] * own.is_shared
    more = [*await assign_rows(ctx, own), *[undo_row(t, own)] * bool(difference)]
    return View(text, [[study_button(t, own), *share], *more])


async def _list_added_to(ctx: UpdateContext, draft: Draft) -> OwnList | None:
    own = await ctx.tx.lists.get(draft.adding_to)
    if draft.adding_to and own is None:
        raise NotPossible("list-gone")
    return own


def _new_name(ctx: UpdateContext, draft: Draft, words: WordList, mine: Sequence[OwnList]) -> str:
    name = tidy_title(words.title or PurePosixPath(draft.file_name).stem.replace("_", " "))
    return free_name(name or ctx.t.plain("category-names", name="list") + f" {len(mine) + 1}", mine)
