"""Following what the operator bans and blocks, and turning the banned away before parsing."""

import math
from collections.abc import Iterable
from typing import Any

from bot.base.clock import Clock
from bot.play.services import Services
from bot.routing.routes import AnyRoute, Command, Tap
from storage.database import Database

_FRESH_FOR_SECONDS = 2


class Moderator:
    def __init__(
        self, clock: Clock, database: Database, services: Services, routes: Iterable[AnyRoute]
    ) -> None:
        self._clock = clock
        self._stale_at = -math.inf
        self._database = database
        self._lexicon = services.lexicon
        still_open = (r for r in routes if isinstance(r, Command | Tap) and r.despite_bans)
        self._still_open = {f"/{r.name}" if isinstance(r, Command) else r.name for r in still_open}
        self._version: object = None
        self._banned = services.banned
        #: The banned whose one answer is known to have been given.
        self.told: set[int] = set()

    async def refresh(self) -> None:
        """Reread bans and blocked words. Callers do so just before work, never while idle."""
        if self._clock.monotonic() < self._stale_at:
            return
        async with self._database.transaction() as tx:
            version = await tx.moderation.version()
            if version != self._version:
                bans, self.told = await tx.moderation.bans(), set()
                self._banned.clear()
                self._banned.update(bans)
                self._lexicon.block(await tx.moderation.blocked_words())
        self._version, self._stale_at = version, self._clock.monotonic() + _FRESH_FOR_SECONDS

    def ban_on(self, payload: dict[str, Any]) -> int | None:
        """Return the id of the banned player or chat that an update comes from, if it does."""
        if not self._banned:
            return None
        event = next(value for name, value in payload.items() if name != "update_id")
        is_upgrade = "migrate_to_chat_id" in event or "migrate_from_chat_id" in event
        if is_upgrade or _input_name(event) in self._still_open:
            return None
        chat = (event.get("message") or event).get("chat")
        senders = (
            each["id"] for each in (chat, event.get("sender_chat"), event.get("from")) if each
        )
        return next((sender for sender in senders if sender in self._banned), None)


def expects_an_answer(payload: dict[str, Any], username: str) -> bool:
    """Tell whether an update is meant for this bot, unlike group talk or another bot's command."""
    message = payload.get("message")
    if message is None:
        return "callback_query" in payload
    if not _input_name(message):
        return bool(message["chat"]["id"] > 0)
    return message["text"].split()[0].partition("@")[2].lower() in ("", username.lower())


def _input_name(event: dict[str, Any]) -> str:
    """Return a button's name, or a command without the bot's."""
    if "data" in event:
        return str(event["data"]).partition(":")[0]
    text = str(event.get("text", ""))
    return text.split()[0].partition("@")[0].lower() if text.startswith("/") else ""
