import re
import sqlite3
from urllib.parse import urlsplit

import pytest

from bot.cli.diagnosis import Verdict, diagnose
from storage.database import open_database
from storage.errors import StorageError
from tests.process import reaching, shown, started
from tests.relay import relay


async def assert_refused(location, message, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HANGMAN_DATABASE", location)
    finding = next(each for each in await diagnose() if each.subject == "Database")
    assert (finding.verdict, message in finding.text) == (Verdict.FAULT, True)
    with pytest.raises(StorageError, match=message):
        async with open_database(location, exclusive=True):
            pass


async def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    message = "SQLite 3.35 or newer is needed, and this Python has 3.34.1"
    await assert_refused("new.sqlite3", message, monkeypatch, tmp_path)
    assert not (tmp_path / "new.sqlite3").exists()


async def test_an_old_postgresql_is_named(url, monkeypatch, tmp_path):
    def as_version_13(answer):
        return re.sub(rb"(?<=server_version\0)\d\d", b"13", answer)

    real_port = urlsplit(url).port
    async with relay(real_port, rewrite=as_version_13) as (port, _):
        old = url.replace(f":{real_port}/", f":{port}/")
        message = "PostgreSQL 14 or newer is needed, and this server is 13"
        await assert_refused(old, message, monkeypatch, tmp_path)


async def test_a_429_at_sign_in_is_waited_out(server, tmp_path):
    server.fail("getMe", 429, "Too Many Requests: retry after 2", parameters={"retry_after": 2})
    ana = server.add_user("Ana")
    server.say(ana, ana.chat, "/play")
    async with started(tmp_path, "run", **reaching(server)):
        await shown(server, ana.chat, "6/6")
    refused, accepted = (call.at for call in server.calls if call.method == "getMe")
    assert accepted - refused >= 1.9
