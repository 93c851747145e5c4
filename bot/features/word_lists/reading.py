"""Reading what a player sends. Anything but a short paste is read outside the bot's process."""

import asyncio
import pickle
import sys
from dataclasses import dataclass
from subprocess import DEVNULL, PIPE, Popen

from telegram import Bot
from telegram.error import BadRequest

from bot.base.files import fetch_file
from bot.play.lookups import Lookup
from bot.routing.context import UpdateContext
from game import Reason, Refused
from game.lists.reader import Wishes, check_upload_size, read_upload, upload_too_big
from game.lists.result import WordList

_SHORT_PASTE_LENGTH = 500
_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class ReadList(Lookup[WordList | Refused | None]):
    paste: str
    file_id: str
    file_name: str
    wishes: Wishes

    at_once = most_for_a_player = 1
    most_waiting = 20
    no_room = "lists-busy"

    async def fetch(self, bot: Bot) -> WordList | Refused | None:
        try:
            content = self.paste or await _download(bot, self.file_id)
        except Refused as refused:
            return refused
        return (
            None if content is None else await _read_elsewhere(content, self.file_name, self.wishes)
        )


def read_list(ctx: UpdateContext, asked: ReadList) -> WordList | None:
    """None if the file could not be had. Raises `Refused` for one that cannot be taken."""
    is_short = not asked.file_id and len(asked.paste) <= _SHORT_PASTE_LENGTH
    answer = read_upload(asked.paste, "", asked.wishes) if is_short else ctx.answer_or_rerun(asked)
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


async def _read_elsewhere(content: bytes | str, name: str, wishes: Wishes) -> WordList | Refused:
    """A thread would share the interpreter's lock with every game, and could not be stopped."""
    # Not asyncio's own subprocess, which the loop that psycopg needs on Windows lacks.
    command = [sys.executable, "-P", "-m", "game.lists"]
    reader = await asyncio.to_thread(Popen, command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    try:
        asked = pickle.dumps((content, name, wishes))
        output, _ = await asyncio.to_thread(reader.communicate, asked, _PATIENCE_SECONDS)
    finally:
        reader.kill()
    if reader.returncode:  # it ran out of memory, or a library gave up on the file
        return Refused(Reason.LIST_NOT_TEXT)
    result: WordList | Refused = pickle.loads(output)  # from our own code, not from the file
    return result
