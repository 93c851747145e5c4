import click

from bot.base.logs import configure_logging
from bot.base.settings import load_settings
from bot.cli.signals import run_until_signalled


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    help="Port on 127.0.0.1; 0 takes any free one.",
)
def sandbox(port: int) -> None:
    """Try the real bot in a browser, with no token and no Telegram account.

    Example: hangman-bot sandbox --port 9000
    """
    from bot.sandbox.launch import open_sandbox

    settings = load_settings()
    configure_logging(settings.hangman_log_level, [])

    async def serve() -> None:
        async with open_sandbox(settings, port) as (address, app):
            click.echo(f"Play at {address}/ (Ctrl-C stops it, and nothing is kept)")
            await app.run()

    run_until_signalled(serve())
