"""What the features have declared, gathered for the floors that cannot import them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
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

#: Called with the time, every few minutes, to remove a slice of what has run out. True if more.
Tidy = Callable[[Transaction, float], Awaitable[bool]]


@dataclass(frozen=True)
class AutoPost:
    """Something that auto-play can post instead of a board."""

    name: str
    status: str  # the message that says so
    #: Ends the last one, if auto-play posted it. Returns True if the way is then clear.
    make_way: Callable[[PlaceContext], Awaitable[bool]]
    #: Takes the options of /play, and the time until which the post should last.
    post: Callable[[PlaceContext, Options, float], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class Listeners:
    """The part of a `Feature` that the floors below call."""

    game_started: Callable[[PlaceContext, GameRecord], Awaitable[None]] | None = None
    #: Called once the result is owed. Another game may have taken the place already.
    game_finished: Callable[[PlaceContext, GameRecord, list[Award]], Awaitable[None]] | None = None
    #: Called at the place of a game that was damaged, and has gone with no result.
    game_dropped: Callable[[PlaceContext], Awaitable[None]] | None = None
    #: Gives a button for the finished board, if the feature has one for this game.
    result_button: Callable[[PlaceContext, GameRecord], Button | None] | None = None
    #: Gives a last line for the finished board, if the feature has one. The game has been scored.
    result_note: Callable[[PlaceContext, GameRecord], Awaitable[Markup | None]] | None = None
    #: Called at a run's group, once, when somebody has first finished a word of it.
    run_played: Callable[[PlaceContext], Awaitable[None]] | None = None
    #: Called at a group whose members have played the daily word.
    members_played: Callable[[PlaceContext], Awaitable[None]] | None = None
    auto_post: AutoPost | None = None
    #: Called with the player's id, before they are taken out of running games, and maybe again.
    #: Returns True if it has more to do, in another transaction.
    player_erased: Callable[[Transaction, int], Awaitable[bool | None]] | None = None
    #: Gives what else would be lost by erasing the player with this id, if anything.
    erasure_warning: Callable[[PlaceContext, int], Awaitable[Markup | None]] | None = None
    #: Called with the old place and the new, before the running game is moved.
    chat_moved: Callable[[PlaceContext, PlaceContext], Awaitable[None]] | None = None
    #: Called at the group, with the id of a player who is benched or thrown out, and the reason.
    player_barred: Callable[[PlaceContext, int, NotPossible], Awaitable[None]] | None = None
    #: Called at the private chat of a player who has blocked the bot.
    bot_blocked: Callable[[PlaceContext], Awaitable[None]] | None = None
    #: Called at the chat, whose `zone` is the new one.
    zone_changed: Callable[[PlaceContext], Awaitable[None]] | None = None
    tidy: Tidy | None = None


class Hooks:
    def __init__(
        self,
        features: Sequence[Listeners],
        modes: Iterable[Mode],
        timers: Iterable[Timer[Any]],
        questions: Mapping[str, QuestionTexts],
    ) -> None:
        self.modes = {mode.name: mode for mode in modes}
        self.timers = {timer.name: timer for timer in timers}
        self.questions = questions
        self.game_started = [f.game_started for f in features if f.game_started]
        self.game_finished = [f.game_finished for f in features if f.game_finished]
        self.game_dropped = [f.game_dropped for f in features if f.game_dropped]
        self.result_buttons = [f.result_button for f in features if f.result_button]
        self.result_notes = [f.result_note for f in features if f.result_note]
        self.run_played = [f.run_played for f in features if f.run_played]
        self.members_played = [f.members_played for f in features if f.members_played]
        self.auto_posts = {f.auto_post.name: f.auto_post for f in features if f.auto_post}
        self.player_erased = [f.player_erased for f in features if f.player_erased]
        self.erasure_warnings = [f.erasure_warning for f in features if f.erasure_warning]
        self.chat_moved = [f.chat_moved for f in features if f.chat_moved]
        self.player_barred = [f.player_barred for f in features if f.player_barred]
        self.bot_blocked = [f.bot_blocked for f in features if f.bot_blocked]
        self.zone_changed = [f.zone_changed for f in features if f.zone_changed]
        self.tidy = [f.tidy for f in features if f.tidy]
