"""An update as it arrives: parsed on its own, placed, and given an identity."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    InaccessibleMessage,
    Message,
    MessageEntity,
    Update,
    User,
)
from telegram.constants import ChatType

from bot.play.lookups import Answers
from bot.routing.visible_game import Seen
from storage.messaging.recent_facts import digest
from storage.place import Place

ALLOWED_UPDATES = ("message", "callback_query", "inline_query", "my_chat_member")
_COMMAND = re.compile(r"/[A-Za-z0-9_]+(@[A-Za-z0-9_]+)?(?![\w/])")
_HEADER = {"message_id", "date", "chat", "from"}
_TEXT_FIELDS = _HEADER | {"text"}
_ENVELOPE = _HEADER | {"sender_chat", "is_automatic_forward", "forum_topic_created"}
# Inline games get made-up chat ids, far below any that Telegram gives.
_INLINE_CHATS_FROM = -(2**60)


@dataclass(kw_only=True, slots=True, eq=False)
class Incoming:
    payload: dict[str, Any]
    update: Update
    place: Place
    fingerprint: int
    has_waited: bool = False  # it has waited for a lookup, so it is stored already
    reply_thread: int | None = None  # the first message's id, in a thread that is not a topic
    replies_to_post: bool = False  # a reply to a channel's post is one of its comments
    ban: int | None = None  # the banned player or chat that it comes from
    is_over_limit: bool = False
    seen: Seen | None = None
    behind: Sequence["Incoming"] = ()  # its sender's earlier updates that are still waiting
    knows_of_own_games: bool = False  # an update in `behind` may start a game
    answers: Answers = field(default_factory=dict)

    @property
    def sender_id(self) -> int:
        assert self.update.effective_user
        return self.update.effective_user.id

    def payload_to_store(self, bot_id: int) -> dict[str, Any]:
        """Return the payload without the group talk that it quotes, which is never stored."""
        if "message" not in self.payload:
            return self.payload
        quoted = ("quote", "external_reply")
        message = {k: v for k, v in self.payload["message"].items() if k not in quoted}
        target = message.get("reply_to_message")
        if target and target.get("from", {}).get("id") != bot_id:
            message["reply_to_message"] = {k: v for k, v in target.items() if k in _ENVELOPE}
        return self.payload | {"message": message}


class _TapUpdate(Update):
    __slots__ = ()

    @property
    def effective_message(self) -> None:
        """PTB's own property also gives None here, but with a warning each time."""


def parse(payload: dict[str, Any], bot: Bot) -> Incoming | None:
    """Return None for an update that the bot has no use for. A malformed one raises."""
    kind = next((kind for kind in ALLOWED_UPDATES if kind in payload), None)
    if kind is None:
        return None
    event = _with_command_first(payload[kind]) if kind == "message" else payload[kind]
    payload = {"update_id": payload["update_id"], kind: event}
    message = event.get("message") or event
    if kind == "callback_query":
        update: Update = _TapUpdate(payload["update_id"], callback_query=_tap(event))
        event = payload[kind] = _without_board(event)
    elif kind == "message" and event.keys() - {"entities"} == _TEXT_FIELDS:
        update = Update(payload["update_id"], message=_text_message(event, bot))
    else:
        update = Update.de_json(payload, bot)
    place = _place(update, message)
    if place is None or update.effective_user is None:
        return None
    # The id alone is not enough: after a quiet week, Telegram's ids start again anywhere.
    identity = (update.update_id, place.key, *map(event.get, ("id", "message_id", "date")))
    return Incoming(
        payload=payload,
        update=update,
        place=place,
        fingerprint=digest(*identity),
        reply_thread=None if place.thread_id else message.get("message_thread_id"),
        replies_to_post=bool(message.get("reply_to_message", {}).get("is_automatic_forward")),
    )


def _with_command_first(message: dict[str, Any]) -> dict[str, Any]:
    """PTB knows a command only as a message's first entity, which it is not in bold.

    In monospace it is no entity at all. In a group that is how people quote one.
    """
    if not (command := _COMMAND.match(message.get("text", ""))):
        return message
    entity = {"type": "bot_command", "offset": 0, "length": command.end()}
    is_meant = message["chat"]["id"] > 0 or entity in message.get("entities", ())
    return message | {"entities": [entity]} if is_meant else message


def _stable_hash(text: str) -> int:
    """This hash must never change: the places of stored inline games are made with it."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


def _tap(event: dict[str, Any]) -> CallbackQuery:
    """Build a tap without its board, since parsing even a bare message costs more than the move."""
    message = event.get("message")
    return CallbackQuery(
        event["id"],
        User.de_json(event["from"]),
        event["chat_instance"],
        message=message
        and InaccessibleMessage(Chat.de_json(message["chat"]), message["message_id"]),
        data=event.get("data") or "?",  # to PTB, none matches every pattern
        inline_message_id=event.get("inline_message_id"),
    )


def _text_message(event: dict[str, Any], bot: Bot) -> Message:
    """Build a plain text message directly: `de_json` would look for dozens of other fields."""
    message = Message(
        event["message_id"],
        datetime.fromtimestamp(event["date"], UTC),
        Chat.de_json(event["chat"]),
        from_user=User.de_json(event["from"]),
        text=event["text"],
        entities=MessageEntity.de_list(event.get("entities") or []),
    )
    message.set_bot(bot)
    return message


def _without_board(event: dict[str, Any]) -> dict[str, Any]:
    if "message" not in event:
        return event
    kept = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")
    return event | {"message": {k: v for k, v in event["message"].items() if k in kept}}


def _place(update: Update, message: dict[str, Any]) -> Place | None:
    if update.inline_query:
        return Place(update.inline_query.from_user.id)
    if (tap := update.callback_query) and tap.inline_message_id:
        # Telegram hides the chat, but its flood limit still applies to every game in it.
        chat_id = _INLINE_CHATS_FROM - _stable_hash(tap.chat_instance) % 2**56
        return Place(chat_id, inline_id=tap.inline_message_id)
    chat = update.effective_chat
    if chat is None or chat.type == ChatType.CHANNEL or chat.is_direct_messages:
        return None
    if not isinstance(chat.id, int) or chat.id.bit_length() > 53:
        raise ValueError("not a chat id")
    # A reply thread in an ordinary supergroup has a thread id too, and is not a place.
    in_topic = message.get("is_topic_message")
    return Place(chat.id, int(message.get("message_thread_id") or 0) if in_topic else 0)
