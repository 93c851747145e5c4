"""Two simulated players: one sets each word's difficulty, and the other checks the result.

Run this module to print how often the second one loses at each difficulty.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from game import Alphabet, Game, Outcome, alphabet, languages, pack
from game.cells import Cell
from game.coach import best_letter
from game.core import terms
from game.engine import ATTEMPTS_LEFT_FOR_CLUE
from game.index import Shape, WordIndex, shape_of
from game.text import HIDDEN
from game.words import Difficulty, Lexicon

_GAMES_A_WORD = 30
#: How often an easy word's clue helps, and how many words of that length it then leaves in mind.
CLUE_HELPS, CLUE_LEAVES = 0.75, 10
#: How often, once half of the letters show, the topic brings its words to mind.
TOPIC_HELPS = 0.5


class CasualPlayer:
    """Picks common letters at random. Once half the word shows, it thinks of words that fit."""

    def __init__(self, language: str, words: Sequence[str]) -> None:
        self._alphabet = alphabet(language)
        self._index = WordIndex(words, self._alphabet)
        self._frequency = Counter(
            key for word in words for key in set(_keys_of(word, self._alphabet))
        )

    def mean_misses(self, word: str) -> float:
        random = Random(word)
        return sum(self._misses(word, random) for _ in range(_GAMES_A_WORD)) / _GAMES_A_WORD

    def _misses(self, word: str, random: Random) -> int:
        """With no limit on attempts, so that hard words can be told apart."""
        cells, keys = self._alphabet.cells(word), _keys_of(word, self._alphabet)
        shelf, untried, hidden = self._index.shelf(cells), list(self._alphabet.keys), keys
        tried: list[str] = []
        while hidden:
            if len(hidden) > len(keys) / 2:
                counts = [self._frequency[letter] for letter in untried]
            else:
                fits = shelf.fitting(cells, tried)
                counts = [shelf.containing(letter, fits).bit_count() for letter in untried]
            (letter,) = random.choices(untried, [count**2 for count in counts])
            untried.remove(letter)
            tried.append(letter)
            hidden = [key for key in hidden if key != letter]
        return sum(letter not in keys for letter in tried)


def _keys_of(word: str, letters: Alphabet) -> list[str]:
    return [key for cell in letters.cells(word) for key in cell.keys]


class SpellingPlayer:
    """Knows no words and leaves nothing to chance: it knows which letters go beside which."""

    def __init__(self, language: str, words: Sequence[str]) -> None:
        self._alphabet = alphabet(language)
        self._between: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for word in words:
            for before, letter, after in _triples(self._alphabet.cells(word), self._alphabet.keys):
                for left in (before, HIDDEN):
                    for right in (after, HIDDEN):
                        self._between[left, right][letter] += 1

    def next_letter(self, game: Game) -> str:
        tried = game.tried
        chances = {letter: 0.0 for letter in self._alphabet.keys if letter not in tried}
        for before, shown, after in _triples(game.cells, tried):
            if shown == HIDDEN:
                seen = self._between[before, after]
                total = sum(seen[letter] for letter in chances) or 1
                for letter in chances:
                    chances[letter] += seen[letter] / total
        return max(chances, key=chances.__getitem__)

    def loses(self, word: str) -> bool:
        game = Game(word, self._alphabet)
        while not game.outcome:
            game.guess(self.next_letter(game))
        return game.outcome is Outcome.LOST

    def loses_by_default(self, word: str, topic: Sequence[str], known: Sequence[str]) -> bool:
        """Play with the topic on show, and the clue near the end."""
        random, game = Random(word), Game(word, self._alphabet)
        has_it_in_mind, clue_helps = random.random() < TOPIC_HELPS, random.random() < CLUE_HELPS
        while not game.outcome:
            is_half_shown = 2 * game.blanks <= game.letter_count
            if clue_helps and game.attempts_left <= ATTEMPTS_LEFT_FOR_CLUE:
                in_mind = _left_by_the_clue(word, known, self._alphabet)
                game.guess(best_letter(game, WordIndex(in_mind, self._alphabet)))
            elif has_it_in_mind and is_half_shown:
                game.guess(best_letter(game, WordIndex(topic, self._alphabet)))
            else:
                game.guess(self.next_letter(game))
        return game.outcome is Outcome.LOST


def _triples(cells: Sequence[Cell], tried: Container[str]) -> Iterator[tuple[str, str, str]]:
    """Yield each letter on the board with its neighbours, as far as the board shows them."""
    shown = [" "]
    for cell in cells:
        is_one_blank = cell.shown(tried) == HIDDEN
        shown += (
            [HIDDEN] if is_one_blank else [k or HIDDEN for k in cell.pattern(tried)] or [cell.text]
        )
    return zip(shown, shown[1:], [*shown[2:], " "], strict=False)


@cache
def _shape_of(word: str, letters: Alphabet) -> Shape:
    return shape_of(letters.cells(word))


def _left_by_the_clue(word: str, known: Sequence[str], letters: Alphabet) -> list[str]:
    shape = _shape_of(word, letters)
    alike = [other for other in known if other != word and _shape_of(other, letters) == shape]
    return [word, *Random(word).sample(alike, min(len(alike), CLUE_LEAVES - 1))]


def loses_with_clue(word: str, language: str, known: Sequence[str]) -> bool:
    """The clue leaves a few known words of the right length, and the player tells them apart."""
    game = Game(word, alphabet(language))
    in_mind = WordIndex(_left_by_the_clue(word, known, game.alphabet), game.alphabet)
    while not game.outcome:
        game.guess(best_letter(game, in_mind))
    return game.outcome is Outcome.LOST


class LossRates(NamedTuple):
    """Shares of games that the second player loses."""

    default: float
    easy_unaided: float
    easy_aided: float
    medium: float
    hard: float

    @property
    def easy(self) -> float:
        return CLUE_HELPS * self.easy_aided + (1 - CLUE_HELPS) * self.easy_unaided


def loss_rates(language: str, every: int = 1) -> LossRates:
    entries = pack(language)
    player = SpellingPlayer(language, [entry.word for entry in entries])
    easy, medium, hard = ([e.word for e in entries if e.difficulty is each] for each in Difficulty)
    lexicon = Lexicon()
    topics = {t: [e.word for e in lexicon.pool(language, t)] for t in lexicon.categories(language)}
    dealt = lexicon.tiers(language)[0][::every]
    return LossRates(
        fmean(player.loses_by_default(e.word, topics[e.category], easy) for e in dealt),
        fmean(map(player.loses, easy[::every])),
        fmean(loses_with_clue(word, language, easy) for word in easy[::every]),
        fmean(map(player.loses, medium[::every])),
        fmean(map(player.loses, hard[::every])),
    )


if __name__ == "__main__":
    print("| Pack | Words | Core | With a clue | Lost: default | easy | medium | hard |")
    print("|---|---|---|---|---|---|---|---|")
    for code in sys.argv[1:] or languages():
        words, lost = pack(code), loss_rates(code)
        counts = [
            len(words),
            len(terms(code)),
            sum(bool(entry.clue) for entry in words),
        ]
        shares = (lost.default, lost.easy, lost.medium, lost.hard)
        cells = [f"`{code}`", *(f"{n:,}" for n in counts), *(f"{share:.0%}" for share in shares)]
        print(f"| {' | '.join(cells)} |")
