"""libpq's ssl parameters. Left to itself, asyncpg fails on a home folder that it cannot enter."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import certifi

from storage.errors import StorageError
from storage.postgres_url import Parameters, file_at_home

Encryption = ssl.SSLContext | Literal[False]

_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_VERSIONS = {
    "tlsv1": ssl.TLSVersion.TLSv1,
    "tlsv1.1": ssl.TLSVersion.TLSv1_1,
    "tlsv1.2": ssl.TLSVersion.TLSv1_2,
    "tlsv1.3": ssl.TLSVersion.TLSv1_3,
}


def encryptions(parameters: Parameters) -> list[Encryption]:
    """What to try, in order. Raises `StorageError`."""
    mode = _mode(parameters)
    if mode == "disable":
        return [False]
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_alpn_protocols(["postgresql"])
    context.check_hostname = mode == "verify-full"
    if mode in ("allow", "prefer") or not _trust(context, mode, parameters):
        context.verify_mode = ssl.CERT_NONE
    _identify(context, parameters)
    context.minimum_version = _version(parameters, "ssl_min_protocol_version", "TLSv1.2")
    context.maximum_version = _version(parameters, "ssl_max_protocol_version", "TLSv1.3")
    if mode == "allow":
        return [False, context]
    return [context, False] if mode == "prefer" else [context]


def _mode(parameters: Parameters) -> str:
    trusts_the_system = parameters.get("sslrootcert") == "system"
    mode = parameters.get("sslmode", "verify-full" if trusts_the_system else "prefer")
    mode = mode.replace("_", "-")
    if mode not in _MODES:
        raise StorageError(f"sslmode should be one of {', '.join(_MODES)}.")
    if trusts_the_system and mode != "verify-full":
        raise StorageError("sslrootcert=system needs sslmode=verify-full.")
    if mode == "verify-full" and {"host", "hostaddr"} <= parameters.keys():
        raise StorageError("hostaddr cannot be honoured with sslmode=verify-full. Remove it.")
    negotiation = parameters.get("sslnegotiation", "postgres")
    if negotiation != "postgres" and (negotiation != "direct" or mode in _MODES[:3]):
        raise StorageError("sslnegotiation should be postgres, or direct with sslmode=require.")
    return mode


def _trust(context: ssl.SSLContext, mode: str, parameters: Parameters) -> bool:
    """Whether there is anything to verify the server against."""
    root = parameters.get("sslrootcert") or file_at_home(".postgresql/root.crt")
    if root not in (None, "system"):
        with _blaming("sslrootcert", root):
            context.load_verify_locations(root)
    elif mode == "verify-full":
        context.load_default_certs()
        context.load_verify_locations(certifi.where())
    elif mode == "verify-ca":  # anyone can get a public certificate for some name
        raise StorageError(
            "sslmode=verify-ca needs sslrootcert. Name the file, or use verify-full."
        )
    else:
        return False
    revoked = parameters.get("sslcrl") or file_at_home(".postgresql/root.crl")
    if revoked or "sslcrldir" in parameters:
        with _blaming("sslcrl", revoked):
            context.load_verify_locations(revoked, parameters.get("sslcrldir"))
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    return True


def _identify(context: ssl.SSLContext, parameters: Parameters) -> None:
    certificate = parameters.get("sslcert") or file_at_home(".postgresql/postgresql.crt")
    if certificate and parameters.get("sslcertmode") != "disable":
        key = parameters.get("sslkey") or file_at_home(".postgresql/postgresql.key")
        with _blaming("sslcert with its sslkey and sslpassword", certificate):
            # With no password at all, OpenSSL would ask at the terminal.
            context.load_cert_chain(certificate, key, lambda: parameters.get("sslpassword", ""))


def _version(parameters: Parameters, name: str, default: str) -> ssl.TLSVersion:
    try:
        return _VERSIONS[parameters.get(name, default).lower()]
    except KeyError:
        raise StorageError(f"{name} should be TLSv1, TLSv1.1, TLSv1.2 or TLSv1.3.") from None


@contextmanager
def _blaming(name: str, path: str | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot use {name} ({path}): {error.strerror}.") from None
