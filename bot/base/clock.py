"""Time as an argument, so that tests can move it instead of sleeping."""

import asyncio
import math
import time
from collections.abc import Callable


class Clock:
    @property
    def is_in_doubt(self) -> bool:
        """Return whether `now` may be wrong, so that nothing should be deleted by it."""
        return False

    def now(self) -> float:
        """Return seconds since the epoch, for times that are stored."""
        return time.time()

    def monotonic(self) -> float:
        """Return seconds that never jump, for pacing."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Schedule `callback`, and return a function that cancels it."""
        return asyncio.get_running_loop().call_later(seconds, callback).cancel


class Alarm:
    """An alarm lets a background worker rest until it is rung or its time is up."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rung = asyncio.Event()
        self._waiting = False

    @property
    def resting(self) -> bool:
        """Return whether the worker is waiting here with no reason to wake."""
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


class SteadyClock(Clock):
    """A clock that does not believe a step until it has lasted a while.

    A step forward that a suspended machine would explain is followed at once, though in doubt.
    """

    _SLACK_SECONDS = 60
    _DOUBT_SECONDS = 10 * 60
    _LONGEST_SLEEP_SECONDS = 35 * 24 * 60 * 60

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset = clock.now() - clock.monotonic()
        self._doubted_since: float | None = None

    @property
    def is_in_doubt(self) -> bool:
        return self._doubted_since is not None

    def now(self) -> float:
        now, elapsed = self._clock.now(), self._clock.monotonic()
        step = now - elapsed - self._offset
        if abs(step) > self._SLACK_SECONDS:
            if self._doubted_since is None:
                self._doubted_since = elapsed
            if elapsed < self._doubted_since + self._DOUBT_SECONDS:
                return now if 0 < step < self._LONGEST_SLEEP_SECONDS else now - step
        self._offset, self._doubted_since = now - elapsed, None
        return now

    def monotonic(self) -> float:
        return self._clock.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        return self._clock.call_later(seconds, callback)


class DeadlineClock:
    """The clock for players' deadlines, which stands still while the bot cannot hear them."""

    _OUTAGE_SECONDS = 5  # anything shorter is a hiccup

    def __init__(self, clock: Clock, reading: float) -> None:
        self._clock = clock
        self._reading = reading
        self._read_at: tuple[float, float] | None = None  # by both clocks; None while stopped
        self._stopped_at = -math.inf
        #: This clock's reading, and the wall clock's, when the last outage ended.
        self.resumed_at = reading
        self.resumed_on_wall = -math.inf

    @property
    def is_stopped(self) -> bool:
        return self._read_at is None

    def now(self) -> float:
        if self._read_at is not None:
            # The wall clock can be set back, and the other can miss a suspended machine's sleep.
            (wall, elapsed), self._read_at = self._read_at, self._both()
            self._reading += max(self._read_at[0] - wall, self._read_at[1] - elapsed)
        return self._reading

    def stop(self) -> None:
        if not self.is_stopped:
            self.now()
            self._read_at, self._stopped_at = None, self._clock.monotonic()

    def start(self) -> None:
        if self.is_stopped:
            self._read_at = self._both()
            if self._clock.monotonic() - self._stopped_at >= self._OUTAGE_SECONDS:
                self.resumed_at, self.resumed_on_wall = self._reading, self._clock.now()

    def _both(self) -> tuple[float, float]:
        return self._clock.now(), self._clock.monotonic()
