import asyncio
import ssl
from urllib.parse import urlsplit

import pytest
from aiohttp import BasicAuth, web
from aiohttp.test_utils import RawTestServer

from bot.base.api import trusted_certificates
from bot.base.proxy import proxy_for
from bot.base.settings import load_settings
from bot.sandbox.launch import open_sandbox
from scripts.daemons import MICROSOCKS, running_socks_proxy
from scripts.postgres import free_port
from tests.process import output, reaching, run, shown, started
from tests.relay import relay

PROXYS_ADDRESS = "127.0.0.3"


@pytest.fixture
def socks():
    if not MICROSOCKS:
        pytest.skip("microsocks is not installed")
    with running_socks_proxy("bot", "hush/hush", leaving_from=PROXYS_ADDRESS) as port:
        yield f"bot:hush%2Fhush@127.0.0.1:{port}"


@pytest.fixture
async def https(server, authority, root_file):
    """The settings that reach the server over TLS, and the addresses that have."""
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    async with relay(urlsplit(server.url).port, tls=tls) as (port, callers):
        own = {"TELEGRAM_API_URL": f"https://127.0.0.1:{port}", "SSL_CERT_FILE": root_file}
        yield reaching(server) | own, callers


@pytest.mark.parametrize(
    ("environment", "env_file", "caller"),
    [
        ({"HTTPS_PROXY": "socks5://{}"}, "", PROXYS_ADDRESS),
        ({}, "ALL_PROXY=socks5h://{}", PROXYS_ADDRESS),
        ({"https_proxy": "socks5://{}"}, "NO_PROXY=example.org, 127.0.0.1", "127.0.0.1"),
    ],
)
async def test_a_game_is_played_through_a_socks_proxy(
    server, https, socks, tmp_path, environment, env_file, caller
):
    (settings, callers), ana = https, server.add_user("Ana")
    settings |= {name: value.format(socks) for name, value in environment.items()}
    (tmp_path / ".env").write_text(env_file.format(socks))
    server.say(ana, ana.chat, "/play")
    async with started(tmp_path, "run", HANGMAN_LOG_LEVEL="DEBUG", **settings):
        await shown(server, ana.chat, "6/6")
    assert callers == {caller}
    assert "hush" not in output(tmp_path)


@pytest.mark.parametrize(
    ("proxy", "message"),
    [
        ("socks5://wrong{}", "authentication failure, through the proxy at 127.0.0.1"),
        ("socks5://bot:hush@127.0.0.1:{closed}", "through the proxy at 127.0.0.1"),
        ("http://{}", "through the proxy at 127.0.0.1"),
        ("ftp://{}", "Bad setting ALL_PROXY"),
        ("socks5://bot:hush/hush@127.0.0.1:{closed}", "percent-encode"),
    ],
)
async def test_a_proxys_fault_is_named_without_its_password(https, socks, tmp_path, proxy, message):
    settings = https[0] | {"ALL_PROXY": proxy.format(socks, closed=free_port())}
    result = await asyncio.to_thread(run, tmp_path, "check", **settings)
    assert (result.returncode, result.stderr) == (1, "")
    assert message in result.stdout
    assert "hush" not in result.stdout


async def test_an_http_proxy_gets_its_password_and_its_refusal_is_named(https, tmp_path):
    offered = []

    async def refuse(request):
        offered.append(BasicAuth.decode(request.headers["Proxy-Authorization"]).password)
        return web.Response(status=407)

    async with RawTestServer(refuse) as proxy:
        (tmp_path / ".env").write_text(f"HTTPS_PROXY=bot:hush%2F@127.0.0.1:{proxy.port}")
        result = await asyncio.to_thread(run, tmp_path, "check", **https[0])
    assert offered == ["hush/"]
    assert "status 407, through the proxy" in result.stdout
    assert "hush" not in result.stdout


@pytest.mark.parametrize(
    ("environment", "port"),
    [
        ({"HTTP_PROXY": "127.0.0.1:1"}, None),
        ({"HTTPS_PROXY": "127.0.0.1:1", "ALL_PROXY": "127.0.0.1:2"}, 1),
        ({"https_proxy": "127.0.0.1:1", "HTTPS_PROXY": "127.0.0.1:2"}, 1),
        ({"ALL_PROXY": '"socks5://127.0.0.1"'}, 1080),
        ({"ALL_PROXY": "ftp://unused", "NO_PROXY": "*"}, None),
        ({"ALL_PROXY": "127.0.0.1:1", "NO_PROXY": "a.org,.Telegram.org"}, None),
        ({"ALL_PROXY": "127.0.0.1:1", "NO_PROXY": "api.telegram.org:443"}, None),
        ({"ALL_PROXY": "127.0.0.1:1", "NO_PROXY": "gram.org,10.0.0.0/8"}, 1),
        (
            {
                "ALL_PROXY": "127.0.0.1:1",
                "NO_PROXY": "127.0.0.0/8",
                "TELEGRAM_API_URL": "http://127.0.0.2",
            },
            None,
        ),
    ],
)
def test_which_proxy_is_chosen(environment, port, monkeypatch, tmp_path):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    proxy = proxy_for(load_settings(tmp_path / ".env"))
    assert (proxy and proxy.url.port) == port


async def test_the_sandbox_uses_no_proxy(monkeypatch, tmp_path):
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{free_port()}")
    async with asyncio.timeout(15), open_sandbox(load_settings(tmp_path / ".env"), 0) as (_, app):
        assert app.username == "hangman_bot"


def test_a_host_with_no_certificates_still_trusts_the_public_ones(monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert ssl.create_default_context().get_ca_certs() == []
    assert len(trusted_certificates().get_ca_certs()) > 50
