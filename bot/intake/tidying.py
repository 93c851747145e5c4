"""Removing what has run out, a slice at a time."""

import logging
import math
from collections.abc import Sequence

from bot.play.hooks import Tidy
from storage.database import Database
from storage.errors import StorageUnavailable

logger = logging.getLogger(__name__)

_DAY = 24 * 60 * 60
_EVERY_SECONDS = 10 * 60
# Telegram keeps an update for a day at most, so none can come again after two.
_KEEP_UPDATE_IDS_SECONDS = 2 * _DAY
_KEEP_UNDELIVERED_SECONDS = 30 * _DAY
_KEEP_CLOSED_RUNS_SECONDS = 30 * _DAY

_OWN_CHORES: Sequence[Tidy] = (
    lambda tx, now: tx.invitations.prune(now),
    lambda tx, now: tx.recent_facts.prune(now),
    lambda tx, now: tx.outbox.prune(now - _KEEP_UNDELIVERED_SECONDS),
    lambda tx, now: tx.runs.prune(now - _KEEP_CLOSED_RUNS_SECONDS),
    lambda tx, now: tx.seasons.prune(now),
    lambda tx, now: tx.updates.prune(now - _KEEP_UPDATE_IDS_SECONDS),
)


class Tidying:
    def __init__(self, database: Database, features_chores: Sequence[Tidy]) -> None:
        self._database = database
        self._chores = [*features_chores, *_OWN_CHORES]
        self._remaining: list[Tidy] = []
        self._began_at = -math.inf

    @property
    def is_under_way(self) -> bool:
        return bool(self._remaining)

    def is_due(self, now: float) -> bool:
        return not self._remaining and abs(now - self._began_at) >= _EVERY_SECONDS

    def begin(self, now: float) -> None:
        self._remaining, self._began_at = list(self._chores), now

    async def do_slice(self) -> None:
        has_more = False
        try:
            async with self._database.transaction() as tx:
                has_more = await self._remaining[0](tx, self._began_at)
        except StorageUnavailable:
            raise
        except Exception:
            logger.exception("Some of the tidying failed, and waits for the next round.")
        if not has_more:
            self._remaining.pop(0)
