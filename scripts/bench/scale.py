"""Whether a long history slows the bot down."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median

from scripts.bench.rig import LIFTED, WORD, Rig, Row, open_rig

SAMPLES = 100
GAMES_A_PLAYER = 20
GROUP_SIZE = 30


def _multiply_history(rig: Rig, games: int) -> None:
    """Copy one real game, and its scores, until there are this many, among as many players."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})"
    players = games // GAMES_A_PLAYER
    copies = {
        "finished_games": (games, {"id": "i", "place": f"(i % {players} + 1) || ':0:'"}),
        "participants": (games, {"game_id": "i", "player_id": f"i % {players} + 1"}),
        "players": (players, {"id": "i"}),
        "scores": (players, {"board": "CAST(i AS TEXT)", "player_id": "i"}),
        "player_activity": (players, {"player_id": "i"}),
        "chat_activity": (players, {"chat_id": "i"}),
    }
    with closing(sqlite3.connect(rig.database)) as database, database:
        for table, (count, changed) in copies.items():
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            database.execute(
                f"{numbers.format(count)} INSERT INTO {table} "
                f"SELECT {values} FROM n, (SELECT * FROM {table} LIMIT 1)"
            )


async def _costs(environment: Path, games: int) -> dict[str, float]:
    async with open_rig(environment, round_trip=0) as rig:
        rig.server.flood_limits = False
        users = rig.users(SAMPLES)
        groups = [rig.server.add_group("Club") for _ in range(SAMPLES)]
        async with rig.bot(**LIFTED):
            for chat in groups:
                for user in users[:GROUP_SIZE]:
                    rig.server.say(user, chat, "/play")
                    rig.server.say(user, chat, f"/guess {WORD}")
            await rig.until(lambda: not rig.server.unconfirmed)
        with closing(sqlite3.connect(rig.database)) as database, database:
            database.execute("DELETE FROM outbox")
        _multiply_history(rig, games - SAMPLES * GROUP_SIZE)
        times: dict[str, list[float]] = {
            "move": [],
            "winning move": [],
            "/results": [],
            "`stats` command": [],
        }
        async with rig.bot(**LIFTED):
            await rig.start_games(users)
            for user, chat in zip(users, groups, strict=True):
                times["move"].append(await rig.time_tap(user, "a"))
                await asyncio.sleep(0.03)
                times["winning move"].append(await rig.time_reply(user, user.chat, WORD))
                await asyncio.sleep(0.03)
                times["/results"].append(await rig.time_reply(user, chat, "/results"))
                await asyncio.sleep(0.03)
            for _ in range(5):
                times["`stats` command"].append(await rig.time_command("stats"))
    return {name: 1000 * median(seconds) for name, seconds in times.items()}


async def scale(environment: Path) -> list[Row]:
    small, large = await _costs(environment, 10_000), await _costs(environment, 1_000_000)
    return [
        Row(
            f"A {name} with 1,000,000 finished games",
            f"{large[name]:.1f} ms; {small[name]:.1f} ms with 10,000",
            "under 1 s" if "stats" in name else "within 1.5 times",
            large[name] < 1000 if "stats" in name else large[name] <= 1.5 * small[name],
        )
        for name in small
    ]
