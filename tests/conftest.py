import asyncio
import gc
import logging
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import settings
from sqlalchemy import create_engine

from bot.sandbox.telegram.server import BotApiServer
from scripts.browser import CHROMIUM
from scripts.postgres import POSTGRES_PROGRAMS, running_postgres
from storage import migrations, schema
from tests.second_opinion import checked_by_aiogram
from tests.stage import FakeClock, Stage

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """The bot waits for the disk at each commit, which only a power cut would notice."""
    in_memory = Path("/dev/shm")
    if in_memory.is_dir() and shutil.disk_usage(in_memory).free > 2**29:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(in_memory))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        database = getattr(item, "callspec", None) and item.callspec.params.get("database_location")
        starts_processes = item.path.parent.name in ("hosts", "cli")
        if database == "postgresql" or "postgres" in item.fixturenames or starts_processes:
            item.add_marker("slow")
        if item.get_closest_marker("browser"):
            item.add_marker("slow")
            item.add_marker(pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH"))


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


@pytest.fixture(scope="session")
def started_once(tmp_path_factory):
    """A database whose bot has made its tables and published its menus, as most tests need."""
    folder = tmp_path_factory.mktemp("started")

    async def start_and_stop():
        async with BotApiServer(FakeClock()) as server:
            stage = Stage(server, folder, str(folder / "db"))
            await stage.start(words="elephant")
            await stage.stop()
            await stage.change(schema.deadline_clock.delete())
            return await stage.rows(schema.recent_facts)

    with ThreadPoolExecutor(1) as apart_from_any_loop:
        facts = apart_from_any_loop.submit(asyncio.run, start_and_stop()).result()
    return folder / "db", facts


@pytest.fixture(scope="session")
def reused_postgres(postgres):
    """Emptying a database takes a tenth of the time that making one does."""
    with postgres.database() as url:
        engine = create_engine(url.replace("://", "+psycopg://"), pool_pre_ping=True)
        with engine.begin() as connection:
            migrations.upgrade(connection, migrations.revisions()[-1])
        yield url, engine
        engine.dispose()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_location(request, tmp_path):
    is_new, file = request.node.get_closest_marker("new_database"), tmp_path / "hangman.sqlite3"
    if request.param == "sqlite":
        if not is_new:
            shutil.copy(request.getfixturevalue("started_once")[0], file)
        yield str(file)
    elif is_new:
        with request.getfixturevalue("postgres").database() as url:
            yield url
    else:
        url, engine = request.getfixturevalue("reused_postgres")
        with engine.begin() as connection:
            connection.exec_driver_sql(
                "; ".join(f"DELETE FROM {t}" for t in schema.metadata.tables)
            )
            facts = request.getfixturevalue("started_once")[1]
            connection.execute(schema.recent_facts.insert(), list(map(dict, facts)))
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


def pytest_collection_finish():
    """As the bot's own `main` does: the collector need not walk all that has been imported."""
    gc.set_threshold(20_000)
    gc.freeze()
