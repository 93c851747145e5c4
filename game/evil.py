"""An opponent that commits to no word."""

from collections import defaultdict
from operator import eq

from game.engine import Game, MoveKind
from game.index import WordIndex

EVIL_ATTEMPTS = 10


def dodge(game: Game, guess: str, index: WordIndex) -> Game:
    """Return the game with another word, from the largest family that `guess` would leave.

    The new word fits everything shown so far, so each earlier move keeps its result.
    Raises `Refused` for a guess that would not count.
    """
    move = game.consider(guess)
    shelf, fits = index.shelf(game.cells), index.possible(game)
    if move.kind is MoveKind.WORD:
        family = list(shelf.members(fits & ~shelf.spelled(game.alphabet.cells(move.text))))
    else:
        families: dict[tuple[str, ...], list[str]] = defaultdict(list)
        tried, before = {*game.tried, move.text}, game.shown
        for word in shelf.members(fits):
            families[tuple(cell.shown(tried) for cell in game.alphabet.cells(word))].append(word)
        # Between families of one size, the one that uncovers least.
        sizes = {
            shown: (len(words), sum(map(eq, shown, before))) for shown, words in families.items()
        }
        family = families[max(sizes, key=sizes.__getitem__)] if families else []
    if not family or game.word in family:
        return game
    return Game(family[len(family) // 2], game.alphabet, game.attempts, game.moves)
