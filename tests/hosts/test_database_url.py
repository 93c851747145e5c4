import asyncio
import socket
from urllib.parse import urlsplit

import pytest
import trustme
from sqlalchemy import text

from scripts.postgres import PASSWORD, POSTGRES_PROGRAMS, free_port, running_postgres
from storage.database import connect_to_read
from storage.db.backend import backend_for
from storage.errors import StorageError

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


async def ask(url, query="SELECT true"):
    async with connect_to_read(backend_for(url)) as (connection, _):
        return await connection.scalar(text(query))


@pytest.fixture(scope="module")
def tls_url(authority):
    if not POSTGRES_PROGRAMS:
        pytest.skip("PostgreSQL's initdb is not installed")
    own = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.bytes()
    with (
        running_postgres(durable=False, tls=own + authority.cert_pem.bytes()) as server,
        server.database() as url,
    ):
        yield url


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=15",
        "connect_timeout=0&",
        "keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
        "tcp_user_timeout=9000&load_balance_hosts=disable&client_encoding=auto",
        "channel_binding=prefer&gssencmode=disable&sslcompression=0&sslsni=1",
        "sslmode=allow&target_session_attrs=prefer-standby",
        "host=127.0.0.2&hostaddr=127.0.0.1",
    ],
)
async def test_what_psql_takes_works(url, query):
    assert await ask(f"{url}?{query}")


@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("fallback_application_name=a+b", "application_name", "a+b"),
        ("application_name=a&fallback_application_name=b", "application_name", "a"),
        ("options=-c%20search_path%3Dgames", "search_path", "games"),
    ],
)
async def test_a_setting_reaches_the_server(url, query, setting, value):
    assert await ask(f"{url}?{query}", f"SHOW {setting}") == value


async def test_the_address_may_come_from_the_query_a_service_or_the_environment(
    url, tmp_path, monkeypatch
):
    port, name = urlsplit(url).port, urlsplit(url).path[1:]
    # Whatever goes wrong, it must not fall back on a server that this machine runs.
    monkeypatch.setenv("PGHOST", "127.0.0.1")
    monkeypatch.setenv("PGPORT", str(free_port()))
    assert await ask(f"postgres://127.0.0.1/{name}?port={port}&user=bot&password={PASSWORD}")
    service = f"[game]\nhost=127.0.0.1\nport={port}\ndbname={name}\nuser=bot\nsslmode=require\n"
    (tmp_path / ".pg_service.conf").write_text(service)
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert await ask("postgresql://?service=game&sslmode=disable")
    with pytest.raises(StorageError, match="does not support SSL"):
        await ask("postgresql://?service=game")


async def test_a_silent_host_is_given_up_for_the_next(url):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        both = url.replace("@", f"@127.0.0.1:{silent.getsockname()[1]},")
        async with asyncio.timeout(4.9):
            assert await ask(f"{both}?connect_timeout=2")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("channel_binding=require", "channel binding required"),
        ("gssencmode=require", "GSSAPI|gssencmode"),
        ("require_auth=gss", "authentication method requirement"),
        ("sslcertmode=require", "did not request an SSL certificate"),
        ("sslmode=require&sslrootcert=system", "may not be used with sslrootcert=system"),
        ("sslmode=always&sslpassword=hush", "invalid sslmode"),
        ("ssl_min_protocol_version=SSLv3", "ssl_min_protocol_version"),
        ("connect_timeout=soon", "connect_timeout"),
        ("port=http", "port|resolve"),
        ("service=none", 'service "none"'),
        ("search_path=games&password=hush", "search_path"),
        ("sslmode=require", "does not support SSL"),
    ],
)
async def test_what_cannot_be_honoured_is_refused_by_name(url, query, message):
    with pytest.raises(StorageError, match=message) as refusal:
        await ask(f"{url}?{query}")
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("password", ["'so hush'", "'hush"])
async def test_a_list_of_keywords_is_not_taken_for_a_files_name(url, password):
    keywords = f"host=127.0.0.1 port={urlsplit(url).port} user=bot dbname=postgres password="
    assert await ask(keywords + PASSWORD)
    with pytest.raises(
        StorageError, match=r"authentication failed|malformed|unterminated"
    ) as refusal:
        await ask(keywords + password)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("login", "message"),
    [
        ("bot%40server:hush", '"bot@server"'),
        ("bot@server:hush", "percent-encode"),
        ("bot:hush", "authentication failed"),
        ("bot:hush/hush@hush", "percent-encode"),
        ("bot:hush?hush", "percent-encode"),
        ("bot@server:hush#hush", "percent-encode"),
    ],
)
async def test_a_bad_login_is_named_without_its_password(url, login, message):
    with pytest.raises(StorageError, match=message) as refusal:
        await ask(url.replace(f"bot:{PASSWORD}", login))
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("query", "encrypted"),
    [("", True), ("sslmode=require", True), ("sslmode=allow", False), ("sslmode=disable", False)],
)
async def test_each_mode_encrypts_as_psql_does(tls_url, query, encrypted):
    assert await ask(f"{tls_url}?{query}", ENCRYPTED) is encrypted


async def test_the_systems_root_certificates_can_be_used(tls_url, root_file, monkeypatch):
    with pytest.raises(StorageError, match="sslrootcert=system"):
        await ask(f"{tls_url}?sslmode=verify-full")
    with pytest.raises(StorageError, match="certificate verify failed"):
        await ask(f"{tls_url}?sslrootcert=system")
    monkeypatch.setenv("SSL_CERT_FILE", root_file)
    assert await ask(f"{tls_url}?sslrootcert=system", ENCRYPTED)


async def test_only_verify_full_checks_the_name(tls_url, root_file):
    misnamed = f"{tls_url.replace('127.0.0.1', 'localhost')}?sslrootcert={root_file}"
    assert await ask(f"{misnamed}&sslmode=verify-ca", ENCRYPTED)
    with pytest.raises(StorageError, match="does not match host name"):
        await ask(f"{misnamed}&sslmode=verify-full")


@pytest.mark.parametrize("mode", ["require", "verify-ca", "verify-full"])
async def test_a_root_certificate_at_home_is_the_only_one_trusted(
    tls_url, mode, root_file, tmp_path, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", root_file)
    monkeypatch.setenv("PGSSLMODE", mode)
    (tmp_path / ".postgresql").mkdir()
    trustme.CA().cert_pem.write_to_path(tmp_path / ".postgresql" / "root.crt")
    with pytest.raises(StorageError, match="certificate"):
        await ask(tls_url)


async def test_a_client_certificate_is_presented(tls_url, authority, tmp_path):
    own = authority.issue_cert("bot.invalid", common_name="hangman")
    own.cert_chain_pems[0].write_to_path(tmp_path / "own.crt")
    own.private_key_pem.write_to_path(tmp_path / "own.key")
    (tmp_path / "own.key").chmod(0o600)
    url = f"{tls_url}?sslcert={tmp_path}/own.crt&sslkey={tmp_path}/own.key"
    assert "CN=hangman" in await ask(url, ENCRYPTED.replace("ssl ", "client_dn ", 1))
