"""What only Telegram knows.

No transaction waits for Telegram. Code that needs an answer is stopped and rolled back, the
lookup is made in the background, and the code is run again from the start.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeVar

from telegram import Bot, ChatMember
from telegram.error import ChatMigrated, TelegramError

Answer = TypeVar("Answer")


class Lookup(ABC, Generic[Answer]):
    """A question for Telegram. Make each kind a frozen dataclass, so equal ones share an answer.

    Each kind has a queue of its own.
    """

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
    """This stops a handler until its lookup is made. No `except Exception` can catch it."""

    def __init__(self, lookup: Lookup[Any]) -> None:
        super().__init__(type(lookup).__name__)
        self.lookup = lookup


class Rank(Enum):
    ADMIN = auto()
    MEMBER = auto()
    #: Not in the group. Unless the bot is an admin, an anonymous admin looks the same.
    ABSENT = auto()
    THROWN_OUT = auto()
    #: The user is not among the listed admins, and Telegram will say no more.
    HIDDEN = auto()


@dataclass(frozen=True)
class RankOf(Lookup[Rank]):
    chat_id: int
    user_id: int

    async def fetch(self, bot: Bot) -> Rank:
        try:
            member = await bot.get_chat_member(self.chat_id, self.user_id)
        except ChatMigrated as moved:
            return await RankOf(moved.new_chat_id, self.user_id).fetch(bot)
        except TelegramError:  # as it does where a group hides its members
            admins = await bot.get_chat_administrators(self.chat_id)
            is_listed = any(admin.user.id == self.user_id for admin in admins)
            return Rank.ADMIN if is_listed else Rank.HIDDEN
        if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
            return Rank.ADMIN
        if member.status == ChatMember.BANNED:
            return Rank.THROWN_OUT
        return Rank.MEMBER if is_present(member) else Rank.ABSENT


def is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)
