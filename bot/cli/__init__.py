"""The `hangman-bot` command. Each subcommand imports its machinery only when it runs."""

from typing import Any

import click

from bot.base.errors import OperatorError
from bot.base.settings import HOW_TO_GET_A_TOKEN, load_settings
from bot.cli.bans import ban, unban
from bot.cli.check import check
from bot.cli.data import backup, export, restore
from bot.cli.run import run
from bot.cli.sandbox import sandbox
from bot.cli.stats import stats
from bot.cli.terminal import terminal
from bot.cli.words import words
from storage.errors import StorageError


class _PlainFaults(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (OperatorError, StorageError) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_PlainFaults,
    invoke_without_command=True,
    commands=[run, sandbox, terminal, check, words, backup, restore, export, ban, unban, stats],
)
@click.version_option(package_name="hangman-bot")
@click.pass_context
def main(context: click.Context) -> None:
    """Hangman for Telegram.

    With no command, it runs the bot if TELEGRAM_BOT_TOKEN is set, and the sandbox if not.
    Settings come from the environment or a .env file.
    """
    if context.invoked_subcommand:
        return
    if load_settings().telegram_bot_token:
        context.invoke(run)
    else:
        click.echo(f"{HOW_TO_GET_A_TOKEN}\nUntil then, you can play in the sandbox.\n")
        context.invoke(sandbox)
