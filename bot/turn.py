"""A scene with an update in it: who did what."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from telegram import CallbackQuery, Message, Update

from bot.scene import Scene
from bot.views.names import tidy_name
from storage.chats import Who

_TOAST_LENGTH = 200


class Question(StrEnum):
    """What only Telegram knows."""

    IS_ADMIN = "is-admin"
    WORD_LIST = "word-list"  # in the file that the message carries


class Unanswered(Exception):
    """The update must wait for Telegram's answer, and will then be handled afresh."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.value)
        self.question = question


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str


@dataclass(kw_only=True)
class Turn(Scene):
    update: Update
    player: Player | None  # None for an anonymous admin or a channel, who cannot be told apart
    message_id: int | None  # the message that was typed or tapped, if it still has this id
    answers: dict[Question, Any]
    args: list[str] = field(default_factory=list)  # after a command, or in a button's data
    response: dict[str, Any] = field(default_factory=dict)  # sent at once, outside all pacing

    @property
    def tap(self) -> CallbackQuery | None:
        return self.update.callback_query

    @property
    def message(self) -> Message:
        assert self.update.message is not None
        return self.update.message

    @property
    def person(self) -> Player:
        """The player, where there always is one: in a private chat, and behind a tap."""
        assert self.player is not None
        return self.player

    @property
    def player_id(self) -> int | None:
        return self.player.id if self.player else None

    @property
    def title(self) -> str:
        chat = self.update.effective_chat
        return tidy_name((chat and (chat.title or chat.first_name)) or "")

    def ask(self, question: Question) -> Any:
        """Telegram's answer. Ask before changing anything: the first call ends the handler."""
        if question not in self.answers:
            raise Unanswered(question)
        return self.answers[question]

    def is_admin(self) -> bool:
        """See `ask`. In a private chat, the player is in charge."""
        if self.place.is_private:
            return True
        if self.player is None:
            sender = self.message.sender_chat
            return sender is not None and sender.id == self.message.chat_id
        return bool(self.ask(Question.IS_ADMIN))

    async def may_start(self, who: str) -> bool:
        """See `ask`. Whether the chat's settings allow a start here; if not, it says why."""
        topics = self.chat.preferences.topics
        if topics and self.place.thread_id not in topics:
            await self.notify("not-in-this-topic")
        elif who == Who.NOBODY:
            await self.notify("secrets-are-off")
        elif who == Who.ADMINS and not self.is_admin():
            await self.notify("admins-only")
        else:
            return True
        return False

    def toast(self, text: str) -> None:
        self.response["text"] = text[:_TOAST_LENGTH]

    async def notify(self, key: str, /, **values: str | int) -> None:
        """A short answer with no markup: a toast for a tap, and a message otherwise."""
        if self.tap:
            self.toast(self.t.plain(key, **values))
        else:
            await self.tell(key, **values)

    def delete_message(self) -> None:
        """Remove the message, if Telegram lets the bot."""
        if self.message_id is not None:
            self.tx.outbox.owe_deletion(self.place, self.message_id, self.now)
