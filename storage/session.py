"""The connection as repositories see it: no statement can miss a write that is being held back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from sqlalchemy import ClauseElement, CursorResult, Executable, RowMapping, Table
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.visitors import iterate

Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None

_TABLES_IN: WeakKeyDictionary[Executable, frozenset[Table]] = WeakKeyDictionary()


class Buffer(Protocol):
    """A repository that writes late, so that a hundred moves cost few more statements than one."""

    async def write_held(self) -> None: ...

    def drop_cache(self) -> None: ...


class Session:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection
        self._buffers: dict[Table, Buffer] = {}
        self._read_since_last_write: dict[tuple[Executable, str], Sequence[RowMapping]] = {}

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
        """For a buffer's own reads and writes. Everything else goes through `execute`."""
        if not statement.is_select:
            self._read_since_last_write.clear()
        return await self._connection.execute(statement, parameters)

    async def recall(self, statement: Executable, **parameters: object) -> Sequence[RowMapping]:
        """For a read that many updates of a batch may repeat. It runs again after any write."""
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
        """Its buffers refer back to it, so all that they hold would wait for the collector."""
        self._buffers.clear()


def _tables_in(statement: Executable) -> frozenset[Table]:
    if statement not in _TABLES_IN:
        assert isinstance(statement, ClauseElement)
        owners = (getattr(part, "table", part) for part in iterate(statement))
        _TABLES_IN[statement] = frozenset(each for each in owners if isinstance(each, Table))
    return _TABLES_IN[statement]
