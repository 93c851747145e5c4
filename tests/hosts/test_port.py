import asyncio
import re
import socket
from pathlib import Path

import aiohttp
import pytest

from bot.base.errors import OperatorError
from bot.base.settings import load_settings
from scripts.postgres import free_port
from tests.process import reaching, run, shown, started

WEBHOOK = {"HANGMAN_WEBHOOK_URL": "https://127.0.0.1/in"}
IMAGE = dict(re.findall(r"(\w+)=(\S+)", Path("deploy/Dockerfile").read_text().partition("ENV")[2]))


@pytest.mark.parametrize("by_webhook", [True, False])
async def test_a_platforms_port_is_served_on_every_interface(server, tmp_path, by_webhook):
    port, ana = free_port(), server.add_user("Ana")
    address = f"http://127.0.0.2:{port}"
    webhook = {"HANGMAN_WEBHOOK_URL": f"{address}/in"} if by_webhook else {}
    server.say(ana, ana.chat, "/play")
    async with started(tmp_path, "run", PORT=str(port), **reaching(server), **webhook):
        await shown(server, ana.chat, "6/6")
        async with aiohttp.request("GET", f"{address}/healthz") as response:
            assert response.status == 200


async def test_metrics_are_served_only_where_the_operator_chose(server, tmp_path):
    ports, ana = [free_port(), free_port()], server.add_user("Ana")
    where = {"PORT": str(ports[0]), "HANGMAN_METRICS_LISTEN": f"127.0.0.1:{ports[1]}"}
    server.say(ana, ana.chat, "/play")
    async with started(tmp_path, "run", **where, **reaching(server)):
        await shown(server, ana.chat, "6/6")
        for port, status in zip(ports, (404, 200), strict=True):
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
                assert response.status == status


async def test_the_image_has_no_volume_and_refuses_a_file_that_is_on_none(server, tmp_path):
    assert not re.search("^VOLUME", Path("deploy/Dockerfile").read_text(), re.M)
    needs_volume = {"HANGMAN_NEEDS_VOLUME": IMAGE["HANGMAN_NEEDS_VOLUME"], **reaching(server)}
    for folder, is_refused in (("/no-volume", True), ("/dev/shm", False)):
        database = {"HANGMAN_DATABASE": f"{folder}/never-made.sqlite3"}
        result = await asyncio.to_thread(run, tmp_path, "check", **needs_volume, **database)
        assert ("is on no volume" in result.stdout) == is_refused


@pytest.mark.parametrize(
    ("environment", "address"),
    [
        ({}, None),
        (WEBHOOK, ("127.0.0.1", 8080)),
        ({"PORT": "10000", "HANGMAN_LISTEN": "127.0.0.1:9"}, ("127.0.0.1", 9)),
        ({"PORT": "another program's", "HANGMAN_LISTEN": "[::1]:9"}, ("::1", 9)),
        (IMAGE | WEBHOOK, (None, 8080)),
        (IMAGE | WEBHOOK | {"PORT": "10000"}, (None, 10000)),
    ],
)
def test_where_it_listens(environment, address, monkeypatch, tmp_path):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert load_settings(tmp_path / ".env").listen_address == address
    assert load_settings(tmp_path / ".env").metrics_address == (
        address if address and address[0] else None
    )


@pytest.mark.parametrize("port", ["0", "65536", "$PORT"])
def test_a_bad_port_is_named(port, monkeypatch, tmp_path):
    monkeypatch.setenv("PORT", port)
    with pytest.raises(OperatorError, match="Bad setting PORT"):
        load_settings(tmp_path / ".env")


async def test_a_port_in_use_is_blamed_on_its_setting(server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(tmp_path, "run", PORT=str(taken.getsockname()[1]), **reaching(server))
    assert (result.returncode, "(PORT)" in result.stderr) == (1, True)
