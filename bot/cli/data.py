"""Getting data out of the database, and back in."""

import asyncio
import csv
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import click

from bot.base.settings import load_settings
from bot.base.spreadsheets import as_text
from bot.cli.output import write_utf8

_SECONDS_BETWEEN_REPORTS = 1


def _progress(activity: str) -> Callable[[int, int], None]:
    """Report progress in whole lines, which read as well in a log as in a terminal."""
    next_at = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def report(done: int, total: int) -> None:
        nonlocal next_at
        if time.monotonic() >= next_at:
            next_at = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            click.echo(f"{activity}: {done / total:.0%}", err=True)

    return report


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
def backup(file: Path) -> None:
    """Write a consistent copy of the database to a SQLite FILE, while games go on.

    Example: hangman-bot backup monday.sqlite3
    """
    from storage.admin.backup import back_up

    asyncio.run(back_up(load_settings().hangman_database, file, _progress("Backing up")))
    click.echo(f"Backed up to {file}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
def restore(file: Path) -> None:
    """Load a backup FILE into an empty database, of either kind.

    Example: HANGMAN_DATABASE=postgresql://localhost/hangman hangman-bot restore monday.sqlite3
    """
    from storage.admin import backup

    asyncio.run(backup.restore(load_settings().hangman_database, file, _progress("Restoring")))
    click.echo(f"Restored from {file}")


@click.command()
@click.option("--csv", "as_csv", is_flag=True, help="Print the scoreboards as CSV instead.")
@click.option("--courses", is_flag=True, help="Print the words met in courses instead.")
def export(as_csv: bool, courses: bool) -> None:
    """Print finished games as JSON Lines.

    Example: hangman-bot export --csv > scores.csv
    """
    from storage.admin.export import SCORE_COLUMNS, export_courses, export_games, export_scores

    if as_csv and courses:
        raise click.UsageError("Choose --csv or --courses, not both.")
    location = load_settings().hangman_database

    async def print_lines() -> None:
        async for each in (export_courses if courses else export_games)(location):
            print(json.dumps(each, ensure_ascii=False))

    async def print_scores() -> None:
        table = csv.DictWriter(sys.stdout, SCORE_COLUMNS, lineterminator="\n")
        table.writeheader()
        async for row in export_scores(location):
            table.writerow(row | {"name": as_text(row["name"])})

    write_utf8()
    asyncio.run(print_scores() if as_csv else print_lines())
