"""Reading what a player sends. Anything but a short paste is read outside the bot's process."""

import asyncio
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath

from telegram import Bot
from telegram.error import BadRequest

from bot.base.files import fetch_file
from bot.play.lookups import Lookup
from bot.routing.context import UpdateContext
from game import Refused
from game.lists.reader import WordList, check_upload_size, read_upload, upload_too_big

_SHORT_PASTE_BYTES = 500
_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class ReadList(Lookup[WordList | Refused | None]):
    paste: bytes = b""
    file_id: str = ""
    suffix: str = ""

    at_once = most_for_a_player = 1
    most_waiting = 20
    no_room = "lists-busy"

    async def fetch(self, bot: Bot) -> WordList | Refused | None:
        try:
            content = self.paste or await _download(bot, self.file_id)
        except Refused as refused:
            return refused
        return None if content is None else await _read_elsewhere(content, self.suffix)


def read_list(ctx: UpdateContext) -> WordList | None:
    """None if the file could not be had. Raises `Refused` for one that cannot be taken."""
    if document := ctx.message.document:
        check_upload_size(document.file_size or 0)
        suffix = "".join(c for c in PurePath(document.file_name or "").suffix if c.isalnum())
        answer = ctx.ask(ReadList(file_id=document.file_id, suffix=f".{suffix}"))
    else:
        paste = (ctx.message.text or "").encode(errors="replace")
        answer = (
            read_upload(paste) if len(paste) <= _SHORT_PASTE_BYTES else ctx.ask(ReadList(paste))
        )
    if isinstance(answer, Refused):
        raise answer
    return answer


async def _download(bot: Bot, file_id: str) -> bytes | None:
    try:
        return await fetch_file(bot, file_id, check_upload_size)
    except BadRequest as error:
        if "too big" in error.message.lower():
            raise upload_too_big() from None
        raise


async def _read_elsewhere(content: bytes, name: str) -> WordList | Refused:
    """A thread would share the interpreter's lock with every game, and could not be stopped."""
    pipe, quiet = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
    reader = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "game.lists", name, stdin=pipe, stdout=pipe, stderr=quiet
    )
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            output, _ = await reader.communicate(content)
    finally:
        with suppress(ProcessLookupError):
            reader.kill()
        await reader.wait()
    result: WordList | Refused = pickle.loads(output)  # from our own code, not from the file
    return result
