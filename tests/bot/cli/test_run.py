import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.process import output, reaching, run, shown, started
from tests.stage import board, find_button, link


async def test_the_installed_bot_plays_whole_games_and_remembers_them(server, tmp_path):
    (tmp_path / "words.txt").write_text("zebra\n")
    settings = reaching(server) | {"HANGMAN_WORDS": "words.txt", "HANGMAN_LOG_LEVEL": "DEBUG"}
    ana, sofia = server.add_user("Ana"), server.add_user("Sofía", "es")
    friends, amigos = server.add_group("Friends"), server.add_group("Amigos")

    async def says(user, chat, *texts, expect):
        for text in texts:
            server.say(user, chat, text)
        await shown(server, chat, expect)

    async with started(tmp_path, "run", **settings) as process:
        await says(ana, ana.chat, "/play", *"zebra", expect="You won")
        await says(ana, ana.chat, "/play", *"cdfghi", expect="You lost")

        await says(ana, friends, f"/play@{server.username}", expect="6/6")
        message, button = find_button("Z", [board(friends).message])
        server.tap(sofia, message, button["callback_data"])
        server.say(ana, friends, "e", reply_to=message)
        await says(sofia, friends, "/guess zebra", expect="You all won")

        await says(sofia, amigos, f"/secret@{server.username}", expect="por privado")
        token = link(amigos).partition("=")[2]
        await says(sofia, sofia.chat, f"/start {token}", "Pingüino", expect="ha empezado")
        await says(ana, amigos, "/guess u", expect="_ _ _ _ Ü _ _ _")
        process.terminate()
        assert await process.wait() == 0

    async with started(tmp_path, **settings):
        await says(ana, amigos, "/guess pinguino", expect="La palabra era PINGÜINO")
        await says(ana, ana.chat, "/results", expect="Wins: 1\nLosses: 1")
        await says(ana, friends, "/results", expect="1   9 1 0 Sofía\n2   1 1 0 Ana")

    log = output(tmp_path).lower()
    assert f"database: {tmp_path / 'hangman.sqlite3'}".lower() in log
    assert "debug" in log
    version = re.search(r"^## (.*)", Path("CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert f"this is hangman-bot {version}." in log
    assert run(tmp_path, "--version").stdout.split()[-1] == version
    for secret in (server.token.partition(":")[2].lower(), "zebra", "ping", "traceback"):
        assert secret not in log
    with closing(sqlite3.connect(tmp_path / "hangman.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "@BotFather"),
        ({"TELEGRAM_BOT_TOKEN": "1:hush-hush", "HANGMAN_LOG_LEVEL": "debug"}, "rejected the token"),
        ({"TELEGRAM_BOT_TOKEN": "1:hush-hush oops"}, "TELEGRAM_BOT_TOKEN"),
        ({"HANGMAN_ATTEMPTS": "11"}, "HANGMAN_ATTEMPTS"),
        ({"HANGMAN_LANGUAGE": "tlh"}, "HANGMAN_LANGUAGE"),
        ({"HANGMAN_SEND_RATE": "nan"}, "HANGMAN_SEND_RATE"),
        ({"HANGMAN_WORDS": "missing.txt"}, "missing.txt: No such file"),
        ({"HANGMAN_WORDS": "empty.txt"}, "empty.txt is empty"),
        ({"HANGMAN_DATABASE": "empty.txt/db"}, "Cannot use the database"),
        ({"HANGMAN_DATABASE": "letter.txt"}, "not a database"),
    ],
)
@pytest.mark.slow
async def test_a_start_up_fault_is_one_plain_message(server, tmp_path, settings, message):
    (tmp_path / "empty.txt").write_text("\n")
    (tmp_path / "letter.txt").write_text("Dear diary, " * 100)
    result = await asyncio.to_thread(run, tmp_path, "run", **reaching(server) | settings)
    assert result.returncode == 1
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert "hush-hush" not in result.stderr + result.stdout
