"""The rules of one game. No I/O, no clock, no randomness."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate, combinations, islice, pairwise

from game.alphabets import Alphabet, language_for
from game.cells import Cell
from game.refusals import Reason, Refused
from game.text import (
    capitals,
    describe,
    is_one_letter,
    kind_of,
    script_of,
    with_plain_i,
    without_punctuation,
)

MIN_ATTEMPTS = 3
ATTEMPTS_LEFT_FOR_CLUE = 2  # when a default game gives its clue for free
DEFAULT_ATTEMPTS = 6
MAX_ATTEMPTS = 10
_TELLING_LETTERS = 2
_MOST_READINGS = 64


class MoveKind(StrEnum):
    LETTER = "letter"
    WORD = "word"
    CLUE_HINT = "clue-hint"
    LETTER_HINT = "letter-hint"


_BY_ONE_KEY = (MoveKind.LETTER, MoveKind.LETTER_HINT)


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given-up"
    EXPIRED = "expired"


@dataclass(frozen=True, kw_only=True, slots=True)
class Move:
    """A guess or a hint that counted, with the number of cells that it changed."""

    player: int
    kind: MoveKind
    text: str
    revealed: int

    @property
    def is_hint(self) -> bool:
        return self.kind in (MoveKind.CLUE_HINT, MoveKind.LETTER_HINT)

    @property
    def costs_attempt(self) -> bool:
        return self.is_hint or self.revealed == 0


class Game:
    """A word, an alphabet and the moves so far. Pass `moves` to take up a stored game."""

    def __init__(
        self,
        word: str,
        alphabet: Alphabet,
        attempts: int = DEFAULT_ATTEMPTS,
        moves: Iterable[Move] = (),
    ) -> None:
        if not MIN_ATTEMPTS <= attempts <= MAX_ATTEMPTS:
            raise ValueError(f"attempts must be {MIN_ATTEMPTS} to {MAX_ATTEMPTS}, not {attempts}")
        self.word = alphabet.expand(alphabet.normalize(word))
        self.alphabet = alphabet
        self.attempts = attempts
        self.cells = alphabet.cells(self.word)
        self._answer = [cell for cell in self.cells if cell.keys]
        self._keys = {key for cell in self._answer for key in cell.keys}
        if not self._keys or not self._keys.issubset(alphabet.keys):
            raise ValueError(f"the word cannot be played in the {alphabet.name} alphabet")
        self._found: set[str] = set()
        self._moves: list[Move] = []
        self._misses = 0
        for move in moves:
            self._apply(move)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def letter_count(self) -> int:
        """Count the cells that have to be found."""
        return len(self._answer)

    @property
    def misses(self) -> int:
        """Count the attempts used, on wrong guesses and on hints."""
        return self._misses

    @property
    def attempts_left(self) -> int:
        return self.attempts - self._misses

    def attempts_left_for(self, player: int) -> int:
        return self.attempts_left

    @property
    def outcome(self) -> Outcome | None:
        """Return won or lost, or None while play goes on."""
        if self._found == self._keys:
            return Outcome.WON
        return None if self.attempts_left else Outcome.LOST

    @property
    def mask(self) -> str:
        """Return the word in its true spelling, with `_` for each letter not yet found."""
        return "".join(self.shown)

    @property
    def shown(self) -> list[str]:
        """Return what the board shows in each cell."""
        return [cell.shown(self._found) for cell in self.cells]

    @property
    def blanks(self) -> int:
        """Count the cells that are not wholly uncovered."""
        return sum(not self._found.issuperset(cell.keys) for cell in self._answer)

    @property
    def tried(self) -> dict[str, bool]:
        """Return each key that has been used, and whether it is in the word."""
        return {m.text: m.revealed > 0 for m in self._moves if m.kind in _BY_ONE_KEY}

    @property
    def clue_taken(self) -> bool:
        return any(move.kind is MoveKind.CLUE_HINT for move in self._moves)

    @property
    def guessers(self) -> list[int]:
        """Return everyone who has moved, in order of appearance."""
        return list(dict.fromkeys(move.player for move in self._moves))

    @property
    def has_guesses(self) -> bool:
        return any(not move.is_hint for move in self._moves)

    def spent_by(self, player: int) -> int:
        """Count the attempts that a player has used, on wrong guesses and on hints."""
        return sum(move.costs_attempt for move in self._moves if move.player == player)

    def blank_out_last_miss(self) -> None:
        """Keep the cost of a wrong guess at the word, but not its letters."""
        self._moves[-1] = replace(self._moves[-1], text="*" * self.letter_count)

    def consider(self, text: str, player: int = 0) -> Move:
        """Return the move that a guess would be, without playing it. Raises `Refused`."""
        if self.outcome:
            raise Refused(Reason.GAME_OVER)
        typed = self.alphabet.normalize(with_plain_i(text))
        guess = self._cells_of(typed) or [Cell(c, (c,)) for c in typed]
        keys = [key for cell in guess for key in cell.keys]
        if len(letter := without_punctuation(typed)) == 1 < len(keys) and is_one_letter(letter):
            raise Refused(
                Reason.LIGATURE, character=capitals(letter), letters=capitals("".join(keys))
            )
        readings = [guess] if len(keys) == 1 else self._readings(guess)
        if not readings:
            raise Refused(Reason.WRONG_LENGTH, letters=self.letter_count)
        if stranger := next((key for key in keys if key not in self.alphabet.keys), None):
            raise self._why_not(stranger[0])
        if len(keys) == 1:
            return self._consider_letter(keys[0], player)
        return self._consider_word(readings, player)

    def could_be(self, text: str) -> bool:
        """Tell whether text fits the shape and the letters on show, going only by the board."""
        parts = list(
            filter(None, map(self._cells_of, self.alphabet.normalize(with_plain_i(text)).split()))
        )
        typed = [cell for part in parts for cell in part]
        # It may leave out a space or put one for a hyphen, but not break a word in two.
        pieces = "".join(
            "x" * bool(cell.keys) + " " * cell.may_end_a_word for cell in self.cells
        ).split(" ")
        is_unbroken = len(parts) <= len(pieces)
        if len(typed) == self.letter_count:
            is_unbroken = set(accumulate(map(len, parts))) <= set(accumulate(map(len, pieces)))
        return is_unbroken and any(map(self._fits_what_shows, self._readings(typed)))

    def is_ruled_out(self, guess: Sequence[Cell]) -> bool:
        """Tell whether the keys tried so far show that these cells are not the word's."""
        tried, pairs = self.tried, zip(guess, self._answer, strict=False)
        return any(
            (theirs.is_touched(tried) or ours.is_touched(tried))
            and theirs.pattern(tried) != ours.pattern(tried)
            for theirs, ours in pairs
        )

    def is_surely_a_guess(self, text: str) -> bool:
        """Tell whether text fits too much of the board to be mere talk."""
        typed = self.alphabet.normalize(with_plain_i(text))
        if is_one_letter(text) or typed in self.alphabet.keys:
            return True
        if sum(cell.is_touched(self._found) for cell in self._answer) < min(
            _TELLING_LETTERS, self.letter_count
        ):
            return False
        tried, keys = self.tried, (key for cell in self._cells_of(typed) for key in cell.keys)
        return all(
            key in self.alphabet.keys and tried.get(key, True) for key in keys
        ) and self.could_be(text)

    def guess(self, text: str, player: int = 0) -> Move:
        """Play a letter or the whole word. Raises `Refused`, at no cost to the player."""
        move = self.consider(text, player)
        self._apply(move)
        return move

    def hint(self, player: int = 0, *, has_clue: bool = False) -> Move:
        """Spend an attempt on the clue or, after that, on a letter. Raises `Refused`."""
        if self.outcome:
            raise Refused(Reason.GAME_OVER)
        if self.attempts_left == 1:
            raise Refused(Reason.HINT_ON_LAST_ATTEMPT)
        # A refusal is free, so it must not tell that several blanks are one letter, or of a clue.
        if self.blanks == 1:
            raise Refused(Reason.HINT_FOR_LAST_LETTER)
        if has_clue and not self.clue_taken:
            move = Move(player=player, kind=MoveKind.CLUE_HINT, text="", revealed=0)
        else:
            key = next(k for cell in self._answer for k in cell.keys if k not in self._found)
            move = replace(self._consider_letter(key, player), kind=MoveKind.LETTER_HINT)
        self._apply(move)
        return move

    def _why_not(self, character: str) -> Refused:
        other_script = script_of(character) != self.alphabet.script
        # A Latin e looks just like a Cyrillic one, so "not in the alphabet" would baffle.
        mistyped = (
            other_script and character.isalpha() and language_for(character, self.alphabet.language)
        )
        return Refused(
            Reason.WRONG_KEYBOARD if mistyped else Reason.NOT_IN_ALPHABET,
            character=character if character == "ı" else capitals(describe(character)),
            kind=kind_of(character),
            language=self.alphabet.name,
        )

    def _consider_letter(self, letter: str, player: int) -> Move:
        if letter in self.tried:
            raise Refused(Reason.REPEATED_LETTER, letter=self.alphabet.capitals(letter))
        found = sum(letter in cell.keys for cell in self._answer)
        return Move(player=player, kind=MoveKind.LETTER, text=letter, revealed=found)

    def _cells_of(self, typed: str) -> list[Cell]:
        cells = self.alphabet.cells(self.alphabet.expand(typed))
        return [cell for cell in cells if cell.keys and without_punctuation(cell.text)]

    def _fits_what_shows(self, guess: Sequence[Cell]) -> bool:
        found, pairs = self._found, zip(guess, self._answer, strict=True)
        return all(
            theirs.pattern(found) == ours.pattern(found)
            for theirs, ours in pairs
            if ours.is_touched(found)
        )

    def _readings(self, guess: list[Cell]) -> list[list[Cell]]:
        """List the words of the board's length that this may mean: STRASSE may be "straße"."""
        surplus = len(guess) - self.letter_count
        if surplus <= 0 or "ß" not in self.alphabet.keys:
            return [] if surplus else [guess]
        doubles = [n for n, (a, b) in enumerate(pairwise(guess)) if a.text == b.text == "s"]
        (sharp_s,) = self.alphabet.cells("ß")
        return [
            [
                sharp_s if n in chosen else cell
                for n, cell in enumerate(guess)
                if n - 1 not in chosen
            ]
            for chosen in islice(combinations(doubles, surplus), _MOST_READINGS)
            if not any(n + 1 in chosen for n in chosen)
        ]

    def _consider_word(self, readings: list[list[Cell]], player: int) -> Move:
        earlier = {move.text for move in self._moves}
        if not (untried := [each for each in readings if _spelling(each) not in earlier]):
            raise Refused(Reason.REPEATED_WORD)
        is_right = _spelling(self._answer) in map(_spelling, untried)
        text = _spelling(self._answer if is_right else untried[0])
        return Move(player=player, kind=MoveKind.WORD, text=text, revealed=self.blanks * is_right)

    def _apply(self, move: Move) -> None:
        self._moves.append(move)
        self._misses += move.costs_attempt
        if move.revealed:
            self._found |= self._keys if move.kind is MoveKind.WORD else self._keys & {move.text}


def _spelling(cells: Iterable[Cell]) -> str:
    return "".join(cell.as_guessed for cell in cells)
