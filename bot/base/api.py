"""The connection to the Bot API."""

import re
import ssl
import warnings
from http import HTTPStatus
from typing import Any

import aiohttp
import aiohttp_socks
import certifi
import pydantic_core
from telegram import Bot
from telegram.error import BadRequest, NetworkError, TimedOut
from telegram.ext import Application, ApplicationBuilder
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.base.errors import OperatorError
from bot.base.proxy import Proxy, proxy_for
from bot.base.settings import Settings
from storage.db import typed_json

_TIMEOUT_SECONDS = 10.0
_CONNECT_SECONDS = 5.0

_API_ANSWER = re.compile(rb'\s*\{.*?"ok"\s*:', re.DOTALL)
_SOCKS_FAULTS = (
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
)

TelegramApplication = Application[Any, Any, Any, Any, Any, None]


class TokenRejected(OperatorError):
    def __init__(self) -> None:
        super().__init__(
            "Telegram rejected the token. Check TELEGRAM_BOT_TOKEN against what @BotFather shows "
            "under /mybots (and TELEGRAM_API_URL, if you set it)."
        )


def is_network_fault(error: BaseException | None) -> bool:
    """Tell whether a retry may help. PTB counts `BadRequest` as a `NetworkError`; we do not."""
    return isinstance(error, NetworkError) and not isinstance(error, BadRequest)


def trusted_certificates() -> ssl.SSLContext:
    """Trust the system's certificates, and certifi's for a host that has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class AiohttpRequest(BaseRequest):
    """A transport for PTB, whose own httpx pool slows down with hundreds of calls in flight."""

    def __init__(self, proxy: Proxy | None, *, is_https: bool) -> None:
        self._is_https = is_https
        self._proxy = proxy
        self._route = f", through {proxy}" if proxy else ""
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT_SECONDS

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            answer: dict[str, Any] = typed_json.parse(payload)
        except ValueError:
            return BaseRequest.parse_json_payload(payload)
        return answer

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(
            connector=self._connector(),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy.url if self._proxy and not self._proxy.is_socks else None,
        )

    def _connector(self) -> aiohttp.TCPConnector:
        # No connection limit: a toast must never queue behind other chats' slow calls.
        options: dict[str, Any] = {"limit": 0}
        if self._is_https:  # loading the certificates would slow the sandbox's start
            options["ssl"] = trusted_certificates()
        if not (self._proxy and self._proxy.is_socks):
            return aiohttp.TCPConnector(**options)
        url, kinds = self._proxy.url, aiohttp_socks.ProxyType
        return aiohttp_socks.ProxyConnector(
            host=url.host or "",
            port=url.port or 0,
            proxy_type=kinds.SOCKS4 if url.scheme.startswith("socks4") else kinds.SOCKS5,
            username=url.user,
            password=url.password,
            rdns=url.scheme != "socks4",  # where Telegram is blocked, its name often is too
            **options,
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("the connection is closed")
        seconds = read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT_SECONDS
        timeout = aiohttp.ClientTimeout(seconds, sock_connect=_CONNECT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=_form(request_data), timeout=timeout
            ) as response:
                status, body = response.status, await response.read()
        except TimeoutError:
            raise TimedOut(f"Timed out{self._route}") from None
        except (aiohttp.ClientError, OSError, *_SOCKS_FAULTS) as error:
            raise NetworkError(f"{_cause(error)}{self._route}") from None
        is_file = method == "GET" and status == HTTPStatus.OK
        if not (is_file or _API_ANSWER.match(body)):
            # PTB would take a proxy's 404 for a bad token, and its 403 for a closed chat.
            raise NetworkError(f"an answer with status {status} that is not the Bot API's")
        return status, body


def _cause(error: Exception) -> str:
    """Describe an error without aiohttp's text, which can hold the token or a password."""
    if isinstance(error, _SOCKS_FAULTS):
        return str(error)
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"Refused with status {error.status}"
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return "The server's certificate is not trusted"
    return str(getattr(error, "strerror", None) or type(error).__name__)


def _form(request_data: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if request_data is None:
        return None
    fields = {
        name: value if isinstance(value, str) else pydantic_core.to_json(value).decode()
        for name, value in request_data.parameters.items()
    }
    if not request_data.contains_files:
        # yarl quotes in C, several times faster than FormData does.
        query = URL.build(query=fields).raw_query_string
        return aiohttp.BytesPayload(
            query.encode(), content_type="application/x-www-form-urlencoded"
        )
    # Quoted, a file's name would reach the chat with its spaces as %20.
    form = aiohttp.FormData(fields, quote_fields=False)
    for field, (name, content, mime_type) in request_data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=mime_type)
    return form


def build_application(settings: Settings) -> TelegramApplication:
    """Build an application without PTB's updater, which confirms updates before handling them."""
    # The busy calls go through do_api_request on purpose: the typed methods spend a
    # millisecond building and parsing a board's buttons, and one bad update fails them all.
    warnings.filterwarnings("ignore", message="Please use 'Bot\\.")
    warnings.filterwarnings("ignore", message=".*`retry_after` will be of type")
    server = str(settings.telegram_api_url).rstrip("/")
    request = AiohttpRequest(proxy_for(settings), is_https=server.startswith("https:"))
    bot = Bot(settings.token, f"{server}/bot", f"{server}/file/bot", request, request)
    return ApplicationBuilder().bot(bot).updater(None).job_queue(None).build()
