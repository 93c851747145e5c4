"""Fetching a file that a player has sent: from Telegram, or from a self-hosted server's disk."""

import asyncio
import logging
import stat
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from urllib.parse import quote

from telegram import Bot
from telegram.error import InvalidToken

logger = logging.getLogger(__name__)


async def fetch_file(bot: Bot, file_id: str, check_size: Callable[[int], None]) -> bytes | None:
    """Return the content, or log why not and return None. `check_size` may raise."""
    # PTB's own methods read a local file whole, and on the event loop.
    file = await bot.do_api_request("getFile", {"file_id": file_id})
    check_size(file.get("file_size") or 0)
    path = file["file_path"]
    if PureWindowsPath(path).root:  # absolute on the server, whatever system it runs on
        content = await _from_disk(bot, Path(path), check_size)
    else:
        content = await _from_server(bot, path)
    check_size(len(content or b""))
    return content


async def _from_server(bot: Bot, path: str) -> bytes | None:
    try:
        return await bot.request.retrieve(f"{bot.base_file_url}/{quote(path)}")
    except InvalidToken:  # what PTB makes of a 404
        logger.warning(
            "The Bot API server does not serve an uploaded file. A self-hosted one serves none: "
            "start it with --local, and share its folder with the bot."
        )
        return None


async def _from_disk(bot: Bot, path: Path, check_size: Callable[[int], None]) -> bytes | None:
    try:
        return await asyncio.to_thread(_read, path, check_size)
    except OSError as error:
        logger.warning(
            "Cannot read the upload at %s: %s. The bot's user must be able to read the Bot API "
            "server's folder (--dir), at the same path.",
            # The server names a folder after the token, on some disks with ~ for its colon.
            str(path).replace(bot.token.rpartition(":")[2], "[hidden]"),
            error.strerror,
        )
        return None


def _read(path: Path, check_size: Callable[[int], None]) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(0, "It is not a plain file")
    check_size(status.st_size)
    with path.open("rb") as file:
        return file.read(status.st_size)
