"""Classes, and who is in them."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, exists, select

from storage.db.repository import Repository
from storage.schema import assignments, class_members, classes


class Role(StrEnum):
    TEACHER = "teacher"
    PUPIL = "pupil"
    LEFT = "left"  # their marks stay for a while, in case they come back
    REMOVED = "removed"  # only their id stays, so that the link does not take them back


@dataclass(kw_only=True, slots=True)
class SchoolClass:
    id: int
    name: str
    token: str  # the pupils' link
    teacher_token: str = ""  # a second teacher's, until it is used
    is_open: bool = True  # whether the pupils' link works
    is_archived: bool = False
    used_at: float  # when it was made, or last given homework


@dataclass(kw_only=True, slots=True)
class Member:
    class_id: int
    player_id: int
    role: str
    name: str = ""
    tag: str = ""
    real_name: str = ""  # as a teacher has typed it
    is_muted: bool = False
    joined_at: float  # the first time
    left_at: float | None = None


class Classes(Repository):
    async def get(self, class_id: int) -> SchoolClass | None:
        return next(iter(await self._which(classes.c.id == class_id)), None)

    async def by_token(self, token: str) -> SchoolClass | None:
        either = (classes.c.token == token) | (classes.c.teacher_token == token)
        return next(iter(await self._which(either)), None)

    async def of_player(self, player_id: int, role: Role) -> list[SchoolClass]:
        theirs = select(class_members.c.class_id).filter_by(player_id=player_id, role=role)
        return await self._which(classes.c.id.in_(theirs))

    async def has_member(self, player_id: int) -> bool:
        return bool(await self._rows(select(class_members).filter_by(player_id=player_id).limit(1)))

    async def save(self, school_class: SchoolClass) -> None:
        await self._upsert(classes, [asdict(school_class)])

    async def discard(self, class_id: int) -> None:
        """Delete a class and its members. Its homework goes with `Assignments.purge_one`."""
        await self._delete_rows(class_members, class_id=class_id)
        await self._delete_rows(classes, id=class_id)

    async def discard_one_unused(self, before: float) -> bool:
        has_homework = exists().where(assignments.c.class_id == classes.c.id)
        unused = select(classes.c.id).where(classes.c.used_at < before, ~has_homework)
        if class_id := await self._scalar(unused.limit(1)):
            await self.discard(class_id)
        return bool(class_id)

    async def _which(self, condition: ColumnElement[bool]) -> list[SchoolClass]:
        found = (SchoolClass(**row) for row in await self._rows(select(classes).where(condition)))
        return sorted(found, key=lambda each: (each.is_archived, each.name.casefold(), each.id))


class Members(Repository):
    async def get(self, class_id: int, player_id: int) -> Member | None:
        one = select(class_members).filter_by(class_id=class_id, player_id=player_id)
        return next((Member(**row) for row in await self._rows(one)), None)

    async def of_class(
        self, class_id: int, *roles: Role, after: int = 0, limit: int | None = None
    ) -> list[Member]:
        """Return those with any of the roles, in the order of their ids."""
        members, ids = select(class_members).filter_by(class_id=class_id), class_members.c.player_id
        some = (
            members.where(class_members.c.role.in_(roles), ids > after).order_by(ids).limit(limit)
        )
        return [Member(**row) for row in await self._rows(some)]

    async def one_who_left(self, before: float) -> Member | None:
        gone = select(class_members).where(class_members.c.left_at < before).limit(1)
        return next((Member(**row) for row in await self._rows(gone)), None)

    async def save(self, member: Member) -> None:
        await self._upsert(class_members, [asdict(member)])

    async def remove(self, **columns: object) -> None:
        await self._delete_rows(class_members, **columns)
