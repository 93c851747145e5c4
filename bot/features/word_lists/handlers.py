"""A chat's own word list, pasted or uploaded in private."""

from dataclasses import dataclass

from telegram.ext import filters

from bot.features.word_lists.reading import read_list
from bot.play.chat_settings import CATEGORY, Section, Who
from bot.play.options import OWN_LIST
from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.dialogues import ask, close, current_dialogue, invite, new_dialogue, try_again
from bot.routing.feature import Feature
from bot.routing.routes import PLAIN_TEXT, Message, Question, Tap
from bot.routing.settings_pages import Choices, SettingsPage, labelled
from bot.views.names import user_text
from bot.views.questions import cancel_button
from bot.views.view import View, button
from bot.views.word_lists import note_pages
from game import Refused
from game.text import capitals
from storage.invitations import Dialogue
from storage.typed_json import from_json, to_json

_SAVE_BUTTON = "save-list"
_WORDS_SHOWN = 5

LIST = Question("list", check=lambda ctx, there: ctx.require(Who.ADMINS, there.place))


@dataclass
class Draft:
    """A list that waits for its sender to agree that it replace the old one."""

    message_id: int | None = None  # that brought it
    size: int = 0
    first_words: str = ""


class ListPage(SettingsPage):
    name, rank, section = "list", 60, Section.WORDS

    async def choices(self, ctx: UpdateContext) -> Choices:
        size = await ctx.tx.lists.size(ctx.chat.id)
        actions = labelled(ctx, ["replace-list", "remove-list"] if size else ["send-list"])
        status = str(size) if size else ctx.t.plain("choice-none")
        warnings = {"remove-list": ctx.t("list-remove-ask", count=size)}
        return Choices(actions, status=status, warnings=warnings)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        if choice == "remove-list":
            await ctx.tx.lists.remove(ctx.chat.id)
            if CATEGORY.of(ctx) == OWN_LIST:
                CATEGORY.store(ctx, "")
        elif ctx.place.is_private:
            await ask(ctx, new_dialogue(ctx, LIST))
            await ctx.notify("see-below")
        else:
            ctx.response["url"] = await invite(ctx, LIST)


async def take_list(ctx: UpdateContext) -> None:
    dialogue = await current_dialogue(ctx)
    draft = from_json(Draft, dialogue.state)
    if draft.size and len((ctx.message.text or "").splitlines()) == 1:
        await _ask_to_replace(ctx, dialogue, draft)  # a typed "yes" is no list
        return
    try:
        words = read_list(ctx)
    except Refused as refused:
        await _refuse(ctx, ctx.t.refusal(refused))
        return
    if words is None:
        await _refuse(ctx, ctx.t("list-not-fetched"))
        return
    for number, page in enumerate(note_pages(ctx.t, words)):
        await ctx.reply(f"list-notes/{number}", View(page))
    if not words.entries:
        await _refuse(ctx, ctx.t("list-empty"))
        return
    first = [capitals(entry.word) for entry in words.entries[:_WORDS_SHOWN]]
    first += ["…"] * (len(words.entries) > _WORDS_SHOWN)
    draft = Draft(ctx.message_id, len(words.entries), ", ".join(first))
    await ctx.tx.lists.save_draft(dialogue.player_id, words.entries)
    if await ctx.tx.lists.size(dialogue.place.chat_id):
        dialogue.state = to_json(draft)
        ctx.tx.dialogues.save(dialogue)
        await _ask_to_replace(ctx, dialogue, draft)
    else:
        await _adopt(ctx, dialogue, draft)


async def _ask_to_replace(ctx: UpdateContext, dialogue: Dialogue, draft: Draft) -> None:
    text = ctx.t(
        "list-replace-ask",
        title=user_text(dialogue.title),
        old=await ctx.tx.lists.size(dialogue.place.chat_id),
        new=draft.size,
        words=draft.first_words,
    )
    yes = button(ctx.t.plain("button-save"), _SAVE_BUTTON, draft.message_id, style="danger")
    await ctx.reply("list-replace", View(text, [[yes, cancel_button(ctx.t, dialogue)]]))


async def save(ctx: UpdateContext) -> None:
    dialogue = await current_dialogue(ctx)
    draft = from_json(Draft, dialogue.state)
    if not draft.size or ctx.args != [str(draft.message_id)]:
        raise Refusal("button-expired")
    await _adopt(ctx, dialogue, draft)


async def _adopt(ctx: UpdateContext, dialogue: Dialogue, draft: Draft) -> None:
    await ctx.tx.lists.adopt_draft(dialogue.player_id, dialogue.place.chat_id, draft.size)
    await close(ctx, dialogue)
    await ctx.tell("list-taken", count=draft.size, title=user_text(dialogue.title))


async def _refuse(ctx: UpdateContext, why: str) -> None:
    await try_again(ctx, why, "list-unchanged")


FEATURE = Feature(
    settings=[ListPage()],
    routes=[
        Message(take_list, PLAIN_TEXT | filters.Document.ALL, "text or file", when=LIST),
        Tap(_SAVE_BUTTON, save, when=LIST),
    ],
    player_erased=lambda tx, player_id: tx.lists.erase(player_id),
    chat_moved=lambda old, new: old.tx.lists.move(old.chat.id, new.chat.id),
    tidy=lambda tx, _now: tx.lists.prune_drafts(),
)
