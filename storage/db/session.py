"""The connection as repositories see it: no statement can miss a write that is being held back."""

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import ClauseElement, CursorResult, Executable, RowMapping, Table
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.visitors import iterate

Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None

_TABLES_IN: WeakKeyDictionary[Executable, frozenset[Table]] = WeakKeyDictionary()


class Buffer:
    """A repository may write late, so that a hundred moves cost few more statements than one."""

    async def write_held(self) -> None: ...

    def drop_cache(self) -> None: ...


@dataclass(frozen=True)
class Damage:
    """A row that could not be read, and has been dropped or cut down to what could."""

    table: str
    place: str  # the place's key
    subject: str = ""


@dataclass
class Earliest:
    timer: float = math.inf  # by the wall clock
    deadline: float = math.inf  # by the deadline clock

    def note(self, timer: float = math.inf, deadline: float = math.inf) -> None:
        self.timer, self.deadline = min(self.timer, timer), min(self.deadline, deadline)


class Session:
    def __init__(self, connection: AsyncConnection, secret: bytes = b"") -> None:
        self._connection = connection
        self._secret = secret
        #: The earliest timer and deadline that this transaction has set.
        self.earliest = Earliest()
        self.damage: set[Damage] = set()
        self._buffers: dict[Table, Buffer] = {}
        self._read_since_last_write: dict[tuple[Executable, str], Sequence[RowMapping]] = {}

    def keyed(self, digest: int) -> int:
        """Key a hash with a secret that is not stored, so it cannot be tried against guesses."""
        hashed = hashlib.blake2b(digest.to_bytes(8, signed=True), digest_size=8, key=self._secret)
        return int.from_bytes(hashed.digest(), signed=True)

    def add_buffer(self, buffer: Buffer, *tables: Table) -> None:
        self._buffers.update(dict.fromkeys(tables, buffer))

    async def execute(
        self, statement: Executable, parameters: Parameters = None
    ) -> CursorResult[Any]:
        await self.settle(_tables_in(statement), will_change=statement.is_dml)
        return await self.execute_directly(statement, parameters)

    async def execute_directly(
        self, statement: Executable, parameters: Parameters = None
    ) -> CursorResult[Any]:
        """Run a buffer's own read or write. Everything else goes through `execute`."""
        if not statement.is_select:
            self._read_since_last_write.clear()
        return await self._connection.execute(statement, parameters)

    async def recall(self, statement: Executable, **parameters: object) -> Sequence[RowMapping]:
        """Run a read that a batch may repeat, and reuse its rows until the next write."""
        await self.settle(_tables_in(statement), will_change=False)
        known, key = self._read_since_last_write, (statement, repr(parameters))
        if key not in known:
            known[key] = (await self.execute_directly(statement, parameters)).mappings().all()
        return known[key]

    async def settle(self, tables: Iterable[Table], *, will_change: bool) -> None:
        for table in tables:
            if buffer := self._buffers.get(table):
                await buffer.write_held()
                if will_change:
                    buffer.drop_cache()

    async def write_held(self) -> None:
        for buffer in self._buffers.values():
            await buffer.write_held()

    def close(self) -> None:
        """Let go of the buffers, whose references back would leave them to the collector."""
        self._buffers.clear()


def _tables_in(statement: Executable) -> frozenset[Table]:
    if statement not in _TABLES_IN:
        assert isinstance(statement, ClauseElement)
        owners = (getattr(part, "table", part) for part in iterate(statement))
        _TABLES_IN[statement] = frozenset(each for each in owners if isinstance(each, Table))
    return _TABLES_IN[statement]
