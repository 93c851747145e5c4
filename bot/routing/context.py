"""A place with an update in it: who did what."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from telegram import CallbackQuery, Message, Update

from bot.play.chat_settings import Who
from bot.play.context import PlaceContext
from bot.play.lookups import IsAdmin
from bot.play.player import Player
from bot.play.refusal import Refusal
from bot.views.names import tidy_name

if TYPE_CHECKING:
    from bot.routing.feature import Registry

_TOAST_LENGTH = 200


@dataclass(kw_only=True)
class UpdateContext(PlaceContext):
    registry: Registry
    update: Update
    player: Player | None  # None for an anonymous admin or a channel, who cannot be told apart
    message_id: int | None  # the message that was typed or tapped, if it still has this id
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

    def is_admin(self) -> bool:
        """It may ask Telegram. In a private chat, the player is in charge."""
        if self.place.is_private:
            return True
        if self.player is None:
            sender = self.message.sender_chat
            return sender is not None and sender.id == self.message.chat_id
        return bool(self.ask(IsAdmin(self.place.chat_id, self.player.id)))

    def require(self, who: Who) -> None:
        """Refuse anybody else."""
        if who is not Who.EVERYONE and not (who is Who.ADMINS and self.is_admin()):
            raise Refusal("admins-only")

    async def refuse(self, refusal: Refusal) -> None:
        if refusal.view:
            await self.reply(refusal.key, refusal.view)
        else:
            await self.notify(refusal.key, **refusal.values)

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
