"""Updates that Telegram posts to us. Each is answered only after it has committed."""

import asyncio
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, InvalidToken

from bot.base.api import TokenRejected
from bot.base.clock import Clock
from bot.base.errors import OperatorError
from bot.base.settings import Settings
from bot.base.worker import Worker
from bot.intake.backlog_watch import BacklogWatch
from bot.intake.incoming import ALLOWED_UPDATES
from bot.intake.processor import Processor

_MOST_CONNECTIONS = 100


class Webhook(Worker):
    on_hold = "updates stay unconfirmed, so Telegram keeps them"

    def __init__(
        self,
        clock: Clock,
        bot: Bot,
        processor: Processor,
        backlog_watch: BacklogWatch,
        settings: Settings,
    ) -> None:
        super().__init__(clock)
        self._bot = bot
        self._processor = processor
        self._settings = settings
        self._backlog_watch = backlog_watch
        self._is_registered = False
        self._waiting: list[tuple[Any, asyncio.Future[bool]]] = []
        self._stopped = False

    @property
    def is_up(self) -> bool:
        return self._is_registered and not self.failures

    async def receive(self, payload: Any) -> bool:
        """Queue an update for the next batch, and return whether that batch committed."""
        if self._stopped:
            return False
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((payload, committed))
        self.alarm.ring()
        return bool(await asyncio.shield(committed))

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self._stopped = True
            for _, committed in self._waiting:
                committed.set_result(False)

    async def step(self) -> None:
        if not self._is_registered:
            await self._register()
        batch, self._waiting = self._waiting, []
        succeeded = False
        try:
            with self._backlog_watch.out_of_touch_on_failure():
                await self._processor.accept([payload for payload, _ in batch])
            succeeded = True
        finally:
            for _, committed in batch:
                committed.set_result(succeeded)

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(
                str(self._settings.hangman_webhook_url),
                secret_token=self._settings.hangman_webhook_secret.get_secret_value(),
                allowed_updates=ALLOWED_UPDATES,
                max_connections=_MOST_CONNECTIONS,
                drop_pending_updates=False,
            )
        except InvalidToken:
            raise TokenRejected from None
        except BadRequest as error:
            raise OperatorError(f"Telegram refused HANGMAN_WEBHOOK_URL: {error}") from None
        self._is_registered = True
