import logging
import os
import re

import pytest
from hypothesis import settings

from bot.sandbox.telegram.server import BotApiServer
from scripts.postgres import POSTGRES_PROGRAMS, running_postgres
from tests.second_opinion import checked_by_aiogram
from tests.stage import FakeClock, Stage

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_operator_settings(monkeypatch):
    for name in list(os.environ):
        if re.fullmatch("(HANGMAN_|TELEGRAM_|PG).*|PORT|SSL_CERT_FILE|.*_PROXY", name.upper()):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def postgres():
    if not POSTGRES_PROGRAMS:
        pytest.skip("PostgreSQL's initdb is not installed")
    with running_postgres(durable=False) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_location(request, tmp_path):
    if request.param == "sqlite":
        yield str(tmp_path / "hangman.sqlite3")
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
async def server():
    """On the real clock, which is the one that a real process has."""
    async with BotApiServer() as server:
        with checked_by_aiogram(server):
            yield server


@pytest.fixture
async def unstarted(tmp_path, database_location, caplog, request):
    """A stage whose bot the test starts itself. An error in the bot's log fails the test."""
    async with BotApiServer(FakeClock()) as server:
        stage = Stage(server, tmp_path, database_location)
        with checked_by_aiogram(server):
            yield stage
            await stage.stop()
    if not request.node.get_closest_marker("logs_errors"):
        assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def stage(unstarted):
    """The running bot, with privacy mode on, whose only word is "elephant"."""
    await unstarted.start(words="elephant")
    return unstarted


@pytest.fixture
def ana(unstarted):
    return unstarted.person("Ana")


@pytest.fixture
def bob(unstarted):
    return unstarted.person("Bob")


@pytest.fixture
def admin(unstarted):
    return unstarted.person("Dana")


@pytest.fixture
def group(unstarted, admin):
    return unstarted.group(admins=[admin])
