"""Whatever happens because time has passed. It is all in the database, and outlasts a restart."""

import logging
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from bot.base.clock import Clock
from bot.base.worker import Worker
from bot.intake.due import Due, everything_due
from bot.intake.lookups import Lookups
from bot.play.context import PlaceContext
from bot.play.lookups import Answers, Lookup, Unanswered
from bot.play.refusal import Refusal
from bot.play.services import Services
from game.periods import day_of
from storage.database import Database
from storage.errors import StorageUnavailable
from storage.transaction import Transaction

logger = logging.getLogger(__name__)

_TICK_SECONDS = 1
_BATCH_SIZE = 50
_DAY = 24 * 60 * 60
_TIDY_EVERY_SECONDS = 10 * 60
# Telegram keeps an update for a day at most, so none can come again after two.
_KEEP_UPDATE_IDS_SECONDS = 2 * _DAY
_KEEP_UNDELIVERED_SECONDS = 30 * _DAY


class Scheduler(Worker):
    on_hold = "deadlines and timers wait"

    def __init__(
        self,
        clock: Clock,
        database: Database,
        services: Services,
        lookups: Lookups,
        caught_up: Callable[[], bool],
    ) -> None:
        super().__init__(clock)
        self._database = database
        self._services = services
        self._lookups = lookups
        self._caught_up = caught_up
        self._asking: set[Due] = set()
        self._tidy_at = 0.0
        self._pruned_on: date | None = None

    async def step(self) -> float:
        # A guess made in time must land before the deadline that it would have moved.
        if not self._caught_up():
            return _TICK_SECONDS
        async with self._database.transaction() as tx:
            now = self.clock.now()
            found = await everything_due(tx, now, _BATCH_SIZE + len(self._asking))
            await self._tidy(tx, now)
        jobs = [due for due in found if due not in self._asking]
        for due in jobs:
            await self._run(due, {})
        return 0 if jobs else _TICK_SECONDS

    async def _run(self, due: Due, answers: Answers) -> None:
        """In a transaction of its own, so that one broken job cannot hold up the others."""
        try:
            async with self._database.transaction() as tx:
                ctx = await PlaceContext.open(tx, self._services, self.clock.now(), due.place)
                ctx.answers = answers
                await due.run(ctx)
        except Unanswered as unanswered:
            self._asking.add(due)
            lookup = unanswered.lookup
            self._lookups.ask(lookup, partial(self._run_again, due, answers, lookup))
            return
        except StorageUnavailable:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A deadline or timer could not be handled, and has been dropped.")
            async with self._database.transaction() as tx:
                await due.drop(tx)
        self._asking.discard(due)

    async def _run_again(
        self, due: Due, answers: Answers, lookup: Lookup[Any], answer: object
    ) -> None:
        await self._run(due, answers | {lookup: answer})

    async def _tidy(self, tx: Transaction, now: float) -> None:
        if now >= self._tidy_at:
            await tx.updates.prune(now - _KEEP_UPDATE_IDS_SECONDS)
            await tx.invitations.prune(now)
            await tx.marks.prune(now)
            await tx.outbox.prune(now - _KEEP_UNDELIVERED_SECONDS)
            for tidy in self._services.hooks.tidy:
                await tidy(tx, now)
            self._tidy_at = now + _TIDY_EVERY_SECONDS
        if day_of(now) != self._pruned_on:
            await tx.scores.prune(now)  # it reads the whole table, so once a day
            self._pruned_on = day_of(now)
