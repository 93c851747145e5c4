"""The Bot API over HTTP, on the loopback interface."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from aiohttp import web

from bot.base.clock import Alarm
from bot.sandbox.telegram.delivery import Delivery
from bot.sandbox.telegram.errors import ApiError, Json, ProxyError
from bot.sandbox.telegram.faults import DROP_CONNECTION, Fault, Trouble
from bot.sandbox.telegram.methods import MAX_DOWNLOAD_BYTES, Methods
from bot.sandbox.telegram.params import read_params
from bot.sandbox.telegram.people import People

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 50 * 1024 * 1024
_SHUTDOWN_SECONDS = 0.5
_BACKLOG = 1024


@dataclass(slots=True)
class Call:
    method: str
    params: Json = field(default_factory=dict)
    chat_id: int | None = None
    status: int = 200
    description: str = ""
    at: float = 0.0


@dataclass(eq=False, repr=False, kw_only=True)
class BotApiServer(People, Trouble):
    """Telegram for one bot: people act through its methods, and the bot through HTTP.

    With `record=False` no calls are kept, and only the newest messages of each chat.
    """

    round_trip: float = 0.0

    def __post_init__(self) -> None:
        super().__post_init__()
        Trouble.__init__(self)
        #: A flood wait is sat out, and the call tried again, while the waits add up to no more.
        self.holds_for_seconds = 0
        self.url = ""
        self.calls: list[Call] = []
        self.refused: Counter[int] = Counter()
        self.on_call: Callable[[str, Json], None] | None = None
        self.fault_hook: Callable[[str, Json], Fault | None] | None = None

        self.app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        self.app.router.add_get("/bot{token}/{method}", self._serve_call)
        self.app.router.add_post("/bot{token}/{method}", self._serve_call)
        self.app.router.add_get("/file/bot{token}/documents/{file_id}", self._serve_file)

        self._methods = Methods(self)
        self._delivery = Delivery(self.updates, self.clock)
        self._held: set[Alarm] = set()
        self._runner: web.AppRunner | None = None

    async def start(self, port: int = 0) -> None:
        # The access log would hold the token.
        runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port, backlog=_BACKLOG).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner = runner
        self.url = f"http://{HOST}:{runner.addresses[0][1]}"

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            self.updates.end_poll()
            self._release_all()
            await runner.cleanup()
            await self._delivery.delete_webhook({})

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.stop()

    @property
    def webhook_url(self) -> str:
        return self._delivery.webhook.url if self._delivery.webhook else ""

    async def _wait_for_holds(self, call: Call, *, after_effect: bool) -> None:
        for hold in self._holds_on(call.method, call.chat_id, after_effect):
            hold.reached.set()
            self._wake_watchers()
            await hold.released.wait()

    async def _serve_call(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"])
        try:
            body = {"ok": True, "result": await self._answer(request, call)}
        except ProxyError as error:
            self.refused[error.status] += 1
            page = f"<html><h1>{error.status}</h1></html>"
            return web.Response(text=page, status=error.status, content_type="text/html")
        except ApiError as error:
            body = error.to_json()
            call.status, call.description = error.status, error.description
            self.refused[error.status] += 1
        except ConnectionError:  # The client left halfway through its request.
            return _hang_up(request)
        if self.record and call.method.lower() != "getupdates":
            call.at = self.clock.monotonic()
            self.calls.append(call)
        self._wake_watchers()
        await self._wait_for_holds(call, after_effect=True)
        await self._travel()
        if call.status == DROP_CONNECTION:
            return _hang_up(request)
        return web.json_response(body, status=call.status)

    async def _answer(self, request: web.Request, call: Call) -> object:
        call.params = await read_params(request)
        await self._travel()
        if request.match_info["token"] != self.token:
            raise ApiError(401, "Unauthorized")
        call.chat_id = self._chat_id_in(call.params)
        if self.on_call:
            self.on_call(call.method, call.params)
        await self._wait_for_holds(call, after_effect=False)
        fault = self._take_fault(call.method, call.chat_id)
        if fault is None and self.fault_hook:
            fault = self.fault_hook(call.method, call.params)
        if fault is None:
            return await self._perform(request, call)
        if fault.after_effect:
            with suppress(ApiError):
                await self._perform(request, call)
        raise (ProxyError if fault.from_proxy else ApiError)(
            fault.status, fault.description, fault.parameters
        )

    async def _perform(self, request: web.Request, call: Call) -> object:
        match call.method.lower():
            case "getupdates":
                # A late poll from a client that has gone must not unseat its successor's.
                if self._runner is None or not _is_connected(request):
                    return []
                return await self._delivery.get_updates(call.params, lambda: _is_connected(request))
            case "setwebhook":
                return await self._delivery.set_webhook(call.params)
            case "deletewebhook":
                return await self._delivery.delete_webhook(call.params)
            case "getwebhookinfo":
                return self._delivery.get_webhook_info()
            case name if name in self._methods.by_name:
                return await self._call_through_flood_waits(name, call.params)
        raise ApiError(404, "Not Found")

    async def _call_through_flood_waits(self, name: str, params: Json) -> object:
        patience = self.holds_for_seconds
        while True:
            try:
                return self._methods.by_name[name](params)
            except ApiError as error:
                wait = (error.parameters or {}).get("retry_after", math.inf)
                if wait > patience:
                    raise
            patience -= wait
            self._held.add(alarm := Alarm(self.clock))
            await alarm.wait(wait)
            self._held.remove(alarm)

    @property
    def calls_held(self) -> int:
        return sum(alarm.resting for alarm in self._held)

    async def _serve_file(self, request: web.Request) -> web.Response:
        await self._travel()
        upload = self.uploads.get(request.match_info["file_id"])
        if request.match_info["token"] != self.token:
            response = web.json_response(ApiError(401, "Unauthorized").to_json(), status=401)
        elif self.files != "served" or upload is None or len(upload.content) > MAX_DOWNLOAD_BYTES:
            response = web.json_response(ApiError(404, "Not Found").to_json(), status=404)
        else:
            response = web.Response(body=upload.content)
        await self._travel()
        return response

    def _chat_id_in(self, params: Json) -> int | None:
        match params:
            case {"chat_id": int(chat_id)}:
                return chat_id
            case {"inline_message_id": str(inline_id)} if inline_id in self.inline_messages:
                return self.inline_messages[inline_id].chat.id
        return None

    async def _travel(self) -> None:
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)


def _is_connected(request: web.Request) -> bool:
    return request.transport is not None and not request.transport.is_closing()


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()  # A handler must return one, though it has nowhere to go.
