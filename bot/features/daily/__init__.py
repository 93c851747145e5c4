"""The daily word."""

from bot.features.daily.handlers import FEATURE

__all__ = ["FEATURE"]
