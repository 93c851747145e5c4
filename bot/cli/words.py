import time
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.base.i18n import DEFAULT_LANGUAGE, Translator
from bot.base.settings import load_settings
from bot.cli import stored
from bot.cli.output import write_utf8
from bot.service.word_files import load_lexicon, read_word_file, require_entries
from bot.views.word_lists import describe_guesses, describe_note
from game import Entry, alphabet, languages, pack
from game.alphabets import alphabets
from game.core import concepts, terms
from game.lists.result import Reading
from game.text import normalize
from game.words import Lexicon

if TYPE_CHECKING:
    from storage.transaction import Transaction

_FLAGS = ("sheet", "split", "header-rows", "word-column", "clue-column")  # as in a `Reading`


@click.group()
def words() -> None:
    """Look at the built-in words, block some, or check a list of your own."""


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
def core() -> None:
    """Print the core vocabulary as tab-separated concepts, with a column for each language.

    Example: hangman-bot words core
    """
    columns = [{term.concept.id: term.word for term in terms(code)} for code in languages()]
    rows = (
        (
            each.id,
            each.topic,
            each.level,
            each.emoji,
            *(words.get(each.id, "") for words in columns),
        )
        for each in concepts().values()
    )
    _print(map("\t".join, [("concept", "topic", "level", "emoji", *languages()), *rows]))


@words.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--sheet", type=click.IntRange(1), help="Which visible sheet, from 1.")
@click.option("--split", help="How lines are split into cells, such as comma, tab, sign or lines.")
@click.option("--header-rows", type=click.IntRange(0), help="How many rows come before the words.")
@click.option("--word-column", type=click.IntRange(0), help="From 1; 0 if every cell is a word.")
@click.option("--clue-column", type=click.IntRange(0), help="From 1; 0 for no clues.")
def check(file: Path, **choices: Any) -> None:
    """Print the entries that FILE would give. Assumptions and skipped lines go to standard error.

    Example: hangman-bot words check week-12.csv --word-column 2
    """
    found = read_word_file(file, Reading(*(choices[flag.replace("-", "_")] for flag in _FLAGS)))
    t = Translator(DEFAULT_LANGUAGE)
    others = (
        f"It could also begin {word!r}, {clue!r}: {_as_flags(reading)}"
        for reading, word, clue, _ in found.doubts[1:]
    )
    notes = (describe_note(t, note) for note in found.notes)
    for remark in (*describe_guesses(t, found), *notes, *others):
        click.echo(remark, err=True)
    if found.reading.split:
        click.echo(f"Read as: {_as_flags(found.reading)}", err=True)
    require_entries(found, file)
    _print(f"{entry.word}\t{entry.clue}".rstrip() for entry in found.entries)
    click.echo(f"Entries taken: {len(found.entries)}", err=True)


@words.command()
@click.argument("word", nargs=-1, required=True)
def block(word: tuple[str, ...]) -> None:
    """Never deal WORD again, in any mode or language.

    Example: hangman-bot words block culotte
    """
    lexicon = load_lexicon(load_settings().hangman_words)
    every = {entry.word for code in languages() for entry in lexicon.entries(code)}
    chosen = _as_played(word, every, "is not among the words that the bot deals")

    async def block_unless_last(tx: "Transaction") -> None:
        if every <= await tx.moderation.blocked_words() | {chosen}:
            raise click.ClickException(f"Blocking {chosen!r} would leave no word to deal.")
        await tx.moderation.block(chosen, time.time())

    stored.change(block_unless_last)
    _print([f"Blocked {chosen}."])


@words.command()
@click.argument("word", nargs=-1, required=True)
def unblock(word: tuple[str, ...]) -> None:
    """Deal a blocked WORD again.

    Example: hangman-bot words unblock culotte
    """
    chosen = _as_played(
        word, stored.read(lambda tx: tx.moderation.blocked_words()), "is not blocked"
    )
    stored.change(lambda tx: tx.moderation.unblock(chosen))
    _print([f"Unblocked {chosen}."])


@words.command()
def reports() -> None:
    """Print the words that players have flagged, most reported first, and any others blocked.

    The columns are reports, language, word, "blocked" if it is, and clue.

    Example: hangman-bot words reports
    """
    reported = stored.read(lambda tx: tx.moderation.reports())
    blocked, lexicon = stored.read(lambda tx: tx.moderation.blocked_words()), Lexicon()
    rows = []
    for count, language, word in reported:
        clue = (lexicon.look_up(word, language) or Entry(word)).clue
        rows.append(f"{count}\t{language}\t{word}\t{'blocked' * (word in blocked)}\t{clue}")
    unreported = sorted(blocked - {word for _, _, word in reported})
    _print([*rows, *(f"0\t\t{word}\tblocked\t" for word in unreported)])
    click.echo(f"Words reported: {len(reported)}", err=True)


def _as_flags(reading: Reading) -> str:
    return " ".join(f"--{flag} {value}" for flag, value in zip(_FLAGS, reading, strict=True))


def _as_played(typed: Sequence[str], among: Collection[str], otherwise: str) -> str:
    word, every = normalize(" ".join(typed)), map(alphabet, alphabets())
    spellings = (letters.expand(letters.normalize(" ".join(typed))) for letters in every)
    if found := next((spelling for spelling in spellings if spelling in among), None):
        return found
    near = get_close_matches(word, among, cutoff=0.75)
    advice = f" Did you mean {' or '.join(near)}?" if near else ""
    raise click.ClickException(f"{word!r} {otherwise}.{advice}")


def _print(rows: Iterable[str]) -> None:
    write_utf8()
    click.echo("".join(f"{row}\n" for row in rows), nl=False)
