"""The Bot API methods with which a bot acts on the world."""

import re
import secrets
from collections.abc import Callable
from functools import partial

from bot.sandbox.telegram.chats import Chat, Message, Upload, User
from bot.sandbox.telegram.content import START_PARAMETER, Content, Reader, read_caption, read_text
from bot.sandbox.telegram.entities import utf16_length
from bot.sandbox.telegram.errors import Json, bad_request, forbidden
from bot.sandbox.telegram.limits import FloodControl
from bot.sandbox.telegram.params import SentFile, objects, optional, required
from bot.sandbox.telegram.world import World

MAX_ANSWER = 200
MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_INLINE_RESULTS = 50
MAX_RESULT_ID_BYTES = 64
MAX_PHOTO_BYTES = 10 * 1024 * 1024
MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024
DELETABLE_SECONDS = 48 * 60 * 60

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"([a-z]{2})?")
_SCOPES = frozenset(
    {
        "all_chat_administrators",
        "all_group_chats",
        "all_private_chats",
        "chat",
        "chat_administrators",
        "chat_member",
        "default",
    }
)


class Methods:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flood = FloodControl(world.clock)
        self.by_name: dict[str, Callable[[Json], object]] = {
            "answercallbackquery": self.answer_callback_query,
            "answerinlinequery": self.answer_inline_query,
            "deletemessage": self.delete_message,
            "editmessagetext": self.edit_message_text,
            "getchatadministrators": self.get_chat_administrators,
            "getchatmember": self.get_chat_member,
            "getfile": self.get_file,
            "getmydescription": partial(self.get_description, "description"),
            "getmyshortdescription": partial(self.get_description, "short_description"),
            "setmydescription": partial(self.set_description, "description", 512),
            "setmyshortdescription": partial(self.set_description, "short_description", 120),
            "getme": self.get_me,
            "pinchatmessage": partial(self.pin_chat_message, is_pinned=True),
            "unpinchatmessage": partial(self.pin_chat_message, is_pinned=False),
            "sendmessage": self.send_message,
            "senddocument": self.send_document,
            "sendphoto": self.send_photo,
            "setmycommands": self.set_my_commands,
        }

    def get_me(self, params: Json) -> Json:
        return self._world.bot.to_json() | {
            "can_join_groups": True,
            "can_read_all_group_messages": not self._world.privacy_mode,
            "supports_inline_queries": self._world.inline_mode,
        }

    def get_description(self, kind: str, params: Json) -> Json:
        return {
            kind: self._world.descriptions.get(
                (kind, optional(params, "language_code", str, "")), ""
            )
        }

    def set_description(self, kind: str, longest: int, params: Json) -> bool:
        if len(text := optional(params, kind, str, "")) > longest:
            raise bad_request("BOT_DESC_INVALID")
        self._world.descriptions[kind, optional(params, "language_code", str, "")] = text
        return True

    def send_message(self, params: Json) -> Json:
        return self._send(params, self._content(params, "text", read_text))

    def send_photo(self, params: Json) -> Json:
        photo = params.get("photo")
        if not isinstance(photo, bytes) or not photo:
            raise bad_request("there is no photo in the request")
        if len(photo) > MAX_PHOTO_BYTES:
            raise bad_request("file is too big")
        return self._send(params, self._content(params, "caption", read_caption), photo)

    def send_document(self, params: Json) -> Json:
        file = params.get("document")
        if not isinstance(file, SentFile) or not file:
            raise bad_request("there is no document in the request")
        upload = Upload(secrets.token_hex(8), file.name, bytes(file), size_known=True)
        return self._send(params, self._content(params, "caption", read_caption), upload=upload)

    def edit_message_text(self, params: Json) -> Json | bool:
        message = self._message_to_edit(params)
        if message.photo or message.upload:
            raise bad_request("there is no text in the message to edit")
        if _replaces_keyboard(params):
            raise bad_request("inline keyboard expected")
        content = self._content(params, "text", read_text)
        if content == message.content:
            raise bad_request(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        self._spend(message.chat)
        self._world.rewrite(message, content)
        return True if message.inline_message_id else message.to_json()

    def delete_message(self, params: Json) -> bool:
        chat = self._chat(params)
        message = chat.messages.get(required(params, "message_id", int))
        if message is None:
            raise bad_request("message to delete not found")
        is_allowed = message.from_bot or chat.is_private or chat.bot_is_admin
        if not is_allowed or self._world.clock.now() - message.date >= DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        self._world.delete(message)
        return True

    def pin_chat_message(self, params: Json, *, is_pinned: bool) -> bool:
        chat = self._chat(params)
        if not (chat.is_private or chat.bot_is_admin):
            raise bad_request("not enough rights to manage pinned messages in the chat")
        if (message := chat.messages.get(required(params, "message_id", int))) is None:
            raise bad_request("message to pin not found")
        self._spend(chat)
        message.is_pinned = is_pinned
        message.edits += 1  # so that the page draws it again
        self._world.announce("pinned", message)
        return True

    def answer_callback_query(self, params: Json) -> bool:
        text = optional(params, "text", str, "")
        url = optional(params, "url", str, "")
        optional(params, "show_alert", bool, False)  # checked, though the page shows no alerts
        if utf16_length(text) > MAX_ANSWER:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not self._is_start_link(url):
            raise bad_request("URL_INVALID")
        tap = self._world.open_taps.take(required(params, "callback_query_id", str))
        tap.text, tap.url = text, url or None
        tap.answered.set()
        self._world.announce("answered", tap)
        return True

    def answer_inline_query(self, params: Json) -> bool:
        results = objects(params.get("results", []), "InlineQueryResult")
        if len(results) > MAX_INLINE_RESULTS:
            raise bad_request("RESULTS_TOO_MUCH")
        ids = {required(result, "id", str) for result in results}
        if len(ids) < len(results):
            raise bad_request("RESULT_ID_DUPLICATE")
        if any(len(result_id.encode()) > MAX_RESULT_ID_BYTES for result_id in ids):
            raise bad_request("RESULT_ID_INVALID")
        contents = [self._article(result) for result in results]
        query = self._world.open_inline_queries.take(required(params, "inline_query_id", str))
        query.results, query.contents = results, contents
        query.answered.set()
        self._world.announce("answered", query)
        return True

    def set_my_commands(self, params: Json) -> bool:
        commands = objects(params.get("commands", []), "BotCommand")
        scope = required(optional(params, "scope", dict, {"type": "default"}), "type", str)
        language = optional(params, "language_code", str, "")
        if scope not in _SCOPES:
            raise bad_request("can't parse BotCommandScope: Unsupported type specified")
        if not _LANGUAGE.fullmatch(language):
            raise bad_request("invalid language code specified")
        if len(commands) > MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not _COMMAND.fullmatch(optional(command, "command", str, "")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(optional(command, "description", str, "")) <= MAX_COMMAND_DESCRIPTION:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self._world.commands[scope, language] = commands
        self._world.announce("commands", None)
        return True

    def get_chat_member(self, params: Json) -> Json:
        chat = self._chat(params)
        user_id = required(params, "user_id", int)
        if user_id == self._world.bot_id:
            return self._world.bot.as_member(chat.bot_status)
        if chat.hides_members and not chat.bot_is_admin:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        user = self._world.users.get(user_id)
        if user is None:
            raise bad_request("user not found")
        if user_id in chat.outsiders:
            return user.as_member(chat.outsiders[user_id])
        if user in _visible_admins(chat):
            return user.as_member("administrator")
        return user.as_member("left" if user in chat.admins else "member")

    def get_chat_administrators(self, params: Json) -> list[Json]:
        chat = self._chat(params)
        if chat.is_private:
            raise bad_request("there are no administrators in the private chat")
        return [user.as_member("administrator") for user in _visible_admins(chat)]

    def get_file(self, params: Json) -> Json:
        upload = self._world.uploads.get(required(params, "file_id", str))
        if upload is None:
            raise bad_request("invalid file_id")
        if not isinstance(folder := self._world.files, str):
            path = folder / self._world.token / "documents" / upload.file_id
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(upload.content)
            return upload.to_json() | {"file_path": str(path)}
        if len(upload.content) > MAX_DOWNLOAD_BYTES:
            raise bad_request("file is too big")
        return upload.to_json() | {"file_path": f"documents/{upload.file_id}"}

    def _send(
        self,
        params: Json,
        content: Content,
        photo: bytes | None = None,
        upload: Upload | None = None,
    ) -> Json:
        chat = self._chat(params)
        if not chat.bot_may_write or (photo and not chat.allows_photos):
            kind = "photos" if photo else "text messages"
            raise bad_request(f"not enough rights to send {kind} to the chat")
        reply_to = _reply_target(chat, params)
        if chat.is_direct_messages:
            raise bad_request("channel direct messages topic must be specified")
        # Outside topics it is ignored: only a reply reaches a thread.
        has_topics = chat.forum or chat.is_private
        thread_id = optional(params, "message_thread_id", int, 0) if has_topics else 0
        _check_topic(chat, thread_id or (reply_to.thread_id if reply_to else 0))
        self._spend(chat)
        message = self._world.draft(self._world.bot, chat, content, reply_to, thread_id)
        message.photo, message.upload = photo, upload
        message.editable = not _replaces_keyboard(params)
        chat.bot_has_posted = True
        self._world.post(message)
        return message.to_json()

    def _chat(self, params: Json) -> Chat:
        chat = self._world.chats.get(required(params, "chat_id", int))
        if chat is None:
            raise bad_request("chat not found")
        if chat.upgraded_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat",
                {"migrate_to_chat_id": chat.upgraded_to.id},
            )
        if chat.is_private and not chat.bot_is_member:
            raise forbidden("bot was blocked by the user")
        if chat.is_private and not chat.user_has_written:
            raise forbidden("bot can't initiate conversation with a user")
        if not chat.bot_is_member:
            raise forbidden(f"bot was kicked from the {chat.type} chat")
        return chat

    def _message_to_edit(self, params: Json) -> Message:
        if inline_id := optional(params, "inline_message_id", str, ""):
            if inline_id not in self._world.inline_messages:
                raise bad_request("MESSAGE_ID_INVALID")
            return self._world.inline_messages[inline_id]
        named = self._world.chats.get(required(params, "chat_id", int))
        if named and named.upgraded_to:  # Only a send is told the new id.
            raise bad_request("message can't be edited")
        message = self._chat(params).messages.get(required(params, "message_id", int))
        if message is None:
            raise bad_request("message to edit not found")
        if not (message.from_bot and message.editable):
            raise bad_request("message can't be edited")
        return message

    def _content(self, params: Json, text_field: str, read: Reader) -> Content:
        return read(
            optional(params, text_field, str, ""),
            optional(params, "parse_mode", str, ""),
            optional(params, "reply_markup", dict, {}),
            self._find_user,
        )

    def _article(self, result: Json) -> Content:
        required(result, "title", str)
        message = required(result, "input_message_content", dict)
        markup = {"reply_markup": result.get("reply_markup")}
        return self._content(message | markup, "message_text", read_text)

    def _find_user(self, user_id: int) -> Json | None:
        user = self._world.users.get(user_id)
        return user.to_json() if user else None

    def _is_start_link(self, url: str) -> bool:
        address, _, start = url.removeprefix("https://").partition("?start=")
        is_own = address.lower() == f"t.me/{self._world.username.lower()}"
        return is_own and bool(START_PARAMETER.fullmatch(start))

    def _spend(self, chat: Chat) -> None:
        if self._world.flood_limits:
            self._flood.spend(chat, self._world.send_rate)


def _visible_admins(chat: Chat) -> list[User]:
    return [user for user in chat.admins if chat.bot_is_admin or user not in chat.anonymous_admins]


def _replaces_keyboard(params: Json) -> bool:
    """Return whether the markup is for the user's own keyboard rather than for the message."""
    markup: Json = optional(params, "reply_markup", dict, {})
    return bool(markup) and "inline_keyboard" not in markup


def _reply_target(chat: Chat, params: Json) -> Message | None:
    reply: Json = optional(params, "reply_parameters", dict, {})
    message_id = optional(reply, "message_id", int, 0)
    target = chat.messages.get(message_id)
    if message_id and not target and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return target


def _check_topic(chat: Chat, thread_id: int) -> None:
    if not thread_id:
        return
    if thread_id not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[thread_id].closed:
        raise bad_request("TOPIC_CLOSED")
