"""What people do in Telegram, and the updates a bot gets for it."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Literal

from bot.sandbox.telegram.chats import (
    TELEGRAM,
    Chat,
    InlineQuery,
    Message,
    Tap,
    Topic,
    Upload,
    User,
)
from bot.sandbox.telegram.content import Content
from bot.sandbox.telegram.errors import Json
from bot.sandbox.telegram.world import World

GENERAL_TOPIC = 1
MAX_INLINE_QUERY = 256


class People(World):
    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        *,
        reply_to: Message | None = None,
        thread_id: int = 0,
        sender_chat: Chat | None = None,
        style: str = "",
    ) -> Message:
        """Send a message. `style` is a kind of entity, such as "bold", for the whole text."""
        if chat.forum and thread_id == GENERAL_TOPIC:
            thread_id = 0
        if thread_id and (chat.forum or chat.is_private) and thread_id not in chat.topics:
            self._open_topic(user, chat, thread_id)
        message = self.draft(user, chat, Content.typed(text, style), reply_to, thread_id)
        message.sender_chat = sender_chat
        return self._send(message)

    def post_in_channel(self, channel: Chat, comments: Chat, text: str) -> Message:
        """Return the post's copy in the linked group. Replies to it are the post's comments."""
        copy = self.draft(TELEGRAM, comments, Content.typed(text))
        copy.sender_chat, copy.is_automatic_forward = channel, True
        return self._send(copy)

    def edit(self, message: Message, text: str) -> None:
        self.rewrite(message, Content.typed(text))
        self._tell_bot("edited_message", message)

    def upload(
        self, user: User, chat: Chat, file_name: str, content: bytes, *, size_known: bool = True
    ) -> Message:
        message = self.draft(user, chat, Content.typed(""))
        message.upload = Upload(f"file{next(self._serials)}", file_name, content, size_known)
        return self._send(message)

    def tap(self, user: User, message: Message, data: str, *, inaccessible: bool = False) -> Tap:
        """Press a button, or pretend to: a client can send any data it likes."""
        tap = Tap(str(next(self._serials)), user, message, data)
        query: Json = {
            "id": tap.id,
            "from": user.to_json(),
            "chat_instance": _chat_instance(message.chat),
            "data": data,
        }
        if message.inline_message_id:
            query["inline_message_id"] = message.inline_message_id
        elif inaccessible:
            query["message"] = {"message_id": message.id, "chat": message.chat.to_json(), "date": 0}
        else:
            query["message"] = message.to_json()
        self.open_taps.add(tap.id, tap)
        self.updates.offer("callback_query", query)
        return tap

    def inline_query(self, user: User, chat: Chat, query: str = "") -> InlineQuery:
        asked = InlineQuery(str(next(self._serials)), user, chat, query[:MAX_INLINE_QUERY])
        if self.inline_mode:
            self.open_inline_queries.add(asked.id, asked)
            self.updates.offer(
                "inline_query",
                {
                    "id": asked.id,
                    "from": user.to_json(),
                    "query": asked.query,
                    "offset": "",
                    "chat_type": "sender" if chat is user.chat else chat.type,
                },
            )
        return asked

    def choose(self, inline_query: InlineQuery, index: int) -> Message:
        message = self.draft(inline_query.user, inline_query.chat, inline_query.contents[index])
        message.via_bot = self.bot
        if message.keyboard:
            message.inline_message_id = f"inline{next(self._serials)}"
        return self._send(message)

    def add_bot(self, user: User, chat: Chat) -> None:
        self._set_membership(user, chat, is_member=True)
        self._notice(user, chat, {"new_chat_members": [self.bot.to_json()]})

    def remove_bot(self, user: User, chat: Chat) -> None:
        self._set_membership(user, chat, is_member=False)
        self._notice(user, chat, {"left_chat_member": self.bot.to_json()})

    def throw_out(self, admin: User, chat: Chat, user: User) -> None:
        chat.outsiders[user.id] = "kicked"
        self._notice(admin, chat, {"left_chat_member": user.to_json()})

    def set_privacy_mode(self, user: User, chat: Chat, *, on: bool) -> None:
        """Switch privacy mode without adding the bot again, as Telegram would require."""
        self.privacy_mode = on
        self._announce_membership(user, chat, chat.bot_status)

    def block(self, user: User) -> None:
        self._set_membership(user, user.chat, is_member=False)

    def unblock(self, user: User) -> None:
        self._set_membership(user, user.chat, is_member=True)

    def upgrade(
        self, chat: Chat, notices: Iterable[Literal["to", "from"]] = ("to", "from")
    ) -> Chat:
        """Turn a group into a supergroup, which has another id and none of the messages."""
        supergroup = self.add_group(chat.title, chat.admins, bot_is_admin=chat.bot_is_admin)
        supergroup.bot_is_member = chat.bot_is_member
        supergroup.bot_may_write = chat.bot_may_write
        supergroup.bot_has_posted = chat.bot_has_posted
        chat.upgraded_to = supergroup
        admin = chat.admins[0] if chat.admins else None
        for notice in notices:
            if notice == "to":
                self._notice(admin, chat, {"migrate_to_chat_id": supergroup.id})
            else:
                self._notice(admin, supergroup, {"migrate_from_chat_id": chat.id})
        return supergroup

    def close_topic(self, chat: Chat, thread_id: int) -> None:
        if thread_id not in chat.topics:
            self._open_topic(None, chat, thread_id)
        chat.topics[thread_id].closed = True

    def reopen_topic(self, user: User, chat: Chat, thread_id: int) -> None:
        chat.topics[thread_id].closed = False
        here = {"message_thread_id": thread_id, "is_topic_message": True}
        self._notice(user, chat, here | {"forum_topic_reopened": {}})

    def _open_topic(self, user: User | None, chat: Chat, thread_id: int) -> None:
        # A topic's id is that of its opening message, so no later message may take it.
        chat.last_message_id = max(chat.last_message_id, thread_id)
        opening = {
            "message_thread_id": thread_id,
            "is_topic_message": True,
            "forum_topic_created": {"name": f"Topic {thread_id}", "icon_color": 0x6FB9F0},
        }
        chat.topics[thread_id] = Topic(self._service_message(thread_id, user, chat) | opening)

    def _send(self, message: Message) -> Message:
        message.chat.user_has_written = True
        self.post(message)
        self._tell_bot("message", message)
        return message

    def _tell_bot(self, kind: str, message: Message) -> None:
        chat = message.chat
        message.meant_for_bot = message.meant_for_bot or self._is_meant_for_bot(message)
        passes_privacy = message.meant_for_bot or chat.bot_is_admin or not self.privacy_mode
        message.withheld = not (chat.is_private or passes_privacy)
        if chat.is_private or (chat.bot_is_member and passes_privacy):
            self.updates.offer(kind, message.to_json())

    def _is_meant_for_bot(self, message: Message) -> bool:
        replied = message.reply_to
        if message.via_bot or (replied and (replied.from_bot or replied.meant_for_bot)):
            return True
        match message.entities:
            case [{"type": "bot_command", "offset": 0, "length": length}, *_]:
                addressee = message.text[:length].partition("@")[2]
                if addressee:
                    return addressee.lower() == self.username.lower()
                # A bare command goes to the last bot that posted, and there is no other here.
                return message.chat.bot_has_posted
        return False

    def _set_membership(self, user: User, chat: Chat, *, is_member: bool) -> None:
        before = "left" if is_member and chat.bot_is_member else chat.bot_status
        chat.bot_is_member = is_member
        chat.bot_is_admin = chat.bot_is_admin and is_member
        self._announce_membership(user, chat, before)

    def _announce_membership(self, user: User, chat: Chat, before: str) -> None:
        self.updates.offer(
            "my_chat_member",
            {
                "chat": chat.to_json(),
                "from": user.to_json(),
                "date": int(self.clock.now()),
                "old_chat_member": self.bot.as_member(before),
                "new_chat_member": self.bot.as_member(chat.bot_status),
            },
        )

    def _notice(self, user: User | None, chat: Chat, event: Json) -> None:
        message = self._service_message(chat.next_message_id(), user, chat)
        self.updates.offer("message", message | event)

    def _service_message(self, message_id: int, user: User | None, chat: Chat) -> Json:
        message = {"message_id": message_id, "date": int(self.clock.now()), "chat": chat.to_json()}
        return message | {"from": user.to_json()} if user else message


def _chat_instance(chat: Chat) -> str:
    """Return a value that is the same for every tap in a chat, and no clue to its id."""
    digest = blake2b(str(chat.id).encode(), digest_size=8).digest()
    return str(int.from_bytes(digest, signed=True))
