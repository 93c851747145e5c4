"""One place at one moment, inside a transaction: all that a feature can see and do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.play.lookups import Answer, Answers, Lookup, Unanswered
from bot.play.services import Services
from bot.views.view import View
from storage.chats import Chat
from storage.games import GameRecord
from storage.outbox import Kind, Slot
from storage.place import Place
from storage.transaction import Transaction


@dataclass(kw_only=True)
class PlaceContext:
    tx: Transaction
    services: Services
    now: float
    place: Place
    chat: Chat
    visitor_language: str | None = None  # of whoever is acting, for a chat that has none yet
    answers: Answers = field(default_factory=dict)

    @classmethod
    async def open(cls, tx: Transaction, services: Services, now: float, place: Place) -> Self:
        chat = await tx.chats.get_or_new(place.chat_id)
        return cls(tx=tx, services=services, now=now, place=place, chat=chat)

    async def at(self, place: Place) -> "PlaceContext":
        """The same moment somewhere else."""
        ctx = await PlaceContext.open(self.tx, self.services, self.now, place)
        ctx.visitor_language, ctx.answers = self.language, self.answers
        return ctx

    def ask(self, lookup: Lookup[Answer]) -> Answer | None:
        """Telegram's answer, or None if it gave none. See `bot.play.lookups`."""
        if lookup not in self.answers:
            raise Unanswered(lookup)
        answer: Answer | None = self.answers[lookup]
        return answer

    @property
    def language(self) -> str:
        default = self.services.settings.hangman_language
        return self.chat.language or default or self.visitor_language or DEFAULT_LANGUAGE

    def keep_language(self) -> None:
        """The chat's first player decides its language."""
        if self.chat.language is None:
            self.chat.language = self.language
            self.tx.chats.save(self.chat)

    @property
    def t(self) -> Translator:
        return self._translator(self.language)

    def board_translator(self, record: GameRecord) -> Translator:
        """A game keeps the language that it began in."""
        return self._translator(record.details.locale)

    def _translator(self, language: str) -> Translator:
        return self.services.translator(language, in_group=not self.place.is_private)

    def link(self, payload: str) -> str:
        """A link that opens the private chat and sends `/start payload`."""
        return f"https://t.me/{self.services.username}?start={payload}"

    async def running(self) -> GameRecord | None:
        return await self.tx.games.get(self.place.key)

    async def current(self) -> GameRecord:
        """The running game, for handlers that are only reached while there is one."""
        record = await self.running()
        assert record is not None
        return record

    async def reply(self, subject: str, view: View, *, editing: int | None = None) -> None:
        """Owe the place a message. It replaces one on the same subject that has not gone out."""
        slot = await self.tx.outbox.slot(self.place, subject, Kind.REPLY)
        slot.message_id = editing
        self.owe(slot, view)

    async def tell(self, key: str, /, **values: str | int) -> None:
        """Reply with one translated message."""
        await self.reply(key, View(self.t(key, **values)))

    def owe(self, slot: Slot, view: View) -> None:
        slot.content = view.to_content()
        self.tx.outbox.owe(slot, self.now)


def add_news(slot: Slot, items: Sequence[str], limit: int) -> list[str]:
    """Add to what the slot's next revision should mention, and return all that is unseen."""
    older = [(revision, item) for revision, item in slot.news if item not in items]
    slot.news = [*older, *((slot.revision + 1, str(item)) for item in items)][-limit:]
    return [item for _, item in slot.news]
