"""A match: several rounds in which players take turns."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.scoring import Award, shared_ranks

MIN_PLAYERS = 2
MAX_PLAYERS = 10
ROUNDS = 3
TURN_SECONDS = 45
_MISSED_TURNS_TO_DROP = 2


@dataclass(kw_only=True)
class Seat:
    player: int
    points: int = 0
    missed_turns: int = 0  # in a row

    @property
    def was_dropped(self) -> bool:
        return self.missed_turns >= _MISSED_TURNS_TO_DROP


@dataclass(kw_only=True)
class Match:
    seats: list[Seat] = field(default_factory=list)  # in turn order, the one to move first
    departed: list[Seat] = field(default_factory=list)  # they keep their points
    round: int = 0  # 0 in the lobby

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats]

    @property
    def has_enough_players(self) -> bool:
        return len(self.seats) >= MIN_PLAYERS

    def join(self, player: int) -> bool:
        """Seat a player, or return False if the match is full."""
        if player not in self.players:
            if len(self.seats) >= MAX_PLAYERS:
                return False
            points = sum(seat.points for seat in self.departed if seat.player == player)
            self.departed = [seat for seat in self.departed if seat.player != player]
            self.seats.append(Seat(player=player, points=points))
        return True

    def leave(self, player: int, *, keeps_points: bool) -> None:
        self.departed = [seat for seat in self.departed if seat.player != player]
        if self.round and keeps_points:
            self.departed += (seat for seat in self.seats if seat.player == player)
        self.seats = [seat for seat in self.seats if seat.player != player]

    def moved(self, *, keeps_turn: bool) -> None:
        self.seats[0].missed_turns = 0
        if not keeps_turn:
            self.seats.append(self.seats.pop(0))

    def time_out(self) -> bool:
        """Pass the turn on, and return whether that drops the player."""
        seat = self.seats.pop(0)
        seat.missed_turns += 1
        (self.departed if seat.was_dropped else self.seats).append(seat)
        return seat.was_dropped

    def credit(self, awards: Iterable[Award]) -> None:
        points = {award.player: award.points for award in awards}
        for seat in (*self.seats, *self.departed):
            seat.points += points.get(seat.player, 0)

    def standings(self) -> list[tuple[int | None, Seat]]:
        """Rank the seats. Equal points share a place; those who left come last, with none."""
        stayed, gone = (
            sorted(s, key=lambda seat: -seat.points) for s in (self.seats, self.departed)
        )
        placed = zip(shared_ranks([seat.points for seat in stayed]), stayed, strict=True)
        return [*placed, *((None, seat) for seat in gone)]
