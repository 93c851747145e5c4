import gc
import logging
from importlib.metadata import version
from typing import TYPE_CHECKING

import click

from bot.base.clock import Clock
from bot.base.logs import configure_logging
from bot.base.settings import load_settings
from bot.cli.signals import run_until_signalled

if TYPE_CHECKING:
    from bot.service.app import App


@click.command()
def run() -> None:
    """Run the bot on Telegram.

    Example: TELEGRAM_BOT_TOKEN=123456:ABC hangman-bot run
    """
    from bot.base.proxy import proxy_for
    from bot.service.standby import Instance
    from storage.db.postgres import passwords_in

    settings = load_settings()
    secrets = [settings.token, settings.hangman_webhook_secret.get_secret_value()]
    if proxy := proxy_for(settings):
        secrets += proxy.passwords
    configure_logging(
        settings.hangman_log_level, [*secrets, *passwords_in(settings.hangman_database)]
    )
    instance = Instance(settings, Clock(), on_active=_announce)
    gc.freeze()  # as `bot.__main__` does, for all that has been loaded since
    run_until_signalled(instance.run())


def _announce(app: "App") -> None:
    click.echo(f"Playing as @{app.username}. Database: {app.database}")
    logging.getLogger(__name__).info("This is hangman-bot %s.", version("hangman-bot"))
