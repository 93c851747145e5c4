"""Where the process begins."""

import gc
import sys


def main() -> None:
    # Collecting as often as the default does slows both start-up and a busy bot.
    gc.set_threshold(20_000)
    if sys.platform == "win32":  # psycopg cannot use its default loop
        import asyncio

        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    from bot import cli

    # What is loaded by now lives for ever; the collector need not walk it, even at exit.
    gc.freeze()
    cli.main()


if __name__ == "__main__":
    main()
