from collections.abc import Iterable
from pathlib import Path

import click

from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.cli.output import write_utf8
from bot.service.word_files import read_word_file, require_entries
from bot.views.word_lists import describe_note
from game import languages, pack


@click.group()
def words() -> None:
    """Look at the built-in words, or check a list of your own."""


@words.command("list")
@click.option(
    "--language",
    type=click.Choice(languages(), case_sensitive=False),
    default=DEFAULT_LANGUAGE,
    show_default=True,
    help="Which pack.",
)
def list_pack(language: str) -> None:
    """Print a pack as tab-separated word, difficulty, category and clue.

    Example: hangman-bot words list --language es
    """
    _print(f"{e.word}\t{e.difficulty}\t{e.category}\t{e.clue}" for e in pack(language))


@words.command()
@click.argument("file", type=click.Path(path_type=Path))
def check(file: Path) -> None:
    """Print the entries that FILE would give. Skipped lines go to standard error.

    Example: hangman-bot words check week-12.csv
    """
    found = read_word_file(file)
    for note in found.notes:
        click.echo(describe_note(Translator(DEFAULT_LANGUAGE), note), err=True)
    require_entries(found, file)
    _print(f"{entry.word}\t{entry.clue}".rstrip() for entry in found.entries)
    click.echo(f"Entries taken: {len(found.entries)}", err=True)


def _print(rows: Iterable[str]) -> None:
    write_utf8()
    click.echo("\n".join(rows))
