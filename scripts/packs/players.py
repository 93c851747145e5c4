"""Two simulated players: one sets each word's difficulty, and the other checks the result.

Run this module to print how often the second one loses at each difficulty.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from game import Game, Outcome, alphabet, languages, pack
from game.index import WordIndex
from game.text import HIDDEN, letters_of
from game.words import Difficulty

_GAMES_A_WORD = 30


class CasualPlayer:
    """Picks common letters at random. Once half the word shows, it thinks of words that fit."""

    def __init__(self, language: str, words: Sequence[str]) -> None:
        self._alphabet = alphabet(language)
        self._index = WordIndex(words, self._alphabet)
        self._frequency = Counter(c for word in words for c in set(self._alphabet.fold(word)))

    def mean_misses(self, word: str) -> float:
        random = Random(word)
        return sum(self._misses(word, random) for _ in range(_GAMES_A_WORD)) / _GAMES_A_WORD

    def _misses(self, word: str, random: Random) -> int:
        """With no limit on attempts, so that hard words can be told apart."""
        shelf, keys = self._index.shelf(word), self._alphabet.fold(word)
        untried, hidden = list(self._alphabet.letters), letters_of(keys)
        tried: list[str] = []
        half = len(hidden) / 2
        while hidden:
            if len(hidden) > half:
                counts = [self._frequency[letter] for letter in untried]
            else:
                mask = "".join(
                    HIDDEN if k in hidden else c for c, k in zip(word, keys, strict=True)
                )
                fits = shelf.fitting(mask, tried)
                counts = [shelf.containing(letter, fits).bit_count() for letter in untried]
            (letter,) = random.choices(untried, [count**2 for count in counts])
            untried.remove(letter)
            tried.append(letter)
            hidden = hidden.replace(letter, "")
        return sum(letter not in keys for letter in tried)


class SpellingPlayer:
    """Knows no words and leaves nothing to chance: it knows which letters go beside which."""

    def __init__(self, language: str, words: Sequence[str]) -> None:
        self._alphabet = alphabet(language)
        self._between: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for word in words:
            for before, letter, after in self._triples(word):
                for left in (before, HIDDEN):
                    for right in (after, HIDDEN):
                        self._between[left, right][letter] += 1

    def _triples(self, word: str) -> list[tuple[str, str, str]]:
        padded = f" {self._alphabet.fold(word)} "
        return list(zip(padded, padded[1:], padded[2:], strict=False))

    def loses(self, word: str) -> bool:
        game = Game(word, self._alphabet)
        while not game.outcome:
            tried = game.tried
            chances = {letter: 0.0 for letter in self._alphabet.letters if letter not in tried}
            for before, shown, after in self._triples(game.mask):
                if shown == HIDDEN:
                    seen = self._between[before, after]
                    total = sum(seen[letter] for letter in chances) or 1
                    for letter in chances:
                        chances[letter] += seen[letter] / total
            game.guess(max(chances, key=chances.__getitem__))
        return game.outcome is Outcome.LOST


def loss_rates(language: str, every: int = 1) -> list[float]:
    """The share of games that the second player loses, from easy to hard."""
    entries = pack(language)
    player = SpellingPlayer(language, [entry.word for entry in entries])
    levels = [[e.word for e in entries[::every] if e.difficulty is level] for level in Difficulty]
    return [sum(map(player.loses, words)) / len(words) for words in levels]


if __name__ == "__main__":
    print("| Pack | Words | With a clue | Categories | Easy | Medium | Hard |")
    print("|---|---|---|---|---|---|---|")
    for code in languages():
        words = pack(code)
        cells = [
            f"`{code}`",
            f"{len(words):,}",
            f"{sum(bool(entry.clue) for entry in words):,}",
            str(len({entry.category for entry in words} - {""})),
            *(f"{rate:.0%}" for rate in loss_rates(code)),
        ]
        print(f"| {' | '.join(cells)} |")
