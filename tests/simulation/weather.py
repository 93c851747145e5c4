"""Faults, repeats and restarts for a simulation to run through."""

import inspect

from bot.sandbox.telegram.server import Fault
from storage import schema

FAULTS = [
    Fault(429, "Too Many Requests: retry after 3", {"retry_after": 3}),
    Fault(500, "Internal Server Error"),
    Fault(502, "Bad Gateway", after_effect=True),
    Fault(0),
    Fault(0, after_effect=True),
]


async def with_faults(stage, random, steps, step):
    """Call `step` again and again amid faults, repeats and restarts. Then let things settle."""

    def maybe_fail(method, _params):
        return random.choice(FAULTS) if method != "getMe" and random.random() < 0.12 else None

    stage.server.fault_hook = maybe_fail
    updates = []
    for _ in range(steps):
        if inspect.isawaitable(stepping := step()):
            await stepping
        updates.append(stage.server.last_update)
        if random.random() < 0.1:
            stage.server.redeliver(random.choice(updates))
        if random.random() < 0.01:
            await stage.restart()
        if random.random() < 0.3:
            await stage.quiet()
            await stage.wait(random.random())
    stage.server.fault_hook = None
    await stage.settle()
    assert all(stage.server.refused[status] for status in (0, 429, 500, 502))


async def stored_games(stage, chat):
    rows = [*await stage.rows(schema.finished_games), *await stage.rows(schema.running_games)]
    return sorted((r for r in rows if r["place"].startswith(f"{chat.id}:")), key=lambda r: r["id"])
