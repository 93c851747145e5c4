from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game is played: a chat, a forum topic in a chat, or an inline message."""

    chat_id: int
    thread_id: int = 0
    inline_id: str = ""

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def key(self) -> str:
        return f"{self.chat_id}:{self.thread_id}:{self.inline_id}"

    @classmethod
    def from_key(cls, key: str) -> Self:
        chat_id, thread_id, inline_id = key.split(":", 2)
        return cls(int(chat_id), int(thread_id), inline_id)
