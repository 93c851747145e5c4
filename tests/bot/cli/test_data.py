import asyncio
import csv
import json
import re
import subprocess
from pathlib import Path

import pytest

from storage import schema
from storage.database import open_database
from tests.process import reaching, run, started


async def command(folder, *arguments, database):
    return await asyncio.to_thread(run, folder, *arguments, HANGMAN_DATABASE=database)


async def test_a_backup_under_load_goes_to_postgresql_and_back(server, load, postgres, tmp_path):
    def bot(database):
        settings = reaching(server) | {"HANGMAN_WORDS": "words.txt", "HANGMAN_DATABASE": database}
        return started(tmp_path, "run", **settings)

    bystander = server.add_user("Noise")
    with postgres.database() as url:
        for source, target in (("first.sqlite3", url), (url, "second.sqlite3")):
            async with bot(source):
                await load.more()
                await load.assert_all_scored()
                backing_up = asyncio.create_task(command(tmp_path, "backup", "b", database=source))
                while not backing_up.done():
                    for text in ("/play", "elephant") * 10:
                        server.say(bystander, bystander.chat, text)
                    await server.until(lambda: not server.unconfirmed, timeout=30)
            assert backing_up.result().returncode == 0
            assert (await command(tmp_path, "restore", "b", database=target)).returncode == 0
        async with bot("second.sqlite3"):
            await load.assert_all_scored()


@pytest.fixture
async def played(stage):
    formula = stage.person("=1+1")
    await formula.says("/play")
    await formula.guesses(["z", "elephant"])
    return stage


async def test_what_backup_and_restore_refuse(played, tmp_path):
    async def refusal(*arguments, database=played.database):
        result = await command(tmp_path, *arguments, database=database)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
        return result.stderr

    await command(tmp_path, "backup", "good", database=played.database)
    await played.stop()
    (tmp_path / "cut").write_bytes((tmp_path / "good").read_bytes()[:50_000])
    assert re.search("holds data already.* restore again", await refusal("restore", "good"))
    assert "not an earlier backup" in await refusal("backup", "words.txt")
    for name in ("cut", "words.txt"):
        assert "damaged" in await refusal("restore", name, database="new.sqlite3")
    assert "no such file" in await refusal("backup", "other", database="new.sqlite3")


async def test_export(played, tmp_path):
    game = json.loads((await command(tmp_path, "export", database=played.database)).stdout)
    assert (game["word"], game["outcome"], game["finished_at"][:13]) == (
        "elephant",
        "won",
        "2026-06-03T12",
    )
    assert [move["text"] for move in game["moves"]] == ["z", "elephant"]
    assert [(player["name"], player["points"]) for player in game["players"]] == [("=1+1", 13)]
    table = (await command(tmp_path, "export", "--csv", database=played.database)).stdout
    assert [(row["name"], row["wins"]) for row in csv.DictReader(table.splitlines())] == [
        ("'=1+1", "1")
    ]


async def test_check_reports_and_changes_nothing(server, tmp_path):
    server.inline_mode = False
    result = await asyncio.to_thread(run, tmp_path, "check", **reaching(server))
    assert result.returncode == 0
    for advice in ("@hangman_sandbox_bot", "/setprivacy", "/setinline", "will be set up"):
        assert advice in result.stdout
    assert list(tmp_path.iterdir()) == []
    assert {call.method for call in server.calls} == {"getMe", "getWebhookInfo"}

    faults = reaching(server) | {"TELEGRAM_BOT_TOKEN": "1:hush", "HANGMAN_WORDS": "missing"}
    result = await asyncio.to_thread(run, tmp_path, "check", **faults)
    assert (result.returncode, result.stdout.count("FAIL"), result.stderr) == (1, 2, "")
    assert "hush" not in result.stdout


async def test_a_backup_with_one_bit_flipped_or_its_digest_zeroed_is_refused(played, tmp_path):
    await command(tmp_path, "backup", "good", database=played.database)
    good = (tmp_path / "good").read_bytes()
    at = good.index(b'=1+1"')  # in JSON, which no index covers, so the structure stays sound
    (tmp_path / "flipped").write_bytes(good[:at] + b"C" + good[at + 1 :])
    (tmp_path / "zeroed").write_bytes(good[:60] + bytes(4) + good[64:])
    for name in ("flipped", "zeroed"):
        refused = await command(tmp_path, "restore", name, database="new.sqlite3")
        assert (refused.returncode, "does not match its digest" in refused.stderr) == (1, True)


async def test_restore_is_refused_under_a_running_bot(stage, tmp_path):
    await command(tmp_path, "backup", "good", database=stage.database)
    result = await command(tmp_path, "restore", "good", database=stage.database)
    assert result.returncode == 1
    assert "has it open" in result.stderr or "another instance is active" in result.stderr


async def test_restore_takes_a_database_that_the_bot_has_only_been_started_on(played, tmp_path):
    assert (await command(tmp_path, "backup", "b", database=played.database)).returncode == 0
    await played.stop()
    played.database = str(tmp_path / "new.sqlite3")
    await played.start()
    await played.stop()
    assert (await command(tmp_path, "restore", "b", database=played.database)).returncode == 0
    assert len(await played.rows(schema.finished_games)) == 1


only_a_file = pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)


@only_a_file
async def test_a_plain_copy_of_a_live_database_is_not_restored(played, tmp_path):
    subprocess.run(["cp", played.database, tmp_path / "copy"], check=True)
    refused = await command(tmp_path, "restore", "copy", database="new.sqlite3")
    assert (refused.returncode, "not written by `hangman-bot backup`" in refused.stderr) == (
        1,
        True,
    )


@only_a_file
@pytest.mark.parametrize("page", ["of a table", "at the end of a long value"])
async def test_a_damaged_database_replaces_no_backup_and_the_message_is_the_way_back(
    played, tmp_path, page
):
    database = played.database
    await played.change(schema.players.update().values(name="long" * 1500 + "end"))
    await played.stop()
    await command(tmp_path, "backup", "nightly", database=database)
    good, content = (tmp_path / "nightly").read_bytes(), Path(database).read_bytes()
    at = content.index(b"elephant" if page == "of a table" else b"longend") // 4096 * 4096
    Path(database).write_bytes(content[:at] + bytes(4096) + content[at + 4096 :])
    refused = await command(tmp_path, "backup", "nightly", database=database)
    assert (refused.returncode, "is damaged" in refused.stderr) == (1, True)
    assert (tmp_path / "nightly").read_bytes() == good
    assert "FAIL  Database" in (await command(tmp_path, "check", database=database)).stdout
    refused = await command(tmp_path, "restore", "nightly", database=database)
    subprocess.run(refused.stderr.partition("restore again: ")[2], shell=True, check=True)
    assert (await command(tmp_path, "restore", "nightly", database=database)).returncode == 0
    assert len(await played.rows(schema.finished_games)) == 1


async def test_a_database_that_nobody_has_played_on_replaces_no_backup(played, tmp_path):
    await command(tmp_path, "backup", "nightly", database=played.database)
    async with open_database(str(tmp_path / "new")):
        refused = await command(tmp_path, "backup", "nightly", database="new")
    assert (refused.returncode, "is it the right one?" in refused.stderr) == (1, True)
