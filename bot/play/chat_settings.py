"""How a chat's setting is declared, and the settings that every game goes by."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Flag, StrEnum, auto
from typing import Generic, TypeVar

from bot.play.context import PlaceContext
from game import Difficulty, languages
from game.adaptive import ADAPTIVE, Level
from game.engine import MAX_ATTEMPTS, MIN_ATTEMPTS
from game.schedule import Schedule
from storage.db.typed_json import from_json, to_json
from storage.games.records import Clues
from storage.place import Place

T = TypeVar("T")

ANY = "any"
#: The messages for a page of the settings: its title, and what it is about.
PageTexts = tuple[str, str]
DIFFICULTIES = (*Difficulty, ADAPTIVE)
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


class Section(StrEnum):
    """A part of a settings menu that is too long for one screen."""

    WORDS = "words"
    RULES = "rules"
    CONDUCT = "conduct"
    TIME = "time"


@dataclass(frozen=True)
class ChatSetting(Generic[T]):
    name: str
    texts: PageTexts
    choices: Mapping[str, T]
    default: T
    where: Where = Where.ANYWHERE
    labels: str = "choice-names"  # a message with a variant for each choice
    rank: int = 100  # the position in the menu
    section: Section | None = None

    def of(self, ctx: PlaceContext) -> T:
        """Return the chat's value, or the default if it is no choice, such as a newer version's."""
        stored = ctx.chat.preferences.get(self._key, self.default)
        return next((value for value in self.choices.values() if value == stored), self.default)

    def store(self, ctx: PlaceContext, value: T) -> None:
        ctx.chat.preferences[self._key] = value
        ctx.tx.chats.save(ctx.chat)

    @property
    def _key(self) -> str:
        return self.name.replace("-", "_")


ATTEMPTS = ChatSetting[int | None](
    "attempts",
    ("setting-attempts", "about-attempts"),
    {str(n): n for n in range(MIN_ATTEMPTS, MAX_ATTEMPTS + 1)},
    None,
    rank=20,
    section=Section.RULES,
)
DIFFICULTY = ChatSetting[str | None](
    "difficulty",
    ("setting-difficulty", "about-difficulty"),
    {ANY: None} | {d: d for d in DIFFICULTIES},
    None,
    labels="difficulty-names",
    rank=30,
    section=Section.WORDS,
)
WORD_LANGUAGE = ChatSetting[str | None](
    "word-language",
    ("setting-word-language", "about-word-language"),
    {"same": None} | {code: code for code in languages()},
    None,
    rank=15,
    section=Section.WORDS,
)
CLUES = ChatSetting[Clues | None](
    "clues",
    ("setting-clues", "about-clues"),
    {"usual": None} | {each: each for each in Clues},
    None,
    labels="clue-choice-names",
    rank=45,
    section=Section.WORDS,
)
STRICT_ACCENTS = ChatSetting(
    "strict-accents",
    ("setting-strict-accents", "about-strict-accents"),
    ON_OR_OFF,
    False,
    rank=50,
    section=Section.RULES,
)
STARTERS = ChatSetting[Who](
    "starters",
    ("setting-starters", "about-starters"),
    {w: w for w in (Who.EVERYONE, Who.ADMINS)},
    Who.EVERYONE,
    Where.GROUPS,
    rank=70,
    section=Section.CONDUCT,
)
CLEAN_WORDS = ChatSetting(
    "clean-words",
    ("setting-clean-words", "about-clean-words"),
    ON_OR_OFF,
    False,
    Where.GROUPS,
    rank=85,
    section=Section.CONDUCT,
)


def _group_rule(name: str, texts: PageTexts, *, rank: int) -> ChatSetting[bool]:
    """Declare a rule that is on in every group until an admin turns it off."""
    return ChatSetting(name, texts, ON_OR_OFF, True, Where.GROUPS, rank=rank, section=Section.RULES)


TYPED_GUESSES = _group_rule(
    "typed-guesses", ("setting-typed-guesses", "about-typed-guesses"), rank=90
)
COOL_DOWN = _group_rule("cool-down", ("setting-cool-down", "about-cool-down"), rank=91)
FAIR_SHARE = _group_rule("fair-share", ("setting-fair-share", "about-fair-share"), rank=92)


PODIUM = ChatSetting[bool | None](
    "podium",
    ("setting-podium", "about-podium"),
    {"with-autoplay": None, "on": True, "off": False},
    None,
    Where.GROUPS,
    rank=120,
    section=Section.TIME,
)


@dataclass(frozen=True)
class OpenSetting(ChatSetting[T]):
    """A setting whose choices differ from chat to chat."""

    def of(self, ctx: PlaceContext) -> T:
        stored = ctx.chat.preferences.get(self._key)
        return stored if isinstance(stored, type(self.default)) else self.default


CATEGORY = OpenSetting(
    "category",
    ("setting-category", "about-category"),
    {},
    "",
    labels="category-names",
    rank=40,
    section=Section.WORDS,
)
# An empty list allows games in every topic.
TOPICS = OpenSetting[list[int]](
    "topics",
    ("setting-topics", "about-topics"),
    {},
    [],
    Where.GROUPS,
    rank=200,
    section=Section.CONDUCT,
)


@dataclass(frozen=True)
class ChatState(Generic[T]):
    """What a feature remembers about a chat: a dataclass whose fields all have defaults."""

    name: str
    kind: type[T]

    def of(self, ctx: PlaceContext) -> T:
        try:
            return from_json(self.kind, ctx.chat.preferences.get(self.name, {}))
        except ValueError:
            self.store(ctx, fresh := self.kind())
            ctx.tx.chats.report_damage(Place(ctx.chat.id).key)
            return fresh

    def store(self, ctx: PlaceContext, value: T) -> None:
        ctx.chat.preferences[self.name] = to_json(value)
        ctx.tx.chats.save(ctx.chat)


@dataclass
class AutoPlay:
    schedule: Schedule | None = None  # None when it is off
    thread_id: int = 0
    posts: str = ""  # the name of an `AutoPost`; empty for boards
    next_at: float | None = None  # None while it is paused
    options: list[str] = field(default_factory=list)
    posted_at: float = 0
    unplayed: int = 0  # games posted since anybody played
    fallback: Schedule | None = None  # what it goes by instead, while it is being ignored


AUTO_PLAY = ChatState("auto_play", AutoPlay)
ADAPTIVE_LEVEL = ChatState("adaptive", Level)


def attempts_in(ctx: PlaceContext) -> int:
    return ATTEMPTS.of(ctx) or ctx.services.settings.hangman_attempts


def word_language(ctx: PlaceContext) -> str:
    return WORD_LANGUAGE.of(ctx) or ctx.language
