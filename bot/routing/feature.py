"""The record in which a feature declares itself, and what follows from a list of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.play.boards import DELETE_OLD_COPY
from bot.play.chat_settings import ChatSetting, Where
from bot.play.closed_topics import TRY_TOPIC_AGAIN
from bot.play.hooks import Hooks, Listeners
from bot.play.mode import Mode
from bot.play.runs.closing import RUN_TIMERS
from bot.play.timers import Timer
from bot.routing.routes import AnyRoute, Question
from bot.routing.settings_pages import DeclaredPage, SettingsPage


@dataclass(frozen=True)
class MenuEntry:
    """A command's entry in Telegram's menu and in /help."""

    name: str
    message: str  # with a variant for the menu, and for /help in private and in a group
    rank: int = 100  # the position in both
    where: Where = Where.ANYWHERE
    in_menu: Where | None = None  # Telegram's menu is kept to eight commands
    in_help: Where | None = Where.ANYWHERE
    is_basic: bool = False  # whether a group's short /help has it
    for_admins: bool = False  # whether a group's menu shows it only to them


@dataclass(frozen=True)
class PlayOption:
    """A mode that /play starts by name."""

    mode: Mode
    message: str  # the word for it
    inline: bool = False  # whether inline mode offers it too


@dataclass(frozen=True, kw_only=True)
class Feature(Listeners):
    routes: Sequence[AnyRoute] = ()
    menu: Sequence[MenuEntry] = ()
    modes: Sequence[Mode] = ()
    play_options: Sequence[PlayOption] = ()
    settings: Sequence[ChatSetting[Any] | SettingsPage] = ()
    timers: Sequence[Timer[Any]] = ()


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
        modes = [mode for feature in features for mode in feature.modes]
        timers = [timer for feature in features for timer in feature.timers]
        timers = [DELETE_OLD_COPY, TRY_TOPIC_AGAIN, *RUN_TIMERS, *timers]
        texts = {name: question.texts for name, question in self.questions.items()}
        self.hooks = Hooks(features, modes, timers, texts)

    def menu(self, where: Where, *, is_admin: bool = True) -> list[MenuEntry]:
        shown = (e for e in self._menu if e.in_menu and where in e.where & e.in_menu)
        return [e for e in shown if is_admin or not e.for_admins]

    def help(self, where: Where) -> list[MenuEntry]:
        return [e for e in self._menu if e.in_help and where in e.where & e.in_help]
