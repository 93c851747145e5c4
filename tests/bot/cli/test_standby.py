import asyncio
import signal

import aiohttp
import pytest

from scripts.postgres import PASSWORD, free_port
from tests.process import output, reaching, run, shown, started


@pytest.fixture
def start(server, tmp_path, postgres, load):
    with postgres.database() as url:
        settings = reaching(server) | {"HANGMAN_DATABASE": url, "HANGMAN_WORDS": "words.txt"}
        yield lambda **more: started(tmp_path, "run", HANGMAN_LOG_LEVEL="DEBUG", **settings, **more)
    assert PASSWORD not in output(tmp_path)
    assert "Traceback" not in output(tmp_path)


async def logged(folder, text, times=1):
    async with asyncio.timeout(30):
        while output(folder).count(text) < times:
            await asyncio.sleep(0.05)


async def test_the_standby_finishes_what_a_killed_instance_began(start, load, tmp_path):
    address = f"127.0.0.1:{free_port()}"
    async with start() as active:
        await load.more()
        async with start(HANGMAN_LISTEN=address), aiohttp.ClientSession() as session:
            await logged(tmp_path, "Standing by")
            assert (await session.get(f"http://{address}/readyz")).status == 503
            await load.more(4)
            active.kill()
            await load.assert_all_scored()
            assert (await session.get(f"http://{address}/readyz")).status == 200


async def test_a_frozen_instance_is_replaced_and_does_nothing_when_it_thaws(
    start, server, tmp_path
):
    ana = server.add_user("Ana")
    async with start() as frozen:
        server.say(ana, ana.chat, "/play")
        await shown(server, ana.chat, "6/6")
        async with start():
            frozen.send_signal(signal.SIGSTOP)
            server.say(ana, ana.chat, "z")
            await shown(server, ana.chat, "5/6")
            frozen.send_signal(signal.SIGCONT)
            await logged(tmp_path, "Lost the database and its lock")
            await logged(tmp_path, "another instance is active", times=2)
            assert sum("5/6" in call.params.get("text", "") for call in server.calls) == 1


async def test_postgresql_restarts_under_load(start, load, postgres):
    async with start():
        for mode in ("immediate", "fast"):
            await load.more(4)
            await asyncio.to_thread(postgres.stop, mode)
            await asyncio.to_thread(postgres.start)
        await load.assert_all_scored()


@pytest.mark.parametrize(
    ("password", "message"), [("wrong-hush", "authentication failed"), ("hu/sh@hush", "percent")]
)
def test_a_bad_password_is_named_but_not_shown(postgres, tmp_path, password, message):
    with postgres.database() as url:
        result = run(tmp_path, "export", HANGMAN_DATABASE=url.replace(PASSWORD, password))
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert message in result.stderr
    assert "hush" not in result.stderr
