"""The one writer: it takes updates in order and commits each with its effect."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from telegram import Bot, Update

from bot.base.clock import Clock
from bot.base.i18n import DEFAULT_LANGUAGE, supported_language
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.responder import Responder
from bot.intake.incoming import Incoming, parse
from bot.intake.lookups import Lookups
from bot.play.boards import board_key
from bot.play.lookups import Lookup, Unanswered
from bot.play.player import Player
from bot.play.services import Services
from bot.routing.context import UpdateContext
from bot.routing.feature import Registry
from bot.routing.router import Router
from bot.routing.sight import Seen, look
from bot.views.names import make_tag, tidy_name
from storage.database import Database
from storage.errors import StorageUnavailable
from storage.place import Place
from storage.transaction import Transaction
from storage.typed_json import from_json, to_json
from storage.updates import WaitingUpdate

logger = logging.getLogger(__name__)


_Waiting = tuple[Incoming, Lookup[Any], Seen]


class _StartOver(Exception):
    """A handler has asked Telegram something, so what it did before that must be undone."""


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
    dispatcher: Dispatcher
    _resumed: bool = False

    async def accept(self, payloads: Sequence[Any]) -> None:
        """Once this rehandled, the updates may be confirmed. Raises `StorageUnavailable`."""
        if not self._resumed:
            await self._resume_waiting()
            self._resumed = True
        if batch := self._parse(payloads):
            typed_in = {each.place.chat_id for each in batch if each.update.message}
            await self.dispatcher.note_new_boards(typed_in)
            await self.handle(batch)

    def _parse(self, payloads: Iterable[Any]) -> list[Incoming]:
        batch = []
        for payload in payloads:
            try:
                if incoming := parse(payload, self.bot):
                    batch.append(incoming)
            except Exception as error:
                self.services.metrics.updates.labels("skipped").inc()
                logger.warning(
                    "Skipped an update that cannot be parsed (%s).", type(error).__name__
                )
        return batch

    async def handle(self, batch: Sequence[Incoming]) -> None:
        """Commit the batch together. If it fails, halve it until the bad update stands alone."""
        metrics = self.services.metrics
        try:
            with metrics.handling.time():
                handled = await self._commit(batch)
        except StorageUnavailable:
            raise
        except Exception:
            if len(batch) == 1:
                logger.exception(
                    "Skipped update %s: its handler failed.", batch[0].update.update_id
                )
                await self._skip(batch[0])
                metrics.updates.labels("skipped").inc()
            else:
                await self.handle(batch[: len(batch) // 2])
                await self.handle(batch[len(batch) // 2 :])
        else:
            logger.debug("Handled %d of %d updates.", len(handled), len(batch))
            metrics.updates.labels("handled").inc(len(handled))
            metrics.updates.labels("repeated_or_deferred").inc(len(batch) - len(handled))
            for ctx in handled:
                self.responder.respond(ctx.update, ctx.response)

    async def _commit(self, batch: Sequence[Incoming]) -> list[UpdateContext]:
        """Updates that need Telegram's answer are stored instead, and handled once it comes."""
        asking: dict[int, Lookup[Any]] = {}
        while True:
            with suppress(_StartOver):
                async with self.database.transaction() as tx:
                    handled, waiting = await self._route_all(tx, batch, asking)
                break
        for incoming, lookup, seen in waiting:
            incoming.seen = seen
            self.lookups.ask(lookup, partial(self._handle_again, incoming, lookup))
        return handled

    async def _route_all(
        self, tx: Transaction, batch: Sequence[Incoming], asking: dict[int, Lookup[Any]]
    ) -> tuple[list[UpdateContext], list[_Waiting]]:
        """Those in `asking` are left out. Any more that ask are added to it."""
        now, handled, waiting, known_to_ask = self.clock.now(), [], [], len(asking)
        fresh = await _claim(tx, batch, now)
        await _preload(tx, fresh)
        for incoming in fresh:
            ctx = await self._open_context(tx, incoming, now)
            if lookup := asking.get(incoming.fingerprint):
                waiting.append((incoming, lookup, incoming.seen or await look(ctx)))
                continue
            try:
                await self.router.route(ctx)
            except Unanswered as unanswered:
                # The rest still run, to find in this one pass all that will ask.
                asking[incoming.fingerprint] = unanswered.lookup
            handled.append(ctx)
        if len(asking) > known_to_ask:
            raise _StartOver
        await tx.waiting_updates.add([_as_waiting(*each, now) for each in waiting])
        return handled, waiting

    async def _handle_again(self, incoming: Incoming, lookup: Lookup[Any], answer: object) -> None:
        incoming.has_waited, incoming.answers[lookup] = True, answer
        await self.handle([incoming])

    async def _resume_waiting(self) -> None:
        """What was waiting when the bot last stopped asks again."""
        async with self.database.transaction() as tx:
            waiting = await tx.waiting_updates.all()
        for stored in waiting:
            for incoming in self._parse([stored.payload]):
                incoming.has_waited = True
                incoming.seen = from_json(Seen, stored.seen) if stored.seen else None
                await self.handle([incoming])

    async def _skip(self, incoming: Incoming) -> None:
        async with self.database.transaction() as tx:
            await _claim(tx, [incoming], self.clock.now())
        t = self.services.translator(_language(incoming.update) or DEFAULT_LANGUAGE)
        self.responder.respond(incoming.update, {"text": t.plain("toast-fault")})

    async def _open_context(self, tx: Transaction, incoming: Incoming, now: float) -> UpdateContext:
        update, place = incoming.update, incoming.place
        message = update.callback_query.message if update.callback_query else update.message
        chat = await tx.chats.get_or_new(place.chat_id)
        if chat.moved_to:
            place, message = Place(chat.moved_to), None
            chat = await tx.chats.get_or_new(place.chat_id)
        if chat.muted and _is_sign_of_life(update):
            chat.muted = False
            tx.chats.save(chat)
            tx.outbox.chats_to_serve.add(chat.id)
        if (
            message
            and chat.language
            and not place.is_private
            and chat.is_forum != bool(message.chat.is_forum)
        ):
            chat.is_forum = bool(message.chat.is_forum)
            tx.chats.save(chat)
        return UpdateContext(
            tx=tx,
            services=self.services,
            registry=self.registry,
            now=now,
            place=place,
            chat=chat,
            visitor_language=_language(update),
            update=update,
            player=_player(update),
            message_id=message.message_id if message else None,
            answers=incoming.answers,
            seen=incoming.seen,
        )


async def _claim(tx: Transaction, batch: Sequence[Incoming], now: float) -> list[Incoming]:
    """The updates that have not been handled before, each once."""
    unique = {incoming.fingerprint: incoming for incoming in batch}
    new = await tx.updates.claim([key for key, each in unique.items() if not each.has_waited], now)
    new |= await tx.waiting_updates.claim([key for key, each in unique.items() if each.has_waited])
    return [each for key, each in unique.items() if key in new]


async def _preload(tx: Transaction, batch: Sequence[Incoming]) -> None:
    """Read what nearly every update needs, in one query a table for the whole batch."""
    places = [incoming.place for incoming in batch]
    await tx.chats.preload(place.chat_id for place in places)
    await tx.dialogues.preload(place.chat_id for place in places if place.is_private)
    await tx.games.preload(place.key for place in places)
    records = [await tx.games.get(place.key) for place in places]
    await tx.outbox.preload(board_key(r) for r in records if r)


def _as_waiting(incoming: Incoming, lookup: Lookup[Any], seen: Seen, now: float) -> WaitingUpdate:
    return WaitingUpdate(
        fingerprint=incoming.fingerprint,
        question=type(lookup).__name__,
        payload=incoming.payload_to_store(),
        asked_at=now,
        seen=to_json(seen),
    )


def _is_sign_of_life(update: Update) -> bool:
    return bool(update.callback_query or (update.message and not update.message.left_chat_member))


def _language(update: Update) -> str | None:
    user = update.effective_user
    return supported_language(str(user.language_code)) if user else None


def _player(update: Update) -> Player | None:
    user = update.effective_user
    if user is None or (update.message and update.message.sender_chat):
        return None
    return Player(user.id, tidy_name(user.first_name), make_tag(user.last_name, user.username))
