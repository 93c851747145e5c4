"""The Bot API methods with which a bot gets its updates: by polling or by webhook."""

import asyncio
from collections.abc import Callable

from bot.base.clock import Clock
from bot.sandbox.telegram.errors import Json, conflict
from bot.sandbox.telegram.params import optional
from bot.sandbox.telegram.updates import UpdateQueue
from bot.sandbox.telegram.webhook import Webhook, check_webhook

MAX_BATCH = 100
MAX_CONNECTIONS = 100
DEFAULT_CONNECTIONS = 40


class Delivery:
    def __init__(self, queue: UpdateQueue, clock: Clock) -> None:
        self.webhook: Webhook | None = None
        self._registered: tuple[str, str, int] | None = None
        self._queue = queue
        self._clock = clock
        self._switching = asyncio.Lock()

    async def get_updates(self, params: Json, is_connected: Callable[[], bool]) -> list[Json]:
        if self.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._queue.allowed = optional(params, "allowed_updates", list, self._queue.allowed)
        return await self._queue.poll(
            optional(params, "offset", int, 0),
            _clamp(optional(params, "limit", int, MAX_BATCH), MAX_BATCH),
            optional(params, "timeout", int, 0),
            is_connected,
        )

    async def set_webhook(self, params: Json) -> bool:
        url = optional(params, "url", str, "")
        secret = optional(params, "secret_token", str, "")
        connections = optional(params, "max_connections", int, DEFAULT_CONNECTIONS)
        drop_pending = optional(params, "drop_pending_updates", bool, False)
        if url:
            check_webhook(url, secret)
        self._queue.allowed = optional(params, "allowed_updates", list, self._queue.allowed)
        async with self._switching:
            if self.webhook and self._registered == (url, secret, connections) and not drop_pending:
                return True  # Nothing changes, so its retries go on as they were.
            self._registered = (url, secret, connections)
            if self.webhook:
                await self.webhook.close()
                self.webhook = None
            if drop_pending:
                self._queue.clear()
            if url:
                self._queue.end_poll(conflict("terminated by setWebhook request"))
                connections = _clamp(connections, MAX_CONNECTIONS)
                self.webhook = Webhook(self._queue, self._clock, url, secret, connections)
        return True

    async def delete_webhook(self, params: Json) -> bool:
        return await self.set_webhook({"drop_pending_updates": params.get("drop_pending_updates")})

    def get_webhook_info(self) -> Json:
        info = {
            "url": "",
            "has_custom_certificate": False,
            "pending_update_count": len(self._queue),
        }
        if self._queue.allowed:
            info["allowed_updates"] = self._queue.allowed
        return info | self.webhook.to_json() if self.webhook else info


def _clamp(value: int, most: int) -> int:
    return max(1, min(value, most))
