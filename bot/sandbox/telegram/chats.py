"""Users, chats and what is in them."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from typing import Literal

from bot.sandbox.telegram.content import Content, Keyboard
from bot.sandbox.telegram.errors import Json

ChatType = Literal["private", "group", "supergroup", "channel"]

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "can_change_info": True,
    "can_delete_messages": True,
    "can_delete_stories": False,
    "can_edit_stories": False,
    "can_invite_users": True,
    "can_manage_chat": True,
    "can_manage_video_chats": True,
    "can_pin_messages": True,
    "can_post_stories": False,
    "can_promote_members": False,
    "can_restrict_members": True,
    "can_send_welcome_messages": False,
    "is_anonymous": False,
}


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = None
    is_bot: bool = False
    surname: str | None = None
    chat: Chat = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.chat = Chat(self.id, "private", self.name)

    def to_json(self) -> Json:
        user: Json = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        if self.language_code:
            user["language_code"] = self.language_code
        if self.surname:
            user["last_name"] = self.surname
        if self.username:
            user["username"] = self.username
        return user

    def as_member(self, status: str) -> Json:
        member: Json = {"user": self.to_json(), "status": status}
        if status == "administrator":
            member |= _ADMIN_RIGHTS
        elif status == "kicked":
            member["until_date"] = 0
        return member


@dataclass(slots=True)
class Topic:
    opening: Json
    closed: bool = False


@dataclass(eq=False, slots=True, repr=False)
class Chat:
    id: int
    type: ChatType
    title: str
    admins: list[User] = field(default_factory=list)
    forum: bool = False
    bot_is_admin: bool = False
    bot_is_member: bool = True  # In a private chat: not blocked.
    bot_may_write: bool = True
    allows_photos: bool = True
    hides_members: bool = False
    anonymous_admins: list[User] = field(default_factory=list)  # Among `admins`.
    outsiders: dict[int, str] = field(default_factory=dict)  # By id: "left" or "kicked".
    is_direct_messages: bool = False  # A channel's, which look like a supergroup.
    bot_has_posted: bool = False
    user_has_written: bool = False
    upgraded_to: Chat | None = None
    messages: dict[int, Message] = field(default_factory=dict)
    topics: dict[int, Topic] = field(default_factory=dict)
    last_message_id: int = 0

    def __repr__(self) -> str:
        return f"Chat({self.id}, {self.type!r}, {self.title!r})"

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    @property
    def bot_status(self) -> str:
        if not self.bot_is_member:
            return "kicked"
        return "administrator" if self.bot_is_admin else "member"

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def to_json(self) -> Json:
        name = "first_name" if self.is_private else "title"
        chat: Json = {"id": self.id, "type": self.type, name: self.title}
        if self.forum:
            chat["is_forum"] = True
        if self.is_direct_messages:
            chat["is_direct_messages"] = True
        return chat


@dataclass(frozen=True, slots=True)
class Upload:
    file_id: str
    name: str
    content: bytes
    size_known: bool

    def to_json(self) -> Json:
        file: Json = {"file_id": self.file_id, "file_unique_id": self.file_id}
        if self.size_known:
            file["file_size"] = len(self.content)
        return file


# Telegram hides who speaks for a chat behind these shared accounts.
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_STAND_IN = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
TELEGRAM = User(777000, "Telegram")


@dataclass(eq=False, slots=True, repr=False)
class Message:
    id: int
    chat: Chat
    author: User
    content: Content
    date: int
    thread_id: int = 0  # A topic, never a mere thread of replies.
    reply_thread_id: int = 0
    reply_to: Message | None = None
    sender_chat: Chat | None = None
    via_bot: User | None = None
    inline_message_id: str | None = None
    photo: bytes | None = None
    upload: Upload | None = None
    is_automatic_forward: bool = False
    is_pinned: bool = False
    editable: bool = True
    meant_for_bot: bool = False
    withheld: bool = False  # From the bot, by privacy mode.
    edits: int = 0
    edit_date: int = 0

    def __repr__(self) -> str:
        return f"Message({self.id}, {self.author.name!r} in {self.chat.title!r}: {self.text!r})"

    @property
    def from_bot(self) -> bool:
        return self.author.is_bot

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        """Return the bot's own markup, or else the text escaped."""
        return self.content.html

    @property
    def entities(self) -> list[Json]:
        return self.content.entities

    @property
    def keyboard(self) -> Keyboard:
        return self.content.keyboard

    @property
    def document(self) -> str | None:
        return self.upload.name if self.upload else None

    def to_json(self) -> Json:
        message = self._without_reply()
        if self.reply_to and self.reply_to.id in self.chat.messages:
            message["reply_to_message"] = self.reply_to._without_reply()
        elif self.thread_id:
            message["reply_to_message"] = self.chat.topics[self.thread_id].opening
        return message

    def _without_reply(self) -> Json:
        has_file = self.photo is not None or self.upload is not None
        details = {
            "caption" if has_file else "text": self.text,
            "caption_entities" if has_file else "entities": self.entities,
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
            "message_thread_id": self.thread_id or self.reply_thread_id,
            "is_topic_message": bool(self.thread_id),
            "sender_chat": self.sender_chat and self.sender_chat.to_json(),
            "is_automatic_forward": self.is_automatic_forward,
            "via_bot": self.via_bot and self.via_bot.to_json(),
            "document": self.upload and self.upload.to_json() | {"file_name": self.document},
            "photo": self.photo and [self._photo_size()],
            "edit_date": self.edit_date,
        }
        return {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.to_json(),
            "from": self._shown_author().to_json(),
            **{name: value for name, value in details.items() if value},
        }

    def _shown_author(self) -> User:
        if self.sender_chat is None or self.is_automatic_forward:
            return self.author
        return ANONYMOUS_ADMIN if self.sender_chat is self.chat else CHANNEL_STAND_IN

    def _photo_size(self) -> Json:
        file_id = f"photo{self.chat.id}_{self.id}"
        # Photos are never decoded here, so the dimensions are nominal.
        return {"file_id": file_id, "file_unique_id": file_id, "width": 1, "height": 1}


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user: User
    message: Message
    data: str
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    text: str = ""
    url: str | None = None


@dataclass(eq=False, slots=True)
class InlineQuery:
    id: str
    user: User
    chat: Chat
    query: str
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    results: list[Json] = field(default_factory=list)
    contents: list[Content] = field(default_factory=list)
