"""Write `game/data/<language>/words.tsv`. The same sources always give the same file."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click
from wordfreq import zipf_frequency

from game.words import Difficulty, Entry
from scripts.packs.curation import Curation, Recipe, curated_languages
from scripts.packs.faults import faults_in
from scripts.packs.players import CasualPlayer
from scripts.packs.selection import clue_for, select_words

_DATA = Path(__file__).parents[2] / "game" / "data"
# A word ten times rarer counts as this many more misses.
_MISSES_A_ZIPF = 2.0
_NEVER_HARD_ZIPF = 4.5


def _hard_words(language: str, entries: Sequence[Entry]) -> set[str]:
    """Of those that are not easy, the worse half by misses and rarity together."""
    player = CasualPlayer(language, [entry.word for entry in entries])
    zipf = {e.word: zipf_frequency(e.word, language) for e in entries if not e.difficulty}
    uncommon = [word for word in zipf if zipf[word] < _NEVER_HARD_ZIPF]
    ranked = sorted(uncommon, key=lambda w: (_MISSES_A_ZIPF * zipf[w] - player.mean_misses(w), w))
    return set(ranked[: len(zipf) // 2])


def _entries(language: str, curation: Curation) -> list[Entry]:
    """Only the easy ones have their difficulty yet."""
    recipe = Recipe.of(language)
    return [
        Entry(
            word,
            clue_for(word, language, recipe, curation),
            curation.categories.get(word, ""),
            Difficulty.EASY if word in curation.easy else None,
        )
        for word in sorted(select_words(language, recipe, curation))
    ]


def _write(language: str, entries: Sequence[Entry], curation: Curation) -> None:
    hard = _hard_words(language, entries) - curation.familiar
    text = "".join(
        f"{e.word}\t{e.difficulty or (Difficulty.HARD if e.word in hard else Difficulty.MEDIUM)}"
        f"\t{e.category}\t{e.clue}\n"
        for e in entries
    )
    (_DATA / language / "words.tsv").write_text(text, "utf-8", newline="\n")


@click.command()
@click.argument("codes", nargs=-1, type=click.Choice(curated_languages()))
@click.option("--draft", is_flag=True, help="Print words and clues to read through; write nothing.")
def main(codes: tuple[str, ...], draft: bool) -> None:
    """Build the packs of these languages, or of all. One with faults is not written."""
    has_failed = False
    for language in codes or curated_languages():
        entries = _entries(language, curation := Curation(language))
        faults = list(faults_in(entries, language, curation))
        unattested = (word for word in sorted(curation.easy) if not zipf_frequency(word, language))
        faults += (f"{word}: easy, but unknown to wordfreq" for word in unattested)
        if draft:
            click.echo("\n".join(f"{entry.word}\t{entry.clue}" for entry in entries))
        elif not faults:
            _write(language, entries, curation)
        summary = f"{language}: {len(entries)} words, {len(faults)} faults"
        click.echo("\n".join([*faults, summary]), err=True)
        has_failed |= bool(faults)
    sys.exit(has_failed)


main()
