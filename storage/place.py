from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game is played: a chat, a topic, a channel post's comments, or an inline message."""

    chat_id: int
    thread_id: int = 0  # a topic's id; or, negated, that of the post that is commented on
    inline_id: str = ""

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def topic_id(self) -> int | None:
        return self.thread_id if self.thread_id > 0 else None

    @property
    def post_id(self) -> int | None:
        return -self.thread_id if self.thread_id < 0 else None

    @property
    def key(self) -> str:
        return f"{self.chat_id}:{self.thread_id}:{self.inline_id}"

    @classmethod
    def from_key(cls, key: str) -> Self:
        chat_id, thread_id, inline_id = key.split(":", 2)
        return cls(int(chat_id), int(thread_id), inline_id)
