"""One call to Telegram, and what its answer means."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any

from telegram import Bot, InputFile
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.delivery.parcels import Parcel
from bot.views.card import draw_card
from bot.worker import seconds_to_wait
from storage.outbox import NOTHING, Kind

logger = logging.getLogger(__name__)


class Fate(Enum):
    DELIVERED = auto()
    THROTTLED = auto()  # try again when Telegram says
    FAILED = auto()  # try again after a while
    MESSAGE_GONE = auto()  # post it anew
    CHAT_CLOSED = auto()  # wait until the chat writes
    CHAT_MOVED = auto()
    UNDELIVERABLE = auto()  # trying again cannot help


@dataclass(frozen=True, slots=True)
class Receipt:
    parcel: Parcel
    fate: Fate
    new_message_id: int | None = None
    new_chat_id: int = 0
    wait: float = 0


# PTB re-cases Telegram's descriptions, so these are matched in lower case.
_BAD_REQUESTS = {
    "message is not modified": Fate.DELIVERED,
    "message to edit not found": Fate.MESSAGE_GONE,
    "message can't be edited": Fate.MESSAGE_GONE,
    "message_id_invalid": Fate.MESSAGE_GONE,
    "not enough rights": Fate.CHAT_CLOSED,
    "have no write access": Fate.CHAT_CLOSED,
    "chat_write_forbidden": Fate.CHAT_CLOSED,
    "chat not found": Fate.CHAT_CLOSED,
    "message thread not found": Fate.UNDELIVERABLE,
    "topic_closed": Fate.UNDELIVERABLE,
    "topic_deleted": Fate.UNDELIVERABLE,
}


async def send(bot: Bot, parcel: Parcel) -> Receipt:
    method, parameters = await _call(parcel)
    try:
        result = await bot.do_api_request(method, parameters)
    except RetryAfter as error:
        logger.warning("Telegram asked one chat to wait %g s (429).", seconds_to_wait(error))
        return Receipt(parcel, Fate.THROTTLED, wait=seconds_to_wait(error))
    except ChatMigrated as error:
        return Receipt(parcel, Fate.CHAT_MOVED, new_chat_id=error.new_chat_id)
    except Forbidden:
        return Receipt(parcel, Fate.CHAT_CLOSED)
    except BadRequest as error:
        return Receipt(parcel, _judge(parcel, method, error.message.lower()))
    except TelegramError as error:
        logger.warning("%s failed (%s); it will be tried again.", method, error)
        return Receipt(parcel, Fate.FAILED)
    is_new = method.startswith("send")
    return Receipt(parcel, Fate.DELIVERED, result["message_id"] if is_new else None)


def _judge(parcel: Parcel, method: str, description: str) -> Fate:
    if parcel.kind is Kind.DELETION:
        return Fate.UNDELIVERABLE  # already gone, too old, or not ours to delete
    fate = next((fate for text, fate in _BAD_REQUESTS.items() if text in description), None)
    if fate is Fate.MESSAGE_GONE and parcel.message_id is None:
        return Fate.UNDELIVERABLE  # an inline message, which only a user can post
    if fate is None:
        # What follows a colon can quote the message.
        logger.error("Telegram refused %s for good (%s).", method, description.partition(":")[0])
        return Fate.UNDELIVERABLE
    return fate


async def _call(parcel: Parcel) -> tuple[str, dict[str, Any]]:
    place, content = parcel.slots[0].place, parcel.content
    if parcel.kind is Kind.DELETION:
        return "deleteMessage", {"chat_id": place.chat_id, "message_id": parcel.message_id}
    address = {"chat_id": place.chat_id, "message_thread_id": place.thread_id or None}
    if content.picture:
        png = await asyncio.get_running_loop().run_in_executor(_easel(), draw_card, content.picture)
        photo = {"photo": InputFile(png, "card.png"), "caption": content.text, "parse_mode": "HTML"}
        return "sendPhoto", address | photo
    has_keyboard = content.keyboard != NOTHING.keyboard
    message: dict[str, Any] = {
        "text": content.text,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": f'{{"inline_keyboard":{content.keyboard}}}' if has_keyboard else None,
    }
    if place.inline_id:
        return "editMessageText", message | {"inline_message_id": place.inline_id}
    if parcel.message_id is None:
        return "sendMessage", message | address
    return "editMessageText", message | {"chat_id": place.chat_id, "message_id": parcel.message_id}


@cache
def _easel() -> ThreadPoolExecutor:
    """One thread for all pictures, so that many at once cannot crowd out the event loop."""
    return ThreadPoolExecutor(1)
