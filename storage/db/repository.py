"""What the repositories share: upserts, and rows held as objects for one transaction."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from sqlalchemy import (
    ColumnElement,
    Executable,
    RowMapping,
    Select,
    Table,
    bindparam,
    delete,
    select,
    text,
    tuple_,
)

from storage.db.session import Buffer, Damage, Session

ROWS_A_SLICE = 200
#: What reading a damaged row can raise.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)

logger = logging.getLogger(__name__)

Key = TypeVar("Key", int, str)
Value = TypeVar("Value")


@cache
def _upsert(table: Table, columns: tuple[str, ...], adding: tuple[str, ...] = ()) -> Executable:
    """Write an upsert for both databases. SQLAlchemy's own is compiled anew at each use."""
    names, values = ", ".join(f'"{name}"' for name in columns), ", :".join(columns)
    key = ", ".join(f'"{column.name}"' for column in table.primary_key)
    changes = [
        f'"{name}" = excluded."{name}"' + (f' + {table.name}."{name}"' if name in adding else "")
        for name in columns
        if not table.c[name].primary_key
    ]
    otherwise = f"DO UPDATE SET {', '.join(changes)}" if changes else "DO NOTHING"
    statement = text(
        f"INSERT INTO {table.name} ({names}) VALUES (:{values}) ON CONFLICT ({key}) {otherwise}"
    )
    return statement.bindparams(*(bindparam(c, type_=table.c[c].type) for c in columns))


@cache
def _by_keys(table: Table) -> tuple[Executable, Executable]:
    (key,) = table.primary_key
    matches = key.in_(bindparam("keys", expanding=True))
    return select(table).where(matches), delete(table).where(matches)


@cache
def _key_name(table: Table) -> str:
    return table.primary_key.columns[0].name


class Repository(Buffer):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._execute = session.execute
        self._recall = session.recall

    async def _rows(self, statement: Executable, **parameters: object) -> Sequence[RowMapping]:
        return (await self._execute(statement, parameters)).mappings().all()

    async def _scalar(self, statement: Executable, **parameters: object) -> Any:
        return (await self._execute(statement, parameters)).scalar()

    async def _scalars(self, statement: Executable, **parameters: object) -> list[Any]:
        return list((await self._execute(statement, parameters)).scalars())

    async def _delete_rows(self, table: Table, /, **columns: object) -> bool:
        """Delete the rows that have these values, and return whether there were any."""
        return (await self._execute(delete(table).filter_by(**columns))).rowcount > 0

    async def _take_rows(self, table: Table, /, **columns: object) -> Sequence[RowMapping]:
        """Delete the rows that have these values, and return them."""
        return await self._rows(delete(table).filter_by(**columns).returning(table))

    async def _delete_some(self, table: Table, which: ColumnElement[bool]) -> bool:
        """Delete few enough rows that nobody waits long. Return whether there may be more."""
        key = table.primary_key.columns
        some = select(*key).where(which).limit(ROWS_A_SLICE)
        deleted = await self._execute(delete(table).where(tuple_(*key).in_(some)))
        return deleted.rowcount >= ROWS_A_SLICE

    async def _upsert(self, table: Table, rows: Sequence[Mapping[str, Any]], *adding: str) -> None:
        """Insert or update rows. Columns left out keep their values; `adding` ones are summed."""
        if rows:
            await self._session.settle([table], will_change=True)
            await self._session.execute_directly(_upsert(table, tuple(rows[0]), adding), rows)


class Tracked(Repository, ABC, Generic[Key, Value]):
    """A table whose rows are read once, held as objects, and written together.

    Whoever meets a row that cannot be read drops it, or keeps what they can, and reports it.
    """

    table: ClassVar[Table]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, self.table)
        self._key_name = _key_name(self.table)
        self._known: dict[Key, Value | None] = {}
        self._changed: set[Key] = set()

    def _key(self, value: Value) -> Key:
        key: Key = getattr(value, self._key_name)
        return key

    @abstractmethod
    def _to_row(self, value: Value) -> dict[str, Any]: ...

    @abstractmethod
    def _from_row(self, row: RowMapping) -> Value: ...

    async def preload(self, keys: Iterable[Key]) -> None:
        if not (wanted := list(set(keys) - self._known.keys())):
            return
        rows = await self._session.execute_directly(_by_keys(self.table)[0], {"keys": wanted})
        self._known.update(dict.fromkeys(wanted))
        for row in rows.mappings().all():
            self._known[row[self._key_name]] = self._read(row)

    def _read(self, row: RowMapping) -> Value | None:
        try:
            return self._from_row(row)
        except UNREADABLE:
            key, salvaged = row[self._key_name], self._salvage(row)
        logger.error(
            "%s row %s of %s: it cannot be read.",
            "Cut down" if salvaged else "Dropped",
            key,
            self.table.name,
        )
        self._known[key] = salvaged
        self._changed.add(key)
        self.report_damage(*self._whose(row))
        return salvaged

    def _salvage(self, row: RowMapping) -> Value | None:
        return None

    def _whose(self, row: RowMapping) -> tuple[str, str]:
        """Return the key of the place that a damaged row concerns, and which thing it was."""
        return row["place"], ""

    def report_damage(self, place_key: str, subject: str = "") -> None:
        self._session.damage.add(Damage(self.table.name, place_key, subject))

    async def get(self, key: Key) -> Value | None:
        if key not in self._known:
            await self.preload([key])
        return self._known[key]

    def save(self, value: Value) -> None:
        self._known[self._key(value)] = value
        self._changed.add(self._key(value))

    def delete(self, key: Key) -> None:
        self._known[key] = None
        self._changed.add(key)

    async def write_held(self) -> None:
        if not self._changed:
            return
        changes = {key: self._known[key] for key in self._changed}
        self._changed.clear()
        if gone := [key for key, value in changes.items() if value is None]:
            await self._session.execute_directly(_by_keys(self.table)[1], {"keys": gone})
        if rows := [self._to_row(value) for value in changes.values() if value is not None]:
            await self._session.execute_directly(_upsert(self.table, tuple(rows[0])), rows)

    def drop_cache(self) -> None:
        self._known.clear()

    async def _where(self, condition: ColumnElement[bool], limit: int | None = None) -> list[Value]:
        """Select rows by a condition. Those already in hand come back as the same objects."""
        return await self._select(select(self.table).where(condition).limit(limit))

    async def _select(self, statement: Select[Any], **parameters: object) -> list[Value]:
        found = []
        for row in await self._rows(statement, **parameters):
            key = row[self._key_name]
            self._known[key] = value = self._known.get(key) or self._read(row)
            if value is None:  # under a limit, another takes the dropped one's place
                return await self._select(statement, **parameters)
            found.append(value)
        return found
