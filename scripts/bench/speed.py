"""Throughput and latency, beside the baseline."""

import asyncio
import time
from pathlib import Path
from statistics import median

from scripts.bench.rig import LIFTED, WORD, Rig, Row, open_rig
from scripts.postgres import POSTGRES_PROGRAMS, free_port, running_postgres

CHATS = 400
RUNS = 3
TAPS = 50
QUIET_SECONDS = 0.25


async def moves_a_second(rig: Rig, **settings: str) -> float:
    users = rig.users(CHATS)
    async with rig.bot(**LIFTED, **settings):
        await rig.start_games(users)
        await asyncio.sleep(1)
        started = time.perf_counter()
        for letter in WORD:
            for user in users:
                rig.server.say(user, user.chat, letter)
        await rig.all_show((user.chat for user in users), "You won")
        seconds = time.perf_counter() - started
    assert not rig.server.refused[429]
    return CHATS * len(WORD) / seconds


async def _baseline_rate(environment: Path, concurrency: int, each: int) -> float:
    async with open_rig(environment) as rig, rig.baseline(concurrency):
        rig.server.flood_limits = False  # it would be refused, and would not try again
        users = rig.users(CHATS)
        await rig.time_reply(users[0], users[0].chat, "ready?")
        started = time.perf_counter()
        for user in users * each:
            rig.server.say(user, user.chat, "e")
        await rig.until(lambda: rig.sent > CHATS * each)
        return CHATS * each / (time.perf_counter() - started)


def summary(rates: list[float]) -> str:
    return f"{median(rates):.0f} ({min(rates):.0f} to {max(rates):.0f})"


async def speed(environment: Path) -> list[Row]:
    plain = await _baseline_rate(environment, 1, each=1)
    ours, concurrent = [], []
    for _ in range(RUNS):
        concurrent.append(await _baseline_rate(environment, 32, each=len(WORD)))
        async with open_rig(environment) as rig:
            ours.append(await moves_a_second(rig))
    return [
        Row("Baseline (a), default settings: replies a second", f"{plain:.0f}"),
        Row("Baseline (b), 32 concurrent updates: replies a second", summary(concurrent)),
        Row(
            "Moves stored and shown a second",
            summary(ours),
            "at least 20 times (a), and no less than (b)",
            median(ours) >= max(20 * plain, median(concurrent)),
        ),
    ]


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
    async with open_rig(environment) as rig, rig.baseline(1):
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
