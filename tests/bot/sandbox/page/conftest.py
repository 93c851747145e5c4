import pytest

from scripts.browser import DESKTOP, open_page, sandbox
from tests.bot.sandbox.page.scene import Scene
from tests.process import COMMAND


@pytest.fixture
def address(tmp_path):
    """The whole sandbox, whose only word is "kiwi"."""
    (tmp_path / "words.txt").write_text("kiwi")
    settings = {"HANGMAN_WORDS": "words.txt", "HANGMAN_DATABASE": "operators.sqlite3"}
    with sandbox(tmp_path, COMMAND, **settings) as address:
        yield address
    assert not (tmp_path / "operators.sqlite3").exists()


@pytest.fixture
async def scene():
    scene = Scene()
    async with scene.server:
        yield scene


@pytest.fixture
async def page(scene):
    faults = []
    async with open_page(scene.server.url, DESKTOP) as page:
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert faults == []
