"""Games that start by themselves."""

from bot.features.autoplay.handlers import FEATURE

__all__ = ["FEATURE"]
