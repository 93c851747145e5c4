"""Asking Telegram what a handler needs to know, away from the writer's path."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from telegram import Bot, ChatMember, Update
from telegram.error import BadRequest, RetryAfter, TelegramError

from bot.api import is_network_fault
from bot.clock import Clock
from bot.intake.incoming import parse
from bot.intake.writer import Writer
from bot.turn import Question
from bot.worker import Worker
from game import Refused
from game.wordlist import WordList, check_upload_size, read_upload, upload_too_big
from storage.database import Database
from storage.updates import Errand

logger = logging.getLogger(__name__)

_MOST_AT_ONCE = 32
_RETRY_SECONDS = 2
_PATIENCE_SECONDS = 8


async def _is_admin(bot: Bot, update: Update) -> bool:
    assert update.effective_chat and update.effective_user
    member = await bot.get_chat_member(update.effective_chat.id, update.effective_user.id)
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


async def _word_list(bot: Bot, update: Update) -> WordList | Refused:
    assert update.message and update.message.document
    document = update.message.document
    try:
        file = await bot.get_file(document.file_id)
        check_upload_size(file.file_size or 0)
        content = bytes(await file.download_as_bytearray())
        # Reading a long list takes most of a second, which other chats should not wait for.
        return await asyncio.to_thread(read_upload, content, document.file_name or "")
    except Refused as refused:
        return refused
    except BadRequest as error:
        if "too big" in error.message.lower():
            return upload_too_big()
        raise


_LOOKUPS: dict[Question, Callable[[Bot, Update], Coroutine[Any, Any, object]]] = {
    Question.IS_ADMIN: _is_admin,
    Question.WORD_LIST: _word_list,
}


class ErrandRunner(Worker):
    """An errand's answer is None when Telegram would not, or could not, give one."""

    on_hold = "admin checks and uploads wait"

    def __init__(self, clock: Clock, bot: Bot, database: Database, writer: Writer) -> None:
        super().__init__(clock)
        self._bot = bot
        self._database = database
        self._writer = writer
        self._asking: dict[int, asyncio.Task[Any]] = {}
        self._retry_at: dict[int, float] = {}

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._asking)

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            for task in self._asking.values():
                task.cancel()

    async def step(self) -> float | None:
        async with self._database.transaction() as tx:
            errands = await tx.errands.pending()
        for errand in errands:
            task = self._asking.get(errand.fingerprint)
            if task is None:
                self._start(errand)
            elif task.done():
                del self._asking[errand.fingerprint]
                await self._finish(errand, task)
        return _RETRY_SECONDS if self._retry_at else None

    def _start(self, errand: Errand) -> None:
        too_soon = self._retry_at.get(errand.fingerprint, 0) > self.clock.now()
        if not too_soon and len(self._asking) < _MOST_AT_ONCE:
            self._retry_at.pop(errand.fingerprint, None)
            update = Update.de_json(errand.payload, self._bot)
            task = asyncio.create_task(_LOOKUPS[Question(errand.question)](self._bot, update))
            task.add_done_callback(lambda _: self.alarm.ring())
            self._asking[errand.fingerprint] = task

    async def _finish(self, errand: Errand, task: asyncio.Task[Any]) -> None:
        now = self.clock.now()
        error = task.exception()
        may_pass = is_network_fault(error) or isinstance(error, RetryAfter)
        if may_pass and now < errand.asked_at + _PATIENCE_SECONDS:
            self._retry_at[errand.fingerprint] = now + _RETRY_SECONDS
            return
        if error:
            cause = error if isinstance(error, TelegramError) else type(error).__name__
            logger.warning("Telegram did not answer %s (%s).", errand.question, cause)
        incoming = parse(errand.payload, self._bot)
        assert incoming is not None
        incoming.errand = errand
        incoming.answers = {Question(errand.question): None if error else task.result()}
        await self._writer.handle([incoming])
        self.alarm.ring()  # one that found no room may start now
