from collections.abc import Sequence
from pathlib import Path

import click

from bot.base.i18n import DEFAULT_LANGUAGE
from bot.base.logs import configure_logging
from bot.base.settings import load_settings
from bot.play.options import Vocabulary
from bot.service.word_files import load_lexicon
from game import Difficulty, languages
from game.engine import MAX_ATTEMPTS, MIN_ATTEMPTS


@click.command()
@click.option(
    "--attempts", type=click.IntRange(MIN_ATTEMPTS, MAX_ATTEMPTS), help="Attempts in each game."
)
@click.option(
    "--words", type=click.Path(path_type=Path), metavar="FILE", help="Play the words in this list."
)
@click.option(
    "--language",
    type=click.Choice(languages(), case_sensitive=False),
    help="Language of the words and messages.",
)
@click.option("--category", metavar="NAME", help="Only words of this category, such as animals.")
@click.option("--difficulty", metavar="LEVEL", help="Only easy, medium or hard words.")
@click.option("--strict-accents", is_flag=True, help="Accented letters are guessed on their own.")
@click.option("--two-player", is_flag=True, help="One player types the secret, unseen.")
def terminal(
    attempts: int | None,
    words: Path | None,
    language: str | None,
    category: str | None,
    difficulty: str | None,
    strict_accents: bool,
    two_player: bool,
) -> None:
    """Play in this terminal, with no token.

    Example: hangman-bot terminal --language es --attempts 8
    """
    from bot.cli.terminal_game import TerminalGame

    settings = load_settings()
    configure_logging("WARNING", [])
    lexicon = load_lexicon(words or settings.hangman_words)
    language = language or settings.hangman_language or DEFAULT_LANGUAGE
    offered = lexicon.categories(language)
    category = _option_named("category", category, offered)
    difficulty = _option_named("difficulty", difficulty, list(Difficulty))
    TerminalGame(
        database=settings.hangman_database,
        pools=lexicon.tiers(language, category, difficulty),
        language=language,
        played_in=lexicon.played_in(language),
        shows_clues=difficulty == Difficulty.EASY and lexicon.is_built_in,
        attempts=attempts or settings.hangman_attempts,
        strict_accents=strict_accents,
        two_player=two_player,
    ).run()


def _option_named(kind: str, name: str | None, offered: Sequence[str]) -> str | None:
    if name is None:
        return None
    found_kind, value = Vocabulary().meaning(name) or ("", "")
    if found_kind != kind or value not in offered:
        choices = f"choose from {', '.join(offered)}" if offered else "a word list has none"
        raise click.BadParameter(f"{name!r} is unknown; {choices}.", param_hint=f"--{kind}")
    return value
