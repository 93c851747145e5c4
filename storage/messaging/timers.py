"""Things to do later. They are rows, and so outlast a restart."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, select

from storage.db.repository import UNREADABLE, Repository
from storage.db.session import Damage, Session
from storage.db.typed_json import to_json
from storage.place import Place
from storage.schema import timers

DAMAGE_TIMER = "damage"
_SUBJECTS = select(timers.c.subject).filter_by(name=bindparam("name"))


class TimerKey(NamedTuple):
    """A place has one timer of each name and subject."""

    name: str
    place: str  # the place's key
    subject: str = ""


class Timers(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, timers)
        self._subjects: dict[str, set[str]] = {}

    def drop_cache(self) -> None:
        self._subjects.clear()

    async def subjects(self, name: str) -> set[str]:
        """Return the subjects of a rare kind of timer, at any place. A batch reads them once."""
        if name not in self._subjects:
            self._subjects[name] = set(await self._scalars(_SUBJECTS, name=name))
        return self._subjects[name]

    async def put(
        self, key: TimerKey, due_at: float, payload: Any, is_deadline: bool = False
    ) -> None:
        """Set a timer. A deadline's `due_at` is by the deadline clock."""
        self._session.earliest.note(**{"deadline" if is_deadline else "timer": due_at})
        row = {"chat_id": Place.from_key(key.place).chat_id, "due_at": due_at, "payload": payload}
        await self._upsert(timers, [key._asdict() | row | {"is_deadline": is_deadline}])

    async def put_damage(self, found: Iterable[Damage]) -> None:
        """Have each place told at once, unless the place itself is what cannot be read."""
        for damage in found:
            with suppress(*UNREADABLE):
                key = TimerKey(DAMAGE_TIMER, damage.place, f"{damage.table}/{damage.subject}")
                await self.put(key, 0, to_json(damage))

    async def cancel(self, key: TimerKey) -> None:
        await self._delete_rows(timers, **key._asdict())

    async def cancel_all(self, name: str, place: Place) -> None:
        await self._delete_rows(timers, name=name, place=place.key)

    async def due(self, now: float, limit: int, *, is_deadline: bool = False) -> list[TimerKey]:
        late = select(timers.c.name, timers.c.place, timers.c.subject).where(timers.c.due_at <= now)
        late = late.where(timers.c.is_deadline == is_deadline)
        rows = await self._execute(late.order_by(timers.c.due_at).limit(limit))
        return [TimerKey(*row) for row in rows]

    async def take(self, key: TimerKey, now: float) -> Any:
        """Remove a timer that is due and return its payload, or None if it no longer is."""
        due = delete(timers).filter_by(**key._asdict()).where(timers.c.due_at <= now)
        return await self._scalar(due.returning(timers.c.payload))

    async def erase(self, chat_id: int) -> None:
        await self._delete_rows(timers, chat_id=chat_id)

    async def move(self, old: Place, new: Place) -> None:
        for row in await self._take_rows(timers, place=old.key):
            key = TimerKey(row["name"], new.key, row["subject"])
            await self.put(key, row["due_at"], row["payload"], row["is_deadline"])
