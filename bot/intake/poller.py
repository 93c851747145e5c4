"""Long polling that asks for the next updates only once the last ones have committed."""

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken

from bot.base.api import TokenRejected
from bot.base.clock import Clock
from bot.base.worker import Worker
from bot.intake.backlog_watch import BacklogWatch
from bot.intake.incoming import ALLOWED_UPDATES
from bot.intake.processor import Processor

_LONG_POLL_SECONDS = 25
_CONFIRMING_POLL_SECONDS = 1
_MARGIN_SECONDS = 10
_BATCH_SIZE = 100


class Poller(Worker):
    on_hold = "updates stay unconfirmed, so Telegram keeps them"

    def __init__(
        self, clock: Clock, bot: Bot, processor: Processor, backlog_watch: BacklogWatch
    ) -> None:
        super().__init__(clock)
        self._bot = bot
        self._processor = processor
        self._offset: int | None = None
        self._webhook_removed = False
        self._backlog_watch = backlog_watch
        #: Whether the last poll was one that waits for updates, rather than one that catches up.
        self.is_listening = False

    @property
    def is_up(self) -> bool:
        return self._webhook_removed and not self.failures

    async def step(self) -> float:
        with self._backlog_watch.out_of_touch_on_failure():
            return await self._take_updates()

    async def _take_updates(self) -> float:
        self.is_listening = not self._backlog_watch.is_out_of_touch
        try:
            if not self._webhook_removed:
                await self._bot.delete_webhook(drop_pending_updates=False)
                self._webhook_removed = True
            payloads = await self._poll()
        except (InvalidToken, EndPointNotFound):
            raise TokenRejected from None
        # An offset is dropped once it has done its confirming: ids may start again below it.
        self._offset = None
        await self._processor.accept(payloads)
        ids = [payload.get("update_id") for payload in payloads if isinstance(payload, dict)]
        self._offset = next((id_ + 1 for id_ in reversed(ids) if isinstance(id_, int)), None)
        # A short batch would not prove that no more is waiting.
        if not (self.is_listening or payloads):
            self._backlog_watch.caught_up()
        return 1 if payloads and self._offset is None else 0

    async def _poll(self) -> list[object]:
        seconds = _LONG_POLL_SECONDS if self._offset is None else _CONFIRMING_POLL_SECONDS
        parameters = {
            "offset": self._offset,
            "limit": _BATCH_SIZE,
            "timeout": seconds if self.is_listening else 0,
            "allowed_updates": ALLOWED_UPDATES,
        }
        payloads: list[object] = await self._bot.do_api_request(
            "getUpdates", parameters, read_timeout=seconds + _MARGIN_SECONDS
        )
        return payloads

    def explain(self, error: Exception) -> str | None:
        if not isinstance(error, Conflict):
            return super().explain(error)
        if "webhook" in error.message.lower():
            return (
                "Another program has set a webhook for this token (409). Stop it, "
                "then restart this bot"
            )
        return (
            "Another instance of the bot is already running with this token (409), and Telegram "
            "allows only one. Stop the other, or give each its own token"
        )
