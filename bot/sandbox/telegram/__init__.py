"""A strict stand-in for Telegram that runs on this machine."""
