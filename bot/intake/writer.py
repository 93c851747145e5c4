"""The one writer: it takes updates in order and commits each with its effect."""

import logging
from collections.abc import Sequence
from typing import Any

from telegram import Bot, Update

from bot.clock import Clock
from bot.delivery.responder import Responder
from bot.i18n import DEFAULT_LANGUAGE, Translator, supported_language
from bot.intake.incoming import Incoming, parse
from bot.intake.routing import Router
from bot.lifecycle import board_subject
from bot.services import Services
from bot.turn import Player, Turn, Unanswered
from bot.views.names import tidy_name
from storage.database import Database
from storage.errors import StorageUnavailable
from storage.outbox import slot_key
from storage.place import Place
from storage.transaction import Transaction
from storage.updates import Errand

logger = logging.getLogger(__name__)


class Writer:
    def __init__(
        self,
        *,
        bot: Bot,
        database: Database,
        services: Services,
        clock: Clock,
        router: Router,
        responder: Responder,
    ) -> None:
        self._bot = bot
        self._database = database
        self._services = services
        self._clock = clock
        self._router = router
        self._responder = responder

    async def accept(self, payloads: Sequence[Any]) -> None:
        """Once this returns, the updates may be confirmed. Raises `StorageUnavailable`."""
        batch = []
        for payload in payloads:
            try:
                if incoming := parse(payload, self._bot):
                    batch.append(incoming)
            except Exception as error:
                self._services.metrics.updates.labels("skipped").inc()
                logger.warning(
                    "Skipped an update that cannot be parsed (%s).", type(error).__name__
                )
        if batch:
            await self.handle(batch)

    async def handle(self, batch: Sequence[Incoming]) -> None:
        """Commit the batch together. If it fails, halve it until the bad update stands alone."""
        metrics = self._services.metrics
        try:
            with metrics.handling.time():
                turns = await self._commit(batch)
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
            logger.debug("Handled %d of %d updates.", len(turns), len(batch))
            metrics.updates.labels("handled").inc(len(turns))
            metrics.updates.labels("repeated_or_deferred").inc(len(batch) - len(turns))
            for turn in turns:
                self._responder.respond(turn.update, turn.response)

    async def _commit(self, batch: Sequence[Incoming]) -> list[Turn]:
        turns = []
        async with self._database.transaction() as tx:
            now = self._clock.now()
            fresh = await _claim(tx, batch, now)
            await _preload(tx, fresh)
            for incoming in fresh:
                turn = await self._open_turn(tx, incoming, now)
                try:
                    await self._router.route(turn)
                except Unanswered as unanswered:
                    await tx.errands.add(_errand(incoming, unanswered, now))
                else:
                    turns.append(turn)
        return turns

    async def _skip(self, incoming: Incoming) -> None:
        async with self._database.transaction() as tx:
            await _claim(tx, [incoming], self._clock.now())
        t = Translator(_language(incoming.update) or DEFAULT_LANGUAGE)
        self._responder.respond(incoming.update, {"text": t.plain("toast-fault")})

    async def _open_turn(self, tx: Transaction, incoming: Incoming, now: float) -> Turn:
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
        return Turn(
            tx=tx,
            services=self._services,
            now=now,
            place=place,
            chat=chat,
            visitor_language=_language(update),
            update=update,
            player=_player(update),
            message_id=message.message_id if message else None,
            answers=incoming.answers,
        )


async def _claim(tx: Transaction, batch: Sequence[Incoming], now: float) -> list[Incoming]:
    """The updates that have not been handled before, each once."""
    unique = {incoming.fingerprint: incoming for incoming in batch}
    new = await tx.updates.claim([key for key, each in unique.items() if not each.errand], now)
    return [
        each
        for key, each in unique.items()
        if (await tx.errands.claim(each.errand) if each.errand else key in new)
    ]


async def _preload(tx: Transaction, batch: Sequence[Incoming]) -> None:
    """Read what nearly every update needs, in one query a table for the whole batch."""
    places = [incoming.place for incoming in batch]
    typed_in = [incoming.place for incoming in batch if incoming.update.message]
    await tx.chats.preload(place.chat_id for place in places)
    await tx.dialogues.preload(place.chat_id for place in typed_in if place.is_private)
    await tx.games.preload(place.key for place in places)
    records = [await tx.games.get(place.key) for place in places]
    await tx.outbox.preload(slot_key(r.place, board_subject(r)) for r in records if r)


def _errand(incoming: Incoming, unanswered: Unanswered, now: float) -> Errand:
    payload = incoming.payload
    if "message" in payload:
        # What a command quotes is group talk, which is never stored.
        quoted = ("reply_to_message", "quote", "external_reply")
        message = {name: value for name, value in payload["message"].items() if name not in quoted}
        payload = payload | {"message": message}
    return Errand(
        fingerprint=incoming.fingerprint,
        question=unanswered.question,
        payload=payload,
        asked_at=now,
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
    return Player(user.id, tidy_name(user.first_name))
