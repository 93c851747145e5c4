import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """Run `work`. SIGTERM or Ctrl-C cancels it once, which is its cue to wind down."""

    async def supervise() -> None:
        task = asyncio.create_task(work)
        for stop in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # on Windows, asyncio.run handles Ctrl-C
                asyncio.get_running_loop().add_signal_handler(
                    stop, lambda: task.cancelling() or task.cancel()
                )
        with suppress(asyncio.CancelledError):
            await task

    if sys.platform == "win32":
        asyncio.run(supervise())
    else:
        import uvloop

        uvloop.run(supervise())
