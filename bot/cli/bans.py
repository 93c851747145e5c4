import re
import time
from datetime import UTC, datetime

import click

from bot.cli import stored

# A chat's id is negative, and would be taken for an option.
_NEGATIVE_IDS = {"ignore_unknown_options": True}


def telegram_id(
    _context: click.Context, _parameter: click.Parameter, text: str | None
) -> int | None:
    if text is None:
        return None
    if not re.fullmatch(r"-?[1-9][0-9]{0,15}", text) or abs(int(text)) >= 2**53:
        raise click.ClickException(
            f"{text!r} is not an id. A player's is a number such as 123456789, and a group's is "
            "negative; `hangman-bot stats` shows the busiest."
        )
    return int(text)


def _kind(id_: int) -> str:
    return "player" if id_ > 0 else "chat"


@click.command(context_settings=_NEGATIVE_IDS)
@click.argument("id_", metavar="[ID]", required=False, callback=telegram_id)
def ban(id_: int | None) -> None:
    """Have the bot ignore a player or a chat. With no ID, list the bans.

    Example: hangman-bot ban -1001234567890
    """
    if id_ is None:
        bans = stored.read(lambda tx: tx.moderation.bans())
        for each, since in bans.items():
            click.echo(f"{each}\t{_kind(each)}\t{datetime.fromtimestamp(since, UTC):%Y-%m-%d}")
        click.echo(f"Bans: {len(bans)}", err=True)
    elif stored.change(lambda tx: tx.moderation.ban(id_, time.time())):
        click.echo(f"Banned {_kind(id_)} {id_}.")
    else:
        click.echo(f"The {_kind(id_)} {id_} is banned already.")


@click.command(context_settings=_NEGATIVE_IDS)
@click.argument("id_", metavar="ID", callback=telegram_id)
def unban(id_: int) -> None:
    """Lift a ban.

    Example: hangman-bot unban 123456789
    """
    if not stored.change(lambda tx: tx.moderation.unban(id_)):
        raise click.ClickException(f"{id_} is not banned. `hangman-bot ban` lists those that are.")
    click.echo(f"Lifted the ban on {_kind(id_)} {id_}.")
