"""Asking Telegram what a handler or a timer needs to know, outside any transaction."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from bot.base.api import is_network_fault
from bot.base.clock import Clock
from bot.base.worker import Worker
from bot.play.lookups import Lookup

logger = logging.getLogger(__name__)

_MOST_AT_ONCE = 32
_RETRY_SECONDS = 2
_PATIENCE_SECONDS = 8


@dataclass(eq=False, slots=True)
class _Request:
    lookup: Lookup[Any]
    then: Callable[[Any], Awaitable[None]]
    give_up_at: float
    start_at: float = 0
    task: asyncio.Task[Any] | None = None


class Lookups(Worker):
    on_hold = "admin checks and uploads wait"

    def __init__(self, clock: Clock, bot: Bot) -> None:
        super().__init__(clock)
        self._bot = bot
        self._requests: list[_Request] = []

    @property
    def busy(self) -> bool:
        return super().busy or any(request.task for request in self._requests)

    def ask(self, lookup: Lookup[Any], then: Callable[[Any], Awaitable[None]]) -> None:
        """`then` gets the answer, or None if there is none. If it raises, it is called again."""
        self._requests.append(_Request(lookup, then, self.clock.monotonic() + _PATIENCE_SECONDS))
        self.alarm.ring()

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            for request in self._requests:
                if request.task:
                    request.task.cancel()

    async def step(self) -> float | None:
        for request in list(self._requests):
            if request.task and request.task.done():
                await self._finish(request, request.task)
        now = self.clock.monotonic()
        room = _MOST_AT_ONCE - sum(request.task is not None for request in self._requests)
        for request in [r for r in self._requests if not r.task and r.start_at <= now][:room]:
            request.task = asyncio.create_task(request.lookup.fetch(self._bot))
            request.task.add_done_callback(lambda _: self.alarm.ring())
        return min((r.start_at - now for r in self._requests if r.start_at > now), default=None)

    async def _finish(self, request: _Request, task: asyncio.Task[Any]) -> None:
        now, error = self.clock.monotonic(), task.exception()
        may_pass = is_network_fault(error) or isinstance(error, RetryAfter)
        if may_pass and now < request.give_up_at:
            request.task, request.start_at = None, now + _RETRY_SECONDS
            return
        if error:
            cause = error if isinstance(error, TelegramError) else type(error).__name__
            logger.warning("Telegram did not answer %s (%s).", type(request.lookup).__name__, cause)
        await request.then(None if error else task.result())
        self._requests.remove(request)
