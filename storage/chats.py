from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import RowMapping, delete

from storage import schema
from storage.repository import Tracked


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


class Chats(Tracked[int, Chat]):
    table = schema.chats

    def _key(self, value: Chat) -> int:
        return value.id

    def _to_row(self, value: Chat) -> dict[str, Any]:
        return {column.name: getattr(value, column.name) for column in self.table.c}

    def _from_row(self, row: RowMapping) -> Chat:
        if not isinstance(row["preferences"], dict):
            raise TypeError("preferences")
        return Chat(**row)

    async def get_or_new(self, chat_id: int) -> Chat:
        """A chat that is not stored yet stays so until it is saved."""
        return await self.get(chat_id) or Chat(chat_id)

    async def erase(self, player_id: int) -> None:
        await self._execute(delete(self.table).filter_by(id=player_id))
