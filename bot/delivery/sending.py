"""One call to Telegram, and what its answer means."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from telegram import Bot, InputFile
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.base.spreadsheets import file_content
from bot.base.worker import seconds_to_wait
from bot.delivery.batching import Outgoing
from bot.views.card import draw_card
from storage.messaging.outbox import NOTHING, Kind

logger = logging.getLogger(__name__)


# Telegram may hold a send for many seconds and then deliver it. Sent again, it would show twice.
_SEND_SECONDS = 60
# All pictures and files share one thread, so that many at once cannot crowd out the event loop.
_MAKING_THREAD = ThreadPoolExecutor(1)


class SendResult(Enum):
    DELIVERED = auto()
    THROTTLED = auto()  # try again when Telegram says
    FAILED = auto()  # try again after a while
    MESSAGE_GONE = auto()  # post it anew
    NO_PICTURES = auto()  # send it as text
    NO_PINS = auto()  # try none again until the bot's rights change
    CHAT_CLOSED = auto()  # wait until the chat writes
    TOPIC_CLOSED = auto()  # a result or a notice waits until it opens
    CHAT_MOVED = auto()
    UNDELIVERABLE = auto()  # trying again cannot help


@dataclass(frozen=True, slots=True)
class Receipt:
    outgoing: Outgoing
    result: SendResult
    new_message_id: int | None = None
    new_chat_id: int = 0
    wait: float = 0


_ON_A_MESSAGE = {
    Kind.DELETION: "deleteMessage",
    Kind.PIN: "pinChatMessage",
    Kind.UNPIN: "unpinChatMessage",
}
# PTB re-cases Telegram's descriptions, so these are matched in lower case.
_BAD_REQUESTS = {
    "message is not modified": SendResult.DELIVERED,
    "message to edit not found": SendResult.MESSAGE_GONE,
    "message can't be edited": SendResult.MESSAGE_GONE,
    "message_id_invalid": SendResult.MESSAGE_GONE,
    "not enough rights to send photos": SendResult.NO_PICTURES,
    "chat_send_photos_forbidden": SendResult.NO_PICTURES,
    "not enough rights": SendResult.CHAT_CLOSED,
    "have no write access": SendResult.CHAT_CLOSED,
    "chat_write_forbidden": SendResult.CHAT_CLOSED,
    "chat not found": SendResult.CHAT_CLOSED,
    "message thread not found": SendResult.UNDELIVERABLE,
    "topic_closed": SendResult.TOPIC_CLOSED,
    "topic_deleted": SendResult.UNDELIVERABLE,
}


async def send(bot: Bot, outgoing: Outgoing) -> Receipt:
    method, parameters = await api_call(outgoing)
    try:
        result = await bot.do_api_request(method, parameters, read_timeout=_SEND_SECONDS)
    except RetryAfter as error:
        logger.warning("Telegram asked one chat to wait %g s (429).", seconds_to_wait(error))
        return Receipt(outgoing, SendResult.THROTTLED, wait=seconds_to_wait(error))
    except ChatMigrated as error:
        return Receipt(outgoing, SendResult.CHAT_MOVED, new_chat_id=error.new_chat_id)
    except Forbidden as error:
        logger.info("A chat has shut the bot out (%s).", error)
        return Receipt(outgoing, SendResult.CHAT_CLOSED)
    except BadRequest as error:
        return Receipt(outgoing, _result_of_bad_request(outgoing, method, error.message.lower()))
    except TelegramError as error:
        logger.warning("%s failed (%s); it will be tried again.", method, error)
        return Receipt(outgoing, SendResult.FAILED)
    is_new = method.startswith("send")
    return Receipt(outgoing, SendResult.DELIVERED, result["message_id"] if is_new else None)


def _result_of_bad_request(outgoing: Outgoing, method: str, description: str) -> SendResult:
    if outgoing.kind is Kind.DELETION:
        return SendResult.UNDELIVERABLE  # already gone, too old, or not ours to delete
    if outgoing.kind in (Kind.PIN, Kind.UNPIN):
        has_no_right = "rights" in description or "admin" in description
        return SendResult.NO_PINS if has_no_right else SendResult.UNDELIVERABLE
    result = next((result for text, result in _BAD_REQUESTS.items() if text in description), None)
    if result is SendResult.MESSAGE_GONE and outgoing.message_id is None:
        return SendResult.UNDELIVERABLE  # an inline message, which only a user can post
    if result is None:
        # What follows a colon can quote the message.
        logger.error("Telegram refused %s for good (%s).", method, description.partition(":")[0])
        return SendResult.UNDELIVERABLE
    if result not in (SendResult.DELIVERED, SendResult.MESSAGE_GONE):
        logger.info("Telegram refused %s (%s).", method, description.partition(":")[0])
    return result


async def api_call(outgoing: Outgoing) -> tuple[str, dict[str, Any]]:
    place, content = outgoing.slots[0].place, outgoing.content
    if method := _ON_A_MESSAGE.get(outgoing.kind):
        silence = {"disable_notification": True} if outgoing.kind is Kind.PIN else {}
        return method, {"chat_id": place.chat_id, "message_id": outgoing.message_id} | silence
    address = {
        "chat_id": place.chat_id,
        "message_thread_id": place.topic_id,
        # Only a reply reaches a post's comments. If the post is gone, it must not land elsewhere.
        "reply_parameters": place.post_id and {"message_id": place.post_id},
        "disable_notification": outgoing.is_silent or None,
    }
    if content.picture:
        png = await asyncio.wrap_future(_MAKING_THREAD.submit(draw_card, content.picture))
        photo = {"photo": InputFile(png, "card.png"), "caption": content.text, "parse_mode": "HTML"}
        return "sendPhoto", address | photo
    if content.document:
        name, described = json.loads(content.document)
        made = await asyncio.wrap_future(_MAKING_THREAD.submit(file_content, name, described))
        file = {"document": InputFile(made, name), "caption": content.text}
        return "sendDocument", address | file | {"parse_mode": "HTML"}
    has_keyboard = content.keyboard != NOTHING.keyboard
    message: dict[str, Any] = {
        "text": content.text,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": f'{{"inline_keyboard":{content.keyboard}}}' if has_keyboard else None,
    }
    if place.inline_id:
        return "editMessageText", message | {"inline_message_id": place.inline_id}
    if outgoing.message_id is None:
        return "sendMessage", message | address
    edited = {"chat_id": place.chat_id, "message_id": outgoing.message_id}
    return "editMessageText", message | edited
