"""Letting an hour or a day pass at once."""

import asyncio
import math
from collections.abc import Callable

from bot.base.clock import Clock

_SHORTEST_STEP_SECONDS = 60
_LONGEST_REST_SECONDS = 5


class SkippingClock(Clock):
    """The real clock, plus the time that has been skipped."""

    def __init__(self) -> None:
        self._skipped = 0.0
        self._waiting: dict[asyncio.TimerHandle, tuple[float, Callable[[], None]]] = {}
        self._skipping = asyncio.Lock()
        #: Whether the bot has more to do before time should move on.
        self.is_busy: Callable[[], bool] = lambda: False
        self.seconds_to_next: Callable[[], float] = lambda: math.inf

    @property
    def is_skipping(self) -> bool:
        return self._skipping.locked()

    def now(self) -> float:
        return super().now() + self._skipped

    def monotonic(self) -> float:
        return super().monotonic() + self._skipped

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        def cancel() -> None:
            handle.cancel()
            self._waiting.pop(handle, None)

        def call() -> None:
            cancel()
            callback()

        handle = asyncio.get_running_loop().call_later(seconds, call)
        self._waiting[handle] = (self.monotonic() + seconds, call)
        return cancel

    async def skip(self, seconds: int) -> None:
        """Go in steps, so that all that falls due on the way happens, and in its order."""
        async with self._skipping:
            await self._rest()
            end = self._skipped + seconds
            while self._skipped < end:
                self._skipped = min(
                    end, self._skipped + max(_SHORTEST_STEP_SECONDS, self.seconds_to_next())
                )
                for due_at, call in list(self._waiting.values()):
                    if due_at <= self.monotonic():
                        call()
                await self._rest()

    async def _rest(self) -> None:
        give_up_at = self.monotonic() + _LONGEST_REST_SECONDS
        while self.is_busy() and self.monotonic() < give_up_at:  # noqa: ASYNC110
            await asyncio.sleep(0.002)
