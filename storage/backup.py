"""Backups, which are SQLite files whichever database they come from or go to."""

import asyncio
import hashlib
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, Table, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import schema
from storage.backend import Backend, backend_for
from storage.database import connect_to_read, connect_to_write, explained
from storage.errors import StorageError
from storage.sqlite import SQLite, copy_file

#: Called with the work done so far, and the total.
Progress = Callable[[int, int], None]

# In the file's header, this marks it as a backup that a later one may replace.
_BACKUP_MARK = int.from_bytes(b"hang")
# The header's "user version", which SQLite leaves to us. It is zero in a backup with no digest.
_DIGEST = slice(60, 64)
_JOURNAL_MODE, _WAL = 18, 2
_HEADER_BYTES = 100
_ROWS_AT_ONCE = 2000


async def back_up(location: str, file: Path, progress: Progress) -> None:
    """`file` appears only once it is whole."""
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
            with closing(sqlite3.connect(draft)) as finished:
                finished.execute("PRAGMA journal_mode = DELETE")
                finished.execute(f"PRAGMA application_id = {_BACKUP_MARK}")
            digest = _digest(draft)
            with draft.open("r+b") as sealed:
                sealed.seek(_DIGEST.start)
                sealed.write(digest)
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot write {file}: {getattr(error, 'strerror', error)}") from None


def _may_replace(file: Path, source: Backend) -> bool:
    if isinstance(source, SQLite) and source.path.resolve() == file.resolve():
        return False
    if not file.exists():
        return True
    with file.open("rb") as existing:
        header = existing.read(_HEADER_BYTES)
    # A backup that has been put to use as a database is in WAL mode.
    return not header or (
        int.from_bytes(header[68:72]) == _BACKUP_MARK and header[_JOURNAL_MODE] != _WAL
    )


def _digest(file: Path) -> bytes:
    """Of all but the place where it is kept. It is never zero."""
    with file.open("rb") as stream:
        header = bytearray(stream.read(_HEADER_BYTES))
        del header[_DIGEST]
        hashed = hashlib.file_digest(stream, lambda: hashlib.sha256(header)).digest()
    return bytes([hashed[0] | 1]) + hashed[1:4]


def _matches_its_digest(file: Path) -> bool:
    """True too for a file that has none, or that has since been put to use as a database."""
    with file.open("rb") as stream:
        header = stream.read(_HEADER_BYTES)
    if not any(header[_DIGEST]) or header[_JOURNAL_MODE] == _WAL:
        return True
    return header[_DIGEST] == _digest(file)


async def restore(location: str, file: Path, progress: Progress) -> None:
    """All or nothing. An older backup is migrated on the way, in a copy."""
    backend = backend_for(location)
    with explained(backend):
        await backend.check_not_in_use()
    with TemporaryDirectory() as folder:
        copy = SQLite(Path(folder) / "backup")
        await asyncio.to_thread(_copy_if_sound, file, copy.path)
        async with connect_to_read(SQLite(file)) as (_, revision):
            if revision is None:
                raise StorageError(f"{file} is not a hangman-bot backup.")
        async with (
            connect_to_write(copy) as source,
            connect_to_write(backend, exclusive=True) as target,
        ):
            with explained(backend):
                # A bot that has merely been started has written this.
                await target.execute(delete(schema.deadline_clock))
                for table in schema.metadata.sorted_tables:
                    if await target.scalar(select(1).select_from(table).limit(1)):
                        raise StorageError("it holds data already. Restore into an empty one.")
                try:
                    await _copy_rows(source, target, progress)
                except (ValueError, TypeError):
                    raise StorageError(f"nothing was restored, since {file} is damaged.") from None


def _copy_if_sound(file: Path, copy: Path) -> None:
    if not file.is_file():
        raise StorageError(f"There is no file {file}.")
    try:
        copy_file(file, copy)
        with closing(sqlite3.connect(copy)) as check:
            (verdict,) = check.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict == "ok" and not _matches_its_digest(file):
            verdict = "it does not match its digest"
    except (sqlite3.Error, OSError) as error:
        verdict = str(error)
    if verdict != "ok":
        raise StorageError(f"{file} is damaged, or is not a backup ({' '.join(verdict.split())}).")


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
