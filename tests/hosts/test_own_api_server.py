import os

import pytest

from tests.stage import board


@pytest.fixture
def database_location(tmp_path):
    return str(tmp_path / "hangman.sqlite3")


@pytest.fixture
async def upload(stage, ana):
    async def upload(content=b"walrus", **options):
        stage.server.upload(ana.user, ana.chat, "words.txt", content, **options)
        await stage.settle()

    return upload


async def test_a_local_path_is_read(stage, ana, upload, tmp_path):
    stage.server.files = tmp_path
    await upload()
    await ana.taps("Save")
    for text in ("/play list", "w"):
        await ana.says(text)
    assert board(ana.chat).word == "W_____"


async def test_a_big_local_file_is_refused_unread(stage, ana, upload, tmp_path):
    stage.server.files = tmp_path
    stage.server.round_trip = 0.2  # time for the file to grow past any memory
    stage.server.upload(ana.user, ana.chat, "words.txt", b"walrus", size_known=False)
    await stage.until(lambda: list(tmp_path.glob("*/documents/*")))
    os.truncate(next(tmp_path.glob("*/documents/*")), 2**40)
    await stage.settle()
    assert any("over the limit" in message.text for message in ana.chat.messages.values())


async def test_without_a_shared_disk_the_log_says_why(stage, ana, upload, tmp_path, caplog):
    stage.server.files = tmp_path
    stage.server.round_trip = 0.2
    stage.server.upload(ana.user, ana.chat, "words.txt", b"walrus")
    await stage.until(lambda: list(tmp_path.glob("*/documents/*")))
    next(tmp_path.glob("*/documents/*")).unlink()
    await stage.settle()
    assert "No such file" in caplog.text
    assert "at the same path" in caplog.text
    assert stage.server.token.partition(":")[2] not in caplog.text


async def test_without_local_mode_the_log_says_why(stage, ana, upload, caplog):
    stage.server.files = "withheld"
    await upload()
    assert "--local" in caplog.text
    assert stage.server.token.partition(":")[2] not in caplog.text
