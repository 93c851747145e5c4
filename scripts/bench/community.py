"""What the bot does for many at once, beside somebody who is playing."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from scripts.bench.rig import Rig, Row, open_rig

GROUPS = 10_000


async def _waits_for_a_board(rig: Rig, keep_going: Callable[[], bool]) -> list[float]:
    waits = []
    while keep_going():
        (user,) = rig.users(1)
        waits.append(await rig.time_reply(user, user.chat, "/play"))
        await asyncio.sleep(0.5)
    return waits


def _copy_schedule(rig: Rig, model: int, chat_ids: list[int]) -> None:
    """Give them all the model group's settings and timer."""
    with closing(sqlite3.connect(rig.database, timeout=30)) as database, database:
        database.executemany(
            "INSERT INTO chats (id, language, muted, preferences, time_zone) "
            "SELECT ?, language, muted, preferences, time_zone FROM chats WHERE id = ?",
            [(chat_id, model) for chat_id in chat_ids],
        )
        database.executemany(
            "INSERT INTO timers SELECT name, ?, subject, ?, due_at, payload "
            "FROM timers WHERE chat_id = ? AND name = 'autoplay'",
            [(f"{chat_id}:0:", chat_id, model) for chat_id in chat_ids],
        )


async def autoplay(environment: Path) -> list[Row]:
    async with open_rig(environment) as rig, rig.bot():
        rig.server.send_rate = 30
        (admin,) = rig.users(1)
        model, *others = groups = [rig.server.add_group("Group", [admin]) for _ in range(GROUPS)]
        slot = (time.time() + 100) // 60 * 60
        command = time.strftime(f"/autoplay@{rig.server.username} %H:%M", time.gmtime(slot))
        await rig.time_reply(admin, model, command)
        _copy_schedule(rig, model.id, [group.id for group in others])
        before = await _waits_for_a_board(rig, lambda: time.time() < slot - 1)
        del rig.newest[model.id]
        during = await _waits_for_a_board(rig, lambda: any(g.id not in rig.newest for g in groups))
        minutes, refused = (time.time() - slot) / 60, rig.server.refused[429]
    added = max(during) - median(before)
    result = (
        f"{refused} refused; a live player waits {added:.2f} s more at worst; "
        f"all posted in {minutes:.1f} minutes"
    )
    met = not refused and added < 1
    return [Row("10,000 groups due at one time", result, "no 429; under 1 s more", met)]
