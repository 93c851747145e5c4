from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from bot.metrics import Metrics
from bot.modes.base import Mode
from bot.settings import Settings
from game.words import Lexicon


@dataclass(frozen=True, kw_only=True)
class Services:
    """What handlers need beside the database, fixed for as long as the bot runs."""

    settings: Settings
    lexicon: Lexicon
    modes: Mapping[str, Mode]
    metrics: Metrics
    random: Random
    bot_id: int
    username: str
    reads_group_messages: bool
