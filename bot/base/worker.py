"""The loop that every background job runs in."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any

from telegram.error import RetryAfter, TelegramError

from bot.base.clock import Alarm, Clock
from bot.base.errors import OperatorError
from storage.errors import ConnectionLost, StorageUnavailable

logger = logging.getLogger(__name__)

_LONGEST_RETRY_SECONDS = 8.0


def backoff(failures: int, longest: float) -> float:
    """Return half a second after the first failure, then twice as long each time."""
    return min(0.25 * 2.0 ** min(failures, 16), longest)


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait if isinstance(wait, int | float) else wait.total_seconds()


async def cancel_all(tasks: Collection[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


class Worker(ABC):
    """A worker repeats `step`, and outlives every fault that the operator need not mend."""

    #: What the log says is on hold when a step fails.
    on_hold: str

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.alarm = Alarm(clock)
        self.failures = 0
        #: What the last step failed with, if it did.
        self.fault: Exception | None = None

    @property
    def busy(self) -> bool:
        return not self.alarm.resting

    @abstractmethod
    async def step(self) -> float | None:
        """Do what is due. Return the seconds until more is, or None to wait for the alarm."""

    async def run(self) -> None:
        while True:
            try:
                pause = await self.step()
            except (OperatorError, ConnectionLost):
                raise
            except Exception as error:
                pause = self._note_failure(error)
            else:
                if self.failures:
                    logger.info("%s is working again.", type(self).__name__)
                self.failures, self.fault = 0, None
            if pause is None or pause > 0:
                await self.alarm.wait(pause)

    def explain(self, error: Exception) -> str | None:
        """Put an expected fault in plain words. Return None for a bug."""
        if isinstance(error, StorageUnavailable):
            return f"The database is unavailable ({error})"
        if isinstance(error, TelegramError):
            return f"A call to Telegram failed ({error})"
        return None

    def _note_failure(self, error: Exception) -> float:
        self.failures, self.fault = self.failures + 1, error
        pause = backoff(self.failures, _LONGEST_RETRY_SECONDS)
        if isinstance(error, RetryAfter):
            pause = seconds_to_wait(error)
        if cause := self.explain(error):
            logger.warning("%s: %s. Trying again in %g s.", cause, self.on_hold, pause)
        else:
            logger.error("Unexpected fault: %s.", self.on_hold, exc_info=error)
        return pause
