"""Flood limits, and the deadline for answering a query."""

import math
from collections import OrderedDict, defaultdict, deque
from typing import Generic, TypeVar

from bot.base.clock import Clock
from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.errors import bad_request, too_many_requests

T = TypeVar("T")

GROUP_MESSAGES = 20
GROUP_SECONDS = 60.0
PRIVATE_BURST = 4
PRIVATE_INTERVAL = 1.0
ANSWER_SECONDS = 10.0

# A sender that waits exactly long enough must not be refused over a rounding error.
_TOLERANCE = 1e-6


class FloodControl:
    """One budget for sends and edits. A refused call costs nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._overall: deque[float] = deque()
        self._groups: defaultdict[int, deque[float]] = defaultdict(deque)
        self._bucket_full_at: dict[int, float] = {}

    def spend(self, chat: Chat, overall_rate: int | None) -> None:
        now = self._clock.monotonic()
        wait = _window_wait(self._overall, overall_rate, 1.0, now)
        if chat.is_private:
            full_at = max(now, self._bucket_full_at.get(chat.id, now))
            _refuse_if_early(max(wait, full_at - now - (PRIVATE_BURST - 1) * PRIVATE_INTERVAL))
            self._bucket_full_at[chat.id] = full_at + PRIVATE_INTERVAL
        else:
            sent = self._groups[chat.id]
            _refuse_if_early(max(wait, _window_wait(sent, GROUP_MESSAGES, GROUP_SECONDS, now)))
            sent.append(now)
        self._overall.append(now)


def _window_wait(sent: deque[float], limit: int | None, seconds: float, now: float) -> float:
    while sent and sent[0] + seconds <= now:
        sent.popleft()
    return 0.0 if limit is None or len(sent) < limit else sent[-limit] + seconds - now


def _refuse_if_early(wait: float) -> None:
    if wait > _TOLERANCE:
        raise too_many_requests(math.ceil(wait - _TOLERANCE))


class OpenQueries(Generic[T]):
    """Queries that can still be answered: each once, and not for long."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: OrderedDict[str, tuple[float, T]] = OrderedDict()

    def add(self, query_id: str, query: T) -> None:
        self._expire()
        self._open[query_id] = (self._clock.monotonic() + ANSWER_SECONDS, query)

    def take(self, query_id: str) -> T:
        self._expire()
        if query_id not in self._open:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        return self._open.pop(query_id)[1]

    def _expire(self) -> None:
        now = self._clock.monotonic()
        while self._open and next(iter(self._open.values()))[0] < now:
            self._open.popitem(last=False)
