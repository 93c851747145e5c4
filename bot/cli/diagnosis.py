"""The checks of `hangman-bot check`, none of which changes anything."""

import os
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from telegram import Bot, User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.base.api import TokenRejected, build_application
from bot.base.errors import OperatorError
from bot.base.proxy import proxy_for
from bot.base.settings import Settings, load_settings
from bot.service.standby import check_volume
from bot.service.word_files import read_word_file, require_entries
from game import languages, pack
from storage import migrations
from storage.database import connect_to_read
from storage.db.backend import backend_for
from storage.db.sqlite import SQLite, damage_in, require_recent_sqlite
from storage.errors import StorageError


class Verdict(StrEnum):
    GOOD = "ok"
    NOTE = "note"
    FAULT = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


_good = partial(Finding, Verdict.GOOD)
_note = partial(Finding, Verdict.NOTE)
_fault = partial(Finding, Verdict.FAULT)


async def diagnose() -> list[Finding]:
    try:
        settings = load_settings()
        proxy_for(settings)
        check_volume(settings)
    except OperatorError as error:
        return [_fault("Settings", f"{error} Mend that, and check again.")]
    return [
        _good("Settings", "all are valid."),
        await _database(settings.hangman_database),
        _words(settings.hangman_words),
        *await _telegram(settings),
    ]


async def _database(location: str) -> Finding:
    backend, mend = backend_for(location), "Mend that, or change HANGMAN_DATABASE."
    revision = None
    try:
        if isinstance(backend, SQLite):
            require_recent_sqlite()
            _require_writable(backend.path)
            if backend.path.is_file() and (damage := damage_in(backend.path)):
                advice = "Stop the bot, and run `hangman-bot restore` with the last good backup."
                return _fault("Database", f"{backend} is damaged ({damage}). {advice}")
        if not isinstance(backend, SQLite) or backend.path.exists():
            async with connect_to_read(backend, own_session=True) as (_, revision):
                pass
    except StorageError as error:
        return _fault("Database", f"{str(error).rstrip('.')}. {mend}")
    if revision == migrations.revisions()[-1]:
        return _good("Database", f"{backend} is up to date.")
    change = "migrated" if revision else "set up"
    return _note("Database", f"{backend} will be {change} when the bot starts.")


def _require_writable(file: Path) -> None:
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise StorageError(f"{folder} is not a folder")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise StorageError(f"this user may not write to {path}")


def _words(path: Path | None) -> Finding:
    if path is None:
        sizes = ", ".join(f"{code} {len(pack(code))}" for code in languages())
        return _good("Word list", f"the built-in packs ({sizes}).")
    try:
        words = read_word_file(path)
        require_entries(words, path)
    except OperatorError as error:
        return _fault("Word list", f"{error} Mend it, or unset HANGMAN_WORDS.")
    text = f"{len(words.entries)} taken from {path}."
    if words.notes:
        advice = f"`hangman-bot words check {path}` lists the lines that were not."
        return _note("Word list", f"{text} {advice}")
    return _good("Word list", text)


async def _telegram(settings: Settings) -> list[Finding]:
    try:
        bot: Bot = build_application(settings).bot
        async with bot:
            me, webhook = bot.bot, await bot.get_webhook_info()
    except OperatorError as error:
        return [_fault("Token", str(error))]
    except InvalidToken:
        return [_fault("Token", str(TokenRejected()))]
    except TelegramError as error:
        advice = "Check the network, and TELEGRAM_API_URL if you set it."
        return [_fault("Token", f"cannot reach Telegram ({error}). {advice}")]
    accepted = _good("Token", f"it belongs to @{me.username}.")
    return [accepted, _privacy(me), _inline(me), _webhook(settings, webhook)]


def _privacy(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return _good("Privacy mode", "off, so plain letters count in groups.")
    return _note(
        "Privacy mode",
        "on, so groups play by buttons, replies and /guess. For plain letters too, send "
        "/setprivacy to @BotFather, choose Disable, and add the bot to each group again.",
    )


def _inline(me: User) -> Finding:
    if me.supports_inline_queries:
        return _good("Inline mode", "on.")
    return _note("Inline mode", "off. To turn it on, send /setinline to @BotFather.")


def _webhook(settings: Settings, info: WebhookInfo) -> Finding:
    wanted = str(settings.hangman_webhook_url or "")
    if info.url != wanted:
        change = "register HANGMAN_WEBHOOK_URL" if wanted else "remove it and poll"
        state = "another one is registered" if info.url else "none is registered"
        return _note("Webhook", f"{state}. Starting the bot will {change}.")
    if not wanted:
        return _good("Webhook", "none; the bot polls.")
    if not info.last_error_message:
        return _good("Webhook", "registered, with no errors.")
    return Finding(
        # Telegram remembers its last error long after deliveries have resumed.
        Verdict.FAULT if info.pending_update_count else Verdict.NOTE,
        "Webhook",
        f"Telegram's last error was “{info.last_error_message}”, and {info.pending_update_count} "
        "updates are waiting. Check that the bot is running, and that HANGMAN_WEBHOOK_URL has a "
        "valid certificate and leads to HANGMAN_LISTEN or PORT.",
    )
