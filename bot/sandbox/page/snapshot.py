"""The server's world, as the page draws it."""

from bot.sandbox.telegram.chats import Chat, Message
from bot.sandbox.telegram.errors import Json
from bot.sandbox.telegram.server import BotApiServer

_MESSAGES_SHOWN = 100


def snapshot(server: BotApiServer, group: Chat) -> Json:
    return {
        "bot": server.username,
        "now": server.clock.now(),
        "privacy": server.privacy_mode,
        "group": group.id,
        "players": [
            {
                "id": user.id,
                "name": user.name,
                "language": user.language_code,
                "admin": user in group.admins,
            }
            for user in server.users.values()
        ],
        "commands": {
            f"{scope}/{language}": menu for (scope, language), menu in server.commands.items()
        },
        "chats": {chat.id: _chat(chat) for chat in server.chats.values()},
    }


def _chat(chat: Chat) -> Json:
    messages = list(chat.messages.values())[-_MESSAGES_SHOWN:]
    return {"id": chat.id, "title": chat.title, "messages": [_message(m) for m in messages]}


def _message(message: Message) -> Json:
    quoted = message.reply_to
    return {
        "id": message.id,
        "edits": message.edits,
        "author": {"id": message.author.id, "name": message.author.name},
        "viaBot": message.via_bot is not None,
        "pinned": message.is_pinned,
        "withheld": message.withheld,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "quote": quoted and {"name": quoted.author.name, "text": quoted.text.partition("\n")[0]},
        "photo": message.photo and f"/page/photo/{message.chat.id}/{message.id}",
        "document": message.document,
        "file": message.upload and f"/page/file/{message.chat.id}/{message.id}",
    }
