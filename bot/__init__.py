"""The Telegram bot, its command line and its sandbox. Internal: see the README."""
