"""A chat's own word list, pasted or uploaded in private."""

import asyncio
from dataclasses import dataclass

from telegram import Bot
from telegram.error import BadRequest
from telegram.ext import filters

from bot.play.chat_settings import CATEGORY
from bot.play.lookups import Lookup
from bot.play.options import OWN_LIST
from bot.routing.context import UpdateContext
from bot.routing.dialogues import begin_dialogue, current_dialogue, invite, new_dialogue
from bot.routing.feature import Feature
from bot.routing.routes import PLAIN_TEXT, Message, Question
from bot.routing.settings_pages import Choices, SettingsPage, labelled
from bot.views.names import user_text
from bot.views.view import View, lines
from bot.views.word_lists import note_pages
from game import Refused
from game.lists.reader import WordList, check_upload_size, read_upload, upload_too_big

LIST = Question("list")


@dataclass(frozen=True)
class UploadedList(Lookup[WordList | Refused]):
    file_id: str
    name: str

    async def fetch(self, bot: Bot) -> WordList | Refused:
        try:
            file = await bot.get_file(self.file_id)
            check_upload_size(file.file_size or 0)
            content = bytes(await file.download_as_bytearray())
            # Reading a long list takes most of a second, which other chats should not wait for.
            return await asyncio.to_thread(read_upload, content, self.name)
        except Refused as refused:
            return refused
        except BadRequest as error:
            if "too big" in error.message.lower():
                return upload_too_big()
            raise


class ListPage(SettingsPage):
    name, rank = "list", 60

    async def choices(self, ctx: UpdateContext) -> Choices:
        size = len(await ctx.tx.words.own_list(ctx.chat.id))
        actions = labelled(ctx, ["replace-list", "remove-list"] if size else ["send-list"])
        return Choices(actions, status=str(size) if size else ctx.t.plain("choice-none"))

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        if choice == "remove-list":
            await ctx.tx.words.set_own_list(ctx.chat.id, [])
            if CATEGORY.of(ctx) == OWN_LIST:
                CATEGORY.store(ctx, "")
        elif ctx.place.is_private:
            await begin_dialogue(ctx, new_dialogue(ctx, LIST))
        else:
            ctx.response["url"] = await invite(ctx, LIST)


async def take_list(ctx: UpdateContext) -> None:
    try:
        words = _read(ctx)
    except Refused as refused:
        await _refuse(ctx, ctx.t.refusal(refused))
        return
    if words is None:
        await _refuse(ctx, ctx.t("list-not-fetched"))
        return
    for number, page in enumerate(note_pages(ctx.t, words.notes)):
        await ctx.reply(f"list-notes/{number}", View(page))
    if not words.entries:
        await _refuse(ctx, ctx.t("list-empty"))
        return
    dialogue = await current_dialogue(ctx)
    await ctx.tx.words.set_own_list(dialogue.place.chat_id, words.entries)
    ctx.tx.dialogues.delete(dialogue.player_id)
    await ctx.tell("list-taken", count=len(words.entries), title=user_text(dialogue.title))


def _read(ctx: UpdateContext) -> WordList | None:
    document = ctx.message.document
    if document is None:
        return read_upload((ctx.message.text or "").encode(errors="replace"))
    check_upload_size(document.file_size or 0)
    answer = ctx.ask(UploadedList(document.file_id, document.file_name or ""))
    if isinstance(answer, Refused):
        raise answer
    return answer


async def _refuse(ctx: UpdateContext, why: str) -> None:
    await ctx.reply("list-refused", View(lines([why, ctx.t("list-unchanged")])))


FEATURE = Feature(
    settings=[ListPage()],
    routes=[Message(take_list, PLAIN_TEXT | filters.Document.ALL, "text or file", when=LIST)],
)
