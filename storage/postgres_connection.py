"""Opening a PostgreSQL session, and making sure that it is one the bot can rely on."""

import asyncio
import re
import ssl
from itertools import product
from secrets import token_hex
from typing import Any

import asyncpg

from storage.errors import StorageError
from storage.postgres_tls import Encryption, encryptions
from storage.postgres_url import Parameters, server_settings

_OLDEST_VERSION = 14  # for idle_session_timeout
_CONNECT_SECONDS = 5
_POOL_WAIT_SECONDS = 2
_DRIVER_FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError)
_TRY_NEXT_HOST = (OSError, asyncpg.CannotConnectNowError, asyncpg.TargetServerAttributeNotMatched)
_TRY_NEXT_ENCRYPTION = (
    ConnectionError,
    ssl.SSLError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.ProtocolViolationError,  # PgBouncer's "SSL required"
)


async def connect(parameters: Parameters, *, own_session: bool) -> asyncpg.Connection:
    """With `own_session`, one that no other client shares. Raises `StorageError`."""
    try:
        connection = await _to_any_host(parameters)
        try:
            await _vet(connection, parameters, own_session)
        except BaseException:
            connection.terminate()
            raise
    except ssl.SSLCertVerificationError as error:
        raise StorageError(
            f"its certificate is not trusted ({error.verify_message.rstrip('.')}). "
            "Check the host's name, and name your provider's root certificate in sslrootcert."
        ) from None
    except (*_DRIVER_FAULTS, asyncpg.TargetServerAttributeNotMatched) as error:
        raise StorageError(str(error) or "the server does not answer.") from None
    except ValueError:
        raise StorageError("the URL is malformed.") from None
    return connection


async def _vet(connection: asyncpg.Connection, parameters: Parameters, own_session: bool) -> None:
    if (version := connection.get_server_version().major) < _OLDEST_VERSION:
        raise StorageError(
            f"PostgreSQL {_OLDEST_VERSION} or newer is needed, and this server is {version}."
        )
    if own_session and await _is_shared(connection, parameters):
        raise StorageError(
            "it is behind a pooler in transaction mode, where two instances could both be active. "
            "Use the server's direct address, or the pooler's session mode."
        )


async def _is_shared(connection: asyncpg.Connection, parameters: Parameters) -> bool:
    """Marks the session, and sees whether the mark leaves this client or reaches another."""
    # A pooler announces a process id of its own making.
    if await _holds(connection, f"pg_backend_pid() = {connection.get_server_pid()}"):
        return False
    mark = token_hex()
    marked = f"current_setting('hangman.mark', true) = '{mark}'"
    await connection.execute(f"SET hangman.mark = '{mark}'")
    if not await _holds(connection, marked):
        return True
    try:
        other = await _to_any_host(parameters)
        try:
            async with asyncio.timeout(_POOL_WAIT_SECONDS):
                if await _holds(other, marked):
                    return True
        finally:
            other.terminate()
    except _DRIVER_FAULTS:
        pass  # a full pool, which would have lent out this idle session if it could
    return not await _holds(connection, marked)


async def _holds(connection: asyncpg.Connection, condition: str) -> bool:
    # `execute` prepares no statement, which a shared session might already have.
    return bool(await connection.execute(f"SELECT WHERE {condition}") == "SELECT 1")


async def _to_any_host(parameters: Parameters) -> asyncpg.Connection:
    arguments = {
        "database": parameters.get("dbname"),
        **{name: parameters.get(name) for name in ("user", "password", "passfile")},
        **{name: parameters.get(name) for name in ("krbsrvname", "gsslib")},
        "direct_tls": parameters.get("sslnegotiation") == "direct",
        "server_settings": server_settings(parameters),
        "timeout": _timeout(parameters),
    }
    tries = await asyncio.to_thread(encryptions, parameters)
    wanted = parameters.get("target_session_attrs", "any")
    kinds = ["standby", "any"] if wanted == "prefer-standby" else [wanted]
    faults = []
    for kind, (host, port) in product(kinds, _addresses(parameters)):
        try:
            return await _to_host(
                tries, host=host, port=port, target_session_attrs=kind, **arguments
            )
        except _TRY_NEXT_HOST as error:
            faults.append(error)
    raise faults[-1]


async def _to_host(tries: list[Encryption], **arguments: Any) -> asyncpg.Connection:
    for encryption in tries[:-1]:
        try:
            return await asyncpg.connect(ssl=encryption, **arguments)
        except asyncpg.InvalidPasswordError:
            raise  # it would be no better in the clear
        except _TRY_NEXT_ENCRYPTION:
            pass
    return await asyncpg.connect(ssl=tries[-1], **arguments)


def _addresses(parameters: Parameters) -> list[tuple[str | None, int]]:
    hosts = (parameters.get("hostaddr") or parameters.get("host", "")).split(",")
    ports = [port or "5432" for port in parameters.get("port", "").split(",")]
    if len(ports) == 1:
        ports *= len(hosts)
    if len(ports) != len(hosts) or not all(p.isdecimal() and 0 < int(p) < 2**16 for p in ports):
        raise StorageError("port should be a number up to 65535, or one for each host.")
    addresses: list[tuple[str | None, int]] = []
    for host, port in zip(hosts, ports, strict=True):
        if with_port := re.fullmatch(r"([^:/]+):(\d+)", host):  # asyncpg's own `?host=name:port`
            host, port = with_port.groups()
        addresses.append((host or None, int(port)))
    return addresses


def _timeout(parameters: Parameters) -> int | None:
    try:
        seconds = int(parameters.get("connect_timeout", _CONNECT_SECONDS))
    except ValueError:
        raise StorageError("connect_timeout should be a whole number of seconds.") from None
    return seconds if seconds > 0 else None
