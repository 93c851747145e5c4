"""A PostgreSQL URL, read as libpq reads it. asyncpg knows only some of its parameters."""

import configparser
import os
import re
from pathlib import Path
from urllib.parse import unquote, unquote_plus

from storage.errors import StorageError

Parameters = dict[str, str]

_SECRETS = "password|sslpassword|oauth_client_secret|scram_client_key|scram_server_key"
_PASSWORD = re.compile(
    rf"://(?:[^:/@]*|[^:/]*(?=:[^/]*@)):(.*)@|(?<=[?&])(?:{_SECRETS})=([^&]*)&?", re.DOTALL
)
_URL = re.compile(
    r"postgres(?:ql)?://(?:(?P<user>[^:/?]*)(?::(?P<password>[^/]*))?@)?"
    r"(?P<hosts>[^/?]*)(?:/(?P<dbname>[^?]*))?(?:\?(?P<query>.*))?",
    re.DOTALL,
)
_HOST = re.compile(r"(?:\[(.*)\]|([^:]*))(?::(.*))?", re.DOTALL)

_HONOURED = {
    *("host", "hostaddr", "port", "dbname", "user", "password", "passfile", "service"),
    *("connect_timeout", "target_session_attrs", "krbsrvname", "gsslib"),
    *("options", "application_name", "fallback_application_name"),
    *("sslmode", "sslnegotiation", "sslcert", "sslkey", "sslpassword", "sslcertmode"),
    *("sslrootcert", "sslcrl", "sslcrldir"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
}
# These only tune libpq. The bot has a heartbeat of its own, and always speaks UTF-8.
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "client_encoding", "load_balance_hosts", "sslcompression"),
    *("min_protocol_version", "max_protocol_version", "sslkeylogfile", "gssdelegation"),
}
# Security that asyncpg lacks, with the values that do not insist on it.
_ONLY: dict[str, tuple[str, ...]] = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("disable", "allow"),
    "sslsni": ("1",),
    **dict.fromkeys(("require_auth", "requirepeer", "scram_client_key", "scram_server_key"), ()),
    **dict.fromkeys(("oauth_issuer", "oauth_client_id", "oauth_client_secret", "oauth_scope"), ()),
}
_LIBPQ = _HONOURED | _IGNORED | set(_ONLY)
_ODD_VARIABLES = {"dbname": "PGDATABASE", "application_name": "PGAPPNAME"}


def passwords_in(location: str) -> list[str]:
    written = [found[1] or found[2] or "" for found in _PASSWORD.finditer(location)]
    return [*written, *map(unquote, written)]


def is_keyword_list(location: str) -> bool:
    """libpq's other form, `host=… user=…`, which must not be taken for a file's name."""
    return "=" in location and location.partition("=")[0].strip() in _LIBPQ


def without_passwords(location: str) -> str:
    if is_keyword_list(location):
        return f"{location.partition('=')[0]}=…"
    return _PASSWORD.sub(lambda found: "" if found[1] is None else "://", location).rstrip("?&")


def read_url(url: str) -> Parameters:
    """The URL's parameters, over its service's, over the PG* variables. Raises `StorageError`."""
    written = _written_in(url)
    defaults = {
        name: value for name in _HONOURED | set(_ONLY) if (value := os.environ.get(_variable(name)))
    }
    if service := written.get("service") or defaults.get("service"):
        defaults |= _service(service)
    parameters = defaults | written
    for name, harmless in _ONLY.items():
        if name in parameters and parameters[name] not in harmless:
            raise StorageError(
                f"{name} cannot be honoured, as the driver lacks it. Remove it; "
                "sslmode=verify-full encrypts and proves who the server is."
            )
    return parameters


def server_settings(parameters: Parameters) -> Parameters:
    """What libpq sends at start-up, and whatever it does not know, such as `search_path`."""
    settings = {name: value for name, value in parameters.items() if name not in _LIBPQ}
    if name := parameters.get("application_name") or parameters.get("fallback_application_name"):
        settings["application_name"] = name
    if options := parameters.get("options"):
        settings["options"] = options
    return settings


def file_at_home(name: str) -> str | None:
    """None if it is not there, or the home folder is hidden, as systemd's ProtectHome does."""
    try:
        if os.name == "nt" and name == ".pg_service.conf":
            path = Path(os.environ["APPDATA"], "postgresql", name)
        else:
            path = Path.home() / name
        return str(path) if path.exists() else None
    except (OSError, RuntimeError, KeyError):
        return None


def _variable(name: str) -> str:
    if name == "connect_timeout":
        return "PGCONNECT_TIMEOUT"
    return _ODD_VARIABLES.get(name, f"PG{name.replace('_', '').upper()}")


def _written_in(url: str) -> Parameters:
    if not (parts := _URL.fullmatch(url)):
        raise StorageError("it should be a file's path, or a postgresql:// URL.")
    if any(re.search("[@/?#]", found[1] or "") for found in _PASSWORD.finditer(url)):
        raise StorageError("percent-encode each @ / ? and # in its password.")
    hosts = [found for host in parts["hosts"].split(",") if (found := _HOST.fullmatch(host))]
    written = {name: unquote(parts[name] or "") for name in ("user", "password", "dbname")}
    written["host"] = unquote(",".join(host[1] or host[2] or "" for host in hosts))
    written["port"] = unquote(",".join(host[3] or "" for host in hosts))
    for pair in filter(None, (parts["query"] or "").split("&")):
        name, equals, value = pair.partition("=")
        if not equals:
            raise StorageError("each parameter after the ? should be name=value.")
        name = "dbname" if name == "database" else unquote(name)
        # To libpq a + is a +, but URL builders write the spaces of server settings that way.
        value = unquote(value) if name in _LIBPQ - {"options"} else unquote_plus(value)
        if (name, value) in (("ssl", "true"), ("requiressl", "1")):
            name, value = "sslmode", "require"
        elif (name, value) == ("requiressl", "0"):
            name, value = "sslmode", "prefer"
        written[name] = value
    return {name: value for name, value in written.items() if value}


def _service(name: str) -> Parameters:
    services = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        services.read(os.environ.get("PGSERVICEFILE") or file_at_home(".pg_service.conf") or [])
        return {key: value for key, value in services[name].items() if value}
    except (KeyError, configparser.Error, UnicodeError):
        raise StorageError(
            f"cannot read service {name} from PGSERVICEFILE or ~/.pg_service.conf."
        ) from None
