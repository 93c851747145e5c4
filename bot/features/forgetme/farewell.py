"""The "Done" message, which is sent once the database's files have been cleared.

A private chat's id is its player's, so this one message cannot wait in the outbox. Its timer
holds the id under a mask that the database alone cannot lift.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from telegram import Bot
from telegram.error import BadRequest, Forbidden

from bot.play.context import PlaceContext
from bot.play.lookups import Lookup
from bot.play.timers import Timer
from bot.routing.dialogues import new_id
from bot.views.view import View
from storage.games.runs import NOWHERE
from storage.place import Place

_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 1, 60


@dataclass
class Farewell:
    salt: int
    masked_chat_id: int
    thread_id: int
    language: str
    question_id: int | None  # the message that asked, while it still has to be answered
    has_taken_long: bool  # so "Done" goes below whatever was said meanwhile
    wait: float = _FIRST_WAIT_SECONDS


@dataclass(frozen=True)
class Scrubbed(Lookup[bool]):
    scrub: Callable[[], Awaitable[bool]]

    async def fetch(self, bot: Bot) -> bool:
        return await self.scrub()


@dataclass(frozen=True)
class Said(Lookup[bool]):
    place: Place
    text: str
    editing: int | None

    async def fetch(self, bot: Bot) -> bool:
        """Return False if Telegram refuses the message, such as an edit of a deleted one."""
        try:
            if self.editing:
                await bot.edit_message_text(self.text, self.place.chat_id, self.editing)
            else:
                topic = self.place.topic_id
                await bot.send_message(self.place.chat_id, self.text, message_thread_id=topic)
        except BadRequest as error:
            return "not modified" in error.message
        except Forbidden:
            pass  # nobody is there to tell
        return True


async def say_done(
    ctx: PlaceContext, language: str, question_id: int | None, *, has_taken_long: bool
) -> None:
    salt, place = new_id(), ctx.place
    masked = place.chat_id ^ _mask(ctx, salt)
    farewell = Farewell(salt, masked, place.thread_id, language, question_id, has_taken_long)
    await FAREWELL.set(await ctx.at(NOWHERE), ctx.now, farewell, str(salt))


def _mask(ctx: PlaceContext, salt: int) -> int:
    return ctx.tx.recent_facts.key_of(("farewell", salt))


async def _scrub_and_say(ctx: PlaceContext, farewell: Farewell) -> None:
    is_clear = ctx.answer_or_rerun(Scrubbed(ctx.services.scrub))
    farewell.has_taken_long |= not is_clear
    if farewell.question_id:
        key = "forget-under-way" if farewell.has_taken_long else "forget-done"
        edited = await _say(ctx, farewell, key, farewell.question_id)
        if edited and not farewell.has_taken_long:
            return
        if edited is not None:
            farewell.question_id = None
    if farewell.question_id or not is_clear or await _say(ctx, farewell, "forget-done") is None:
        due_at = ctx.now + farewell.wait
        farewell.wait = min(2 * farewell.wait, _LONGEST_WAIT_SECONDS)
        await FAREWELL.set(ctx, due_at, farewell, str(farewell.salt))


async def _say(
    ctx: PlaceContext, farewell: Farewell, key: str, editing: int | None = None
) -> bool | None:
    """Return whether the message was taken, or None if Telegram could not be reached."""
    t = ctx.services.translator(farewell.language)
    chat_id = farewell.masked_chat_id ^ _mask(ctx, farewell.salt)
    if chat_id > 0:
        return ctx.answer_or_rerun(Said(Place(chat_id, farewell.thread_id), t.plain(key), editing))
    group = await ctx.at_chat(chat_id, farewell.thread_id)
    group.is_prompted = True
    editing = editing if group.chat.id == chat_id else None
    await group.reply("forgetme", View(t(key)), editing=editing)
    return True


FAREWELL = Timer("farewell", Farewell, _scrub_and_say)
