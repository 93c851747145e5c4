"""Finding the words that fit a board, with one bit for each word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.alphabets import Alphabet
from game.engine import Game, MoveKind
from game.text import HIDDEN, SEPARATORS


def shape_of(word: str) -> str:
    """Return what a board shows of a word, or of a mask, before the first guess."""
    return "".join(c if c in SEPARATORS else HIDDEN for c in word)


class Shelf:
    """Words of one shape. A set of them is an integer whose bit n stands for word n."""

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self.words = tuple(words)
        self._shape = shape_of(self.words[0]) if self.words else ""
        self._spelled: dict[tuple[int, str], int] = defaultdict(int)
        self._at: dict[tuple[int, str], int] = defaultdict(int)
        self._anywhere: dict[str, int] = defaultdict(int)
        for number, word in enumerate(self.words):
            bit = 1 << number
            for position, (true, key) in enumerate(zip(word, alphabet.fold(word), strict=True)):
                self._spelled[position, true] |= bit
                self._at[position, key] |= bit
                self._anywhere[key] |= bit

    def fitting(self, mask: str, tried: Iterable[str]) -> int:
        """Return the words that would show this mask after these letters had been guessed."""
        fits = (1 << len(self.words)) - 1
        tried = tuple(tried)
        for position, shown in enumerate(mask):
            if shown != HIDDEN:
                fits &= self._spelled.get((position, shown), 0)
                continue
            for letter in tried:
                fits &= ~self._at.get((position, letter), 0)
        return fits

    def spelled(self, letters: str) -> int:
        """Return the words that a whole-word guess of these letters would win."""
        positions = (at for at, c in enumerate(self._shape) if c == HIDDEN)
        matches = (1 << len(self.words)) - 1
        for position, letter in zip(positions, letters, strict=False):
            matches &= self._at.get((position, letter), 0)
        return matches

    def containing(self, letter: str, among: int) -> int:
        return among & self._anywhere.get(letter, 0)

    def members(self, among: int) -> Iterator[str]:
        while among:
            lowest = among & -among
            yield self.words[lowest.bit_length() - 1]
            among ^= lowest


class WordIndex:
    """A dictionary in one alphabet. Each shape is indexed when it is first asked for."""

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self._by_shape: dict[str, list[str]] = defaultdict(list)
        self._shelves: dict[str, Shelf] = {}
        for word in words:
            if alphabet.stranger_in(word) is None:
                self._by_shape[shape_of(word)].append(word)

    def possible(self, game: Game) -> int:
        """Return the words, on the game's shelf, that fit all that its board shows."""
        shelf = self.shelf(game.mask)
        fits = shelf.fitting(game.mask, game.tried)
        for move in game.moves:
            if move.kind is MoveKind.WORD and not move.revealed:
                fits &= ~shelf.spelled(move.text)
        return fits

    def shelf(self, word_or_mask: str) -> Shelf:
        shape = shape_of(word_or_mask)
        if shape not in self._by_shape:
            return Shelf((), self.alphabet)
        if shape not in self._shelves:
            self._shelves[shape] = Shelf(self._by_shape[shape], self.alphabet)
        return self._shelves[shape]
