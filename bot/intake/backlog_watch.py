"""No deadline passes until the bot has handled all that players sent before it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from telegram import Bot

from bot.base.clock import Clock, DeadlineClock

_BEHIND_SECONDS = 5
# Telegram waits up to two minutes before it posts an update again, while newer ones get through.
_RETRY_SECONDS = 130


@dataclass(frozen=True, slots=True)
class _Backlog:
    """The updates that Telegram was still holding at one moment."""

    by_deadline_clock: float
    noted_at: float
    cleared_by_count: int


class BacklogWatch:
    def __init__(self, clock: Clock, bot: Bot, deadline_clock: DeadlineClock) -> None:
        self._clock = clock
        self._bot = bot
        self._deadline_clock = deadline_clock
        self.on_caught_up: Callable[[], None] = lambda: None
        self._count = 0
        self._backlog: _Backlog | None = None
        #: Whatever was sent before this reading of the deadline clock has been handled.
        self.handled_until = -math.inf

    @property
    def is_out_of_touch(self) -> bool:
        return self._deadline_clock.is_stopped

    @contextmanager
    def out_of_touch_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self._deadline_clock.stop()
            raise

    def caught_up(self) -> None:
        self._backlog = None
        if self.is_out_of_touch:
            self._deadline_clock.start()
            self.on_caught_up()

    def count(self, updates: int) -> None:
        self._count += updates

    async def check(self) -> bool:
        """Ask Telegram what it still holds, since silence could as well be a dead line.

        Return whether `handled_until` has moved.
        """
        reading = self._deadline_clock.now()
        with self.out_of_touch_on_failure():
            info = await self._bot.get_webhook_info()
        now, backlog = self._clock.monotonic(), self._backlog
        if not info.pending_update_count:
            return self._all_handled(reading)
        if backlog is None:
            # A busy bot never finds the queue empty. It is enough to get through this much of it.
            self._backlog = _Backlog(reading, now, self._count + info.pending_update_count)
        else:
            failed_at = info.last_error_date.timestamp() if info.last_error_date else -math.inf
            waited = max(self._clock.now() - failed_at, now - backlog.noted_at)
            is_retrying = waited < _RETRY_SECONDS
            if self._count >= backlog.cleared_by_count and not is_retrying:
                return self._all_handled(backlog.by_deadline_clock)
            if now - backlog.noted_at >= _BEHIND_SECONDS:
                self._deadline_clock.stop()
        return False

    def _all_handled(self, until: float) -> bool:
        self.handled_until = until
        self.caught_up()
        return True
