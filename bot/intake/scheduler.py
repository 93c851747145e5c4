"""The scheduler runs deadlines, timers and tidying. They are stored, and outlast a restart."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bot.base.clock import Clock
from bot.base.slices import for_one_slice, together_or_alone
from bot.base.worker import Worker
from bot.intake.backlog_watch import BacklogWatch
from bot.intake.due import Due, DueTimer, GameDeadline, QuestionDeadline, deadlines_due
from bot.intake.lookups import Lookups
from bot.intake.moderation import Moderator
from bot.intake.opening import preload_games
from bot.intake.tidying import Tidying
from bot.play.context import PlaceContext
from bot.play.lookups import Answers, Lookup, Unanswered
from bot.play.not_possible import NotPossible
from bot.play.services import Services
from storage.database import Database
from storage.db.repository import UNREADABLE
from storage.db.session import Earliest
from storage.place import Place
from storage.transaction import Transaction

logger = logging.getLogger(__name__)

# The clocks are read this often, since the wall clock can step and a machine can sleep.
_TICK_SECONDS = 1
_CHECK_EVERY_SECONDS = 0.5
_BATCH_SIZE = 20
# A player's update can wait for two of these: behind the update before it, and for itself.
_SLICE_SECONDS = 0.015
# After a crash, a deadline is later than it need be by up to this, or a tenth of what was left.
_SAVE_CLOCK_EVERY_SECONDS = 15


class _Asked(Exception):
    def __init__(self, lookup: Lookup[Any]) -> None:
        super().__init__()
        self.lookup = lookup


class Scheduler(Worker):
    on_hold = "deadlines and timers wait"

    def __init__(
        self,
        clock: Clock,
        database: Database,
        services: Services,
        lookups: Lookups,
        backlog_watch: BacklogWatch,
        moderator: Moderator,
        intake_is_up: Callable[[], bool],
    ) -> None:
        super().__init__(clock)
        self._database = database
        self._services = services
        self._lookups = lookups
        self._backlog_watch = backlog_watch
        self._moderator = moderator
        self._intake_is_up = intake_is_up
        self._tidying = Tidying(database, services.hooks.tidy)
        self._asking: set[Due] = set()
        self._answers: dict[Due, Answers] = {}
        self._check_at = -math.inf
        self._saved_reading = -math.inf
        self._has_been_played = False  # since the clock was saved
        self._next = Earliest(timer=-math.inf)
        backlog_watch.on_caught_up = self.alarm.ring

    async def step(self) -> float:
        if self._backlog_watch.is_out_of_touch:
            if self._intake_is_up():
                await self._backlog_watch.check()
            return _TICK_SECONDS
        if self._is_clock_worth_saving():
            await self.save_clock()
        jobs = await self._find_jobs() if self.seconds_to_next() <= 0 or self._may_tidy() else []
        if jobs:
            await self._moderator.refresh()
            await together_or_alone(jobs, self._run, self._failed)
        if self._tidying.is_under_way:
            await self._tidying.do_slice()
        return 0 if jobs or self._tidying.is_under_way else _TICK_SECONDS

    def seconds_to_next(self) -> float:
        """Return the time until a timer or a deadline is due, without asking the database."""
        reading = self._services.deadline_clock.now()
        return min(self._next.timer - self.clock.now(), self._next.deadline - reading)

    def after_commit(self, tx: Transaction) -> None:
        self._next.note(tx.earliest_set.timer, tx.earliest_set.deadline)
        self._has_been_played |= bool(tx.outbox.chats_to_serve)
        if tx.earliest_set.timer <= self.clock.now():
            self.alarm.ring()

    def _is_clock_worth_saving(self) -> bool:
        reading = self._services.deadline_clock.now()
        unsaved, left = reading - self._saved_reading, self._next.deadline - reading
        return unsaved >= _SAVE_CLOCK_EVERY_SECONDS and (
            self._has_been_played or unsaved > left / 10
        )

    async def save_clock(self) -> None:
        reading = self._services.deadline_clock.now()
        async with self._database.transaction() as tx:
            await tx.deadline_clock.put(reading)
        self._saved_reading, self._has_been_played = reading, False

    async def _find_jobs(self) -> list[Due]:
        now, reading = self.clock.now(), self._services.deadline_clock.now()
        limit = _BATCH_SIZE + len(self._asking)
        async with self._database.transaction() as tx:
            self._next = await tx.upcoming.earliest()
            timers = await tx.timers.due(now, limit) if self._next.timer <= now else []
            any_late = self._next.deadline <= reading
            handled_until = self._backlog_watch.handled_until
            passed = await deadlines_due(tx, handled_until, limit) if any_late else []
        # What was sent in time must land before a deadline passes, or a link is tidied away.
        passed = [due for due in passed if not self._may_be_answered(due)]
        if (any_late and not passed) or self._may_tidy():
            await self._check_backlog()
        return [due for due in (*passed, *map(DueTimer, timers)) if due not in self._asking]

    def _may_tidy(self) -> bool:
        return self._tidying.is_due(self.clock.now()) and not self.clock.is_in_doubt

    def _may_be_answered(self, due: Due) -> bool:
        return isinstance(due, QuestionDeadline) and bool(self._lookups.asked_by(due.player_id))

    async def _check_backlog(self) -> None:
        if self.clock.monotonic() < self._check_at:
            return
        if await self._backlog_watch.check():
            if self._may_tidy():
                self._tidying.begin(self.clock.now())
            self.alarm.ring()
        self._check_at = self.clock.monotonic() + _CHECK_EVERY_SECONDS

    async def _run(self, jobs: Sequence[Due]) -> None:
        """Run as many jobs as fit one short transaction. The rest are found again."""
        async with self._database.transaction() as tx:
            done = []
            expiring = (due.place_key for due in jobs if isinstance(due, GameDeadline))
            await preload_games(tx, list(map(Place.from_key, expiring)))
            for due in for_one_slice(jobs, _SLICE_SECONDS):
                ctx = await self._open(tx, due)
                ctx.answers = self._answers.get(due, {})
                try:
                    await due.run(ctx)
                except Unanswered as unanswered:
                    raise _Asked(unanswered.lookup) from None
                done.append(due)
        for due in done:
            self._answers.pop(due, None)

    async def _open(self, tx: Transaction, due: Due) -> PlaceContext:
        place = Place.from_key(due.place_key)
        return await PlaceContext.open(tx, self._services, self.clock.now(), place)

    async def _failed(self, due: Due, error: Exception) -> None:
        if isinstance(error, _Asked):
            self._asking.add(due)
            self._lookups.ask(error.lookup, partial(self._answered, due, error.lookup))
            return
        if not isinstance(error, NotPossible):
            logger.error(
                "A deadline or timer could not be handled, and is dropped.", exc_info=error
            )
            with suppress(*UNREADABLE):
                async with self._database.transaction() as tx:
                    await due.give_up(await self._open(tx, due))
        self._answers.pop(due, None)
        async with self._database.transaction() as tx:
            await due.drop(tx)

    async def _answered(self, due: Due, lookup: Lookup[Any], answer: object) -> None:
        self._answers.setdefault(due, {})[lookup] = answer
        self._asking.discard(due)
        self.alarm.ring()
