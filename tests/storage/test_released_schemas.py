"""What a release stored must open, whole, in every later one. The dumps are never edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.sandbox.telegram.content import read_text
from game import alphabet
from storage import migrations, schema
from storage.admin.backup import back_up, restore
from storage.admin.export import reading
from storage.database import connect_to_write, open_database
from storage.db.sqlite import SQLite
from tests.stage import Board, Person, board, boards, bot_messages, last, link, texts
from tests.storage.make_fixture import FIXTURES

pytestmark = pytest.mark.new_database
RELEASED_MODES = {"classic", "secret", "evil", "daily", "challenge", "match"}
WITH_MESSAGES = sorted(path.stem for path in FIXTURES.glob("*.json"))


def test_todays_schema_has_a_dump():
    assert f"schema-{migrations.revisions()[-1]}" in WITH_MESSAGES


async def as_backed_up(file, name):
    """Schema 0003's backups had the mark, and no digest."""
    await back_up(str(file), backup := file.with_name("sealed"), lambda *_: None)
    if name.endswith("0003"):
        content = backup.read_bytes()
        backup.write_bytes(content[:60] + bytes(4) + content[64:])
    return backup


async def load(stage, name):
    """In place on SQLite, and as a backup on PostgreSQL. No row may be lost."""
    in_place = "://" not in stage.database
    file = Path(stage.database) if in_place else stage.folder / "backup"
    with closing(sqlite3.connect(file)) as old:
        old.executescript((FIXTURES / f"{name}.sql").read_text("utf-8"))
        tables = old.execute("SELECT name FROM sqlite_master WHERE type='table'").fetchall()
        counts = {t: old.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for (t,) in tables}
    if not in_place:
        await restore(stage.database, await as_backed_up(file, name), lambda *_: None)
    async with open_database(stage.database):
        for table in (table for table in schema.metadata.sorted_tables if table.name in counts):
            assert len(await stage.rows(table)) == counts[table.name]


def rebuild_chats(stage, name):
    """The people and the groups, each with the messages that the older version sent them."""
    server, people, groups = stage.server, {}, {}
    world = json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))
    stage.clock.advance(world["elapsed"])
    server.restart_update_ids(1000)
    for saved in world["chats"]:
        title = saved["title"]
        if saved["id"] > 0:
            people[title] = Person(stage, server.add_user(title, id=saved["id"]))
            chat = people[title].chat
        else:
            chat = groups[title] = stage.group(title, [people["Dana"]], id=saved["id"])
        for old in saved["messages"]:
            chat.last_message_id = old["id"] - 1
            markup = {"inline_keyboard": old["keyboard"]}
            content = read_text(old["html"], "HTML", markup, lambda _: None)
            message = server.draft(server.bot, chat, content)
            message.inline_message_id = old["inline"]
            server.post(message)
        chat.last_message_id, chat.user_has_written = saved["last_message_id"], True
    return people, groups


async def play_out(stage, person, chat, game):
    """Only by the buttons that the board had when this was called."""
    message = board(chat).message
    keys = {key["text"]: key["callback_data"] for row in message.keyboard for key in row}
    letters = alphabet(game["language"])
    for letter in dict.fromkeys(letters.fold(game["word"]) + letters.letters):
        if letter.upper() in keys and "_" in Board(message).word:
            stage.server.tap(person.user, message, keys[letter.upper()])
            await stage.skip(seconds=5)
    return message.text


@pytest.mark.parametrize("name", WITH_MESSAGES)
async def test_a_game_of_every_mode_plays_to_its_end_by_the_old_buttons(unstarted, name):
    stage = unstarted
    await load(stage, name)
    people, groups = rebuild_chats(stage, name)
    ana, bob, cy, dana, eve, flo, gus = people.values()
    games = {int(g["place"].split(":")[0]): g for g in await stage.rows(schema.running_games)}
    assert {game["mode"] for game in games.values()} >= RELEASED_MODES
    unopened = link(groups["Class"])
    await stage.start()
    await stage.settle()
    assert "Game ended" in board(groups["Exit"]).text  # it was waiting for an admin check
    assert "How to play" in last(gus.chat).text  # it was still owed
    await gus.follows(unopened)
    assert "word or phrase for Class" in last(gus.chat).text
    await flo.says("otter")
    assert "played next" in last(flo.chat).text

    await bob.taps("Start", groups["Lobby"])
    for chat in (groups["Match"], groups["Lobby"]):
        for _ in range(3):
            rows = await stage.rows(schema.running_games)
            (game,) = [row for row in rows if row["place"] == f"{chat.id}:0:"]
            mover = ana if "Your turn, Ana" in board(chat).text else bob
            for letter in dict.fromkeys(game["word"].replace(" ", "").upper()):
                await mover.taps(letter, chat)
        assert any("The match is over" in each.text for each in boards(chat))
    games[groups["Inline"].id] = games[min(games)]
    for person, chat, heading in [
        (ana, ana.chat, "Animals · Easy"),
        (bob, bob.chat, "Challenge"),
        (eve, eve.chat, "Daily word"),
        (dana, groups["Classic"], "Food · Español"),
        (bob, groups["Secret"], "Secret word"),
        (cy, groups["Inline"], "Guess the word" * (name < "schema-0008")),
    ]:
        final = await play_out(stage, person, chat, games[chat.id])
        assert (final.startswith(heading), "won!" in final) == (True, True)
    assert "The word was" in await play_out(stage, cy, cy.chat, games[cy.chat.id])
    assert "Bob guessed your word" in texts(ana.chat)
    assert "Set by Cy" in board(groups["Secret"]).text

    if await stage.rows(schema.paused_games):
        await eve.taps("Resume it")
        await eve.solves(5)
        assert "You have finished" in last(eve.chat).text
    assert len(await stage.rows(schema.found_words)) == 2  # one from before they were counted

    await ana.taps("Play again")
    assert board(ana.chat).text.startswith("Animals · Easy")
    await ana.taps("Week")
    assert any("Global board · Week" in m.text and "Ana" in m.text for m in bot_messages(ana.chat))
    await dana.taps("Attempts: 8", groups["Classic"])
    await dana.taps("7", groups["Classic"])
    await dana.taps("Play again", groups["Classic"])
    assert board(groups["Classic"]).attempts == "7/7"
    await gus.taps("Keep it")
    await dana.says("/play list", groups["Class"])
    assert board(groups["Class"]).word == "_______"


async def test_the_first_dump_of_0003_opens_and_plays_on(unstarted):
    stage = unstarted
    await load(stage, "schema-0003")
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
    assert (chat.language, chat.preferences) == ("es", {})
    with closing(sqlite3.connect(tmp_path / "db.schema-0001")) as aside:
        assert aside.execute(
            "SELECT id, language, version_num FROM chats, alembic_version"
        ).fetchall() == [(7, "es", "0001")]


async def test_the_operators_counts_take_in_the_history_from_before_them(unstarted):
    await load(unstarted, "schema-0003")
    async with reading(unstarted.database) as tx:
        summary = await tx.activity.summary(unstarted.clock.now() + 3600)
    games = await unstarted.rows(schema.finished_games)
    assert summary["games"] == sum(chat["games"] for chat in summary["busiest_chats"]) == len(games)
    assert summary["busiest_players"][0] == {"id": 101, "name": "Ana", "games": 2}
    assert summary["active_players"]["1"] == 2


async def test_a_streak_and_a_challenges_link_carry_over(unstarted):
    stage, file = unstarted, unstarted.folder / "old"
    with closing(sqlite3.connect(file)) as old:
        old.executescript((FIXTURES / "schema-0007.sql").read_text("utf-8"))
        # Ana played yesterday morning in Tokyo, which was the day before by UTC.
        old.executescript(
            "UPDATE chats SET time_zone = 'Asia/Tokyo' WHERE id = 101;"
            "INSERT INTO daily_tries VALUES (101, '2026-06-01', 'Ana', '🟩', 1, 7, 'en');"
            "UPDATE outbox SET text = '<b>Ana</b> won' WHERE owed_since IS NOT NULL"
        )
        (token,) = old.execute("SELECT token FROM challenges").fetchone()
    await restore(stage.database, await as_backed_up(file, "0007"), lambda *_: None)
    assert {r["people"] for r in await stage.rows(schema.outbox) if r["owed_since"]} == {"101"}
    assert "erupts" not in str(await stage.rows(schema.finished_games))
    assert 104 in {run["list_owner"] for run in await stage.rows(schema.runs)}
    people, _ = rebuild_chats(stage, "schema-0007")
    await stage.start()
    await people["Bob"].says(f"/start {token}")
    assert last(people["Bob"].chat).text.startswith("Challenge")
    await people["Ana"].says("/daily")
    await people["Ana"].solves()
    assert "Streak: 8 days" in last(people["Ana"].chat).text


async def test_a_lists_results_pass_runs_and_practice_follow_a_mend_after_the_upgrade(unstarted):
    stage, file = unstarted, unstarted.folder / "old"
    with closing(sqlite3.connect(file)) as old:
        old.executescript((FIXTURES / "schema-0007.sql").read_text("utf-8"))
        (list_id,) = old.execute("SELECT id FROM lists").fetchone()
        old.executescript(
            """UPDATE list_words SET entries = '[["owl",""],["volcano","It erupts"],["yak",""]]';"""
            "UPDATE lists SET size = 3; UPDATE attached_lists SET dealt = 2, start = 2, step = 1;"
            f"INSERT INTO list_players VALUES ({list_id}, 102, 'Bob', '');"
            f"INSERT INTO list_results VALUES ({list_id}, 102, 'volcano', 2, 1, 0);"
            f"INSERT INTO list_results VALUES ({list_id}, 102, 'replaced', 1, 1, 0)"
        )
    await restore(stage.database, await as_backed_up(file, "0007"), lambda *_: None)
    people, groups = rebuild_chats(stage, "schema-0007")
    dana = people["Dana"]
    await stage.start()
    await dana.uploads("owl\nvulcano; It erupts\nyak\nreplaced")
    await dana.taps("Update list")
    await dana.says("/report")
    assert "VULCANO · failed by 1 of 1\nREPLACED · failed by 1 of 1" in texts(dana.chat)
    await dana.taps("Retry those")
    assert await dana.word() == "vulcano"
    assert [card["word"] for card in await stage.rows(schema.practice_cards)] == ["vulcano"]
    dealt = set()
    for _ in range(2):
        for text in ("/play list", "/guess z", "/exit"):
            await dana.says(text, groups["Class"])
        dealt.add(board(groups["Class"]).word)
    assert dealt == {"VULCANO", "REPLACED"}
