"""Which proxy, if any, stands between the bot and the Bot API server."""

import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from bot.base.errors import OperatorError
from bot.base.settings import Settings, unquoted

_SCHEMES = ("http", "https", "socks5", "socks5h", "socks4", "socks4a")
_SOCKS_PORT = 1080
_HAS_SYSTEM_PROXY = sys.platform in ("darwin", "win32")


@dataclass(frozen=True)
class Proxy:
    """A proxy, which prints as its address without the password."""

    url: URL = field(repr=False)
    setting: str

    def __str__(self) -> str:
        return f"the proxy at {self.url.host_subcomponent}:{self.url.port} ({self.setting})"

    @property
    def is_socks(self) -> bool:
        return self.url.scheme.startswith("socks")

    @property
    def passwords(self) -> list[str]:
        return [self.url.raw_password or "", self.url.password or ""]


def proxy_for(settings: Settings) -> Proxy | None:
    """Find the proxy to use. Only its setting is checked: others may be another program's."""
    server = URL(str(settings.telegram_api_url))
    if any(_exempts(entry, server) for entry in re.split(r"[,\s]+", settings.no_proxy.lower())):
        return None
    own = settings.https_proxy if server.scheme == "https" else settings.http_proxy
    if own:
        return _read(own.get_secret_value(), f"{server.scheme.upper()}_PROXY")
    if settings.all_proxy:
        return _read(settings.all_proxy.get_secret_value(), "ALL_PROXY")
    if _HAS_SYSTEM_PROXY and not proxy_bypass(server.host or ""):
        address = unquoted(getproxies().get(server.scheme, ""))
        return _read(address, "of the system") if address else None
    return None


def _exempts(no_proxy_entry: str, server: URL) -> bool:
    host = server.host or ""
    name = no_proxy_entry.removesuffix(f":{server.port}").lstrip("*.").strip("[]")
    with suppress(ValueError):
        return ip_address(host) in ip_network(name, strict=False)
    return no_proxy_entry == "*" or (bool(name) and f".{host}".endswith(f".{name}"))


def _read(address: str, setting: str) -> Proxy:
    with suppress(ValueError):  # its text would quote the address
        url = URL(address if "://" in address else f"http://{address}")
        # An @ past the host means that part of a password has been taken for the host.
        if url.scheme in _SCHEMES and url.host and "@" not in url.path_qs + url.fragment:
            return Proxy(url if url.port else url.with_port(_SOCKS_PORT), setting)
    raise OperatorError(
        f"Bad setting {setting}: it should be like socks5://user:password@host:1080, with one of "
        f"{', '.join(_SCHEMES)}; percent-encode each @ / ? and # in the password."
    )
