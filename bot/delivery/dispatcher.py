"""Deciding when each chat is served. The outbox says with what."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from telegram import Bot

from bot.base.clock import Clock
from bot.base.worker import Worker, backoff
from bot.delivery.batching import Outgoing, deletions, next_message
from bot.delivery.pacing import ChatPace, OverallPace
from bot.delivery.receipts import settle
from bot.delivery.sending import Receipt, SendResult, send
from bot.play.services import Services
from storage.database import Database
from storage.outbox import Kind, Slot
from storage.transaction import Transaction

logger = logging.getLogger(__name__)

_LONGEST_BACKOFF_SECONDS = 30
_FORGET_EVERY_SECONDS = 10
_RECEIPT_SECONDS = 0.1


@dataclass(slots=True)
class _Lane:
    """A chat's way out. It is forgotten once it has nothing left to remember."""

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
        #: Chats that may be owed something, longest waiting first, each with when to look.
        self._waiting: dict[int, float] = {}
        #: A chat has one job at a time, until its receipts have committed.
        self._jobs: dict[int, asyncio.Task[list[Receipt]]] = {}
        #: The groups whose job is a game's first board.
        self._introducing: set[int] = set()
        self._resumed = False
        self._forget_at = 0.0

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._jobs)

    @property
    def backlog(self) -> int:
        """The number of chats that are waiting for a message."""
        return len(self._waiting.keys() | self._jobs.keys())

    def serve(self, chat_ids: Collection[int]) -> None:
        for chat_id in chat_ids:
            self._waiting[chat_id] = self._lane(chat_id).paused_until
        if chat_ids:
            self.alarm.ring()

    async def step(self) -> float | None:
        if not self._resumed:
            async with self._database.transaction() as tx:
                tx.outbox.chats_to_serve.update(await tx.outbox.waiting_chats())
            self._resumed = True
        if self._ended() or self._due(()):
            async with self._database.transaction() as tx:
                ended = await self._settle(tx)
                due = self._due(ended)
                owed = await _owed(tx, due)
            self._release(ended)
            for chat_id in due:
                self._dispatch(chat_id, owed[chat_id])
        self._forget_rested_lanes()
        return self._seconds_to_next()

    async def note_new_boards(self, chat_ids: set[int]) -> None:
        """Give a first board that is on its way to any of these groups a moment to be noted.

        Telegram's receipt for it can arrive a hair after the first guess at it.
        """
        if jobs := [self._jobs[chat_id] for chat_id in chat_ids & self._introducing]:
            await asyncio.wait(jobs, timeout=_RECEIPT_SECONDS)
            self._introducing -= chat_ids  # a send that hangs holds the writer up only once
            async with self._database.transaction() as tx:
                ended = await self._settle(tx)
            self._release(ended)
            self.alarm.ring()

    async def finish(self, seconds: float) -> None:
        """Send what may go now, and write down what arrived. The rest stays owed."""
        await self.step()
        if self._jobs:
            await asyncio.wait(self._jobs.values(), timeout=seconds)
        async with self._database.transaction() as tx:
            await self._settle(tx)

    def abandon(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def _lane(self, chat_id: int) -> _Lane:
        if chat_id not in self._lanes:
            self._lanes[chat_id] = _Lane(ChatPace.for_chat(chat_id))
        return self._lanes[chat_id]

    def _ended(self) -> set[int]:
        return {chat_id for chat_id, job in self._jobs.items() if job.done()}

    def _release(self, ended: set[int]) -> None:
        for chat_id in ended:
            del self._jobs[chat_id]
        self._introducing -= ended

    async def _settle(self, tx: Transaction) -> set[int]:
        ended = self._ended()
        receipts = [receipt for chat_id in ended for receipt in self._jobs[chat_id].result()]
        await settle(tx, self._services, self.clock.now(), receipts)
        return ended

    def _due(self, ended: Collection[int]) -> list[int]:
        now = self.clock.monotonic()
        room = self._overall.room(now)
        due: list[int] = []
        for chat_id, look_at in self._waiting.items():
            if len(due) >= room:
                break
            if look_at <= now and (chat_id not in self._jobs or chat_id in ended):
                due.append(chat_id)
        return due

    def _dispatch(self, chat_id: int, owed: Sequence[Slot]) -> None:
        lane = self._lane(chat_id)
        room = lane.pace.room(self.clock.monotonic())
        calls = deletions(owed)
        message = next_message(
            owed, room=room, now=self.clock.now(), after_reply=lane.sent_reply_last
        )
        if message:
            calls.append(message)
            lane.sent_reply_last = message.kind is Kind.REPLY
            self._overall.begin()
            if chat_id < 0 and message.is_first_board:
                self._introducing.add(chat_id)
        if calls:
            del self._waiting[chat_id]
            self._jobs[chat_id] = asyncio.create_task(self._deliver(chat_id, lane, calls))
            self._jobs[chat_id].add_done_callback(lambda _: self.alarm.ring())
        elif owed:
            self._waiting[chat_id] = lane.pace.next_at
        else:
            del self._waiting[chat_id]

    async def _deliver(self, chat_id: int, lane: _Lane, calls: list[Outgoing]) -> list[Receipt]:
        receipts = await asyncio.gather(*(self._send(lane, outgoing) for outgoing in calls))
        self._measure(receipts)
        failed = any(receipt.result is SendResult.FAILED for receipt in receipts)
        lane.failures = lane.failures + 1 if failed else 0
        wait = max(receipt.wait for receipt in receipts)
        if failed:
            wait = max(wait, backoff(lane.failures, _LONGEST_BACKOFF_SECONDS))
        lane.paused_until = self.clock.monotonic() + wait
        self._waiting[chat_id] = lane.paused_until
        return receipts

    def _measure(self, receipts: Sequence[Receipt]) -> None:
        metrics, now = self._services.metrics, self.clock.now()
        for receipt in receipts:
            if receipt.result is SendResult.THROTTLED:
                metrics.throttled.inc()
            elif receipt.result is SendResult.DELIVERED and receipt.outgoing.kind in (
                Kind.BOARD,
                Kind.RESULT,
            ):
                metrics.board_delay.observe(now - (receipt.outgoing.slots[0].owed_since or now))

    async def _send(self, lane: _Lane, outgoing: Outgoing) -> Receipt:
        try:
            return await send(self._bot, outgoing)
        except Exception:
            logger.exception("Dropped a message that could not be sent.")
            return Receipt(outgoing, SendResult.UNDELIVERABLE)
        finally:
            if outgoing.kind is not Kind.DELETION:
                lane.pace.charge(self.clock.monotonic())
                self._overall.end(self.clock.monotonic())

    def _seconds_to_next(self) -> float | None:
        now = self.clock.monotonic()
        times = (at for chat_id, at in self._waiting.items() if chat_id not in self._jobs)
        if self._overall.room(now) > 0:
            next_at = min(times, default=math.inf)
        else:
            next_at = self._overall.next_at
        return None if next_at == math.inf else max(next_at - now, 0)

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


async def _owed(tx: Transaction, chat_ids: Iterable[int]) -> dict[int, list[Slot]]:
    """What each chat is owed, unless it has shut the bot out."""
    owed: dict[int, list[Slot]] = defaultdict(list)
    slots = await tx.outbox.owed_to(chat_ids)
    await tx.chats.preload(slot.place.chat_id for slot in slots)
    for slot in slots:
        if not (await tx.chats.get_or_new(slot.place.chat_id)).muted:
            owed[slot.place.chat_id].append(slot)
    return owed
