"""One place at one moment, inside a transaction: all that a feature can see and do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Self

from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.base.zones import zone_named
from bot.play.lookups import NO_ROOM, Answer, Answers, Lookup, Unanswered
from bot.play.not_possible import NotNow, NotPossible
from bot.play.services import Services
from bot.views.names import user_text
from bot.views.questions import cancellable
from bot.views.view import View
from bot.views.welcome import language_notice
from storage.chats.settings import Chat
from storage.games.records import GameRecord
from storage.messaging.invitations import Dialogue
from storage.messaging.outbox import Kind, Slot, slot_key
from storage.place import Place
from storage.transaction import Transaction

GREETED_IN = "greeted_in"  # a key in the preferences of a group that has no language yet
MAY_PIN = "may_pin"  # another, which is absent until Telegram has said


@dataclass(kw_only=True)
class PlaceContext:
    tx: Transaction
    services: Services
    now: float
    place: Place
    chat: Chat
    visitor_language: str | None = None  # the acting player's, for a chat that has none yet
    is_prompted: bool = False  # whether somebody is waiting for what happens here
    stale_at: float | None = None  # when what is posted here unasked is no longer worth sending
    pins: bool = False  # whether a board or card that is posted here is to be pinned
    answers: Answers = field(default_factory=dict)

    @classmethod
    async def open(cls, tx: Transaction, services: Services, now: float, place: Place) -> Self:
        chat = await tx.chats.get_or_new(place.chat_id)
        return cls(tx=tx, services=services, now=now, place=place, chat=chat)

    async def at(self, place: Place) -> "PlaceContext":
        """Return a context for another place, at the same moment and in the same transaction."""
        ctx = await PlaceContext.open(self.tx, self.services, self.now, place)
        ctx.visitor_language, ctx.answers = self.language, self.answers
        ctx.is_prompted = self.is_prompted
        return ctx

    async def notice_at(self, place: Place) -> "PlaceContext":
        """Return a context for a place where nobody is waiting for what will be sent."""
        ctx = await self.at(place)
        ctx.is_prompted = False
        return ctx

    async def at_chat(self, chat_id: int, thread_id: int = 0) -> "PlaceContext":
        """Return a context for an id from a button or a link, whose group may have moved since."""
        chat = await self.tx.chats.get_or_new(chat_id)
        return await self.at(Place(chat.moved_to or chat_id, thread_id))

    async def at_topic(self, thread_id: int) -> "PlaceContext":
        """Return a context for a topic of this chat, or for the chat if it has no topics now."""
        return await self.at(Place(self.chat.id, 0 if self.chat.is_forum is False else thread_id))

    def answer_or_rerun(self, lookup: Lookup[Answer]) -> Answer | None:
        """Return Telegram's answer, or None if it gave none. See `bot.play.lookups`."""
        if lookup not in self.answers:
            raise Unanswered(lookup)
        if self.answers[lookup] is NO_ROOM:
            raise NotNow(lookup.no_room)
        answer: Answer | None = self.answers[lookup]
        return answer

    @property
    def acted_at(self) -> float:
        """The time when the player acted, which can be long before the bot hears of it."""
        return self.now

    @property
    def acted_at_is_known(self) -> bool:
        return True

    @property
    def deadline_now(self) -> float:
        """The time on the deadline clock, which stops while the bot cannot hear."""
        return self.services.deadline_clock.now()

    @property
    def language(self) -> str:
        default = self.services.settings.hangman_language
        if self.place.inline_id:  # each such message is in its poster's language
            return self.visitor_language or default or DEFAULT_LANGUAGE
        return self.chat.language or default or self.visitor_language or DEFAULT_LANGUAGE

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.chat.time_zone)

    def keep_language(self) -> None:
        """The chat's first player decides its language. A group that this changes is told."""
        if self.chat.language is not None or self.place.inline_id:
            return
        default = self.services.settings.hangman_language or DEFAULT_LANGUAGE
        spoken_so_far = self.chat.preferences.pop(GREETED_IN, default)
        self.chat.language = self.language
        self.tx.chats.save(self.chat)
        if not self.place.is_private and self.language != spoken_so_far:
            slot = Slot(key=slot_key(self.place, "language"), place=self.place, kind=Kind.REPLY)
            self.owe(slot, language_notice(self.t))

    @property
    def t(self) -> Translator:
        return self._translator(self.language)

    def board_translator(self, record: GameRecord) -> Translator:
        """A game keeps the language that it began in."""
        return self._translator(record.details.locale)

    def _translator(self, language: str) -> Translator:
        return self.services.translator(language, in_group=not self.place.is_private)

    async def can_reach(self, player_id: int) -> bool:
        """Return whether the bot can write to the player in private, as far as it knows."""
        is_muted = (await self.tx.chats.get_or_new(player_id)).muted
        return not is_muted and player_id not in self.services.banned

    def link(self, payload: str) -> str:
        """Return a link that opens the private chat and sends `/start payload`."""
        return f"https://t.me/{self.services.username}?start={payload}"

    async def running(self) -> GameRecord | None:
        return await self.tx.games.get(self.place.key)

    async def game_in_the_way(self) -> GameRecord | None:
        """Return the running game, unless it would give way to another."""
        record = await self.running()
        return None if record is None or record.gives_way else record

    async def current(self) -> GameRecord:
        """Return the game to act on, or raise a `NotPossible` if it has gone."""
        record = await self.running()
        if record is None:
            raise NotPossible("game-over")
        return record

    def waiting_for(self, dialogue: Dialogue) -> View:
        key = self.services.hooks.questions[dialogue.purpose].waiting
        return cancellable(self.t, dialogue, self.t(key, title=user_text(dialogue.title)))

    async def reply(self, subject: str, view: View, *, editing: int | None = None) -> None:
        """Owe the place a message. It replaces one on the same subject that has not gone out."""
        self.owe(await self.reply_slot(subject, editing), view)

    async def reply_slot(self, subject: str, editing: int | None = None) -> Slot:
        subject = subject if editing is None else f"edit-{editing}"
        slot = await self.tx.outbox.slot(self.place, subject, Kind.REPLY)
        slot.message_id = editing
        return slot

    async def tell(self, key: str, /, **values: str | int) -> None:
        await self.reply(key, View(self.t(key, **values)))

    def owe(self, slot: Slot, view: View) -> None:
        is_being_watched = slot.kind.is_kept_current and slot.first_message_id is not None
        is_awaited = slot.owed_since is not None and not slot.is_notice
        slot.is_notice = not (self.is_prompted or is_being_watched or is_awaited)
        slot.stale_at = self.stale_at if slot.is_notice and slot.message_id is None else None
        slot.content = view.to_content(self.language)
        # News that has not been seen yet is shown again, with the names in it.
        slot.people = slot.people.union(view.people) if slot.news else frozenset(view.people)
        if not slot.kind.is_kept_current:
            self._unpin(slot)
        elif self.pins and slot.message_id is None:
            slot.is_pinned = True
        self.tx.outbox.owe(slot, self.now)

    def _unpin(self, slot: Slot) -> None:
        if slot.is_pinned and slot.message_id and self.chat.preferences.get(MAY_PIN, True):
            self.tx.outbox.owe_pinning(Kind.UNPIN, slot.place, slot.message_id, self.now)
        slot.is_pinned = False

    def take_back(self, slot: Slot) -> None:
        """Stop owing the slot's message, and delete it if it has been sent."""
        self.tx.outbox.delete(slot.key)
        self._unpin(slot)  # in case it is too old to be deleted
        if slot.message_id:
            self.tx.outbox.owe_deletion(
                slot.place, slot.message_id, self.now, is_notice=not self.is_prompted
            )


def add_news(slot: Slot, items: Sequence[str], limit: int) -> list[str]:
    """Add to what the slot's next revision should mention, and return all that is unseen."""
    older = [(revision, item) for revision, item in slot.news if item not in items]
    slot.news = [*older, *((slot.revision + 1, str(item)) for item in items)][-limit:]
    return [item for _, item in slot.news]
