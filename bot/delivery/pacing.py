"""Telegram's flood limits, as arithmetic.

A message is charged when its answer comes back. Telegram counted it before then, so no amount
of network jitter can bring two messages closer together than they were planned.
"""

import math
from collections import deque
from dataclasses import dataclass
from itertools import takewhile
from typing import Self


@dataclass(slots=True)
class ChatPace:
    """A chat's allowance: a burst of messages at once, and then one in each interval."""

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
        """Return how many messages could go out now."""
        if now >= self.rested_at:
            return self.burst
        if now < self.next_at:
            return 0
        return 1 + int((now - self.next_at) / self.interval)

    def charge(self, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + self.interval


class Window:
    """The messages that Telegram may have counted in the last `seconds`."""

    # By then a call has surely arrived, even if its answer never comes.
    _ARRIVAL_SECONDS = 0.3

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._under_way: dict[object, float] = {}  # oldest first, each with when it has arrived
        self._expiries: deque[float] = deque()

    def used(self, now: float) -> int:
        for call, arrived_by in list(takewhile(lambda c: c[1] <= now, self._under_way.items())):
            self.end(call, arrived_by)
        while self._expiries and self._expiries[0] <= now:
            self._expiries.popleft()
        return len(self._under_way) + len(self._expiries)

    @property
    def next_at(self) -> float:
        """Return when room comes back by itself, rather than by a call ending."""
        if self._expiries:
            return self._expiries[0]
        return next(iter(self._under_way.values()), math.inf) + self._seconds

    def begin(self, call: object, now: float) -> None:
        self._under_way[call] = now + self._ARRIVAL_SECONDS

    def end(self, call: object, now: float) -> None:
        if self._under_way.pop(call, None) is not None:
            self._expiries.append(now + self._seconds)


class RateFinder:
    """A search for how many messages a second may go, where the operator has not said.

    Telegram states 30 for messages that nobody asked for. Whether answers are held to that is
    not published, and differs between bots. Over the limit it holds calls for some seconds before
    it refuses any, so slow answers are the first sign.
    """

    SAFE_RATE = 30
    # The first step is small, since most bots that have a limit have it at the safe rate.
    _RATES = (SAFE_RATE, 36, 54, 120, 300, 600, 1000)
    _TRIAL_SECONDS = 1
    _BACKLOG_OVER_SECONDS = 5
    _FIRST_REST_SECONDS = 10 * 60
    _LONGEST_REST_SECONDS = 24 * 60 * 60
    # A call that takes longer than the last of these has hung, which says nothing of the rate.
    _PROMPT_SECONDS, _HELD_SECONDS, _LONGEST_HOLD_SECONDS = 0.5, 0.9, 10
    _FEWEST_HELD, _SHARE_HELD = 3, 0.05

    def __init__(self) -> None:
        self._step = 0
        self._held_back_at = -math.inf
        self._raise_at = -math.inf
        self._rest: float = self._FIRST_REST_SECONDS
        self._under_way: dict[object, float] = {}  # oldest first, each with when it began
        self._slow_answers = 0  # in this step's trial
        #: Nothing more should go until then, so that the calls that Telegram holds can.
        self.paused_until = -math.inf

    def rate(self, now: float) -> int:
        if now > self._held_back_at + self._BACKLOG_OVER_SECONDS:
            self._step = 0
        if self._step and self._are_many(self._waiting_for(self._HELD_SECONDS, now)):
            self.paused_until = now + min(
                len(self._under_way) / self.SAFE_RATE, self._LONGEST_HOLD_SECONDS
            )
            self._under_way.clear()
            self._fall_back(now, self._step - 1)
        return 0 if now < self.paused_until else self._RATES[self._step]

    def begin(self, call: object, now: float) -> None:
        self._under_way[call] = now

    def end(self, call: object, now: float) -> None:
        took = now - self._under_way.pop(call, now)
        self._slow_answers += self._PROMPT_SECONDS < took < self._LONGEST_HOLD_SECONDS

    def held_back(self, now: float) -> None:
        """Note that an answer is waiting only because of the rate."""
        if now > self._held_back_at + self._BACKLOG_OVER_SECONDS:
            self._step, self._raise_at = 0, max(self._raise_at, now + self._TRIAL_SECONDS)
            self._slow_answers = 0
        elif now >= self._raise_at:
            slow = self._slow_answers + self._waiting_for(self._PROMPT_SECONDS, now)
            if not self._are_many(slow):
                self._step = min(self._step + 1, len(self._RATES) - 1)
            self._raise_at, self._slow_answers = now + self._TRIAL_SECONDS, 0
        self._held_back_at = now

    def still_busy(self, now: float) -> None:
        """Note that answers wait for another reason, or keep up only by the raised rate."""
        self._held_back_at = now

    def refused(self, now: float) -> None:
        """Note a 429 that the chat's own pace does not explain."""
        if self._step:
            self._fall_back(now, 0)
        else:
            self._raise_at = max(self._raise_at, now + self._rest / 10)

    def _fall_back(self, now: float, step: int) -> None:
        self._step, self._raise_at = step, max(self._raise_at, now + self._rest)
        if step == 0:
            self._rest = min(2 * self._rest, self._LONGEST_REST_SECONDS)

    def _waiting_for(self, seconds: float, now: float) -> int:
        old = takewhile(lambda began: began < now - seconds, self._under_way.values())
        return sum(began > now - self._LONGEST_HOLD_SECONDS for began in old)

    def _are_many(self, calls: int) -> bool:
        return calls >= max(self._FEWEST_HELD, self._SHARE_HELD * self._RATES[self._step])


class OverallPace:
    """The pace over all chats. Notices get only part of it, so an answer soon finds room."""

    _NOTICES_SHARE = 0.8

    def __init__(self, rate: float | None) -> None:
        self._set_rate = rate and max(1, int(min(rate, 1e9)))
        self.finder = RateFinder()
        lowest = min(self._set_rate or math.inf, RateFinder.SAFE_RATE)
        self._most_notices = max(1, int(lowest * self._NOTICES_SHARE))
        self._all, self._notices = Window(max(1.0, 1 / (rate or 1))), Window(1.0)

    def room(self, now: float, *, for_notices: bool = False) -> int:
        room = int(self._set_rate or self.finder.rate(now)) - self._all.used(now)
        return min(room, self._most_notices - self._notices.used(now)) if for_notices else room

    def is_above_safe_rate(self, now: float) -> bool:
        return self._all.used(now) > RateFinder.SAFE_RATE

    def next_at(self, now: float) -> float:
        """Return when there is more room, for a kind of message that has none now."""
        if now < self.finder.paused_until:
            return self.finder.paused_until
        return self._all.next_at if self.room(now) <= 0 else self._notices.next_at

    def begin(self, call: object, now: float, *, is_notice: bool) -> None:
        self._all.begin(call, now)
        self.finder.begin(call, now)
        if is_notice:
            self._notices.begin(call, now)

    def end(self, call: object, now: float) -> None:
        self.finder.end(call, now)
        for window in (self._all, self._notices):
            window.used(now)  # keeps the expiries in order
            window.end(call, now)
