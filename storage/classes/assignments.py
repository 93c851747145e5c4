"""Homework. Its words and rules are a run with the same token, and its marks that run's runners."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Select, delete, exists, select

from storage.classes.rolls import Role
from storage.db.repository import Repository
from storage.schema import assignments, chats, class_members, classes, runners, runs


@dataclass(kw_only=True, slots=True)
class Assignment:
    token: str
    class_id: int
    source: str  # what was assigned, as a button names it
    due_day: str
    zone: str  # of the teacher who set that day
    due_at: float  # the end of it
    set_at: float
    is_reported: bool = False  # whether the teachers have had its results unasked
    is_withdrawn: bool = False  # it goes once the pupils have been told


_MOST_OPEN = 50
_STANDING = select(assignments).filter_by(is_withdrawn=False)
_HAS_FINISHED = exists().where(
    runners.c.player_id == class_members.c.player_id,
    runners.c.token == assignments.c.token,
    runners.c.is_told,
)
# Each pupil with each piece of homework that they have yet to finish.
_OWED = (
    _STANDING.join(class_members, class_members.c.class_id == assignments.c.class_id)
    .where(class_members.c.role == Role.PUPIL, class_members.c.joined_at < assignments.c.due_at)
    .where(~_HAS_FINISHED)
)


class Assignments(Repository):
    async def get(self, token: str) -> Assignment | None:
        return next(iter(await self._all(select(assignments).filter_by(token=token))), None)

    async def of_class(self, class_id: int) -> list[Assignment]:
        """Return them in the order that they were set."""
        order = assignments.c["set_at", "token"]
        return await self._all(_STANDING.filter_by(class_id=class_id).order_by(*order))

    async def set_by(self, player_id: int, due_after: float) -> list[Assignment]:
        """Return those whose day this teacher chose, in the classes that they still teach."""
        theirs = select(runs.c.token).filter_by(player_id=player_id)
        taught = select(class_members.c.class_id).filter_by(player_id=player_id, role=Role.TEACHER)
        ahead = _STANDING.where(
            assignments.c.due_at > due_after, assignments.c.class_id.in_(taught)
        )
        return await self._all(ahead.where(assignments.c.token.in_(theirs)))

    async def begun_by(self, player_id: int) -> list[Assignment]:
        """Return a pupil's latest, which are all that can still be open."""
        theirs = select(runners.c.token).filter_by(player_id=player_id)
        begun = _STANDING.where(assignments.c.token.in_(theirs))
        return await self._all(begun.order_by(assignments.c.due_at.desc()).limit(_MOST_OPEN))

    async def owed_by(self, player_id: int) -> list[Assignment]:
        """Return what a pupil has yet to finish."""
        active = select(classes.c.id).filter_by(is_archived=False)
        theirs = _OWED.where(class_members.c.player_id == player_id)
        return await self._all(theirs.where(assignments.c.class_id.in_(active)))

    async def is_awaited(self, token: str) -> bool:
        """Say whether a pupil whom the bot can reach has yet to finish it."""
        has_blocked = exists().where(chats.c.id == class_members.c.player_id, chats.c.muted)
        return bool(
            await self._all(_OWED.where(assignments.c.token == token, ~has_blocked).limit(1))
        )

    async def save(self, assignment: Assignment) -> None:
        await self._upsert(assignments, [asdict(assignment)])

    async def remove(self, token: str) -> None:
        for table in (runners, runs, assignments):
            await self._delete_rows(table, token=token)

    async def remove_marks(self, class_id: int, player_id: int) -> None:
        of_class = select(assignments.c.token).filter_by(class_id=class_id)
        theirs = delete(runners).filter_by(player_id=player_id)
        await self._execute(theirs.where(runners.c.token.in_(of_class)))

    async def purge_one(self, due_before: float = 0) -> bool:
        """Remove one that is too old or has no class, and return whether there was one."""
        has_class = exists().where(classes.c.id == assignments.c.class_id)
        stale = select(assignments.c.token).where((assignments.c.due_at < due_before) | ~has_class)
        if token := await self._scalar(stale.limit(1)):
            await self.remove(token)
        return bool(token)

    async def _all(self, statement: Select[Any]) -> list[Assignment]:
        return [Assignment(**row) for row in await self._rows(statement)]
