"""Opening a PostgreSQL session, and making sure that it is one the bot can rely on."""

import asyncio
import os
import socket
import ssl
from contextlib import suppress
from secrets import token_hex

import certifi
import psycopg
from psycopg import AsyncConnection
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.json import set_json_loads

from storage.db import typed_json
from storage.errors import StorageError

_OLDEST_VERSION = 14  # for idle_session_timeout
_CONNECT_SECONDS = 5
_POOL_WAIT_SECONDS = 2


async def connect(url: str, *, own_session: bool) -> AsyncConnection:
    """Connect, or raise `StorageError`. With `own_session`, no other client may share it."""
    try:
        connection = await _open(url)
        try:
            await _vet(connection, url, own_session)
        except BaseException:
            await connection.close()
            raise
    except psycopg.Error as error:
        raise StorageError(" ".join(str(error).split())) from None
    if own_session:
        connection.prepare_threshold = 5
    await connection.set_autocommit(False)
    set_json_loads(typed_json.parse_stored, connection)
    return connection


def cut(connection: AsyncConnection) -> None:
    """Make whatever waits on a silent server fail now. Cancelled, it would wait for 10 s more."""
    with (
        suppress(psycopg.Error, OSError),
        socket.socket(fileno=socket.dup(connection.fileno())) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


async def _open(url: str) -> AsyncConnection:
    """Connect without preparing statements, which a shared session might already have."""
    # For sslrootcert=system: psycopg's own copy of OpenSSL looks in a folder that no system has.
    os.environ.setdefault("SSL_CERT_FILE", ssl.get_default_verify_paths().cafile or certifi.where())
    usual = os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS)
    timeout = conninfo_to_dict(url).get("connect_timeout", usual)
    return await AsyncConnection.connect(
        url,
        autocommit=True,
        prepare_threshold=None,
        connect_timeout=timeout,
        client_encoding="utf8",
    )


async def _vet(connection: AsyncConnection, url: str, own_session: bool) -> None:
    if (version := connection.info.server_version // 10_000) < _OLDEST_VERSION:
        raise StorageError(
            f"PostgreSQL {_OLDEST_VERSION} or newer is needed, and this server is {version}."
        )
    if own_session and await _is_shared(connection, url):
        raise StorageError(
            "it is behind a pooler in transaction mode, where two instances could both be active. "
            "Use the server's direct address, or the pooler's session mode."
        )


async def _is_shared(connection: AsyncConnection, url: str) -> bool:
    """Mark the session, and see whether the mark leaves this client or reaches another."""
    # A pooler announces a process id of its own making.
    if await _holds(connection, f"pg_backend_pid() = {connection.info.backend_pid}"):
        return False
    mark = token_hex()
    marked = f"current_setting('hangman.mark', true) = '{mark}'"
    await connection.execute(f"SET hangman.mark = '{mark}'")
    if not await _holds(connection, marked):
        return True
    # A full pool does not answer, and would have lent out this idle session if it could.
    with suppress(psycopg.Error):
        async with await _open(url) as other:
            asyncio.get_running_loop().call_later(_POOL_WAIT_SECONDS, cut, other)
            if await _holds(other, marked):
                return True
    return not await _holds(connection, marked)


async def _holds(connection: AsyncConnection, condition: str) -> bool:
    return (await connection.execute(f"SELECT WHERE {condition}")).rowcount == 1
