"""How long a bystander waits for a toast while somebody else does their worst."""

import asyncio
import gc
import io
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import openpyxl
from sqlalchemy import Executable, func, select, text

from scripts import crowds
from scripts.bench.rig import WORD, Rig, Row, megabytes, open_rig
from scripts.postgres import POSTGRES_PROGRAMS, running_postgres
from storage import schema
from storage.database import connect_to_read, connect_to_write
from storage.db.backend import backend_for

TARGET_SECONDS = 0.25
DAY = 24 * 60 * 60


@dataclass
class Trial:
    rig: Rig
    database: str
    longest: float = 0

    def bot(self) -> Any:
        return self.rig.bot(HANGMAN_DATABASE=self.database, HANGMAN_LOG_LEVEL="CRITICAL")

    @asynccontextmanager
    async def watched(self) -> AsyncIterator[None]:
        """Bystanders tap a used letter, which costs no message, twenty times a second."""
        users = self.rig.users(10)
        await self.rig.start_games(users)
        await asyncio.gather(*(self.rig.time_tap(user, "a") for user in users))
        taps = []

        async def keep_tapping() -> None:
            for user in cycle(users):
                taps.append(asyncio.create_task(self.rig.time_tap(user, "a")))
                await asyncio.sleep(0.05)

        # This process stands for Telegram, and its collector can stop it for 100 ms or more.
        gc.disable()
        try:
            tapping = asyncio.create_task(keep_tapping())
            await asyncio.sleep(0.3)
            yield
            await asyncio.sleep(0.5)
            tapping.cancel()
            self.longest = max(self.longest, *await asyncio.wait_for(asyncio.gather(*taps), 60))
        finally:
            gc.enable()

    async def change(self, statement: Executable) -> None:
        async with connect_to_write(backend_for(self.database)) as other, other.begin():
            await other.execute(statement)

    async def until_none(self, count: Executable) -> None:
        while True:
            async with connect_to_read(backend_for(self.database)) as (other, _):
                if not await other.scalar(count):
                    return
            await asyncio.sleep(1)


def _big_list(size: int = 20_000) -> bytes:
    """Nearly 1 MB."""
    words = islice(product(ascii_lowercase, repeat=4), size)
    return "".join(
        f"{''.join(w)}x;{'A clue of some length, as they are. ':43}\n" for w in words
    ).encode()


def _big_workbook() -> bytes:
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for line in _big_list().decode().splitlines():
        sheet.append(line.split(";"))
    book.save(file)
    return file.getvalue()


async def uploads(make_file: Callable[[], bytes], trial: Trial) -> None:
    rig, (user,), content = trial.rig, trial.rig.users(1), make_file()
    async with trial.bot(), trial.watched():
        for _ in range(40):
            rig.server.upload(user, user.chat, "list", content)
        await rig.until(lambda: any("20,000 words" in m.text for m in user.chat.messages.values()))


async def erasure(trial: Trial) -> None:
    rig, (user,) = trial.rig, trial.rig.users(1)
    await crowds.add_games(trial.database, user.id, 50_000)
    async with trial.bot(), trial.watched():
        rig.server.say(user, user.chat, "/forgetme")
        await rig.choose(user, "Erase my data")
        await rig.all_show([user.chat], "Done.")


async def global_board(trial: Trial) -> None:
    rig = trial.rig
    await crowds.add_listed_players(trial.database, 100_000, "global")
    user = rig.server.add_user("Last", id=99_000)  # among the lowest
    async with trial.bot(), trial.watched():
        await rig.time_reply(user, user.chat, "/results")
        for tap in [rig.press(user, "Global") for _ in range(10)]:
            await tap.answered.wait()
        await rig.all_show([user.chat], "10k+")


async def long_list(trial: Trial) -> None:
    rig, (user,) = trial.rig, trial.rig.users(1)
    async with trial.bot():
        rig.server.upload(user, user.chat, "list.csv", _big_list())
        await rig.all_show([user.chat], "20,000 words")
        async with trial.watched():
            await rig.choose(user, "Save")
            await rig.all_show([user.chat], "Saved")
            for command in ("/play list", "/settings"):
                await rig.time_reply(user, user.chat, command)
            for tap in [rig.press(user, "Category") for _ in range(20)]:
                await tap.answered.wait()


async def long_update(trial: Trial) -> None:
    rig, (user,) = trial.rig, trial.rig.users(1)
    async with trial.bot():
        rig.server.upload(user, user.chat, "list.csv", _big_list())
        await rig.choose(user, "Save")
        await rig.all_show([user.chat], "Saved")
        async with trial.watched():
            rig.server.upload(
                user, user.chat, "list.csv", _big_list().replace(b"A clue", b"A hint")
            )
            await rig.choose(user, "Update", "Undo")


async def learners(trial: Trial) -> None:
    rig, users = trial.rig, trial.rig.users(10_000)
    for user in users:
        user.chat.user_has_written = True
    ids = range(users[0].id, users[-1].id + 1)
    await crowds.add_learners(trial.database, ids, 1000, time.time())
    async with trial.bot(), trial.watched():
        for user in users[::50]:
            for command in ("/learn", "/learn es"):
                rig.server.say(user, user.chat, command)
            await asyncio.sleep(0.1)
        await rig.all_show((user.chat for user in users[::50]), "")
        await trial.until_none(select(1).where(schema.timers.c.due_at < time.time()).limit(1))


async def tidying(trial: Trial) -> None:
    await crowds.add_handled_updates(trial.database, 10 * DAY, time.time() - 3 * DAY)
    old = schema.handled_updates.c.handled_at < time.time() - DAY
    async with trial.bot(), trial.watched():
        await trial.until_none(select(1).where(old).limit(1))


async def mass_expiry(trial: Trial) -> None:
    """A new /play counts as a wait too."""
    rig = trial.rig
    async with trial.bot():
        groups = [rig.server.add_group("Club") for _ in range(1000)]
        for user, group in zip(rig.users(len(groups)), groups, strict=True):
            rig.server.say(user, group, "/play")
        await rig.all_show(groups, "6/6")
        await trial.until_none(select(func.count()).select_from(schema.timers))
        await asyncio.sleep(6)
        async with trial.watched():
            idle = schema.running_games.update().where(schema.running_games.c.deadline > 0)
            await trial.change(idle.values(deadline=1))
            # The bot does not see that until a deadline that it knows of wakes it.
            (asker,) = rig.users(1)
            for command in ("/secret", "/cancel"):
                await rig.time_reply(asker, asker.chat, command)
            for user in rig.users(20):
                await asyncio.sleep(0.5)
                trial.longest = max(trial.longest, await rig.time_reply(user, user.chat, "/play"))
            await rig.all_show(groups, "expired")


async def hanging_sends(trial: Trial) -> None:
    rig, users = trial.rig, trial.rig.users(600)
    async with trial.bot(), trial.watched():
        for user in users[::10]:
            rig.server.hold("sendMessage", user.chat)
        for user in users:
            rig.server.say(user, user.chat, "/play")
            await asyncio.sleep(1 / 25)
        await rig.until(lambda: sum(user.id in rig.newest for user in users) == 540, seconds=1)


async def bad_rows(trial: Trial) -> None:
    rig, (first, second) = trial.rig, trial.rig.users(2)
    async with trial.bot():
        await rig.start_games([first, second])
        await trial.change(text(f"UPDATE chats SET preferences = '7' WHERE id = {first.id}"))
        await trial.change(
            text(f"UPDATE outbox SET kind = '', owed_since = 1 WHERE chat_id = {second.id}")
        )
        async with trial.watched():
            for user, command in product((first, second), ("/help", "/settings", "/exit")):
                rig.server.say(user, user.chat, command)
            await rig.all_show([second.chat], "Game ended")


async def no_photos(trial: Trial) -> None:
    rig, (user,), group = trial.rig, trial.rig.users(1), trial.rig.server.add_group("Club")
    group.allows_photos = False
    async with trial.bot(), trial.watched():
        for command in ("/play", f"/guess {WORD}", "/results"):
            await rig.time_reply(user, group, command)
        rig.press(user, "My stats", rig.newest[group.id])
        await rig.all_show([group], "Win rate")


CASES: dict[str, Callable[[Trial], Awaitable[None]]] = {
    "forty 1 MB uploads": partial(uploads, _big_list),
    "forty workbooks of 20,000 rows": partial(uploads, _big_workbook),
    "/forgetme with 50,000 games": erasure,
    "ten taps on a global board of 100,000": global_board,
    "a list of 20,000, and twenty settings taps": long_list,
    "20,000 clues are updated, and that is undone": long_update,
    "10,000 learners of 1,000 words are reminded, as 200 send /learn": learners,
    "tidying 864,000 updates": tidying,
    "1,000 games expire together": mass_expiry,
    "one send in ten hangs": hanging_sends,
    "rows that cannot be read": bad_rows,
    "a card where photos are forbidden": no_photos,
}


async def stalls(environment: Path) -> list[Row]:
    rows = []
    with ExitStack() as stack:
        postgres = (
            stack.enter_context(running_postgres(durable=True)) if POSTGRES_PROGRAMS else None
        )
        for name, case in CASES.items():
            if os.environ.get("CASE", "") not in name:
                continue
            longest = {}
            for kind in ("SQLite", "PostgreSQL")[: 2 if postgres else 1]:
                async with open_rig(environment) as rig:
                    with ExitStack() as databases:
                        location = str(rig.database)
                        if postgres and kind == "PostgreSQL":
                            location = databases.enter_context(postgres.database())
                        await case(trial := Trial(rig, location))
                longest[kind] = trial.longest
            result = "; ".join(f"{1000 * seconds:.0f} ms on {k}" for k, seconds in longest.items())
            met = max(longest.values()) <= TARGET_SECONDS
            rows.append(Row(f"Longest stall: {name}", result, "250 ms", met))
    return rows


def _peak_with_children(pid: int) -> float:
    family = [pid]
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):  # a process that has ended
            if f"PPid:\t{pid}\n" in status.read_text():
                family.append(int(status.parent.name))
    return sum(megabytes(each, "VmHWM") for each in family)


async def upload_memory(environment: Path) -> list[Row]:
    """From forty players, so that the queue fills. A third are the worst that is read."""
    contents, peak = cycle([_big_list(), _big_workbook(), b"a,b,c,d,e,f,g,h\n" * 19_999]), 0.0
    async with open_rig(environment) as rig, rig.bot() as process:
        users = rig.users(40)
        for user in users:
            rig.server.upload(user, user.chat, "list.csv", next(contents))
        while rig.server.unconfirmed or len(rig.query("SELECT 1 FROM errands")) > 2:
            peak = max(peak, _peak_with_children(process.pid))
            await asyncio.sleep(0.05)
        started = time.perf_counter()
        process.terminate()
        code, seconds = await process.wait(), time.perf_counter() - started
    result = f"{peak:.0f} MB with the reader; exit in {seconds:.1f} s"
    met = 0 < peak < 250 and seconds < 5 and code == 0
    return [Row("Forty 1 MB uploads, and SIGTERM meanwhile", result, "under 250 MB; 5 s", met)]
