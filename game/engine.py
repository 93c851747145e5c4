"""The rules of one game. No I/O, no clock, no randomness."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate, combinations, islice

from game.alphabets import Alphabet, language_for
from game.refusals import Reason, Refused
from game.text import (
    HIDDEN,
    SEPARATORS,
    capitals,
    describe,
    is_one_letter,
    kind_of,
    letters_of,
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


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given-up"
    EXPIRED = "expired"


@dataclass(frozen=True, kw_only=True, slots=True)
class Move:
    """A guess or a hint that counted, with the number of letters it uncovered."""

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
        self._answer = alphabet.fold(letters_of(self.word))
        if not self._answer or not set(self._answer) <= set(alphabet.letters):
            raise ValueError(f"the word cannot be played in the {alphabet.name} alphabet")
        self._hidden = set(self._answer)
        self._moves: list[Move] = []
        self._misses = 0
        for move in moves:
            self._apply(move)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def letter_count(self) -> int:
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
        if not self._hidden:
            return Outcome.WON
        return None if self.attempts_left else Outcome.LOST

    @property
    def mask(self) -> str:
        """Return the word in its true spelling, with `_` for each letter not yet found."""
        folded = self.alphabet.fold(self.word)
        return "".join(
            HIDDEN if key in self._hidden else c for c, key in zip(self.word, folded, strict=True)
        )

    @property
    def tried(self) -> dict[str, bool]:
        """Return each letter that has been used, and whether it is in the word."""
        return {m.text: m.revealed > 0 for m in self._moves if len(m.text) == 1}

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
        typed = without_punctuation(typed) or typed
        guess = self.alphabet.fold(self.alphabet.expand(typed))
        if len(typed) == 1 < len(guess):
            raise Refused(Reason.LIGATURE, character=capitals(typed), letters=capitals(guess))
        readings = [guess] if len(guess) == 1 else self._readings(guess)
        if not readings:
            raise Refused(Reason.WRONG_LENGTH, letters=self.letter_count)
        if stranger := next((c for c in guess if c not in self.alphabet.letters), None):
            raise self._why_not(stranger)
        if len(guess) == 1:
            return self._consider_letter(guess, player)
        return self._consider_word(readings, player)

    def could_be(self, text: str) -> bool:
        """Tell whether text fits the shape and the letters on show, going only by the board."""
        parts = self.alphabet.as_guessed(with_plain_i(text)).split()
        parts = [letters for part in parts if (letters := without_punctuation(part))]
        typed, shown = "".join(parts), letters_of(self.alphabet.fold(self.mask))
        # It may leave out a space or put one for a hyphen, but not break a word in two.
        pieces = [len(piece) for piece in re.split(f"[{re.escape(SEPARATORS)}]", self.mask)]
        is_unbroken = len(parts) <= len(pieces)
        if len(typed) == len(shown):
            is_unbroken = set(accumulate(map(len, parts))) <= set(accumulate(pieces))
        return is_unbroken and any(
            all(letter in (HIDDEN, guess) for letter, guess in zip(shown, reading, strict=True))
            for reading in self._readings(typed)
        )

    def is_surely_a_guess(self, text: str) -> bool:
        """Tell whether text fits too much of the board to be mere talk."""
        on_show = self.letter_count - self.mask.count(HIDDEN)
        if is_one_letter(text) or on_show < _TELLING_LETTERS:
            return is_one_letter(text)
        typed = self.alphabet.as_guessed(with_plain_i(text))
        possible = {letter for letter in self.alphabet.letters if self.tried.get(letter, True)}
        return set(without_punctuation(typed)) <= possible and self.could_be(text)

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
        if self.mask.count(HIDDEN) == 1:
            raise Refused(Reason.HINT_FOR_LAST_LETTER)
        if has_clue and not self.clue_taken:
            move = Move(player=player, kind=MoveKind.CLUE_HINT, text="", revealed=0)
        else:
            letter = next(c for c in self._answer if c in self._hidden)
            found = self._answer.count(letter)
            move = Move(player=player, kind=MoveKind.LETTER_HINT, text=letter, revealed=found)
        self._apply(move)
        return move

    def _why_not(self, character: str) -> Refused:
        other_script = script_of(character) != script_of(self.alphabet.letters[0])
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
        found = self._answer.count(letter)
        return Move(player=player, kind=MoveKind.LETTER, text=letter, revealed=found)

    def _readings(self, typed: str) -> list[str]:
        """List the words of the board's length that this may mean: STRASSE may be "straße"."""
        surplus = len(typed) - self.letter_count
        if surplus <= 0 or "ß" not in self.alphabet.letters:
            return [] if surplus else [typed]
        doubles = [found.start() for found in re.finditer("(?=ss)", typed)]
        return [
            "".join("ß" if n in chosen else c for n, c in enumerate(typed) if n - 1 not in chosen)
            for chosen in islice(combinations(doubles, surplus), _MOST_READINGS)
            if not any(n + 1 in chosen for n in chosen)
        ]

    def _consider_word(self, readings: list[str], player: int) -> Move:
        untried = [each for each in readings if all(move.text != each for move in self._moves)]
        if not untried:
            raise Refused(Reason.REPEATED_WORD)
        letters = self._answer if self._answer in untried else untried[0]
        found = sum(c in self._hidden for c in letters) if letters == self._answer else 0
        return Move(player=player, kind=MoveKind.WORD, text=letters, revealed=found)

    def _apply(self, move: Move) -> None:
        self._moves.append(move)
        self._misses += move.costs_attempt
        if move.revealed:
            self._hidden -= set(move.text)
