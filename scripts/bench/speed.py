"""Throughput and latency, beside the baseline."""

import asyncio
import time
from functools import partial
from pathlib import Path
from statistics import median

from scripts.bench.rig import LIFTED, WORD, Rig, Row, open_rig, processor_seconds
from scripts.postgres import POSTGRES_PROGRAMS, free_port, running_postgres

CHATS = 400
TAPPING_CHATS = 500
RUNS = 3
TAPS = 50
QUIET_SECONDS = 0.25


async def moves_a_second(rig: Rig, **settings: str) -> float:
    users = rig.users(CHATS)
    async with rig.bot(**LIFTED, **settings):
        await rig.start_games(users)
        await rig.menus_published()
        await asyncio.sleep(1)
        started = time.perf_counter()
        for letter in WORD:
            for user in users:
                rig.server.say(user, user.chat, letter)
        await rig.all_show((user.chat for user in users), "You won")
        seconds = time.perf_counter() - started
    assert not rig.server.refused[429]
    return CHATS * len(WORD) / seconds


async def _baseline_rate(environment: Path) -> float:
    async with open_rig(environment) as rig, rig.baseline():
        rig.server.flood_limits = False  # it would be refused, and would not try again
        users = rig.users(CHATS)
        await rig.time_reply(users[0], users[0].chat, "ready?")
        started = time.perf_counter()
        for user in users:
            rig.server.say(user, user.chat, "e")
        await rig.until(lambda: rig.sent > CHATS)
        return CHATS / (time.perf_counter() - started)


def summary(rates: list[float]) -> str:
    return f"{median(rates):.0f} ({min(rates):.0f} to {max(rates):.0f})"


async def speed(environment: Path) -> list[Row]:
    plain, ours = await _baseline_rate(environment), []
    for _ in range(RUNS):
        async with open_rig(environment) as rig:
            ours.append(await moves_a_second(rig))
    met = median(ours) >= 20 * plain
    return [
        Row("Baseline (a), default settings: replies a second", f"{plain:.0f}"),
        Row("Moves stored and shown a second", summary(ours), "at least 20 times (a)", met),
    ]


async def _milliseconds_a_tap(rig: Rig, pid: int) -> float:
    rig.server.flood_limits = False
    users = rig.users(TAPPING_CHATS)
    await rig.start_games(users)
    before = processor_seconds(pid)
    letters = WORD[:-1]  # all but the winning one
    for letter in letters:
        # A round at a time, so that no two taps share a board.
        boards = rig.sent + len(users)
        taps = [rig.server.tap(u, rig.newest[u.id], rig.button_data(u.chat, letter)) for u in users]
        await rig.until(partial(lambda wanted: rig.sent >= wanted, boards))
        for tap in taps:
            await tap.answered.wait()
    return 1000 * (processor_seconds(pid) - before) / (len(letters) * len(users))


async def processor(environment: Path) -> list[Row]:
    ours, theirs = [], []
    for _ in range(RUNS):
        async with open_rig(environment) as rig, rig.baseline("baseline_aiogram") as process:
            theirs.append(await _milliseconds_a_tap(rig, process.pid))
        async with open_rig(environment) as rig, rig.bot(**LIFTED) as process:
            await rig.menus_published()
            ours.append(await _milliseconds_a_tap(rig, process.pid))
    share = median(ours) / median(theirs)
    result = f"{median(ours):.2f} ms; the aiogram bot takes {median(theirs):.2f}: {share:.2f} times"
    return [Row("Processor time for a tap", result, "0.35 times", share <= 0.35)]


async def _boards_a_second(
    environment: Path, chats: int, limit: int | None, holds_for_seconds: int = 0
) -> tuple[float, float]:
    """With default settings. Also the share of sends that were refused."""
    async with open_rig(environment) as rig, rig.bot():
        rig.server.send_rate, rig.server.holds_for_seconds = limit, holds_for_seconds
        await rig.start_games(rig.users(1))
        await asyncio.sleep(2)
        users, started = rig.users(chats), time.perf_counter()
        await rig.start_games(users)
        refused = rig.server.refused[429]
        return chats / (time.perf_counter() - started), refused / (chats + refused)


async def rate(environment: Path) -> list[Row]:
    free, _ = await _boards_a_second(environment, 5000, None, holds_for_seconds=8)
    rows = [
        Row(
            "5,000 chats send /play; no overall limit",
            f"{free:.0f} boards a second",
            "200",
            free >= 200,
        )
    ]
    for chats, holds, server in ((900, 0, "refusing at once"), (750, 8, "holding calls for 8 s")):
        speed, refused = await _boards_a_second(environment, chats, 30, holds)
        rows.append(
            Row(
                f"{chats} chats send /play; a limit of 30 a second, {server}",
                f"{speed:.1f} boards a second; {refused:.1%} refused",
                "25; under 3% refused",
                speed >= 25 and refused < 0.03,
            )
        )
    return rows


async def variants(environment: Path) -> list[Row]:
    by_webhook, on_postgres = [], []
    for _ in range(RUNS):
        async with open_rig(environment) as rig:
            address = f"127.0.0.1:{free_port()}"
            webhook = {"HANGMAN_WEBHOOK_URL": f"http://{address}/", "HANGMAN_LISTEN": address}
            by_webhook.append(await moves_a_second(rig, **webhook))
    rows = [Row("The same by webhook, on SQLite", summary(by_webhook))]
    if not POSTGRES_PROGRAMS:
        return [*rows, Row("The same on PostgreSQL, polling", "not measured: it is not installed")]
    with running_postgres(durable=True) as postgres:
        for _ in range(RUNS):
            with postgres.database() as url:
                async with open_rig(environment) as rig:
                    on_postgres.append(await moves_a_second(rig, HANGMAN_DATABASE=url))
    return [*rows, Row("The same on PostgreSQL, polling", summary(on_postgres))]


async def latency(environment: Path) -> list[Row]:
    replies, toasts = [], []
    async with open_rig(environment) as rig, rig.baseline():
        for user in rig.users(TAPS + 1):
            replies.append(await rig.time_reply(user, user.chat, "e"))
            await asyncio.sleep(QUIET_SECONDS)
    async with open_rig(environment) as rig, rig.bot():
        users = rig.users(TAPS)
        await rig.start_games(users)
        for user in users:
            await asyncio.sleep(QUIET_SECONDS)
            toasts.append(await rig.time_tap(user, "a"))
    reply, toast = 1000 * median(replies[1:]), 1000 * median(toasts)
    result = f"{toast:.1f} ms; (a) replies in {reply:.1f} ms"
    return [Row("Tap to toast, median", result, "within 10 ms of (a)", toast - reply <= 10)]
