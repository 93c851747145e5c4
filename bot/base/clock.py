"""Time as an argument, so that tests can move it instead of sleeping."""

import asyncio
import time
from collections.abc import Callable


class Clock:
    """The real clock."""

    def now(self) -> float:
        """Seconds since the epoch: for whatever is stored."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never jump: for pacing."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Schedule `callback`, and return a function that cancels it."""
        return asyncio.get_running_loop().call_later(seconds, callback).cancel


class Alarm:
    """What a background worker rests on until it is rung or its time is up."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rung = asyncio.Event()
        self._waiting = False

    @property
    def resting(self) -> bool:
        """Whether the worker is waiting here with no reason to wake."""
        return self._waiting and not self._rung.is_set()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, seconds: float | None = None) -> None:
        cancel = None if seconds is None else self._clock.call_later(seconds, self.ring)
        self._waiting = True
        try:
            await self._rung.wait()
        finally:
            self._waiting = False
            self._rung.clear()
            if cancel:
                cancel()
