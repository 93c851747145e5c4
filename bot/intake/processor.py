"""The one writer: it takes updates in order and commits each with its effect."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from telegram import Bot

from bot.base.clock import Clock
from bot.base.i18n import DEFAULT_LANGUAGE, supported_language
from bot.base.slices import for_one_slice, together_or_alone
from bot.delivery.responder import Responder
from bot.intake.backlog_watch import BacklogWatch
from bot.intake.incoming import Incoming, parse
from bot.intake.lookups import Asked, EarlierMessages, Lookups
from bot.intake.moderation import Moderator, expects_an_answer
from bot.intake.opening import open_context, preload
from bot.intake.order import Order
from bot.intake.player_limit import PlayerLimit, Verdict
from bot.intake.recovery import recover
from bot.play.lookups import NO_ROOM, Lookup, Unanswered
from bot.play.services import Services
from bot.routing.context import UpdateContext
from bot.routing.feature import Registry
from bot.routing.router import Router
from bot.routing.visible_game import Seen, what_sender_sees
from storage.database import Database
from storage.db.typed_json import from_json, to_json
from storage.errors import StorageUnavailable
from storage.messaging.updates import WaitingUpdate
from storage.transaction import Transaction

logger = logging.getLogger(__name__)

# What is read for updates that the slice has no time for must be read again for the next.
_MOST_A_SLICE = 50
# Each commit costs as much as ten updates, so shorter slices would only lengthen the queue.
_SLICE_SECONDS = 0.05

_Asking = dict[int, Asked]  # by fingerprint


class _StartOver(Exception):
    """A handler has asked Telegram something, so what it did before that must be undone."""


@dataclass
class _Slice:
    handled: list[UpdateContext] = field(default_factory=list)
    waiting: list[tuple[Incoming, Lookup[Any], Seen]] = field(default_factory=list)
    left: Sequence[Incoming] = ()


@dataclass(kw_only=True)
class Processor:
    bot: Bot
    database: Database
    services: Services
    registry: Registry
    clock: Clock
    router: Router
    responder: Responder
    lookups: Lookups
    order: Order
    backlog_watch: BacklogWatch
    limit: PlayerLimit
    moderator: Moderator
    _resumed: bool = False

    async def accept(self, payloads: Sequence[Any]) -> None:
        """Commit the updates, after which they may be confirmed, or raise `StorageUnavailable`."""
        if payloads or not self._resumed:
            await self.moderator.refresh()
        if not self._resumed:
            await self._resume_waiting()
            self._resumed = True
        if batch := [incoming for payload in payloads if (incoming := self._admit(payload))]:
            await together_or_alone(batch, self._handle, self._skip)
        self.backlog_watch.count(len(payloads))

    def _admit(self, payload: Any) -> Incoming | None:
        updates = self.services.metrics.updates
        try:
            ban = self.moderator.ban_on(payload)
            if ban and (
                ban in self.moderator.told or not expects_an_answer(payload, self.services.username)
            ):
                updates.labels("banned").inc()
                return None
            verdict = self.limit.judge(payload)
            if verdict is Verdict.DROP:
                updates.labels("over_limit").inc()
                self._toast(payload, "slow-down")
                return None
            if incoming := parse(payload, self.bot):
                incoming.ban, incoming.is_over_limit = ban, verdict is Verdict.WARN
        except Exception as error:
            updates.labels("skipped").inc()
            logger.warning("Skipped an update that cannot be parsed (%s).", type(error).__name__)
            return None
        return incoming

    async def _handle(self, batch: Sequence[Incoming]) -> None:
        """Handle a batch in as few transactions as can each be kept short."""
        metrics = self.services.metrics
        while batch:
            with metrics.handling.time():
                done = await self._commit(batch)
            taken = len(batch) - len(done.left)
            logger.debug("Handled %d of %d updates.", len(done.handled), taken)
            metrics.updates.labels("handled").inc(len(done.handled))
            metrics.updates.labels("repeated_or_deferred").inc(taken - len(done.handled))
            for ctx in done.handled:
                self.responder.respond(ctx.update, ctx.response)
            for incoming, lookup, seen in done.waiting:
                incoming.seen, incoming.has_waited = seen, True
                answered = partial(self._handle_again, incoming, lookup)
                self.lookups.ask(lookup, answered, incoming)
            batch = done.left

    async def _commit(self, batch: Sequence[Incoming]) -> _Slice:
        asking: _Asking = {}
        while True:
            with suppress(_StartOver):
                async with self.database.transaction() as tx:
                    return await self._route(tx, batch, asking)

    async def _route(self, tx: Transaction, batch: Sequence[Incoming], asking: _Asking) -> _Slice:
        """Route a slice of the batch. Updates that ask join `asking`, and are stored instead."""
        now, done, has_asked = self.clock.now(), _Slice(), False
        fresh = await _not_yet_handled(tx, batch[:_MOST_A_SLICE])
        await preload(tx, fresh)
        for incoming in for_one_slice(fresh, _SLICE_SECONDS):
            ctx = await open_context(self.services, self.registry, tx, incoming, now)
            if incoming.fingerprint in asking:
                lookup, _ = asking[incoming.fingerprint]
                follows = ctx.player_id if incoming.knows_of_own_games else None
                seen = incoming.seen or await what_sender_sees(ctx, follows)
                # Store it at once, since an erasure later in the batch must find it.
                await tx.waiting_updates.add(self._as_stored(incoming, lookup, seen, now))
                done.waiting.append((incoming, lookup, seen))
                continue
            done.handled.append(ctx)
            try:
                await self._route_one(ctx, incoming, asking)
            except Unanswered as unanswered:
                # The rest still run, to find in this one pass all that will ask.
                has_asked, lookup = True, unanswered.lookup
                if self.lookups.has_room(lookup, incoming, asking.values()):
                    asking[incoming.fingerprint] = lookup, incoming
                else:
                    incoming.answers[lookup] = NO_ROOM
        if has_asked:
            raise _StartOver
        taken = len(done.handled) + len(done.waiting)
        done.left = [*fresh[taken:], *batch[_MOST_A_SLICE:]]
        await _record(tx, fresh[:taken], now)
        return done

    def _as_stored(
        self, incoming: Incoming, lookup: Lookup[Any], seen: Seen, now: float
    ) -> WaitingUpdate:
        return WaitingUpdate(
            fingerprint=incoming.fingerprint,
            question=type(lookup).__name__,
            payload=incoming.payload_to_store(self.services.bot_id),
            asked_at=now,
            seen=to_json(seen),
        )

    async def _route_one(self, ctx: UpdateContext, incoming: Incoming, asking: _Asking) -> None:
        if incoming.ban:
            if await ctx.tx.moderation.claim_telling(incoming.ban):
                await ctx.notify("banned", who="player" if incoming.ban > 0 else "chat")
            else:
                self.moderator.told.add(incoming.ban)
        elif incoming.is_over_limit or incoming.answers.get(EarlierMessages()) is NO_ROOM:
            await ctx.notify("slow-down")
        elif ahead := await self._waiting_ahead_of(ctx, incoming, asking):
            incoming.behind = [other for _, other in ahead]
            incoming.knows_of_own_games = any(map(self.order.changes_game, ahead))
            raise Unanswered(EarlierMessages())
        else:
            await self.router.route(ctx)

    async def _waiting_ahead_of(
        self, ctx: UpdateContext, incoming: Incoming, asking: _Asking
    ) -> list[Asked]:
        waiting = self.lookups.asked_by(incoming.sender_id, asking.values())
        return await self.order.ahead_of(ctx, incoming, waiting) if waiting else []

    async def _handle_again(self, incoming: Incoming, lookup: Lookup[Any], answer: object) -> None:
        incoming.answers[lookup] = answer
        await together_or_alone([incoming], self._handle, self._skip)

    async def _resume_waiting(self) -> None:
        """Handle again the updates that were waiting when the bot last stopped."""
        async with self.database.transaction() as tx:
            fingerprints = await tx.waiting_updates.fingerprints()
        waiting: list[Incoming] = []
        for fingerprint in fingerprints:
            try:
                waiting.append(await self._read_waiting(fingerprint))
            except StorageUnavailable:
                raise
            except Exception:
                logger.exception("Dropped an update that had been waiting for Telegram.")
                async with self.database.transaction() as tx:
                    await tx.waiting_updates.claim([fingerprint])
        for incoming in sorted(waiting, key=lambda each: each.update.update_id):
            await together_or_alone([incoming], self._handle, self._skip)

    async def _read_waiting(self, fingerprint: int) -> Incoming:
        async with self.database.transaction() as tx:
            stored = await tx.waiting_updates.get(fingerprint)
        incoming = parse(stored.payload, self.bot)
        assert incoming is not None
        incoming.has_waited = True
        incoming.seen = from_json(Seen, stored.seen) if stored.seen else None
        return incoming

    async def _skip(self, incoming: Incoming, error: Exception) -> None:
        logger.error(
            "Skipped update %s in chat %d: its handler failed.",
            incoming.update.update_id,
            incoming.place.chat_id,
            exc_info=error,
        )
        async with self.database.transaction() as tx:
            await _record(tx, await _not_yet_handled(tx, [incoming]), self.clock.now())
        self.services.metrics.updates.labels("skipped").inc()
        self._toast(incoming.payload, "toast-fault")
        try:
            await self._apologise(incoming)
        except StorageUnavailable:
            raise
        except Exception as second:
            logger.warning("Its sender could not be told either (%s).", type(second).__name__)

    async def _apologise(self, incoming: Incoming) -> None:
        async with self.database.transaction() as tx:
            ctx = await open_context(self.services, self.registry, tx, incoming, self.clock.now())
            await recover(ctx, self.order.name(incoming), self.order.is_typed_guess(incoming))

    def _toast(self, payload: dict[str, Any], key: str) -> None:
        if tap := payload.get("callback_query"):
            language = supported_language(str(tap["from"].get("language_code")))
            text = self.services.translator(language or DEFAULT_LANGUAGE).plain(key)
            self.responder.answer_tap(tap["id"], {"text": text})


async def _not_yet_handled(tx: Transaction, batch: Sequence[Incoming]) -> list[Incoming]:
    """Return each new update once, and strike off those that were waiting."""
    unique = {incoming.fingerprint: incoming for incoming in batch}
    new = await tx.updates.new_among([key for key, each in unique.items() if not each.has_waited])
    new |= await tx.waiting_updates.claim([key for key, each in unique.items() if each.has_waited])
    return [each for key, each in unique.items() if key in new]


async def _record(tx: Transaction, batch: Sequence[Incoming], now: float) -> None:
    await tx.updates.record([each.fingerprint for each in batch if not each.has_waited], now)
