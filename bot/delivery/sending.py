"""One call to Telegram, and what its answer means."""

import logging
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.delivery.parcels import Parcel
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
    method, parameters = _call(parcel)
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
    if fate is None or (fate is Fate.MESSAGE_GONE and parcel.message_id is None):
        # What follows a colon can quote the message.
        logger.error("Telegram refused %s for good (%s).", method, description.partition(":")[0])
        return Fate.UNDELIVERABLE
    return fate


def _call(parcel: Parcel) -> tuple[str, dict[str, Any]]:
    place = parcel.slots[0].place
    if parcel.kind is Kind.DELETION:
        return "deleteMessage", {"chat_id": place.chat_id, "message_id": parcel.message_id}
    keyboard = parcel.content.keyboard
    message = {
        "chat_id": place.chat_id,
        "text": parcel.content.text,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": None
        if keyboard == NOTHING.keyboard
        else f'{{"inline_keyboard":{keyboard}}}',
    }
    if parcel.message_id is not None:
        return "editMessageText", message | {"message_id": parcel.message_id}
    return "sendMessage", message | {"message_thread_id": place.thread_id or None}
