import asyncio
import resource

import aiohttp
import pytest

from scripts.postgres import free_port
from tests.process import output, reaching, shown, started
from tests.stage import board, find_button, link

pytestmark = pytest.mark.slow


@pytest.fixture
def start(server, tmp_path):
    (tmp_path / "words.txt").write_text("elephant")
    settings = reaching(server) | {"HANGMAN_WORDS": "words.txt"}
    return lambda **more: started(tmp_path, "run", **settings, **more)


async def test_sigkill_loses_no_move_no_board_and_no_invitation(server, start):
    ana, group = server.add_user("Ana"), server.add_group("Friends")
    async with start() as process:
        server.say(ana, group, f"/secret@{server.username}")
        await shown(server, group, "in private")
        server.say(ana, ana.chat, "/play")
        await shown(server, ana.chat, "6/6")
        message, button = find_button("T", [board(ana.chat).message])
        server.fail("sendMessage", 502, times=1)
        server.say(ana, ana.chat, "e")
        server.say(ana, ana.chat, "z")
        await server.until(lambda: server.refused[502])
        process.kill()
    server.tap(ana, message, button["callback_data"])
    async with start():
        await shown(server, ana.chat, "E _ E _ _ _ _ T")
        assert board(ana.chat).attempts == "5/6"
        server.say(ana, ana.chat, f"/start {link(group).partition('=')[2]}")
        server.say(ana, ana.chat, "tiger")
        await shown(server, group, "5 letters")


async def test_sigterm_does_not_wait_for_a_hanging_call_and_the_board_stays_owed(server, start):
    ana = server.add_user("Ana")
    hold = server.hold("sendMessage")
    async with start() as process:
        server.say(ana, ana.chat, "/play")
        await hold.reached.wait()
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 5) == 0
    server.fail("sendMessage", 0)
    hold.release()
    async with start():
        await shown(server, ana.chat, "6/6")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
async def test_a_full_disk_keeps_the_update_until_there_is_room(server, start, tmp_path):
    ana, address = server.add_user("Ana"), f"127.0.0.1:{free_port()}"
    async with start(HANGMAN_LISTEN=address) as process, aiohttp.ClientSession() as session:
        server.say(ana, ana.chat, "/play")
        await shown(server, ana.chat, "6/6")
        room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (20_000, room[1]))
        server.say(ana, ana.chat, "z")
        await server.until(lambda: "updates stay unconfirmed" in output(tmp_path), timeout=30)
        assert server.unconfirmed == 1
        assert (
            await (await session.get(f"http://{address}/readyz")).text() == "the database is down\n"
        )
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
        await shown(server, ana.chat, "5/6")
    assert "Traceback" not in output(tmp_path)
