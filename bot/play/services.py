"""What features need beside the database, fixed for as long as the bot runs."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from bot.base.clock import DeadlineClock
from bot.base.i18n import Messages, Translator
from bot.base.metrics import Metrics
from bot.base.settings import Settings
from bot.play.options import Vocabulary
from game.words import Lexicon

if TYPE_CHECKING:
    from bot.play.hooks import Hooks


@dataclass(frozen=True, kw_only=True)
class Services:
    settings: Settings
    messages: Messages
    lexicon: Lexicon
    vocabulary: Vocabulary
    hooks: Hooks
    metrics: Metrics
    deadline_clock: DeadlineClock
    random: Random
    banned: set[int] = field(default_factory=set)  # players and chats; the moderator keeps it
    #: By a slot's key, for a game's first board: set once Telegram's answer has been stored.
    boards_on_their_way: dict[str, asyncio.Event] = field(default_factory=dict)
    scrub: Callable[[], Awaitable[bool]]  # see `Database.scrub`
    bot_id: int
    username: str
    reads_group_messages: bool

    def translator(self, language: str, *, in_group: bool = False) -> Translator:
        # In a group, privacy mode may hide a command that does not name the bot.
        return Translator(language, f"@{self.username}" if in_group else "", self.messages)
