"""What a release stored must open, whole, in every later one. The dumps are never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import migrations, schema
from storage.backup import restore
from storage.database import connect_to_write, open_database
from storage.sqlite import SQLite
from tests.stage import Person, board, last

DUMPS = sorted(Path(__file__).with_name("fixtures").glob("schema-*.sql"))


def test_todays_schema_has_a_dump():
    assert DUMPS[-1].stem == f"schema-{migrations.revisions()[-1]}"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_every_row_opens_and_every_game_plays_on(unstarted, tmp_path, dump):
    stage, in_place = unstarted, "://" not in unstarted.database
    file = Path(stage.database) if in_place else tmp_path / "backup"
    with closing(sqlite3.connect(file)) as old:
        old.executescript(dump.read_text("utf-8"))
        tables = [
            name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        counts = {t: old.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables}
    if not in_place:
        await restore(stage.database, file, lambda *_: None)
    async with open_database(stage.database):
        for table in (table for table in schema.metadata.sorted_tables if table.name in counts):
            assert len(await stage.rows(table)) == counts[table.name]

    names = {101: "Ana", 102: "Bob", 103: "Eve"}
    ana, bob, eve = (Person(stage, stage.server.add_user(n, id=i)) for i, n in names.items())
    for person in (ana, bob, eve):
        person.chat.user_has_written = True
    group, club = stage.group(id=-201), stage.group(id=-202)
    await stage.start(words="elephant")
    await stage.settle()
    assert board(ana.chat).attempts == "10/10"  # it was still owed
    await ana.says("/results")
    assert "Wins: 2" in last(ana.chat).text
    await bob.says("walrus")
    assert "Bob guessed your word" in last(ana.chat).text
    await eve.says("otter")
    assert "Can you guess my word?" in last(eve.chat).text
    await bob.guesses("n", group)
    assert (board(group).word, board(group).attempts) == ("___ÓN", "7/8")
    await bob.guesses(["cañón", "tiger"], group)
    await bob.says("/play list", group)
    assert board(group).word == "_______"
    await bob.guesses(["elephant"], club)
    assert "Round 2 of 3" in board(club).text


async def test_a_sqlite_file_is_copied_aside_before_a_migration(tmp_path):
    async with connect_to_write(SQLite(tmp_path / "db"), revision="0001") as old, old.begin():
        await old.exec_driver_sql("INSERT INTO chats (id, language, muted) VALUES (7, 'es', 0)")
    async with open_database(str(tmp_path / "db")) as database, database.transaction() as tx:
        chat = await tx.chats.get(7)
    assert (chat.language, chat.preferences.cool_down) == ("es", True)
    with closing(sqlite3.connect(tmp_path / "db.schema-0001")) as aside:
        assert aside.execute(
            "SELECT id, language, version_num FROM chats, alembic_version"
        ).fetchall() == [(7, "es", "0001")]
