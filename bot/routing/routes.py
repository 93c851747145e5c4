"""The inputs that a feature can ask for, and the states in which it can ask for them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from markupsafe import Markup
from telegram.ext import filters

from bot.play.context import PlaceContext
from bot.routing.context import UpdateContext
from bot.views.questions import QuestionTexts
from bot.views.view import Keyboard
from storage.messaging.invitations import Dialogue

Handler = Callable[[UpdateContext], Awaitable[None]]

PRIVATE = filters.ChatType.PRIVATE
GROUP = filters.ChatType.GROUPS
PLAIN_TEXT = filters.TEXT & ~filters.COMMAND & ~filters.VIA_BOT & ~filters.IS_AUTOMATIC_FORWARD
STARTS_WITH_SLASH = filters.Regex("^/")
SEVERAL_LINES = PLAIN_TEXT & filters.Regex(r"\n\s*\S.*\n\s*\S")  # three or more


class State(Enum):
    """The state of a place's game."""

    IDLE = auto()
    PLAYING = auto()


@dataclass(frozen=True)
class Question:
    """Something that the bot asks a player in private. While open, it is the chat's state."""

    name: str
    texts: QuestionTexts
    #: Takes the place it is asked for, and raises a `NotPossible` if the player may not answer.
    #: It is called when the question opens, and again with each answer.
    check: Callable[[UpdateContext, PlaceContext], None] = lambda _ctx, _there: None
    #: Says what the answer would replace, if anything.
    warning: Callable[[UpdateContext, PlaceContext], Awaitable[Markup | None]] | None = None
    #: Gives the answers that can be tapped, if there are any.
    answers: Callable[[UpdateContext, Dialogue], Awaitable[Keyboard]] | None = None


@dataclass(frozen=True, kw_only=True)
class Route:
    when: State | Question | None = None  # None for any state of the game, after the state's own
    during_questions: bool = False  # whether a command, link or tap works under an open question
    despite_bans: bool = False  # whether a command or tap works for the banned
    despite_erasure: bool = False  # whether it is taken from a player who is being erased
    is_move: bool = False  # a turn's clock may be running, so it waits for as little as it can
    inline: bool = False  # whether it applies to messages posted through inline mode


@dataclass(frozen=True)
class Command(Route):
    name: str
    handler: Handler
    only: filters.BaseFilter | None = None


@dataclass(frozen=True)
class Link(Route):
    """A `t.me` link to the private chat, whose whole payload matches a pattern."""

    payload: str
    handler: Handler


@dataclass(frozen=True)
class Tap(Route):
    """A button whose data starts with a name; with None, any button."""

    name: str | None
    handler: Handler
    names_game: bool = False  # its first argument is a game's id, which `ctx.current` holds it to


@dataclass(frozen=True)
class Message(Route):
    handler: Handler
    which: filters.BaseFilter = PLAIN_TEXT
    kind: str = "text"


@dataclass(frozen=True)
class InlineQuery(Route):
    handler: Handler
    kind = "inline query"


@dataclass(frozen=True)
class Membership(Route):
    """The bot has been added, removed, promoted or blocked."""

    handler: Handler
    kind = "membership"


AnyRoute = Command | Link | Tap | Message | InlineQuery | Membership
