"""Updates that wait for the bot, and long polling for them."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bot.base.clock import Clock
from bot.sandbox.telegram.errors import ApiError, Json, conflict

_DAY = 24 * 60 * 60
_LIFETIMES = {"callback_query": 150, "inline_query": 30}
# An offset further than this past the next id is taken for a mistake, and confirms nothing.
_OFFSET_SLACK = 10


@dataclass(slots=True)
class _Numbering:
    """A run of consecutive update ids. Telegram begins a new one after a quiet week."""

    next_id: int


@dataclass(eq=False, slots=True)
class Pending:
    update: Json
    expires_at: float
    numbering: _Numbering | None  # None for an update that repeats an old id.
    fetched: bool = False

    def is_confirmed_by(self, offset: int) -> bool:
        if offset <= self.update["update_id"]:
            return False
        if self.numbering is None:
            return self.fetched  # The bot's offset was past it before it was queued.
        return offset <= self.numbering.next_id + _OFFSET_SLACK


class UpdateQueue:
    def __init__(self, clock: Clock, on_change: Callable[[], None]) -> None:
        self.allowed: list[str] = []  # Empty allows every kind.
        self.last: Json = {}
        self.on_queued: Callable[[Pending], None] | None = None
        self.on_offered: Callable[[Json], None] | None = None
        #: Fewer than asked for can come although more are waiting, as when Telegram throttles.
        self.most_in_a_batch = 100
        self._clock = clock
        self._on_change = on_change
        self._numbering = _Numbering(1)
        self._pending: OrderedDict[Pending, None] = OrderedDict()
        self._poll: asyncio.Future[ApiError | None] | None = None

    def __len__(self) -> int:
        return len(self._pending)

    def __iter__(self) -> Iterator[Pending]:
        return iter(self._pending)

    def offer(self, kind: str, body: Json) -> None:
        """Queue an update, if the bot asked for its kind."""
        if not self.allowed or kind in self.allowed:
            update = self.push({kind: body})
            if self.on_offered:
                self.on_offered(update)

    def push(self, payload: Json) -> Json:
        update = {"update_id": self._numbering.next_id, **payload}
        if update["update_id"] < self._numbering.next_id:
            self.repeat(update)
        else:
            self._numbering.next_id = update["update_id"] + 1
            self._add(update, self._numbering)
        return update

    def repeat(self, update: Json) -> None:
        self._add(update, None)

    def restart_ids(self, first: int) -> None:
        self._numbering = _Numbering(first)

    def is_due(self, pending: Pending) -> bool:
        return pending in self._pending and self._clock.monotonic() < pending.expires_at

    def remove(self, pending: Pending) -> None:
        self._pending.pop(pending, None)
        self._on_change()

    def clear(self) -> None:
        self._pending.clear()

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(error)

    async def poll(
        self, offset: int, limit: int, seconds: float, is_connected: Callable[[], bool]
    ) -> list[Json]:
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        self._confirm(offset)
        limit = min(limit, self.most_in_a_batch)
        batch = self._oldest(limit)
        self._on_change()
        if not batch and seconds > 0:
            await self._wait(seconds)
            batch = self._oldest(limit)
        if not is_connected():
            return []
        for pending in batch:
            pending.fetched = True
        return [pending.update for pending in batch]

    async def _wait(self, seconds: float) -> None:
        self._poll = asyncio.get_running_loop().create_future()
        with suppress(TimeoutError):
            if error := await asyncio.wait_for(self._poll, seconds):
                raise error

    def _add(self, update: Json, numbering: _Numbering | None) -> None:
        lifetime = min(_LIFETIMES.get(kind, _DAY) for kind in update)
        pending = Pending(update, self._clock.monotonic() + lifetime, numbering)
        self._pending[pending] = None
        self.last = update
        if self.on_queued:
            self.on_queued(pending)
        self.end_poll()
        self._on_change()

    def _confirm(self, offset: int) -> None:
        if offset < 0:  # Counts from the end, and forgets whatever is earlier.
            self._discard(list(self._pending)[:offset])
            return
        confirmed = []
        for pending in self._pending:
            if pending.is_confirmed_by(offset):
                confirmed.append(pending)
            elif not pending.fetched:
                break  # So a poll costs one batch, however long the backlog.
        self._discard(confirmed)

    def _oldest(self, limit: int) -> list[Pending]:
        while True:
            batch = list(islice(self._pending, limit))
            expired = [pending for pending in batch if not self.is_due(pending)]
            if not expired:
                return batch
            self._discard(expired)

    def _discard(self, batch: list[Pending]) -> None:
        for pending in batch:
            del self._pending[pending]
