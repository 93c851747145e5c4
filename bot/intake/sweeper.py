"""Deadlines, which live in the database and so outlast a restart."""

from collections.abc import Callable

from bot.clock import Clock
from bot.lifecycle import time_out
from bot.scene import Scene
from bot.services import Services
from bot.worker import Worker
from game.periods import day_of
from storage.database import Database
from storage.place import Place
from storage.transaction import Transaction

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

    async def step(self) -> float:
        # A guess made in time must land before the deadline that it would have moved.
        if not self._caught_up():
            return _TICK_SECONDS
        async with self._database.transaction() as tx:
            now = self.clock.now()
            games = await tx.games.due(now, _BATCH_SIZE)
            for record in games:
                scene = await Scene.open(tx, self._services, now, record.place)
                await time_out(scene, record)
            dialogues = await tx.dialogues.due(now, _BATCH_SIZE)
            for dialogue in dialogues:
                tx.dialogues.delete(dialogue.player_id)
                scene = await Scene.open(tx, self._services, now, Place(dialogue.player_id))
                await scene.tell(f"{dialogue.purpose}-timed-out")
            if now >= self._tidy_at:
                await _tidy(tx, now)
                if day_of(now) != day_of(self._tidy_at - _TIDY_EVERY_SECONDS):
                    await tx.scores.prune(now)  # it reads the whole table, so once a day
                self._tidy_at = now + _TIDY_EVERY_SECONDS
        return 0 if games or dialogues else _TICK_SECONDS


async def _tidy(tx: Transaction, now: float) -> None:
    await tx.updates.prune(now - _KEEP_UPDATE_IDS_SECONDS)
    await tx.invitations.prune(now)
    await tx.challenges.prune(now)
    await tx.outbox.prune(now - _KEEP_UNDELIVERED_SECONDS)
