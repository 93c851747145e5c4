"""Delivery of updates by POST, to this machine only."""

import asyncio
import re
from collections import deque
from ipaddress import ip_address

import aiohttp
from yarl import URL

from bot.base.clock import Clock
from bot.base.worker import cancel_all
from bot.sandbox.telegram.errors import Json, bad_request
from bot.sandbox.telegram.updates import Pending, UpdateQueue

_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
# Real seconds, and far fewer than Telegram's, so that a test can sit through a retry.
_FIRST_RETRY = 0.02
_SLOWEST_RETRY = 0.5
_TIMEOUT = aiohttp.ClientTimeout(total=60)

_Lane = tuple[str, int | None]


def check_webhook(url: str, secret: str) -> None:
    if not _is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
    if secret and not _SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")


def _is_loopback(url: str) -> bool:
    try:
        parsed = URL(url)
        is_local = parsed.host == "localhost" or ip_address(parsed.host or "").is_loopback
    except ValueError:
        return False
    return is_local and parsed.scheme in ("http", "https")


def _lane_of(update: Json) -> _Lane:
    """Order holds only within a lane: a chat's messages, or one user's taps."""
    for kind, body in update.items():
        match body:
            case {"chat": {"id": int(owner)}} | {"from": {"id": int(owner)}}:
                return kind.removeprefix("edited_"), owner
    return "other", None


class Webhook:
    """A webhook delivers what is in the queue, and what joins it, until it is closed."""

    def __init__(
        self, queue: UpdateQueue, clock: Clock, url: str, secret: str, max_connections: int
    ) -> None:
        self.url = url
        self._queue = queue
        self._clock = clock
        self._max_connections = max_connections
        self._last_error: Json = {}
        self._lanes: dict[_Lane, deque[Pending]] = {}
        self._couriers: set[asyncio.Task[None]] = set()
        self._client = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=max_connections),
            headers={_SECRET_HEADER: secret} if secret else None,
            timeout=_TIMEOUT,
        )
        queue.on_queued = self._dispatch
        for pending in queue:
            self._dispatch(pending)

    def to_json(self) -> Json:
        return {"url": self.url, "max_connections": self._max_connections, **self._last_error}

    async def close(self) -> None:
        self._queue.on_queued = None
        await cancel_all(self._couriers)
        await self._client.close()

    def _dispatch(self, pending: Pending) -> None:
        lane = _lane_of(pending.update)
        if lane not in self._lanes:
            self._lanes[lane] = deque()
            courier = asyncio.create_task(self._drain(lane))
            self._couriers.add(courier)
            courier.add_done_callback(self._couriers.discard)
        self._lanes[lane].append(pending)

    async def _drain(self, lane: _Lane) -> None:
        waiting = self._lanes[lane]
        while waiting:
            await self._deliver(waiting.popleft())
        del self._lanes[lane]

    async def _deliver(self, pending: Pending) -> None:
        delay = _FIRST_RETRY
        while self._queue.is_due(pending) and (problem := await self._post(pending.update)):
            self._last_error = {
                "last_error_date": int(self._clock.now()),
                "last_error_message": problem,
            }
            await asyncio.sleep(delay)
            delay = min(2 * delay, _SLOWEST_RETRY)
        self._queue.remove(pending)

    async def _post(self, update: Json) -> str | None:
        try:
            # A redirect could lead off this machine.
            async with self._client.post(self.url, json=update, allow_redirects=False) as response:
                await response.read()
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientConnectorError:
            return "Connection refused"
        except aiohttp.ClientError:
            return "Connection reset by peer"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"
