"""How a chat's setting is declared, and the settings that every game goes by."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Flag, StrEnum, auto
from typing import Generic, TypeVar

from bot.play.context import PlaceContext
from game import Difficulty
from game.engine import MAX_ATTEMPTS, MIN_ATTEMPTS
from storage.place import Place

T = TypeVar("T")

ANY = "any"
ON_OR_OFF = {"on": True, "off": False}


class Where(Flag):
    PRIVATE = auto()
    GROUPS = auto()
    ANYWHERE = PRIVATE | GROUPS

    def includes(self, place: Place) -> bool:
        return (Where.PRIVATE if place.is_private else Where.GROUPS) in self


class Who(StrEnum):
    EVERYONE = "everyone"
    ADMINS = "admins"
    NOBODY = "nobody"


@dataclass(frozen=True)
class ChatSetting(Generic[T]):
    """Its messages are `setting-<name>`, `about-<name>`, and a `<labels>-<choice>` for each."""

    name: str
    choices: Mapping[str, T]
    default: T
    where: Where = Where.ANYWHERE
    labels: str = "choice"
    rank: int = 100  # its place in the menu

    def of(self, ctx: PlaceContext) -> T:
        """A stored value that is not a choice, such as a newer version's, is passed over."""
        stored = ctx.chat.preferences.get(self._key, self.default)
        return next((value for value in self.choices.values() if value == stored), self.default)

    def store(self, ctx: PlaceContext, value: T) -> None:
        ctx.chat.preferences[self._key] = value
        ctx.tx.chats.save(ctx.chat)

    @property
    def _key(self) -> str:
        return self.name.replace("-", "_")


ATTEMPTS = ChatSetting[int | None](
    "attempts", {str(n): n for n in range(MIN_ATTEMPTS, MAX_ATTEMPTS + 1)}, None, rank=20
)
DIFFICULTY = ChatSetting[str | None](
    "difficulty", {ANY: None} | {d: d for d in Difficulty}, None, labels="difficulty", rank=30
)
STRICT_ACCENTS = ChatSetting("strict-accents", ON_OR_OFF, False, rank=50)
STARTERS = ChatSetting[Who](
    "starters", {w: w for w in (Who.EVERYONE, Who.ADMINS)}, Who.EVERYONE, Where.GROUPS, rank=70
)
TYPED_GUESSES = ChatSetting("typed-guesses", ON_OR_OFF, True, Where.GROUPS, rank=90)
COOL_DOWN = ChatSetting("cool-down", ON_OR_OFF, True, Where.GROUPS, rank=91)


@dataclass(frozen=True)
class OpenSetting(ChatSetting[T]):
    """A setting whose choices differ from chat to chat."""

    def of(self, ctx: PlaceContext) -> T:
        stored = ctx.chat.preferences.get(self._key)
        return stored if isinstance(stored, type(self.default)) else self.default


CATEGORY = OpenSetting("category", {}, "", labels="category", rank=40)
TOPICS = OpenSetting[list[int]]("topics", {}, [], Where.GROUPS, rank=200)  # empty for all


def attempts_in(ctx: PlaceContext) -> int:
    return ATTEMPTS.of(ctx) or ctx.services.settings.hangman_attempts
