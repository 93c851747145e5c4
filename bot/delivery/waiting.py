"""The chats that are owed something: first those waiting for an answer, then those owed notices."""

import math
from collections.abc import Container
from itertools import islice


class WaitingChats:
    def __init__(self) -> None:
        # Longest waiting first, each with the earliest time that it may be served.
        self._queues: dict[bool, dict[int, float]] = {False: {}, True: {}}

    def __contains__(self, chat_id: int) -> bool:
        return any(chat_id in queue for queue in self._queues.values())

    def ids(self) -> set[int]:
        return self._queues[False].keys() | self._queues[True].keys()

    def put(self, chat_id: int, not_before: float, *, is_notice: bool) -> None:
        """A chat that is owed both kinds waits with the answers."""
        if is_notice and chat_id not in self._queues[False]:
            self._queues[True][chat_id] = not_before
        else:
            self._queues[True].pop(chat_id, None)
            self._queues[False][chat_id] = not_before

    def remove(self, chat_id: int) -> None:
        for queue in self._queues.values():
            queue.pop(chat_id, None)

    def due(self, now: float, most: int, busy: Container[int], *, is_notice: bool) -> list[int]:
        ready = (c for c, at in self._queues[is_notice].items() if at <= now and c not in busy)
        return list(islice(ready, max(0, most)))

    def next_at(self, now: float, busy: Container[int], *, is_notice: bool) -> float:
        earliest = math.inf
        for chat_id, at in self._queues[is_notice].items():
            if at < earliest and chat_id not in busy:
                earliest = at
                if earliest <= now:
                    break
        return earliest
