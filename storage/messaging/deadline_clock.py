"""The last known reading of the clock that deadlines are in, which stops when the bot does."""

from sqlalchemy import select

from storage.db.repository import Repository
from storage.schema import deadline_clock


class DeadlineClockReading(Repository):
    async def get(self) -> float | None:
        reading: float | None = await self._scalar(select(deadline_clock.c.reading))
        return reading

    async def put(self, reading: float) -> None:
        await self._upsert(deadline_clock, [{"id": 1, "reading": reading}])
