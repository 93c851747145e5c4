"""Answers that Telegram does not count against a flood limit, and wants at once."""

import asyncio
import logging
from typing import Any

from telegram import Bot, Update
from telegram.error import TelegramError

from bot.base.api import is_network_fault

logger = logging.getLogger(__name__)

# A tap can be answered for only a few seconds, so there is no time to back off.
_TRIES = 2


class Responder:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.in_flight: set[asyncio.Task[None]] = set()

    def respond(self, update: Update, response: dict[str, Any]) -> None:
        """Every tap is answered, if only to stop its button spinning."""
        if update.callback_query:
            self.answer_tap(update.callback_query.id, response)
        elif update.inline_query and "results" in response:
            self._call("answerInlineQuery", inline_query_id=update.inline_query.id, **response)

    def answer_tap(self, tap_id: str, response: dict[str, Any]) -> None:
        self._call("answerCallbackQuery", callback_query_id=tap_id, **response)

    def _call(self, method: str, **parameters: Any) -> None:
        task = asyncio.create_task(self._try(method, parameters))
        self.in_flight.add(task)
        task.add_done_callback(self.in_flight.discard)

    async def _try(self, method: str, parameters: dict[str, Any]) -> None:
        for _ in range(_TRIES):
            try:
                await self._bot.do_api_request(method, dict(parameters))
                return
            except TelegramError as error:
                logger.debug("%s failed: %s", method, error)
                if not is_network_fault(error):
                    return
