"""The `hangman-bot` command as a real process."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.stage import bot_messages

# CI points this at a copy installed from the wheel.
COMMAND = os.environ.get("BOT_UNDER_TEST", str(Path(sys.executable).parent / "hangman-bot"))


def _environment(folder, settings):
    return os.environ | {"HANGMAN_DATABASE": str(folder / "hangman.sqlite3")} | settings


def run(folder, *arguments, typing="", **settings):
    return subprocess.run(
        [COMMAND, *arguments],
        input=typing,
        env=_environment(folder, settings),
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


@asynccontextmanager
async def started(folder, *arguments, **settings):
    """Its output is appended to `output.txt` in the folder."""
    with (folder / "output.txt").open("ab") as output:
        process = await asyncio.create_subprocess_exec(
            COMMAND,
            *arguments,
            env=_environment(folder, settings),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def output(folder):
    return (folder / "output.txt").read_text("utf-8")


def reaching(server):
    return {"TELEGRAM_BOT_TOKEN": server.token, "TELEGRAM_API_URL": server.url}


async def shown(server, chat, text):
    """Wait until the bot's newest message in the chat has this text."""
    await server.until(lambda: any(text in m.text for m in bot_messages(chat)[-1:]), timeout=30)
