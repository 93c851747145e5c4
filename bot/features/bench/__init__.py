"""An admin's remedies for a player who spoils the game."""

from bot.features.bench.handlers import FEATURE

__all__ = ["FEATURE"]
