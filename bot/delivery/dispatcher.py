"""The dispatcher decides when each chat is sent what the outbox owes it."""

import asyncio
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from telegram import Bot

from bot.base.clock import Clock
from bot.base.slices import together_or_alone
from bot.base.worker import Worker, backoff
from bot.delivery.batching import Outgoing, deletions, next_message
from bot.delivery.pacing import ChatPace, OverallPace
from bot.delivery.receipts import settle
from bot.delivery.sending import Receipt, SendResult, send
from bot.delivery.waiting import WaitingChats
from bot.play.services import Services
from storage.database import Database
from storage.messaging.outbox import Kind, Slot

logger = logging.getLogger(__name__)

_LONGEST_BACKOFF_SECONDS = 30
_FORGET_EVERY_SECONDS = 10
_CHATS_A_STEP = 128
# Each job holds a socket, and a process is commonly allowed 1,024 open files.
_MOST_JOBS = 600
_FAILURES_WHEN_DOWN = 3
_SETTLED = (
    SendResult.DELIVERED,
    SendResult.UNDELIVERABLE,
    SendResult.NO_PINS,
    SendResult.CHAT_CLOSED,
    SendResult.TOPIC_CLOSED,
)


@dataclass(slots=True)
class _Lane:
    """One chat's pace and failures, forgotten once the chat has rested."""

    pace: ChatPace
    paused_until: float = -math.inf
    failures: int = 0
    sent_reply_last: bool = False


class Dispatcher(Worker):
    """Each step writes down the calls that have ended, and starts those that may go."""

    on_hold = "messages wait"

    def __init__(self, clock: Clock, bot: Bot, database: Database, services: Services) -> None:
        super().__init__(clock)
        self._bot = bot
        self._database = database
        self._services = services
        self._overall = OverallPace(services.settings.hangman_send_rate)
        self._lanes: dict[int, _Lane] = {}
        self._waiting = WaitingChats()
        #: A chat has one job at a time, until its receipts have committed.
        self._jobs: dict[int, asyncio.Task[list[Receipt]]] = {}
        #: The chats whose job is a game's first board, with that slot's key.
        self._introducing: dict[int, str] = {}
        #: Each chat's failures since the last call that Telegram answered.
        self._failures: Counter[int] = Counter()
        self._resumed = False
        self._forget_at = 0.0

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._jobs)

    @property
    def under_way(self) -> int:
        """Return the number of chats with a call whose answer has not been written down."""
        return len(self._jobs)

    @property
    def backlog(self) -> int:
        """Return the number of chats that are waiting for a message."""
        return len(self._waiting.ids() | self._jobs.keys())

    @property
    def is_up(self) -> bool:
        """Delivery is down once two chats keep failing, with no success in between."""
        failing = sum(count >= _FAILURES_WHEN_DOWN for count in self._failures.values())
        return not self.failures and failing < 2

    def serve(self, chats: Mapping[int, bool]) -> None:
        """Queue these chats. Each maps to whether it is owed only notices."""
        for chat_id, is_notice in chats.items():
            lane = self._lane(chat_id)
            self._waiting.put(chat_id, lane.paused_until, is_notice=is_notice)
        if chats:
            self.alarm.ring()

    async def step(self) -> float | None:
        if not self._resumed:
            async with self._database.transaction() as tx:
                await tx.outbox.serve_all_waiting()
            self._resumed = True
        ended = self._ended()
        if chat_ids := list(dict.fromkeys([*ended, *(due := self._due(ended))])):
            await together_or_alone(chat_ids, partial(self._advance, set(due)), self._set_aside)
        self._forget_rested_lanes()
        return self._seconds_to_next()

    async def finish(self, seconds: float) -> None:
        """Send what may go now, and write down what arrived. The rest stays owed."""
        await self.step()
        if self._jobs:
            await asyncio.wait(self._jobs.values(), timeout=seconds)
            await together_or_alone(
                list(self._jobs), partial(self._advance, set()), self._set_aside
            )

    def abandon(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def _lane(self, chat_id: int) -> _Lane:
        if chat_id not in self._lanes:
            self._lanes[chat_id] = _Lane(ChatPace.for_chat(chat_id))
        return self._lanes[chat_id]

    def _ended(self) -> list[int]:
        return [chat_id for chat_id, job in self._jobs.items() if job.done()]

    def _due(self, ended: Sequence[int]) -> list[int]:
        now, busy = self.clock.monotonic(), self._jobs.keys() - ended
        most = min(_CHATS_A_STEP, _MOST_JOBS - len(busy))
        room = max(0, self._overall.room(now))
        answers = self._waiting.due(now, min(room + 1, most), busy, is_notice=False)
        if len(answers) > room:
            self._overall.finder.held_back(now)
            return answers[:room]
        if len(answers) == most or self._overall.is_above_safe_rate(now):
            self._overall.finder.still_busy(now)
        room = min(self._overall.room(now, for_notices=True), min(room, most) - len(answers))
        return answers + self._waiting.due(now, room, busy, is_notice=True)

    async def _advance(self, due: set[int], chat_ids: Sequence[int]) -> None:
        """In one transaction, write down these chats' receipts and read what those due are owed."""
        owed: dict[int, list[Slot]] = defaultdict(list)
        async with self._database.transaction() as tx:
            ended = [each for each in chat_ids if each in self._jobs and self._jobs[each].done()]
            receipts = [receipt for chat_id in ended for receipt in self._jobs[chat_id].result()]
            await settle(tx, self._services, self.clock.now(), receipts)
            serving = [chat_id for chat_id in chat_ids if chat_id in due]
            for slot in await tx.outbox.owed_to(serving) if serving else ():
                if slot.stale_at is not None and slot.stale_at < self.clock.now():
                    dropped = Receipt(Outgoing(slots=[slot]), SendResult.UNDELIVERABLE)
                    await settle(tx, self._services, self.clock.now(), [dropped])
                else:
                    owed[slot.place.chat_id].append(slot)
        for chat_id in ended:
            self._release(chat_id)
        for chat_id in serving:
            self._dispatch(chat_id, owed[chat_id])

    def _release(self, chat_id: int) -> None:
        self._jobs.pop(chat_id, None)
        if board := self._introducing.pop(chat_id, None):
            self._services.boards_on_their_way.pop(board).set()

    async def _set_aside(self, chat_id: int, error: Exception) -> None:
        """Leave the chat until it is next owed."""
        logger.error("The messages for chat %d could not be handled.", chat_id, exc_info=error)
        self._release(chat_id)
        self._waiting.remove(chat_id)

    def _dispatch(self, chat_id: int, owed: Sequence[Slot]) -> None:
        lane, now = self._lane(chat_id), self.clock.monotonic()
        notices_may_go = self._overall.room(now, for_notices=True) > 0
        may_go = [slot for slot in owed if notices_may_go or not slot.is_notice]
        calls = deletions(may_go)
        message = next_message(
            may_go,
            room=lane.pace.room(now) if self._overall.room(now) > 0 else 0,
            now=self.clock.now(),
            after_reply=lane.sent_reply_last,
        )
        if message:
            calls.append(message)
            lane.sent_reply_last = message.kind is Kind.REPLY
            self._overall.begin(message, now, is_notice=message.is_notice)
            if message.is_first_board:
                board = self._introducing[chat_id] = message.slots[0].key
                self._services.boards_on_their_way[board] = asyncio.Event()
        going = {slot.key for call in calls for slot in call.slots}
        left = [slot for slot in owed if slot.key not in going]
        if calls or not left or all(slot.is_notice for slot in left):
            self._waiting.remove(chat_id)  # otherwise it keeps its place
        if left:
            not_before = now if calls else lane.pace.next_at
            self._waiting.put(chat_id, not_before, is_notice=all(s.is_notice for s in left))
        if calls:
            self._jobs[chat_id] = asyncio.create_task(self._deliver(chat_id, lane, calls))
            self._jobs[chat_id].add_done_callback(lambda _: self.alarm.ring())

    async def _deliver(self, chat_id: int, lane: _Lane, calls: list[Outgoing]) -> list[Receipt]:
        if len(calls) == 1:
            receipts = [await self._send(lane, calls[0])]
        else:
            receipts = await asyncio.gather(*(self._send(lane, call) for call in calls))
        wait = max(receipt.wait for receipt in receipts)
        if any(receipt.result is SendResult.FAILED for receipt in receipts):
            lane.failures += 1
            self._failures[chat_id] += 1
            wait = max(wait, backoff(lane.failures, _LONGEST_BACKOFF_SECONDS))
        else:
            lane.failures = 0
            self._failures.clear()
        lane.paused_until = self.clock.monotonic() + wait
        again = [receipt.outgoing for receipt in receipts if receipt.result not in _SETTLED]
        if again or chat_id in self._waiting:
            is_notice = all(call.is_notice for call in again)
            self._waiting.put(chat_id, lane.paused_until, is_notice=is_notice)
        return receipts

    async def _send(self, lane: _Lane, call: Outgoing) -> Receipt:
        try:
            receipt = await send(self._bot, call)
        except Exception:
            logger.exception("Dropped a message that could not be sent.")
            receipt = Receipt(call, SendResult.UNDELIVERABLE)
        if call.kind is not Kind.DELETION:
            now = self.clock.monotonic()
            lane.pace.charge(now)
            self._overall.end(call, now)
            if receipt.result is SendResult.THROTTLED and lane.pace.room(now):
                self._overall.finder.refused(now)  # the chat had room left, so it was not that
        self._measure(receipt)
        return receipt

    def _measure(self, receipt: Receipt) -> None:
        metrics, call = self._services.metrics, receipt.outgoing
        if receipt.result is SendResult.THROTTLED:
            metrics.throttled.inc()
        elif receipt.result is SendResult.DELIVERED and call.kind in (Kind.BOARD, Kind.RESULT):
            now = self.clock.now()
            metrics.board_delay.observe(now - (call.slots[0].owed_since or now))

    def _seconds_to_next(self) -> float | None:
        now, soonest = self.clock.monotonic(), math.inf
        for is_notice in (False, True) if len(self._jobs) < _MOST_JOBS else ():
            at = self._waiting.next_at(now, self._jobs, is_notice=is_notice)
            if at < math.inf and self._overall.room(now, for_notices=is_notice) <= 0:
                at = max(at, self._overall.next_at(now))
            soonest = min(soonest, at)
        return None if soonest == math.inf else max(soonest - now, 0)

    def _forget_rested_lanes(self) -> None:
        now = self.clock.monotonic()
        if now >= self._forget_at:
            self._forget_at = now + _FORGET_EVERY_SECONDS
            self._lanes = {
                chat_id: lane
                for chat_id, lane in self._lanes.items()
                if chat_id in self._waiting
                or chat_id in self._jobs
                or max(lane.pace.rested_at, lane.paused_until) > now
            }
