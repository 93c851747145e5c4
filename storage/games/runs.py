"""Runs of words, and how far each player has come in one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import RowMapping, Text, bindparam, cast, delete, func, or_, select, update

from storage.db.repository import Tracked
from storage.db.typed_json import from_json, to_json
from storage.games.records import Clues
from storage.lists.own_lists import ListWord
from storage.place import Place
from storage.schema import runners, runs

T = TypeVar("T")

#: The place of a run that belongs to no chat.
NOWHERE = Place(0)


@dataclass
class RunWord:
    word: str  # empty once its list has gone, unless somebody had played it
    clue: str = ""
    category: str = ""
    language: str = ""  # where it is not the run's
    origin: ListWord | None = None
    concept: str = ""  # for a word of a course


@dataclass(kw_only=True)
class RunDetails:
    words: list[RunWord]
    language: str
    attempts: int
    strict: bool
    options: list[str] = field(default_factory=list)
    chosen_category: str = ""
    chosen_difficulty: str = ""
    clues: Clues = Clues.HINT
    from_pack: bool = False
    list_id: int | None = None  # whose owner sees how its words went
    list_name: str = ""
    list_owner: int | None = None  # whose erasure takes that name and the clues
    joining_from: int = 0  # if not 0, the number from which words added to the list join the run
    closes_at: float | None = None  # by the deadline clock
    entered: int = 0  # those who have left included
    is_played: bool = False  # whether anybody has finished a word
    is_withdrawn: bool = False  # whether it ended because its list went
    state: dict[str, Any] = field(default_factory=dict)  # see `Run.state`


@dataclass(kw_only=True, slots=True)
class Run:
    token: str
    kind: str  # the name of its mode
    place: Place
    player_id: int | None  # who started it
    details: RunDetails
    closed_at: float | None = None

    def state(self, kind: type[T]) -> T:
        """What the run's mode remembers. A change to it counts once it has been kept."""
        return from_json(kind, self.details.state)

    def keep_state(self, state: object) -> None:
        self.details.state = to_json(state)


@dataclass
class WordResult:
    solved: bool
    misses: int
    at: float = 0


@dataclass
class Rated:
    rating: int
    change: int
    is_provisional: bool


@dataclass(kw_only=True)
class Progress:
    order: list[int]  # of the run's words
    results: list[WordResult] = field(default_factory=list)  # in that order
    thread_id: int = 0  # of the private chat
    word_began_at: float = 0  # by the deadline clock
    is_second_try: bool = False  # they erased their data after a first
    retry: str = ""  # the token of the run of their missed words
    place: int = 0  # once the run has closed
    of: int = 0
    rated: Rated | None = None
    has_forfeited: bool = False  # by ending the run for the others


@dataclass(kw_only=True, slots=True)
class Runner:
    token: str
    player_id: int
    name: str
    tag: str
    progress: Progress
    solved: int = 0
    misses: int = 0
    seconds: float = 0
    is_told: bool = False  # how the run ended

    @property
    def key(self) -> str:
        return _runners_key(self.token, self.player_id)

    @property
    def home(self) -> Place:
        return Place(self.player_id, self.progress.thread_id)

    @property
    def words_left(self) -> int:
        return len(self.progress.order) - len(self.progress.results)

    @property
    def results(self) -> dict[int, WordResult]:
        """By each word's place among the run's."""
        return dict(zip(self.progress.order, self.progress.results, strict=False))


def _runners_key(token: str, player_id: int) -> str:
    return f"{token}/{player_id}"


_OPEN_IN_CHAT = select(runs).where(runs.c.closed_at.is_(None), runs.c.place.like(bindparam("chat")))
_UNDER_WAY = (
    select(runners)
    .join(runs, runners.c.token == runs.c.token)
    .where(runners.c.player_id == bindparam("player"), runs.c.closed_at.is_(None))
)


class Runs(Tracked[str, Run]):
    table = runs

    def _to_row(self, value: Run) -> dict[str, Any]:
        row = {name: getattr(value, name) for name in Run.__slots__}
        row["list_owner"] = value.details.list_owner
        return row | {"place": value.place.key, "details": to_json(value.details)}

    def _from_row(self, row: RowMapping) -> Run:
        values: dict[str, Any] = {name: row[name] for name in Run.__slots__}
        values.update(
            place=Place.from_key(row["place"]), details=from_json(RunDetails, row["details"])
        )
        return Run(**values)

    def _whose(self, row: RowMapping) -> tuple[str, str]:
        return row["place"], row["token"]

    async def on_lists_of(self, player_id: int, limit: int) -> list[Run]:
        return await self._where(runs.c.list_owner == player_id, limit)

    async def open_at(self, place: Place) -> list[Run]:
        return await self._select(select(runs).filter_by(place=place.key, closed_at=None))

    async def open_in_chat(self, chat_id: int) -> list[Run]:
        """In all its topics."""
        return await self._select(_OPEN_IN_CHAT, chat=f"{chat_id}:%")

    async def open_of(self, player_id: int, kind: str) -> list[Run]:
        """Those that this player has started."""
        return await self._select(
            select(runs).filter_by(player_id=player_id, kind=kind, closed_at=None)
        )

    async def one_open_on(self, list_ids: Sequence[int], kinds: Sequence[str]) -> str | None:
        """The token of a run whose words come from any of these lists."""
        if not list_ids:
            return None
        # A clue cannot imitate a key: in JSON, its quotes would have a backslash before them.
        named = (cast(runs.c.details, Text).like(f'%"list_id": {each},%') for each in list_ids)
        still_open = select(runs.c.token).filter_by(closed_at=None).where(runs.c.kind.in_(kinds))
        token: str | None = await self._scalar(still_open.where(or_(*named)).limit(1))
        return token

    async def disown(self, player_id: int) -> None:
        await self._execute(update(runs).filter_by(player_id=player_id).values(player_id=None))

    async def move(self, old: Place, new: Place) -> None:
        await self._execute(update(runs).filter_by(place=old.key).values(place=new.key))

    async def remove(self, token: str) -> None:
        """With its runners."""
        await self._execute(delete(runners).filter_by(token=token))
        self.delete(token)

    async def prune(self, closed_before: float) -> bool:
        """True if there may be more."""
        old = select(runs.c.token).where(runs.c.closed_at < closed_before).limit(1)
        if token := await self._scalar(old):
            await self.remove(token)
        return bool(token)


class Runners(Tracked[str, Runner]):
    table = runners

    def _to_row(self, value: Runner) -> dict[str, Any]:
        row = {name: getattr(value, name) for name in Runner.__slots__}
        return row | {"key": value.key, "progress": to_json(value.progress)}

    def _from_row(self, row: RowMapping) -> Runner:
        values: dict[str, Any] = {name: row[name] for name in Runner.__slots__}
        values["progress"] = from_json(Progress, row["progress"])
        return Runner(**values)

    def _salvage(self, row: RowMapping) -> Runner:
        """With no words left, they keep their seat and their figures, and get no second go."""
        figures = {name: row[name] for name in Runner.__slots__ if name != "progress"}
        return Runner(**figures, progress=Progress(order=[]))

    def _whose(self, row: RowMapping) -> tuple[str, str]:
        return Place(row["player_id"]).key, row["token"]

    async def find(self, token: str, player_id: int) -> Runner | None:
        return await self.get(_runners_key(token, player_id))

    async def in_run(self, token: str, limit: int | None = None) -> list[Runner]:
        """The best first."""
        order = (runners.c.solved.desc(), *runners.c["misses", "seconds", "player_id"])
        return await self._select(
            select(runners).filter_by(token=token).order_by(*order).limit(limit)
        )

    async def count(self, token: str) -> int:
        total: int = await self._scalar(select(func.count()).where(runners.c.token == token))
        return total

    async def untold(self, token: str, limit: int) -> list[Runner]:
        return await self._where((runners.c.token == token) & ~runners.c.is_told, limit)

    async def of_player(self, player_id: int, limit: int) -> list[str]:
        """The tokens of the runs."""
        theirs = select(runners.c.token).filter_by(player_id=player_id).limit(limit)
        return list((await self._execute(theirs)).scalars())

    async def under_way(self, player_id: int) -> list[Runner]:
        """A player's part in each run that is open."""
        return await self._select(_UNDER_WAY, player=player_id)

    def remove(self, token: str, player_id: int) -> None:
        self.delete(_runners_key(token, player_id))
