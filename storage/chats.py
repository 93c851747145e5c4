from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from sqlalchemy import RowMapping

from storage import schema
from storage.repository import Tracked


class Who(StrEnum):
    EVERYONE = "everyone"
    ADMINS = "admins"
    NOBODY = "nobody"


@dataclass(kw_only=True)
class Preferences:
    """What /settings changes. Stored as JSON, so a new field needs a default."""

    attempts: int | None = None  # None follows the operator's setting
    difficulty: str | None = None
    category: str | None = None
    strict_accents: bool = False
    starters: str = Who.EVERYONE
    setters: str = Who.EVERYONE
    typed_guesses: bool = True
    cool_down: bool = True
    topics: list[int] = field(default_factory=list)  # empty for all


@dataclass(slots=True)
class Chat:
    id: int
    language: str | None = None
    muted: bool = False  # it blocked or removed the bot, and has not written since
    moved_to: int | None = None  # it became this supergroup
    preferences: Preferences = field(default_factory=Preferences)


class Chats(Tracked[int, Chat]):
    table = schema.chats

    def _key(self, value: Chat) -> int:
        return value.id

    def _to_row(self, value: Chat) -> dict[str, Any]:
        row = {column.name: getattr(value, column.name) for column in self.table.c}
        return row | {"preferences": vars(value.preferences)}

    def _from_row(self, row: RowMapping) -> Chat:
        return Chat(**{**row, "preferences": Preferences(**row["preferences"])})

    async def get_or_new(self, chat_id: int) -> Chat:
        """A chat that is not stored yet stays so until it is saved."""
        return await self.get(chat_id) or Chat(chat_id)
