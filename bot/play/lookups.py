"""What only Telegram knows.

No transaction waits for Telegram. Code that needs an answer is stopped and rolled back, the
lookup is made in the background, and the code is run again from the start.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from telegram import Bot, ChatMember

Answer = TypeVar("Answer")


class Lookup(ABC, Generic[Answer]):
    """A frozen dataclass: equal lookups share an answer. Each kind has a queue of its own."""

    at_once: ClassVar[int] = 32
    most_for_a_player: ClassVar[int] = 25
    most_waiting: ClassVar[int] = 10_000
    #: The message for a player whose lookup finds no room.
    no_room: ClassVar[str] = "slow-down"

    @abstractmethod
    async def fetch(self, bot: Bot) -> Answer: ...


#: None where Telegram would not, or could not, answer.
Answers = dict[Lookup[Any], Any]
#: The answer to a lookup that was never made.
NO_ROOM = object()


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
