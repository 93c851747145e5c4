"""What the features have declared, gathered for the floors that cannot import them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from bot.play.context import PlaceContext
from bot.play.mode import Mode
from bot.play.not_possible import NotPossible
from bot.play.options import Options
from bot.play.timers import Timer
from bot.views.questions import QuestionTexts
from bot.views.view import Button
from game import Award
from storage.games.records import GameRecord
from storage.transaction import Transaction

GameStarted = Callable[[PlaceContext, GameRecord], Awaitable[None]]
#: A button for the finished board, if the feature has one for this game.
ResultButton = Callable[[PlaceContext, GameRecord], Button | None]
#: A last line for the finished board, if the feature has one. The game has been scored.
ResultNote = Callable[[PlaceContext, GameRecord], Awaitable[Markup | None]]
#: Its result is owed. Another game may have taken the place already.
GameFinished = Callable[[PlaceContext, GameRecord, Sequence[Award]], Awaitable[None]]
#: Called with the player's id, before they are taken out of running games, and maybe again.
#: True if it has more to do, in another transaction.
PlayerErased = Callable[[Transaction, int], Awaitable[bool | None]]
#: Called with the old place and the new, before the running game is moved.
ChatMoved = Callable[[PlaceContext, PlaceContext], Awaitable[None]]
#: Called at the group, with the player's id and the reason, once they are benched or thrown out.
PlayerBarred = Callable[[PlaceContext, int, NotPossible], Awaitable[None]]
#: Called at the place of a game that was damaged, and has gone with no result.
GameDropped = Callable[[PlaceContext], Awaitable[None]]
#: Called at a run's group, once, when somebody has first finished a word of it.
RunPlayed = Callable[[PlaceContext], Awaitable[None]]
#: Called at the chat, whose `zone` is the new one.
ZoneChanged = Callable[[PlaceContext], Awaitable[None]]
#: Called with the time, every few minutes, to remove a slice of what has run out. True if more.
Tidy = Callable[[Transaction, float], Awaitable[bool]]


@dataclass(frozen=True)
class AutoPost:
    """Auto-play can post this instead of a board."""

    name: str
    status: str  # the message that says so
    #: End the last one, if auto-play posted it. True if the way is then clear.
    make_way: Callable[[PlaceContext], Awaitable[bool]]
    #: Given the options of /play, and the time until which it should last.
    post: Callable[[PlaceContext, Options, float], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class Hooks:
    modes: Mapping[str, Mode]
    questions: Mapping[str, QuestionTexts]
    timers: Mapping[str, Timer[Any]]
    game_started: Sequence[GameStarted]
    game_finished: Sequence[GameFinished]
    game_dropped: Sequence[GameDropped]
    result_buttons: Sequence[ResultButton]
    result_notes: Sequence[ResultNote]
    run_played: Sequence[RunPlayed]
    auto_posts: Mapping[str, AutoPost]
    player_erased: Sequence[PlayerErased]
    chat_moved: Sequence[ChatMoved]
    player_barred: Sequence[PlayerBarred]
    zone_changed: Sequence[ZoneChanged]
    tidy: Sequence[Tidy]
