"""Changing or removing one word of a list, or its clue, and undoing the last change."""

import re
from dataclasses import dataclass

from bot.features.word_lists import changes, screens
from bot.play.not_possible import NotPossible
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.routes import Question
from bot.views.questions import QuestionTexts
from bot.views.view import View, numbers, paragraphs
from game import Entry, Refused, parse_secret
from game.alphabets import in_capitals
from game.mending import Change
from game.secret import fit_clue
from game.text import one_line
from storage.db.typed_json import from_json
from storage.lists.own_lists import OwnList

SPELLING = Question("list-word", QuestionTexts("word-ask", "word-waiting", "word-timed-out"))
CLUE = Question("list-clue", QuestionTexts("word-clue-ask", "word-clue-waiting", "word-timed-out"))
QUESTIONS = (SPELLING, CLUE)


@dataclass
class WhichWord:
    list_id: int
    number: int


async def tap_word(ctx: UpdateContext) -> None:
    ids = numbers(ctx.args[1:])
    if len(ids) < 2 or not ctx.place.is_private:
        raise NotPossible("button-expired")
    own, action, number = await screens.own_list(ctx, ids[0]), ctx.args[0], ids[1]
    match action:
        case "page":
            view = await screens.words_screen(ctx, own, number)
        case "undo" | "undo!":
            view = await _undo(ctx, own, number, is_sure=action == "undo!")
        case "respell" | "clue" | "reclue":
            title = in_capitals((await _word(ctx, own, number)).word, screens.language_of(ctx, own))
            question = SPELLING if action == "respell" else CLUE
            await dialogues.ask_about(ctx, question, title, WhichWord(own.id, number))
            return
        case "remove!" if ids[2:] != [own.revision] and own.has(number):
            await ctx.notify("list-look-again")
            view = await _act_on_word(ctx, own, number, "remove")
        case _:
            view = await _act_on_word(ctx, own, number, action)
    await ctx.reply("lists", view, editing=ctx.message_id)


async def _act_on_word(ctx: UpdateContext, own: OwnList, number: int, action: str) -> View:
    entry = await _word(ctx, own, number)
    if action == "unclue":
        if not entry.clue:
            raise NotPossible("list-no-change")
        return await _change(ctx, own, Change({number: Entry(entry.word)}))
    if action == "remove!":
        return await _change(ctx, own, Change(removed=[number]))
    if action != "remove":
        return screens.word_screen(ctx, own, number, entry)
    if own.size == 1:
        raise NotPossible("list-last-word")
    yes = screens.word_button(
        ctx.t.plain("button-word-action", name="remove"),
        own,
        "remove!",
        number,
        own.revision,
        style="danger",
    )
    no = screens.word_button(ctx.t.plain("button-back"), own, "show", number)
    word = in_capitals(entry.word, screens.language_of(ctx, own))
    text = paragraphs(screens.heading(ctx.t, own), ctx.t("word-remove-ask", word=word))
    return View(text, [[yes], [no]])


async def _undo(ctx: UpdateContext, own: OwnList, revision: int, *, is_sure: bool) -> View:
    if revision != own.revision or not (change := await ctx.tx.lists.undo_of(own)):
        raise NotPossible("list-undo-late")
    if is_sure or not change.removed:
        return await _change(ctx, own, change, is_undo=True)
    yes = screens.word_button(ctx.t.plain("button-undo"), own, "undo!", revision, style="danger")
    no = screens.list_button(ctx.t.plain("button-back"), own, "show")
    text = paragraphs(
        screens.heading(ctx.t, own),
        await changes.describe(ctx, own, change),
        ctx.t("list-removal-ask", count=len(change.removed)),
    )
    return View(text, [[yes], [no]])


async def take_answer(ctx: UpdateContext) -> None:
    dialogue, text = await dialogues.current_dialogue(ctx), ctx.message.text or ""
    which = from_json(WhichWord, dialogue.state)
    try:
        own = await screens.own_list(ctx, which.list_id)
        old = await _word(ctx, own, which.number)
    except NotPossible:
        await dialogues.close(ctx, dialogue, lingers=False)
        raise
    try:
        if dialogue.purpose == CLUE.name:
            new = Entry(old.word, fit_clue(one_line(text), old.word))
        else:
            new = _respelt(old, text, screens.language_of(ctx, own))
    except Refused as refused:
        await dialogues.try_again(ctx, ctx.t.refusal(refused))
        return
    if new.word != old.word and new.word in {
        e.word for e in (await ctx.tx.lists.words(own)).values()
    }:
        await dialogues.try_again(ctx, ctx.t("word-is-there"))
        return
    await dialogues.close_softly(ctx, dialogue)
    if new == old:
        await ctx.tell("list-no-change")
    else:
        await ctx.reply("lists", await _change(ctx, own, Change({which.number: new})))


def _respelt(old: Entry, text: str, language: str) -> Entry:
    """Take a word, with a new clue after it if it is written as in a list."""
    spelling, *clue = re.split(r"\n|;| [-–—] ", text, maxsplit=1)
    word, _ = parse_secret(spelling, language)
    if clue:
        return Entry(word, fit_clue(one_line(clue[0]), word))
    try:
        return Entry(word, fit_clue(old.clue, word))
    except Refused:  # its clue was the right spelling
        return Entry(word)


async def _word(ctx: UpdateContext, own: OwnList, number: int) -> Entry:
    entry = await ctx.tx.lists.word_in(own, number) if own.has(number) else None
    if entry is None:
        raise NotPossible("word-gone")
    return entry


async def _change(
    ctx: UpdateContext, own: OwnList, change: Change, *, is_undo: bool = False
) -> View:
    done = await changes.describe(ctx, own, change)
    await changes.apply(ctx, own, change, is_undo=is_undo)
    return await screens.words_screen(
        ctx, own, min([*change.words, *change.removed], default=0), done
    )
