"""The rules of hangman, free of Telegram and of storage. The README has an example."""

from game.alphabets import Alphabet, alphabet, languages
from game.engine import Game, Move, MoveKind, Outcome
from game.gallows import draw_gallows, spell_out
from game.refusals import Reason, Refused
from game.scoring import Award, awards
from game.secret import parse_secret
from game.words import Difficulty, Entry, pack

__all__ = [
    "Alphabet",
    "Award",
    "Difficulty",
    "Entry",
    "Game",
    "Move",
    "MoveKind",
    "Outcome",
    "Reason",
    "Refused",
    "alphabet",
    "awards",
    "draw_gallows",
    "languages",
    "pack",
    "parse_secret",
    "spell_out",
]
