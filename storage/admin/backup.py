"""Backups, which are SQLite files whichever database they come from or go to."""

import asyncio
import hashlib
import os
import shlex
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, Table, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import schema
from storage.database import connect_to_read, connect_to_write, explained
from storage.db.backend import Backend, backend_for
from storage.db.sqlite import SQLite, copy_file, damage_in
from storage.errors import StorageError

#: Called with the work done so far, and the total.
Progress = Callable[[int, int], None]

# In the file's header, this marks it as a backup that a later one may replace.
_BACKUP_MARK = int.from_bytes(b"hang")
# The header's "user version", which SQLite leaves to us. It is zero in a backup with no digest.
_DIGEST = slice(60, 64)
_JOURNAL_MODE, _WAL = 18, 2
_HEADER_BYTES = 100
_LAST_SCHEMA_WITHOUT_DIGEST = "0003"
_ROWS_AT_ONCE = 2000


async def back_up(location: str, file: Path, progress: Progress) -> None:
    """Write a backup. `file` is replaced only by a copy that is checked and on the disk."""
    backend = backend_for(location)
    try:
        if not _may_replace(file, backend):
            raise StorageError(f"{file} exists, and is not an earlier backup. Choose another name.")
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder) / file.name
            async with connect_to_read(backend) as (source, revision):
                if revision is None:
                    raise StorageError(f"The database at {backend} is empty: nothing to back up.")
                if isinstance(backend, SQLite):
                    await asyncio.to_thread(copy_file, backend.path, draft, progress)
                else:
                    async with connect_to_write(SQLite(draft), revision=revision) as target:
                        with explained(backend):
                            await _copy_rows(source, target, progress)
            _check_draft(draft, file, backend)
            _seal(draft)
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot write {file}: {getattr(error, 'strerror', error)}") from None


def _check_draft(draft: Path, file: Path, source: Backend) -> None:
    kept = f"No backup was written{f', and {file} is as it was' if file.exists() else ''}."
    if damage := damage_in(draft):
        raise StorageError(
            f"The database at {source} is damaged ({damage}). {kept} "
            "`hangman-bot restore` with the last good backup says how to go on."
        )
    if file.exists() and _has_chats(file) and not _has_chats(draft):
        raise StorageError(
            f"Nobody has played on the database at {source}: is it the right one? {kept}"
        )


def _has_chats(file: Path) -> bool:
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as database:
        return bool(database.execute("SELECT 1 FROM chats LIMIT 1").fetchone())
    return False


def _seal(draft: Path) -> None:
    with closing(sqlite3.connect(draft)) as finished:
        finished.execute("PRAGMA journal_mode = DELETE")
        finished.execute(f"PRAGMA application_id = {_BACKUP_MARK}")
    digest = _digest(draft)
    with draft.open("r+b") as sealed:
        sealed.seek(_DIGEST.start)
        sealed.write(digest)
        sealed.flush()
        os.fsync(sealed.fileno())


def _header(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_HEADER_BYTES)


def _is_backup(header: bytes) -> bool:
    """A backup that has been put to use as a database is in WAL mode."""
    return int.from_bytes(header[68:72]) == _BACKUP_MARK and header[_JOURNAL_MODE] != _WAL


def _may_replace(file: Path, source: Backend) -> bool:
    if isinstance(source, SQLite) and source.path.resolve() == file.resolve():
        return False
    return not file.exists() or not _header(file) or _is_backup(_header(file))


def _digest(file: Path) -> bytes:
    """Hash all of the file but the place where the digest is kept. The result is never zero."""
    with file.open("rb") as stream:
        header = bytearray(stream.read(_HEADER_BYTES))
        del header[_DIGEST]
        hashed = hashlib.file_digest(stream, lambda: hashlib.sha256(header)).digest()
    return bytes([hashed[0] | 1]) + hashed[1:4]


async def restore(location: str, file: Path, progress: Progress) -> None:
    """Restore all of a backup or nothing. An older one is migrated on the way, in a copy."""
    backend = backend_for(location)
    await _check_backup(file)
    await _check_file_in_the_way(backend)
    make_room = _how_to_make_room(backend)  # before a connection of ours adds files beside it
    with TemporaryDirectory() as folder:
        copy = SQLite(Path(folder) / "backup")
        with explained(SQLite(file)):
            await asyncio.to_thread(copy_file, file, copy.path)
        async with (
            connect_to_write(copy) as source,
            connect_to_write(backend, exclusive=True) as target,
        ):
            with explained(backend):
                # A bot that has merely been started has written these.
                for table in (schema.deadline_clock, schema.recent_facts):
                    await target.execute(delete(table))
                if await _holds_data(target):
                    raise StorageError(f"it holds data already. {make_room}")
                await _copy_rows(source, target, progress)


async def _check_backup(file: Path) -> None:
    try:
        header = _header(file)
    except OSError as error:
        raise StorageError(f"Cannot read {file}: {error.strerror}.") from None
    if not _is_backup(header):
        raise StorageError(
            f"{file} is damaged, or was not written by `hangman-bot backup`. "
            "A plain copy of a database can lack its latest games."
        )
    damage = await asyncio.to_thread(damage_in, file)
    if not damage and header[_DIGEST] != _digest(file):
        async with connect_to_read(SQLite(file)) as (_, revision):
            if any(header[_DIGEST]) or revision != _LAST_SCHEMA_WITHOUT_DIGEST:
                damage = "it does not match its digest"
    if damage:
        raise StorageError(f"{file} is damaged ({damage}). Nothing was restored.")


async def _check_file_in_the_way(backend: Backend) -> None:
    """Refuse a SQLite file that is in use or damaged. PostgreSQL's lock finds a bot by itself."""
    if isinstance(backend, SQLite) and backend.path.is_file():
        with explained(backend):
            backend.check_not_in_use()
        if damage := await asyncio.to_thread(damage_in, backend.path):
            raise StorageError(
                f"The database at {backend} is damaged ({damage}). {_how_to_make_room(backend)}"
            )


def _how_to_make_room(backend: Backend) -> str:
    if not isinstance(backend, SQLite):
        return "Create an empty database, name it in HANGMAN_DATABASE, and restore again."
    files = (Path(f"{backend.path}{ending}") for ending in ("", "-wal", "-shm"))
    aside = backend.path.with_name(f"set-aside-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    move = shlex.join(["mv", *(str(file) for file in files if file.exists()), str(aside)])
    return f"Move it aside, and then restore again: mkdir {shlex.quote(str(aside))} && {move}"


async def _holds_data(connection: AsyncConnection) -> bool:
    tables = schema.metadata.sorted_tables
    return any([await connection.scalar(select(1).select_from(t).limit(1)) for t in tables])


async def _copy_rows(source: AsyncConnection, target: AsyncConnection, progress: Progress) -> None:
    # As each side has them, since a backup's schema can be older than today's.
    sources, targets = await _tables(source), await _tables(target)
    counts = [await source.scalar(select(func.count()).select_from(t)) for t in sources.values()]
    done, total = 0, sum(count or 0 for count in counts)
    for name, table in sources.items():
        rows = await source.stream(select(table))
        async for some in rows.mappings().partitions(_ROWS_AT_ONCE):
            await target.execute(targets[name].insert(), [dict(row) for row in some])
            done += len(some)
            progress(done, total)
    await target.commit()


async def _tables(connection: AsyncConnection) -> dict[str, Table]:
    found = MetaData()
    await connection.run_sync(found.reflect, only=lambda name, _: name in schema.metadata.tables)
    return dict(found.tables)
