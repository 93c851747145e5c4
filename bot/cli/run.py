import gc

import click

from bot.cli.signals import run_until_signalled
from bot.clock import Clock
from bot.logs import configure_logging
from bot.settings import load_settings


@click.command()
def run() -> None:
    """Run the bot on Telegram.

    Example: TELEGRAM_BOT_TOKEN=123456:ABC hangman-bot run
    """
    from bot.app import open_app

    settings = load_settings()
    configure_logging(settings.hangman_log_level, [settings.token])

    async def serve() -> None:
        async with open_app(settings, Clock()) as app:
            click.echo(f"Playing as @{app.username}. Database: {app.database}")
            # What was loaded so far lives for ever; the collector need not walk it again and again.
            gc.freeze()
            gc.set_threshold(20_000)
            await app.run()

    run_until_signalled(serve())
