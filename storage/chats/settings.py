from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import RowMapping

from game import languages
from storage import schema
from storage.db.repository import Tracked
from storage.place import Place


@dataclass(slots=True)
class Chat:
    id: int
    language: str | None = None
    muted: bool = False  # it blocked or removed the bot, and has not written since
    moved_to: int | None = None  # it became this supergroup
    hears_talk: bool | None = None  # whether plain messages in this group reach the bot
    is_forum: bool | None = None
    time_zone: str = "UTC"
    preferences: dict[str, Any] = field(default_factory=dict)  # read through each `ChatSetting`


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "language": lambda code: code is None or code in languages(),
    "moved_to": lambda chat_id: isinstance(chat_id, int | None),
    "time_zone": lambda name: isinstance(name, str),
    "preferences": lambda stored: isinstance(stored, dict),
}


class Chats(Tracked[int, Chat]):
    table = schema.chats

    def _to_row(self, value: Chat) -> dict[str, Any]:
        return {column.name: getattr(value, column.name) for column in self.table.c}

    def _from_row(self, row: RowMapping) -> Chat:
        if any(not is_sound(row[name]) for name, is_sound in _CHECKS.items()):
            raise ValueError("a setting makes no sense")
        return Chat(**row)

    def _salvage(self, row: RowMapping) -> Chat:
        unsound = [name for name, is_sound in _CHECKS.items() if not is_sound(row[name])]
        return Chat(**{name: value for name, value in row.items() if name not in unsound})

    def _whose(self, row: RowMapping) -> tuple[str, str]:
        return Place(row["id"]).key, ""

    async def get_or_new(self, chat_id: int) -> Chat:
        """A chat that is not stored yet stays so until it is saved."""
        return await self.get(chat_id) or Chat(chat_id)

    async def erase(self, player_id: int) -> None:
        await self._delete_rows(self.table, id=player_id)
