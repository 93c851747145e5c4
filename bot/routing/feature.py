"""The record in which a feature declares itself, and what follows from a list of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.play.boards import DELETE_OLD_COPY
from bot.play.chat_settings import ChatSetting, Where
from bot.play.closed_topics import TRY_TOPIC_AGAIN
from bot.play.hooks import (
    AutoPost,
    ChatMoved,
    GameDropped,
    GameFinished,
    GameStarted,
    Hooks,
    PlayerBarred,
    PlayerErased,
    ResultButton,
    ResultNote,
    RunPlayed,
    Tidy,
    ZoneChanged,
)
from bot.play.mode import Mode
from bot.play.runs.closing import RUN_TIMERS
from bot.play.timers import Timer
from bot.routing.routes import AnyRoute, Question
from bot.routing.settings_pages import DeclaredPage, SettingsPage


@dataclass(frozen=True)
class MenuEntry:
    """A command is listed in Telegram's menu and in /help."""

    name: str
    message: str  # with a variant for the menu, and for /help in private and in a group
    rank: int = 100  # its place in both
    where: Where = Where.ANYWHERE
    in_help: Where | None = Where.ANYWHERE
    is_basic: bool = False  # whether a group's short /help has it
    for_admins: bool = False  # whether a group's menu shows it only to them


@dataclass(frozen=True)
class PlayOption:
    """/play starts this mode by name."""

    mode: Mode
    message: str  # the word for it
    inline: bool = False  # whether inline mode offers it too


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[AnyRoute] = ()
    menu: Sequence[MenuEntry] = ()
    modes: Sequence[Mode] = ()
    play_options: Sequence[PlayOption] = ()
    settings: Sequence[ChatSetting[Any] | SettingsPage] = ()
    timers: Sequence[Timer[Any]] = ()
    game_started: GameStarted | None = None
    game_finished: GameFinished | None = None
    game_dropped: GameDropped | None = None
    result_button: ResultButton | None = None
    result_note: ResultNote | None = None
    run_played: RunPlayed | None = None
    auto_post: AutoPost | None = None
    player_erased: PlayerErased | None = None
    chat_moved: ChatMoved | None = None
    player_barred: PlayerBarred | None = None
    zone_changed: ZoneChanged | None = None
    tidy: Tidy | None = None


class Registry:
    def __init__(self, features: Sequence[Feature]) -> None:
        self.routes = [route for feature in features for route in feature.routes]
        self.questions = {r.when.name: r.when for r in self.routes if isinstance(r.when, Question)}
        self.play_options = {o.mode.name: o for f in features for o in f.play_options}
        self._menu = sorted((e for f in features for e in f.menu), key=lambda entry: entry.rank)
        pages = (
            setting if isinstance(setting, SettingsPage) else DeclaredPage(setting)
            for feature in features
            for setting in feature.settings
        )
        self.settings_pages = sorted(pages, key=lambda page: page.rank)
        timers: list[Timer[Any]] = [
            DELETE_OLD_COPY,
            TRY_TOPIC_AGAIN,
            *RUN_TIMERS,
            *(timer for feature in features for timer in feature.timers),
        ]
        self.hooks = Hooks(
            modes={mode.name: mode for feature in features for mode in feature.modes},
            questions={name: question.texts for name, question in self.questions.items()},
            timers={timer.name: timer for timer in timers},
            game_started=[f.game_started for f in features if f.game_started],
            game_finished=[f.game_finished for f in features if f.game_finished],
            game_dropped=[f.game_dropped for f in features if f.game_dropped],
            result_buttons=[f.result_button for f in features if f.result_button],
            result_notes=[f.result_note for f in features if f.result_note],
            run_played=[f.run_played for f in features if f.run_played],
            auto_posts={f.auto_post.name: f.auto_post for f in features if f.auto_post},
            player_erased=[f.player_erased for f in features if f.player_erased],
            chat_moved=[f.chat_moved for f in features if f.chat_moved],
            player_barred=[f.player_barred for f in features if f.player_barred],
            zone_changed=[f.zone_changed for f in features if f.zone_changed],
            tidy=[f.tidy for f in features if f.tidy],
        )

    def menu(self, where: Where, *, is_admin: bool = True) -> list[MenuEntry]:
        return [e for e in self._menu if where in e.where and (is_admin or not e.for_admins)]

    def help(self, where: Where) -> list[MenuEntry]:
        return [e for e in self._menu if e.in_help and where in e.where & e.in_help]
