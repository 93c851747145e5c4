"""A place with an update in it: who did what."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from telegram import CallbackQuery, Message, Update

from bot.base.direction import in_direction
from bot.base.i18n import Translator
from bot.play.chat_settings import Who, word_language
from bot.play.context import PlaceContext
from bot.play.fair_play import check_not_benched
from bot.play.lookups import Rank, RankOf
from bot.play.not_possible import CouldNotCheck, NotPossible, OnTheBench
from bot.play.player import Player
from bot.routing.visible_game import Seen, check_typed, why_not_in_play
from bot.views.board import TOAST_LENGTH
from bot.views.names import shorten, tidy_name, user_text
from bot.views.view import View, numbers
from game.alphabets import alphabets_of
from storage.games.records import GameRecord
from storage.messaging.outbox import Kind, Slot
from storage.place import Place

if TYPE_CHECKING:
    from bot.routing.feature import Registry

_REPEAT_SECONDS = 60
DOUBLE_TAP_SECONDS = 2
# Longer than Telegram keeps a tap that it could not deliver.
_ANSWERED_SECONDS = 2 * 24 * 60 * 60
_ON_TIME_SECONDS = 2


@dataclass(kw_only=True)
class UpdateContext(PlaceContext):
    registry: Registry
    update: Update
    player: Player | None  # None for an anonymous admin or a channel, who cannot be told apart
    message_id: int | None  # the message that was typed or tapped, if it still has this id
    seen: Seen | None = None  # for an update that has had to wait
    named_game: str | None = None  # the game id in the tapped button's data
    tappers_language: str | None = None  # set only in a shared chat
    is_prompted: bool = True
    last_shown: View | None = None
    args: list[str] = field(default_factory=list)  # after a command, or in a button's data
    response: dict[str, Any] = field(default_factory=dict)  # sent at once, outside all pacing

    @property
    def acted_at(self) -> float:
        """The time when the player acted. A tap has no date; a message's is in whole seconds."""
        sent_at = self.update.message.date.timestamp() if self.update.message else self.now
        return sent_at if self.now - sent_at > _ON_TIME_SECONDS else self.now

    @property
    def acted_at_is_known(self) -> bool:
        return not (self.tap and self.services.deadline_clock.is_stopped)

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

    def alphabets_of_sender(self) -> tuple[str, ...]:
        """Return the chat's alphabet, and those of the languages that the sender has shown."""
        user = self.update.effective_user
        theirs = (
            word_language(self),
            self.language,
            *alphabets_of(user.language_code if user else None),
        )
        return tuple(dict.fromkeys(theirs))

    async def current(self) -> GameRecord:
        """Return the running game, but only if it is the one that the sender meant."""
        running = await self.running()
        if self.named_game is not None and not (running and self.named_game == str(running.id)):
            raise await why_not_in_play(self, next(iter(numbers([self.named_game])), 0))
        record = await super().current()
        if self.seen and not self.seen.covers_game(record):
            raise NotPossible("game-over")
        if self.update.message:
            await check_typed(self, record, self.update.message, self.player_id)
        return record

    def is_admin_or_rerun(self, place: Place | None = None) -> bool:
        """Return whether the sender is an admin, which may ask Telegram. In private, they are."""
        place = place or self.place
        if place.is_private:
            return True
        if self.player is None:
            sender = self.message.sender_chat
            return sender is not None and sender.id == self.message.chat_id
        rank = self.answer_or_rerun(RankOf(place.chat_id, self.player.id))
        if rank is None:
            raise CouldNotCheck
        if rank in (Rank.ABSENT, Rank.HIDDEN) and self.tap:  # an anonymous admin's message says so
            raise NotPossible("admin-unseen")
        return rank is Rank.ADMIN

    def require(self, who: Who, place: Place | None = None) -> None:
        """Refuse the sender unless `who` includes them, here or at `place`."""
        if who is not Who.EVERYONE and not (who is Who.ADMINS and self.is_admin_or_rerun(place)):
            raise NotPossible("admins-only" if place in (None, self.place) else "admins-only-there")

    async def is_repeat(self, view: View) -> bool:
        """Return whether this player has had this very answer in this group within a minute."""
        if self.place.is_private:
            return False
        answer = (self.place.key, self.player_id, str(view.text))
        return not await self.tx.recent_facts.claim(answer, self.now, _REPEAT_SECONDS)

    async def reply_once(self, subject: str, view: View) -> None:
        """Reply, unless this player has just had the same answer in this group."""
        if await self.is_repeat(view):
            self.last_shown = view
        else:
            await self.reply(subject, view)

    async def reply_to_button(self, view: View) -> None:
        """Post what a button opens, but not again and again, nor for a benched player."""
        await check_not_benched(self, self.player_id)
        subject = str(self.tap and self.tap.data)
        seconds = DOUBLE_TAP_SECONDS if self.place.is_private else _REPEAT_SECONDS
        if await self.tx.recent_facts.claim((self.place.key, subject), self.now, seconds):
            await self.reply(subject, view)
        else:
            await self.notify("see-below")

    async def claim_buttons(self) -> None:
        """Refuse any tap on a yes-or-no message but the first."""
        if not await self.tx.recent_facts.claim(self._answered_fact, self.now, _ANSWERED_SECONDS):
            raise NotPossible("question-gone")

    async def reopen_buttons(self) -> None:
        """Let a message that asks its question again take another tap."""
        await self.tx.recent_facts.put(self._answered_fact, until=self.now)

    @property
    def _answered_fact(self) -> tuple[object, ...]:
        return ("answered", self.place.key, self.message_id)

    def owe(self, slot: Slot, view: View) -> None:
        super().owe(slot, view)
        if self.player and not self.place.is_private and (slot.news or slot.kind is Kind.REPLY):
            slot.people |= {self.player.id}  # such a message is often addressed to them by name
        self.last_shown = view

    async def refuse(self, refusal: NotPossible) -> None:
        if refusal.view:
            await self.reply(refusal.key, refusal.view)
        elif isinstance(refusal, OnTheBench) and not self.tap and not self.place.is_private:
            # They are told once, or they could make the bot flood the group for them.
            told = self.t("bench-reminder", name=user_text(self.person.name))
            await self.reply_once(f"bench/{self.person.id}", View(told))
        else:
            await self.notify(refusal.key, **refusal.values)

    @property
    def toast_t(self) -> Translator:
        """The translator for toasts, which only the tapper sees."""
        return self._translator(self.tappers_language or self.language)

    def toast(self, text: str) -> None:
        text = in_direction(text, self.toast_t.language)
        self.response["text"] = shorten(text, TOAST_LENGTH)[:TOAST_LENGTH]

    async def notify(self, key: str, /, **values: str | int) -> None:
        """Give a short answer with no markup: a toast for a tap, and a message otherwise."""
        if self.tap:
            self.toast(self.toast_t.plain(key, **values))
        else:
            await self.tell(key, **values)

    def delete_message(self) -> None:
        """Remove the message, if Telegram lets the bot."""
        if self.message_id is not None:
            self.tx.outbox.owe_deletion(self.place, self.message_id, self.now)
