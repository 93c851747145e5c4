"""When the next thing falls due, so that the scheduler can sleep until then."""

import math

from sqlalchemy import func, select

from storage.db.repository import Repository
from storage.db.session import Earliest
from storage.schema import dialogues, running_games, timers

_EARLIEST = select(
    select(func.min(timers.c.due_at)).where(~timers.c.is_deadline).scalar_subquery(),
    select(func.min(timers.c.due_at)).where(timers.c.is_deadline).scalar_subquery(),
    select(func.min(running_games.c.deadline)).scalar_subquery(),
    select(func.min(dialogues.c.expires_at)).scalar_subquery(),
)


class Upcoming(Repository):
    async def earliest(self) -> Earliest:
        row = (await self._execute(_EARLIEST)).one()
        timer, *deadlines = (at if isinstance(at, int | float) else math.inf for at in row)
        return Earliest(timer, min(deadlines))
