"""Finding the words that fit a board, with one bit for each word."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence

from game.alphabets import Alphabet
from game.cells import Cell
from game.engine import Game, MoveKind

Shape = tuple[str, ...]


def shape_of(cells: Iterable[Cell]) -> Shape:
    """Return what a board shows before the first guess."""
    return tuple(cell.shown(()) for cell in cells)


class Shelf:
    """Words of one shape. A set of them is an integer whose bit n stands for word n."""

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self.words = tuple(words)
        self._with_cell: dict[int, dict[Cell, int]] = defaultdict(lambda: defaultdict(int))
        self._anywhere: dict[str, int] = defaultdict(int)
        for number, word in enumerate(self.words):
            for position, cell in enumerate(each for each in alphabet.cells(word) if each.keys):
                self._with_cell[position][cell] |= 1 << number
                for key in cell.keys:
                    self._anywhere[key] |= 1 << number

    def fitting(self, cells: Iterable[Cell], tried: Container[str]) -> int:
        """Return the words that would look as these cells do, after these keys had been tried."""
        looks = [cell.shown(tried) for cell in cells if cell.keys]
        return self._where(lambda position, cell: cell.shown(tried) == looks[position])

    def spelled(self, guess: Sequence[Cell]) -> int:
        """Return the words that a whole-word guess of these cells would win."""
        spelling = {position: cell.as_guessed for position, cell in enumerate(guess)}
        return self._where(lambda position, cell: cell.as_guessed == spelling.get(position))

    def _where(self, fits: Callable[[int, Cell], bool]) -> int:
        found = (1 << len(self.words)) - 1
        for position, by_cell in self._with_cell.items():
            found &= sum(
                words for cell, words in by_cell.items() if words & found and fits(position, cell)
            )
        return found

    def containing(self, key: str, among: int) -> int:
        return among & self._anywhere.get(key, 0)

    def members(self, among: int) -> Iterator[str]:
        while among:
            lowest = among & -among
            yield self.words[lowest.bit_length() - 1]
            among ^= lowest


class WordIndex:
    """A dictionary in one alphabet. Each shape is indexed when it is first asked for."""

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self._by_shape: dict[Shape, list[str]] = defaultdict(list)
        self._shelves: dict[Shape, Shelf] = {}
        keys = set(alphabet.keys)
        for word in words:
            cells = alphabet.cells(word)
            if all(keys.issuperset(cell.keys) for cell in cells):
                self._by_shape[shape_of(cells)].append(word)

    def possible(self, game: Game) -> int:
        """Return the words, on the game's shelf, that fit all that its board shows."""
        shelf = self.shelf(game.cells)
        fits = shelf.fitting(game.cells, game.tried)
        for move in game.moves:
            if move.kind is MoveKind.WORD and not move.revealed:
                fits &= ~shelf.spelled(self.alphabet.cells(move.text))
        return fits

    def shelf(self, cells: Iterable[Cell]) -> Shelf:
        shape = shape_of(cells)
        if shape not in self._by_shape:
            return Shelf((), self.alphabet)
        if shape not in self._shelves:
            self._shelves[shape] = Shelf(self._by_shape[shape], self.alphabet)
        return self._shelves[shape]
