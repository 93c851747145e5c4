"""The local server in this process, and the program under test in another."""

import asyncio
import os
import re
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from bot.sandbox.telegram.chats import Chat, Message, Tap, User
from bot.sandbox.telegram.server import BotApiServer
from game import languages

ROUND_TRIP_SECONDS = 0.05
# Ten different letters: ten guesses are a whole game, its scoring included.
WORD = "background"
LIFTED = {"HANGMAN_SEND_RATE": "1000000"}


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str = ""
    met: bool = True


class Rig:
    def __init__(self, environment: Path, folder: Path, server: BotApiServer) -> None:
        self.server = server
        self.folder = folder
        self.database = folder / "hangman.sqlite3"
        self.newest: dict[int, Message] = {}
        self.sent = 0
        self._programs = environment.absolute() / "bin"
        (folder / "word.txt").write_text(WORD)
        server.subscribe(self._note)

    def _note(self, change: str, message: Any) -> None:
        if change in ("sent", "edited") and message.from_bot:
            self.newest[message.chat.id] = message
            self.sent += 1

    def users(self, count: int, language: str = "en") -> list[User]:
        return [self.server.add_user(f"Player {n}", language) for n in range(count)]

    @asynccontextmanager
    async def bot(self, **settings: str) -> AsyncIterator[asyncio.subprocess.Process]:
        defaults = {"HANGMAN_DATABASE": str(self.database), "HANGMAN_WORDS": "word.txt"}
        async with self._process("hangman-bot", "run", settings=defaults | settings) as process:
            yield process

    @asynccontextmanager
    async def baseline(self, name: str = "baseline") -> AsyncIterator[asyncio.subprocess.Process]:
        script = str(Path(__file__).with_name(f"{name}.py"))
        async with self._process("python", "-P", script, settings={}) as process:
            yield process

    @asynccontextmanager
    async def _process(
        self, program: str, *arguments: str, settings: dict[str, str]
    ) -> AsyncIterator[asyncio.subprocess.Process]:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("HANGMAN_")}
        access = {"TELEGRAM_BOT_TOKEN": self.server.token, "TELEGRAM_API_URL": self.server.url}
        process = await asyncio.create_subprocess_exec(
            self._programs / program,
            *arguments,
            cwd=self.folder,
            env=inherited | access | {"HANGMAN_LOG_LEVEL": "ERROR"} | settings,
            stdout=asyncio.subprocess.DEVNULL,
        )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()

    async def until(self, condition: Callable[[], object], seconds: float = 600) -> None:
        # Polled: checking after every call would cost the server more than the calls do.
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    async def menus_published(self) -> None:
        """Wait out what a bot does on its first start alone."""
        await self.until(lambda: any(code == languages()[-1] for _, code in self.server.commands))

    async def all_show(self, chats: Iterable[Chat], text: str) -> None:
        for chat in chats:
            await self.until(partial(self._shows, chat, text))

    def _shows(self, chat: Chat, text: str) -> bool:
        return chat.id in self.newest and text in self.newest[chat.id].text

    async def start_games(self, users: list[User]) -> None:
        for user in users:
            self.newest.pop(user.id, None)
            self.server.say(user, user.chat, "/play")
        await self.all_show((user.chat for user in users), "6/6")

    def button_data(self, chat: Chat, letter: str) -> str:
        keys = [key for row in self.newest[chat.id].keyboard for key in row]
        return str(keys[ord(letter) - ord("a")]["callback_data"])

    async def time_tap(self, user: User, letter: str) -> float:
        started = time.perf_counter()
        tap = self.server.tap(user, self.newest[user.id], self.button_data(user.chat, letter))
        await tap.answered.wait()
        return time.perf_counter() - started

    async def time_reply(self, user: User, chat: Chat, text: str) -> float:
        started = time.perf_counter()
        self.newest.pop(chat.id, None)
        self.server.say(user, chat, text)
        await self.server.until(lambda: chat.id in self.newest, timeout=60)
        return time.perf_counter() - started

    async def time_command(self, *arguments: str) -> float:
        started, settings = time.perf_counter(), {"HANGMAN_DATABASE": str(self.database)}
        async with self._process("hangman-bot", *arguments, settings=settings) as process:
            assert await process.wait() == 0
        return time.perf_counter() - started

    def press(self, user: User, label: str, message: Message | None = None) -> Tap:
        message = message or self.newest[user.id]
        key = next(key for row in message.keyboard for key in row if label in key["text"])
        return self.server.tap(user, message, key["callback_data"])

    async def choose(self, user: User, *labels: str) -> None:
        """Tap through a menu in the private chat, waiting for each page."""
        for label in labels:
            await self.until(partial(self._offers, user, label))
            await self.press(user, label).answered.wait()

    def _offers(self, user: User, label: str) -> bool:
        return user.id in self.newest and label in str(self.newest[user.id].keyboard)

    def query(self, statement: str) -> list[Any]:
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(statement).fetchall()


@asynccontextmanager
async def open_rig(environment: Path, round_trip: float = ROUND_TRIP_SECONDS) -> AsyncIterator[Rig]:
    """Each chat's flood limit is enforced; the overall one is lifted."""
    with tempfile.TemporaryDirectory() as folder:
        async with BotApiServer(round_trip=round_trip, record=False, privacy_mode=False) as server:
            server.send_rate = None
            yield Rig(environment, Path(folder), server)


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """0 for a process that has gone."""
    with suppress(OSError):
        if found := re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1]) * 1024 / 1e6
    return 0


def processor_seconds(pid: int) -> float:
    """Of all its threads, in the program and in the kernel."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
