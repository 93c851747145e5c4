"""Deadlines, which live in the database and so outlast a restart."""

import logging
from collections.abc import Callable
from datetime import date

from bot.clock import Clock
from bot.lifecycle import time_out
from bot.scene import Scene
from bot.services import Services
from bot.worker import Worker
from game.periods import day_of
from storage.database import Database
from storage.errors import StorageUnavailable
from storage.place import Place
from storage.transaction import Transaction

logger = logging.getLogger(__name__)

_TICK_SECONDS = 1
_BATCH_SIZE = 50
_DAY = 24 * 60 * 60
_TIDY_EVERY_SECONDS = 10 * 60
# Telegram keeps an update for a day at most, so none can come again after two.
_KEEP_UPDATE_IDS_SECONDS = 2 * _DAY
_KEEP_UNDELIVERED_SECONDS = 30 * _DAY


class Sweeper(Worker):
    on_hold = "idle games do not expire"

    def __init__(
        self, clock: Clock, database: Database, services: Services, caught_up: Callable[[], bool]
    ) -> None:
        super().__init__(clock)
        self._database = database
        self._services = services
        self._caught_up = caught_up
        self._tidy_at = 0.0
        self._pruned_on: date | None = None

    async def step(self) -> float:
        # A guess made in time must land before the deadline that it would have moved.
        if not self._caught_up():
            return _TICK_SECONDS
        async with self._database.transaction() as tx:
            now = self.clock.now()
            places = await tx.games.due(now, _BATCH_SIZE)
            dialogues = await tx.dialogues.due(now, _BATCH_SIZE)
            for dialogue in dialogues:
                tx.dialogues.delete(dialogue.player_id)
                scene = await Scene.open(tx, self._services, now, Place(dialogue.player_id))
                await scene.tell(f"{dialogue.purpose}-timed-out")
            if now >= self._tidy_at:
                await _tidy(tx, now)
                self._tidy_at = now + _TIDY_EVERY_SECONDS
            if day_of(now) != self._pruned_on:
                await tx.scores.prune(now)  # it reads the whole table, so once a day
                self._pruned_on = day_of(now)
        for place in places:
            await self._time_out(place)
        return 0 if places or dialogues else _TICK_SECONDS

    async def _time_out(self, place: Place) -> None:
        """In a transaction of its own, so that one broken game cannot hold up the others."""
        try:
            async with self._database.transaction() as tx:
                scene = await Scene.open(tx, self._services, self.clock.now(), place)
                record = await scene.running()
                if record and record.deadline and record.deadline <= scene.now:
                    await time_out(scene, record)
        except StorageUnavailable:
            raise
        except Exception:
            logger.exception("A game's deadline could not be handled, and has been dropped.")
            async with self._database.transaction() as tx:
                await tx.games.drop_deadline(place)


async def _tidy(tx: Transaction, now: float) -> None:
    await tx.updates.prune(now - _KEEP_UPDATE_IDS_SECONDS)
    await tx.invitations.prune(now)
    await tx.challenges.prune(now)
    await tx.outbox.prune(now - _KEEP_UNDELIVERED_SECONDS)
