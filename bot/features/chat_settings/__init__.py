"""The /settings menu."""

from bot.features.chat_settings.handlers import FEATURE

__all__ = ["FEATURE"]
