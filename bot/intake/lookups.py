"""Asking Telegram what a handler or a timer needs to know, outside any transaction."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from bot.base.api import is_network_fault
from bot.base.clock import Clock
from bot.base.worker import Worker, cancel_all, seconds_to_wait
from bot.intake.incoming import Incoming
from bot.play.lookups import Lookup

logger = logging.getLogger(__name__)

Asked = tuple[Lookup[Any], Incoming]

_RETRY_SECONDS = 2
_PATIENCE_SECONDS = 8


@dataclass(frozen=True)
class EarlierMessages(Lookup[None]):
    """A lookup that asks nothing, and ends once its sender's earlier inputs stop waiting."""

    async def fetch(self, bot: Bot) -> None:
        return None


@dataclass(eq=False, slots=True)
class _Request:
    lookup: Lookup[Any]
    then: Callable[[Any], Awaitable[None]]
    asker: Incoming | None  # None for a timer
    start_at: float = 0
    give_up_at: float | None = None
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

    def has_room(self, lookup: Lookup[Any], asker: Incoming, coming: Iterable[Asked]) -> bool:
        """Tell whether the lookup can be queued, counting those `coming` to be asked."""
        alike = [a.sender_id for each, a in self._all_asked(coming) if type(each) is type(lookup)]
        is_within_share = alike.count(asker.sender_id) < lookup.most_for_a_player
        return is_within_share and len(alike) < lookup.most_waiting

    def asked_by(self, player_id: int, coming: Iterable[Asked] = ()) -> list[Asked]:
        return [asked for asked in self._all_asked(coming) if asked[1].sender_id == player_id]

    def _all_asked(self, coming: Iterable[Asked]) -> list[Asked]:
        return [*((each.lookup, each.asker) for each in self._requests if each.asker), *coming]

    def ask(
        self,
        lookup: Lookup[Any],
        then: Callable[[Any], Awaitable[None]],
        asker: Incoming | None = None,
    ) -> None:
        """Queue a lookup. `then` gets the answer or None, and is called again if it raises."""
        self._requests.append(_Request(lookup, then, asker))
        self.alarm.ring()

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await cancel_all([request.task for request in self._requests if request.task])

    async def step(self) -> float | None:
        for request in list(self._requests):
            if request.task and request.task.done():
                await self._finish(request, request.task)
        now = self.clock.monotonic()
        running = Counter(type(request.lookup) for request in self._requests if request.task)
        for request in self._requests:
            kind = type(request.lookup)
            if self._may_start(request, now) and running[kind] < kind.at_once:
                running[kind] += 1
                request.give_up_at = request.give_up_at or now + _PATIENCE_SECONDS
                request.task = asyncio.create_task(request.lookup.fetch(self._bot))
                request.task.add_done_callback(lambda _: self.alarm.ring())
        return min((r.start_at - now for r in self._requests if r.start_at > now), default=None)

    def _may_start(self, request: _Request, now: float) -> bool:
        if request.task or request.start_at > now:
            return False
        if not (request.asker and isinstance(request.lookup, EarlierMessages)):
            return True
        return not any(other.asker in request.asker.behind for other in self._requests)

    async def _finish(self, request: _Request, task: asyncio.Task[Any]) -> None:
        now, error = self.clock.monotonic(), task.exception()
        may_pass = is_network_fault(error) or isinstance(error, RetryAfter)
        wait = seconds_to_wait(error) if isinstance(error, RetryAfter) else _RETRY_SECONDS
        if may_pass and now + wait < (request.give_up_at or 0) + _RETRY_SECONDS:
            request.task, request.start_at = None, now + wait
            return
        if error:
            cause = error if isinstance(error, TelegramError) else type(error).__name__
            logger.warning("Telegram did not answer %s (%s).", type(request.lookup).__name__, cause)
        await request.then(None if error else task.result())
        self._requests.remove(request)
