"""Write `game/data/<language>/words.tsv`. The same sources always give the same file."""

from collections.abc import Sequence
from pathlib import Path

import click
from wordfreq import zipf_frequency

from game import languages
from game.words import Difficulty
from scripts.packs.curation import Curation, Recipe
from scripts.packs.players import CasualPlayer
from scripts.packs.selection import clue_for, select_words

_DATA = Path(__file__).parents[2] / "game" / "data"
# A word ten times rarer counts as this many more misses.
_MISSES_A_ZIPF = 1.0
_FAMILIAR_ZIPF = 3.5


def _difficulties(language: str, words: Sequence[str], curation: Curation) -> dict[str, Difficulty]:
    """Thirds by misses and rarity together. Only a familiar word can be easy."""
    player = CasualPlayer(language, words)
    zipf = {word: zipf_frequency(word, language) for word in words}
    # Children know "giraffe" well, however seldom adults write it.
    zipf.update((word, max(zipf[word], _FAMILIAR_ZIPF)) for word in curation.categories)
    ranked = sorted(words, key=lambda w: (player.mean_misses(w) - _MISSES_A_ZIPF * zipf[w], w))
    third = len(ranked) // 3
    easy = [word for word in ranked[:-third] if zipf[word] >= _FAMILIAR_ZIPF][:third]
    return (
        dict.fromkeys(words, Difficulty.MEDIUM)
        | dict.fromkeys(easy, Difficulty.EASY)
        | dict.fromkeys(ranked[-third:], Difficulty.HARD)
    )


@click.command()
@click.argument("codes", nargs=-1, type=click.Choice(languages()))
@click.option("--draft", is_flag=True, help="Print words and clues to read through; write nothing.")
def main(codes: tuple[str, ...], draft: bool) -> None:
    """Build the packs of these languages, or of all."""
    for language in codes or languages():
        recipe, curation = Recipe.of(language), Curation(language)
        words = sorted(select_words(language, recipe, curation))
        clues = {word: clue_for(word, language, recipe, curation) for word in words}
        if draft:
            click.echo("\n".join(f"{word}\t{clue}" for word, clue in clues.items()))
            continue
        levels = _difficulties(language, words, curation)
        rows = ((w, levels[w], curation.categories.get(w, ""), clues[w]) for w in words)
        text = "".join("\t".join(row) + "\n" for row in rows)
        (_DATA / language / "words.tsv").write_text(text, "utf-8", newline="\n")
        click.echo(f"{language}: {len(words)} words")


main()
