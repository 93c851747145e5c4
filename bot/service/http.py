"""The bot's own HTTP server: the webhook, health checks and metrics."""

import hmac
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.base.errors import OperatorError
from bot.base.metrics import Metrics
from bot.base.settings import Settings
from bot.intake.webhook import Webhook
from bot.service.app import App

_MOST_BYTES = 2**20
_SHUTDOWN_SECONDS = 0.5


class _Routes:
    def __init__(
        self, settings: Settings, metrics: Metrics, active: Callable[[], App | None]
    ) -> None:
        self._secret = settings.hangman_webhook_secret.get_secret_value().encode()
        self._metrics = metrics
        self._active = active

    async def healthz(self, _request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(self, _request: web.Request) -> web.Response:
        app = self._active()
        problem = app.problem if app else "standing by"
        return web.Response(text=f"{problem or 'ready'}\n", status=503 if problem else 200)

    async def metrics(self, _request: web.Request) -> web.Response:
        app = self._active()
        self._metrics.active.set(app is not None)
        self._metrics.backlog.set(app.dispatcher.backlog if app else 0)
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def webhook(self, request: web.Request) -> web.Response:
        offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(offered.encode(errors="replace"), self._secret):
            raise web.HTTPForbidden(text="The secret token is wrong or missing.")
        if (request.content_length or 0) > _MOST_BYTES:
            raise web.HTTPRequestEntityTooLarge(_MOST_BYTES, request.content_length or 0)
        try:
            payload = json.loads(await request.read())
        except (ValueError, RecursionError):
            payload = None
        if not isinstance(payload, dict):
            raise web.HTTPBadRequest(text="The body is not a JSON object.")
        app = self._active()
        if not (app and isinstance(app.intake, Webhook) and await app.intake.receive(payload)):
            raise web.HTTPServiceUnavailable(text="Not stored. Send it again.")
        return web.Response()


@asynccontextmanager
async def listening(
    settings: Settings, metrics: Metrics, active: Callable[[], App | None]
) -> AsyncIterator[None]:
    """Serve on the addresses that apply. `active` gives None while standing by."""
    routes = _Routes(settings, metrics, active)
    served: dict[tuple[str | None, int], list[web.RouteDef]] = defaultdict(list)
    if address := settings.listen_address:
        served[address] += [web.get("/healthz", routes.healthz), web.get("/readyz", routes.readyz)]
        if url := settings.hangman_webhook_url:
            served[address].append(web.post(url.path or "/", routes.webhook))
    if address := settings.metrics_address:
        served[address].append(web.get("/metrics", routes.metrics))
    async with AsyncExitStack() as stack:
        for (host, port), paths in served.items():
            app = web.Application(client_max_size=_MOST_BYTES)
            app.add_routes(paths)
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                is_main = (host, port) == settings.listen_address
                setting = "HANGMAN_LISTEN" if is_main else "HANGMAN_METRICS_LISTEN"
                where = f"{host}:{port} ({setting})" if host is not None else f"port {port} (PORT)"
                raise OperatorError(f"Cannot listen on {where}: {error.strerror}") from None
        yield
