"""What the bot owes to each chat. A row holds only the newest version of its message."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import RowMapping, bindparam, delete, exists, select, update

from storage.db.repository import Tracked
from storage.db.session import Session
from storage.place import Place
from storage.schema import chats, outbox


class Kind(StrEnum):
    """The kinds of message, in the order that those of the same age go out."""

    RESULT = "result"
    REPLY = "reply"
    BOARD = "board"
    CARD = "card"  # like a board, for something other than the place's game
    DELETION = "deletion"
    UNPIN = "unpin"
    PIN = "pin"

    @property
    def is_kept_current(self) -> bool:
        return self in (Kind.BOARD, Kind.CARD)


class Content(NamedTuple):
    text: str = ""
    keyboard: str = "[]"  # rows of buttons, as JSON that goes to Telegram without being parsed
    summary: str = ""  # one line that can stand in for the text in a shared message
    picture: str = ""  # a description of a picture to draw, whose caption the text is
    document: str = ""  # likewise, a file's name and text, as JSON


NOTHING = Content()


@dataclass(kw_only=True, slots=True)
class Slot:
    """One message, as it should look. Unless it is kept current, its slot goes once it is out."""

    key: str
    place: Place
    kind: Kind
    content: Content = NOTHING
    # Items that the chat has not seen yet, each with the revision that brought it.
    news: list[tuple[int, str]] = field(default_factory=list)
    message_id: int | None = None  # the message to edit, replace or delete
    revision: int = 0
    repost_revision: int = 0  # the last revision that asked to be at the bottom of the chat
    owed_since: float | None = None
    is_notice: bool = False  # nobody is waiting for it, so it makes no sound
    stale_at: float | None = None  # a notice that has not gone out by then is dropped
    first_message_id: int | None = None  # of a board's first copy, once that is out
    messages_below: int = 0  # since a board was last posted, as far as the bot can tell
    people: frozenset[int] = frozenset()  # whose names or words it holds, for /forgetme
    is_parked: bool = False  # until its topic is open again
    is_pinned: bool = False  # each copy of it is, for as long as it is kept current
    is_loud: bool = False  # a notice that its reader has asked to hear


_PLAIN_FIELDS = [name for name in Slot.__slots__ if name != "content"]


_IS_OWED = (
    outbox.c.owed_since.is_not(None)
    & ~outbox.c.is_parked
    & ~exists().where(chats.c.id == outbox.c.chat_id, chats.c.muted)
)
_OWED_TO = select(outbox).where(outbox.c.chat_id.in_(bindparam("chats", expanding=True)), _IS_OWED)


def slot_key(place: Place, subject: str) -> str:
    return f"{place.key}/{subject}"


class Outbox(Tracked[str, Slot]):
    table = outbox

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        #: Each chat's id maps to whether the chat is owed only notices.
        self.chats_to_serve: dict[int, bool] = {}

    def _to_row(self, value: Slot) -> dict[str, Any]:
        row = {name: getattr(value, name) for name in _PLAIN_FIELDS} | value.content._asdict()
        row["people"] = " ".join(map(str, value.people))
        return row | {"chat_id": value.place.chat_id, "place": value.place.key}

    def _from_row(self, row: RowMapping) -> Slot:
        values: dict[str, Any] = {name: row[name] for name in _PLAIN_FIELDS}
        values["content"] = Content(*(row[name] for name in Content._fields))
        values["news"] = [(int(revision), str(item)) for revision, item in row["news"]]
        values["people"] = frozenset(map(int, row["people"].split()))
        values.update(place=Place.from_key(row["place"]), kind=Kind(row["kind"]))
        return Slot(**values)

    async def slot(self, place: Place, subject: str, kind: Kind) -> Slot:
        key = slot_key(place, subject)
        return await self.get(key) or Slot(key=key, place=place, kind=kind)

    def owe(self, slot: Slot, now: float) -> None:
        slot.revision, slot.is_parked = slot.revision + 1, False
        if slot.owed_since is None:
            slot.owed_since = now
        self.save(slot)
        self.serve(slot.place.chat_id, is_notice=slot.is_notice)

    def serve(self, chat_id: int, *, is_notice: bool = False) -> None:
        """Have the chat looked at once this transaction has committed."""
        self.chats_to_serve[chat_id] = is_notice and self.chats_to_serve.get(chat_id, True)

    def owe_deletion(
        self, place: Place, message_id: int, now: float, *, is_notice: bool = False
    ) -> None:
        slot = Slot(key=slot_key(place, f"delete/{message_id}"), place=place, kind=Kind.DELETION)
        slot.message_id, slot.is_notice = message_id, is_notice
        self.owe(slot, now)

    def owe_pinning(self, kind: Kind, place: Place, message_id: int, now: float) -> None:
        key = slot_key(place, f"{kind}/{message_id}")
        self.owe(Slot(key=key, place=place, kind=kind, message_id=message_id, is_notice=True), now)
        if kind is Kind.UNPIN:
            self.delete(slot_key(place, f"{Kind.PIN}/{message_id}"))

    async def owed_to(self, chat_ids: Iterable[int]) -> list[Slot]:
        """Return what these chats are owed, unless they have shut the bot out."""
        return await self._select(_OWED_TO, chats=list(chat_ids))

    async def serve_all_waiting(self) -> None:
        owed = select(outbox.c.chat_id, outbox.c.is_notice).where(_IS_OWED).distinct()
        for chat_id, is_notice in await self._execute(owed):
            self.serve(chat_id, is_notice=is_notice)

    async def prune(self, owed_before: float) -> bool:
        return await self._delete_some(outbox, outbox.c.owed_since < owed_before)

    async def unpark(self, place: Place) -> None:
        parked = update(outbox).filter_by(chat_id=place.chat_id, place=place.key, is_parked=True)
        if (await self._execute(parked.values(is_parked=False))).rowcount:
            self.serve(place.chat_id, is_notice=True)

    async def naming(self, player_id: int, limit: int) -> list[Slot]:
        return await self._where((" " + outbox.c.people + " ").contains(f" {player_id} "), limit)

    async def erase(self, player_id: int) -> None:
        """Delete what is owed to a player's own chat, and the replies to them elsewhere."""
        addressed_to_them = outbox.c.key.like(f"%/{player_id}") & (outbox.c.kind == Kind.REPLY)
        await self._delete_rows(outbox, chat_id=player_id)
        await self._execute(delete(outbox).where(addressed_to_them))

    async def move(self, old: Place, new: Place, now: float) -> None:
        """Carry over what is owed. Message ids mean nothing in the new chat."""
        for slot in await self._where(outbox.c.chat_id == old.chat_id):
            self.delete(slot.key)
            if slot.kind in (Kind.RESULT, Kind.REPLY):
                key = slot_key(new, slot.key.removeprefix(slot_key(old, "")))
                moved = Slot(key=key, place=new, kind=slot.kind, content=slot.content)
                moved.people = slot.people
                moved.is_notice, moved.stale_at = slot.is_notice, slot.stale_at
                self.owe(moved, now)
