"""Telegram's flood limits, as arithmetic.

A message is charged when its answer comes back. Telegram counted it before then, so no amount
of network jitter can bring two messages closer together than they were planned.
"""

import math
from collections import deque
from dataclasses import dataclass
from typing import Self


@dataclass(slots=True)
class ChatPace:
    """A burst of messages at once, and then one in each interval."""

    burst: int
    interval: float
    rested_at: float = -math.inf  # when the whole burst is available again

    @classmethod
    def for_chat(cls, chat_id: int) -> Self:
        # In a group, five at once and fifteen more take 57 s; the 21st comes after 60.8 s.
        return cls(3, 1.0) if chat_id > 0 else cls(5, 3.8)

    @property
    def next_at(self) -> float:
        return self.rested_at - (self.burst - 1) * self.interval

    def room(self, now: float) -> int:
        """How many messages could go out now."""
        if now >= self.rested_at:
            return self.burst
        if now < self.next_at:
            return 0
        return 1 + int((now - self.next_at) / self.interval)

    def charge(self, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + self.interval


class OverallPace:
    """At most `rate` messages in any second, over all chats."""

    _MOST_IN_FLIGHT = 256

    def __init__(self, rate: float) -> None:
        self._allowance = max(1, int(min(rate, 1e9)))
        self._window = max(1.0, 1 / rate)
        self._in_flight = 0
        self._expiries: deque[float] = deque()

    def room(self, now: float) -> int:
        while self._expiries and self._expiries[0] <= now:
            self._expiries.popleft()
        return min(self._allowance - len(self._expiries), self._MOST_IN_FLIGHT) - self._in_flight

    @property
    def next_at(self) -> float:
        """When room comes back by itself, rather than by a call ending."""
        return self._expiries[0] if self._expiries else math.inf

    def begin(self) -> None:
        self._in_flight += 1

    def end(self, now: float) -> None:
        self._in_flight -= 1
        self._expiries.append(now + self._window)
