import sqlite3
from contextlib import closing

import aiohttp
import pytest

from scripts.postgres import free_port
from tests.process import output, reaching, shown, started
from tests.stage import board, labels

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "hook-hush"}


@pytest.fixture
def address():
    return f"127.0.0.1:{free_port()}"


@pytest.fixture
def start(server, tmp_path, address):
    (tmp_path / "words.txt").write_text("elephant")
    common = reaching(server) | {"HANGMAN_WORDS": "words.txt", "HANGMAN_LISTEN": address}
    webhook = {"HANGMAN_WEBHOOK_URL": f"http://{address}/in", "HANGMAN_WEBHOOK_SECRET": "hook-hush"}
    return lambda polling=False: started(tmp_path, "run", **common, **({} if polling else webhook))


@pytest.fixture
async def call(address):
    async with aiohttp.ClientSession(f"http://{address}") as session:

        async def call(path, method="GET", **options):
            async with session.request(method, path, **options) as response:
                return response.status, await response.text()

        yield call


async def test_switching_to_a_webhook_and_back_loses_nothing(server, start):
    ana = server.add_user("Ana")
    server.say(ana, ana.chat, "/play")
    for polling, letter, left in ((True, "z", 5), (False, "x", 4), (True, "q", 3)):
        server.say(ana, ana.chat, letter)  # while nothing is running
        async with start(polling) as process:
            await shown(server, ana.chat, f"{left}/6")
            assert bool(server.webhook_url) != polling
            process.terminate()
            assert await process.wait() == 0
    assert [key for key in labels(board(ana.chat).message) if "✗" in key] == ["✗Q", "✗X", "✗Z"]


async def test_answers_health_and_metrics(server, start, call, tmp_path):
    ana = server.add_user("Zora")
    async with start():
        server.fail("sendMessage", 429, parameters={"retry_after": 1})
        for text in ("/play", "elephant"):
            server.say(ana, ana.chat, text)
        await shown(server, ana.chat, "You won")

        async def post(**options):
            return (await call("/in", "POST", **options))[0]

        assert await post(json={}) == await post(headers=dict.fromkeys(SECRET, "é")) == 403
        for bad in (b"{", b"[]", b"\xff", b"[" * 100_000):
            assert await post(data=bad, headers=SECRET) == 400
        assert await post(data=b" " * (2**20 + 1), headers=SECRET) == 413
        assert await post(json={"message": 1}, headers=SECRET) == 200
        assert await post(json=server.last_update, headers=SECRET) == 200
        assert (await call("/healthz"), await call("/readyz")) == ((200, "ok\n"), (200, "ready\n"))
        _, metrics = await call("/metrics")
    for line in (
        'hangman_updates_total{result="handled"} 2.0',
        'hangman_updates_total{result="skipped"} 1.0',
        'hangman_updates_total{result="repeated_or_deferred"} 1.0',
        'hangman_games_total{mode="classic",outcome="won"} 1.0',
        "hangman_rate_limited_total 1.0",
        "hangman_board_delay_seconds_count 1.0",
    ):
        assert line in metrics
    for private in ("zora", "elephant", str(ana.id), "hook-hush"):
        assert private not in (metrics + output(tmp_path)).lower()


async def test_an_update_that_cannot_commit_gets_no_200(server, start, call, tmp_path):
    ana = server.add_user("Ana")
    async with start():
        await server.until(lambda: server.webhook_url, timeout=30)
        with closing(sqlite3.connect(tmp_path / "hangman.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            server.say(ana, ana.chat, "/play")
            assert (await call("/in", "POST", json=server.last_update, headers=SECRET))[0] == 503
            assert await call("/readyz") == (503, "the database is down\n")
        await shown(server, ana.chat, "6/6")


async def test_not_ready_while_polling_fails(server, start, call):
    server.fail("getUpdates", 502, times=1000)
    async with start(polling=True):
        await server.until(lambda: server.refused[502] > 1, timeout=30)
        assert await call("/readyz") == (503, "the intake is down\n")
