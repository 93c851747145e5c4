"""What only Telegram knows.

No transaction waits for Telegram. Code that needs an answer is stopped and rolled back, the
lookup is made in the background, and the code is run again from the start.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from telegram import Bot, ChatMember

Answer = TypeVar("Answer")


class Lookup(ABC, Generic[Answer]):
    """A frozen dataclass: equal lookups share an answer."""

    @abstractmethod
    async def fetch(self, bot: Bot) -> Answer: ...


#: None where Telegram would not, or could not, answer.
Answers = dict[Lookup[Any], Any]


class Unanswered(BaseException):
    """Not an `Exception`, so that no handler can catch it by accident."""

    def __init__(self, lookup: Lookup[Any]) -> None:
        super().__init__(type(lookup).__name__)
        self.lookup = lookup


@dataclass(frozen=True)
class IsAdmin(Lookup[bool]):
    chat_id: int
    user_id: int

    async def fetch(self, bot: Bot) -> bool:
        member = await bot.get_chat_member(self.chat_id, self.user_id)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
