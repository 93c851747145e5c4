"""The bot's own HTTP server: the webhook, health checks and metrics."""

import hmac
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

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
    """Serve on HANGMAN_LISTEN or PORT, if either applies. `active` gives None while standing by."""
    if settings.listen_address is None:
        yield
        return
    routes, app = _Routes(settings, metrics, active), web.Application(client_max_size=_MOST_BYTES)
    app.router.add_get("/healthz", routes.healthz)
    app.router.add_get("/readyz", routes.readyz)
    app.router.add_get("/metrics", routes.metrics)
    if settings.hangman_webhook_url:
        app.router.add_post(settings.hangman_webhook_url.path or "/", routes.webhook)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        host, port = settings.listen_address
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            where = f"{host}:{port} (HANGMAN_LISTEN)" if host is not None else f"port {port} (PORT)"
            raise OperatorError(f"Cannot listen on {where}: {error.strerror}") from None
        yield
    finally:
        await runner.cleanup()
