"""Everything Telegram would remember, and ways to watch it change."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Literal

from bot.base.clock import Clock
from bot.sandbox.telegram.chats import Chat, InlineQuery, Message, Tap, Upload, User
from bot.sandbox.telegram.content import Content
from bot.sandbox.telegram.errors import Json
from bot.sandbox.telegram.limits import OpenQueries
from bot.sandbox.telegram.updates import UpdateQueue

Change = Literal["sent", "edited", "deleted", "pinned", "answered", "commands"]
Subscriber = Callable[[Change, Any], None]

MESSAGES_KEPT_UNRECORDED = 200

# Past 32 bits, as real ids are, so that a narrow column shows.
_USER_IDS_FROM = 5_000_000_000
_GROUP_IDS_FROM = -4_000_000_000
_SUPERGROUP_IDS_FROM = -1_002_000_000_000


@dataclass(eq=False, repr=False)
class World:
    clock: Clock = field(default_factory=Clock)
    _: KW_ONLY
    token: str = "123456:SANDBOX-token"
    username: str = "hangman_sandbox_bot"
    privacy_mode: bool = True
    inline_mode: bool = True
    flood_limits: bool = True
    send_rate: int | None = 30
    record: bool = True

    def __post_init__(self) -> None:
        self.bot_id = int(self.token.partition(":")[0])
        self.bot = User(self.bot_id, "Hangman", username=self.username, is_bot=True)

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.commands: dict[tuple[str, str], list[Json]] = {}
        self.inline_messages: dict[str, Message] = {}
        self.uploads: dict[str, Upload] = {}
        #: A self-hosted server serves no files: it withholds them, or with `--local` has a folder.
        self.files: Literal["served", "withheld"] | Path = "served"
        self.open_taps = OpenQueries[Tap](self.clock)
        self.open_inline_queries = OpenQueries[InlineQuery](self.clock)
        self.updates = UpdateQueue(self.clock, self._wake_watchers)

        self._serials = count(1)
        self.descriptions: dict[tuple[str, str], str] = {}  # by kind and language
        self._subscribers: list[Subscriber] = []
        self._watchers: set[asyncio.Event] = set()

    def add_user(self, name: str, language_code: str | None = "en", id: int | None = None) -> User:
        user = User(id or _USER_IDS_FROM + next(self._serials), name, language_code)
        self._add_chat(user.chat)
        self.users[user.id] = user
        return user

    def add_group(
        self,
        title: str,
        admins: Iterable[User] = (),
        id: int | None = None,
        kind: Literal["group", "supergroup"] = "supergroup",
        forum: bool = False,
        bot_is_admin: bool = False,
    ) -> Chat:
        ids_from = _GROUP_IDS_FROM if kind == "group" else _SUPERGROUP_IDS_FROM
        chat_id = id or ids_from - next(self._serials)
        return self._add_chat(Chat(chat_id, kind, title, list(admins), forum, bot_is_admin))

    def add_channel(self, title: str) -> Chat:
        chat_id = _SUPERGROUP_IDS_FROM - next(self._serials)
        return self._add_chat(Chat(chat_id, "channel", title, bot_is_member=False))

    def _add_chat(self, chat: Chat) -> Chat:
        if chat.id in self.chats:
            raise ValueError(f"id {chat.id} is taken by {self.chats[chat.id]}")
        self.chats[chat.id] = chat
        return chat

    def draft(
        self,
        author: User,
        chat: Chat,
        content: Content,
        reply_to: Message | None = None,
        thread_id: int = 0,
    ) -> Message:
        """Number a message and put it in its thread. Nobody sees it before `post`."""
        message = Message(chat.next_message_id(), chat, author, content, int(self.clock.now()))
        message.reply_to = reply_to
        if chat.forum or chat.is_private:
            message.thread_id = thread_id or (reply_to.thread_id if reply_to else 0)
        elif chat.type == "supergroup":
            root = (reply_to.reply_thread_id or reply_to.id) if reply_to else 0
            message.reply_thread_id = thread_id or root
        return message

    def post(self, message: Message) -> None:
        messages = message.chat.messages
        messages[message.id] = message
        if message.inline_message_id:
            self.inline_messages[message.inline_message_id] = message
        if message.upload:
            self.uploads[message.upload.file_id] = message.upload
        if not self.record and len(messages) > MESSAGES_KEPT_UNRECORDED:
            oldest = next(iter(messages.values()))
            oldest.reply_to = None  # Or a chain of replies would keep them all alive.
            self._forget(oldest)
        self.announce("sent", message)

    def rewrite(self, message: Message, content: Content) -> None:
        message.content = content
        message.edits += 1
        message.edit_date = int(self.clock.now())
        self.announce("edited", message)

    def delete(self, message: Message) -> None:
        """Remove a message. Telegram never tells a bot about that."""
        if message.id in message.chat.messages:
            self._forget(message)
            self.announce("deleted", message)

    def _forget(self, message: Message) -> None:
        del message.chat.messages[message.id]
        if message.inline_message_id:
            del self.inline_messages[message.inline_message_id]
        if message.upload:
            del self.uploads[message.upload.file_id]

    @property
    def unconfirmed(self) -> int:
        return len(self.updates)

    @property
    def last_update(self) -> Json:
        return self.updates.last

    def push(self, payload: Json) -> Json:
        """Queue a raw update, whatever kinds the bot asked for."""
        return self.updates.push(payload)

    def redeliver(self, update: Json) -> None:
        self.updates.repeat(update)

    def restart_update_ids(self, first: int) -> None:
        self.updates.restart_ids(first)

    def subscribe(self, callback: Subscriber) -> None:
        self._subscribers.append(callback)

    def announce(self, change: Change, subject: Message | Tap | InlineQuery | None) -> None:
        for callback in self._subscribers:
            callback(change, subject)
        self._wake_watchers()

    async def until(self, predicate: Callable[[], object], timeout: float = 5.0) -> None:  # noqa: ASYNC109
        """Wait for `predicate` to hold, looking again after every call and change."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            async with asyncio.timeout(timeout):
                while not predicate():
                    changed.clear()
                    await changed.wait()
        finally:
            self._watchers.remove(changed)

    def _wake_watchers(self) -> None:
        for watcher in self._watchers:
            watcher.set()
