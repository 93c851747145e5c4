"""A party: ten words against the clock, in which each player's misses are their own."""

from collections import Counter
from dataclasses import dataclass, field

from game.engine import Game, Move, MoveKind
from game.refusals import Reason, Refused
from game.scoring import Award, shared_ranks

WORDS = 10
MISSES_EACH = 3
#: A word's time goes in steps, each of which adds a part to the gallows.
STEPS, STEP_SECONDS, CLUE_STEP = 6, 15, 3
GAP_SECONDS = 4
UNTOUCHED_TO_END = 2  # words in a row

# A solo word is worth about 12, so that /play stays the better way to a group's table.
MOST_POINTS_A_WORD = 10
SOLVING_POINTS = 4
_MOST_FOR_LETTERS, _FOR_THE_LAST_LETTER = 2, 1


class PartyGame(Game):
    """A game that nobody can lose for the others: `attempts` are each player's."""

    @property
    def attempts_left(self) -> int:
        return self.attempts

    def attempts_left_for(self, player: int) -> int:
        return self.attempts - self.spent_by(player)

    def consider(self, text: str, player: int = 0) -> Move:
        if not (self.outcome or self.attempts_left_for(player) > 0):
            raise Refused(Reason.SITTING_OUT)
        move = super().consider(text, player)
        if (
            move.kind is MoveKind.WORD
            and not move.revealed
            and self.is_ruled_out(self.alphabet.cells(move.text))
        ):
            raise Refused(Reason.WORD_RULED_OUT)  # perhaps by letters that they have yet to see
        return move


def party_awards(game: Game) -> list[Award]:
    """Give a point for a letter and take one for a miss, and give much more for the whole word."""
    hits = Counter(m.player for m in game.moves if m.kind is MoveKind.LETTER and m.revealed)
    points = {p: min(hits[p], _MOST_FOR_LETTERS) - game.spent_by(p) for p in game.guessers}
    if game.outcome:
        last = game.moves[-1]
        is_solved = last.kind is MoveKind.WORD
        points[last.player] += SOLVING_POINTS + last.revealed if is_solved else _FOR_THE_LAST_LETTER
    earned = ((player, min(each, MOST_POINTS_A_WORD)) for player, each in points.items())
    return [Award(player=player, points=each, won=None) for player, each in earned if each > 0]


@dataclass(kw_only=True)
class Party:
    """What a party carries from word to word."""

    total: int = WORDS
    words: list[str] = field(default_factory=list)  # those that are over
    solver: int | None = None  # of the last of them
    untouched: int = 0
    scores: dict[int, int] = field(default_factory=dict)
    ended_by: int | None = None  # 0 for somebody who cannot be told from the players

    @property
    def is_over(self) -> bool:
        return len(self.words) >= self.total or self.untouched >= UNTOUCHED_TO_END

    def add(self, game: Game, earned: list[Award]) -> None:
        self.words.append(game.word)
        self.solver = game.moves[-1].player if game.outcome else None
        self.untouched = 0 if game.moves else self.untouched + 1
        for award in earned:
            self.scores[award.player] = self.scores.get(award.player, 0) + award.points

    def remove(self, player: int) -> None:
        self.scores.pop(player, None)
        self.solver = None if self.solver == player else self.solver

    def standings(self) -> list[tuple[int | None, int]]:
        """Return each place with its player, the best first. Whoever may have ended it has none."""
        players = sorted(self.scores, key=lambda player: -self.scores[player])
        placed = [player for player in players if self.ended_by not in (0, player)]
        places = shared_ranks([self.scores[player] for player in placed])
        return [*zip(places, placed, strict=True), *((None, p) for p in players if p not in placed)]
