"""The local server, its page, and the unchanged bot against them."""

import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import HttpUrl, SecretStr

from bot.base.errors import OperatorError
from bot.base.settings import Settings
from bot.sandbox.page.routes import Page
from bot.sandbox.telegram.server import BotApiServer
from bot.sandbox.time_travel import SkippingClock
from bot.service.app import App, open_app


@asynccontextmanager
async def open_sandbox(settings: Settings, port: int) -> AsyncIterator[tuple[str, App]]:
    """Yield the page's address and a bot to run. Only the settings that shape play apply."""
    clock = SkippingClock()
    server = BotApiServer(
        clock, token=f"123456:{secrets.token_urlsafe()}", username="hangman_bot", record=False
    )
    admin = server.add_user("Ana")
    server.add_user("Bob")
    server.add_user("Sofía", "es")
    group = server.add_group("Game night", admins=[admin])
    Page(server, group, clock)
    try:
        await server.start(port)
    except OSError as error:
        raise OperatorError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. "
            "Choose another with: hangman-bot sandbox --port N"
        ) from None
    try:
        server.add_bot(admin, group)
        with TemporaryDirectory(prefix="hangman-sandbox-") as folder:
            own = {
                "telegram_bot_token": SecretStr(server.token),
                "telegram_api_url": HttpUrl(server.url),
                "hangman_database": str(Path(folder) / "hangman.sqlite3"),
                "hangman_webhook_url": None,
                "no_proxy": "*",
            }
            async with open_app(settings.model_copy(update=own), clock) as app:
                # A tap would expire unanswered if time moved on while it waits for the bot.
                clock.is_busy = lambda: app.busy or server.unconfirmed > 0
                clock.seconds_to_next = app.scheduler.seconds_to_next
                yield server.url, app
    finally:
        await server.stop()
