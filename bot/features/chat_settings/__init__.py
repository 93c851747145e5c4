"""The /settings menu."""
