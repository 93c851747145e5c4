"""How fast one player may act: far above real play, and decided before anything is parsed."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bot.base.clock import Clock, DeadlineClock

BURST = 100
PER_SECOND = 5

_WARN_EVERY_SECONDS = 60
_FORGET_EVERY_SECONDS = 60


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()  # refuse it, and say why
    DROP = auto()


@dataclass(slots=True)
class _Allowance:
    rested_at: float
    warned_at: float = -math.inf


class PlayerLimit:
    def __init__(self, clock: Clock, deadline_clock: DeadlineClock) -> None:
        self._clock = clock
        self._deadline_clock = deadline_clock
        self._allowances: dict[int, _Allowance] = {}
        self._forgot_at = clock.now()

    def judge(self, payload: dict[str, Any]) -> Verdict:
        now = self._clock.now()
        self._forget_rested(now)
        event = (
            payload.get("message") or payload.get("callback_query") or payload.get("inline_query")
        )
        if not event or "migrate_to_chat_id" in event or "migrate_from_chat_id" in event:
            return Verdict.ALLOW
        # What piled up during an outage arrives all at once, however it was sent.
        acted_at = min(event.get("date", now), now)
        resumed = self._deadline_clock.resumed_on_wall
        if self._deadline_clock.is_stopped or acted_at + 1 < resumed <= now:
            return Verdict.ALLOW
        sender = event.get("sender_chat") or event.get("from") or {"id": 0}
        allowance = self._allowances.setdefault(sender["id"], _Allowance(acted_at))
        if allowance.rested_at - acted_at < (BURST - 0.5) / PER_SECOND:
            allowance.rested_at = max(allowance.rested_at, acted_at) + 1 / PER_SECOND
            return Verdict.ALLOW
        if "message" in payload and now >= allowance.warned_at + _WARN_EVERY_SECONDS:
            allowance.warned_at = now
            return Verdict.WARN
        return Verdict.DROP

    def _forget_rested(self, now: float) -> None:
        if abs(now - self._forgot_at) >= _FORGET_EVERY_SECONDS:
            self._forgot_at = now
            latest = now + 2 * BURST / PER_SECOND  # any later is from before the clock was set back
            self._allowances = {
                sender: allowance
                for sender, allowance in self._allowances.items()
                if now < allowance.rested_at < latest
            }
