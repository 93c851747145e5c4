import os

import pytest
import trustme

from bot.sandbox.telegram.server import BotApiServer


@pytest.fixture(autouse=True)
def no_host_settings(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name == "PORT" or name.startswith("PG") or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture
async def server():
    """On the real clock, which is the one that a real process has."""
    async with BotApiServer() as server:
        yield server


@pytest.fixture
def url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture
def root_file(authority, tmp_path):
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    return str(tmp_path / "authority.pem")
