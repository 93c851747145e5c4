"""A new table that holds a player or a chat fails here, until it is filled and then covered."""

import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from game.rating import Rating
from storage import schema
from storage.chats.bench import Benched
from storage.database import open_database
from storage.messaging.recent_facts import digest
from storage.messaging.timers import TimerKey
from storage.modes.party_calls import PartyCall
from storage.place import Place
from storage.scores.ratings import Rivalry
from tests.stage import last, link, texts, url

OF_A_PLAYER = {"player_id", "names", "chat_id", "players.id", "chats.id"}
OF_A_CHAT = {"chat_id", "place", "board", "chats.id"}
# Whatever else a table holds, nobody can be found by these.
IMPERSONAL = {
    "handled_updates",
    "daily_words",
    "marks",
    "deadline_clock",
    "blocked_words",
    "game_counts",
}
# A ban outlasts /forgetme. That it follows a group is tested with the command.
KEPT = {"bans"}
# It goes with its list.
OF_A_LIST = {"list_words", "list_undos"}
# These go with their last teacher.
OF_A_CLASS = {"classes", "assignments"}
# So does the bench, but for the name.
OUTLASTS_ERASURE = {"benched"}
ONLY_PRIVATE = {"aside_games"}
# A row is there for seconds, and is then handled against whatever its chat has become.
FLEETING = {"errands"}


def tables_with(columns):
    return {
        table.name
        for table in schema.metadata.sorted_tables
        if any({column.name, str(column)} & columns for column in table.c)
    }


async def tables_naming(stage, id_):
    tables = schema.metadata.sorted_tables
    return {table.name for table in tables if str(id_) in str(await stage.rows(table))}


async def fill_every_table(stage, zora, bob, group):
    await bob.says("/secret walrus")
    await zora.follows(last(bob.chat).text.split()[5])
    for text in ("walrus", "/daily", "elephant", "/secret otter"):
        await zora.says(text)
    await zora.says("/race", group)
    await zora.follows(link(group))
    await zora.says("elephant")
    await zora.saves_list("dingo", group)
    await zora.saves_list("dingo; wild dog")
    await zora.uploads("dingo; a wild dog")
    await zora.taps("Update list")
    await zora.says("/class Quill")
    for label in ("Assign", "list", "Tomorrow"):
        await zora.taps(label)
    for chat in (zora.chat, group):
        for text in ("/play list", "/hint", "/guess dingo", "/play"):
            await zora.says(text, chat)
    await zora.says("/duel")
    await zora.says("/play")
    await zora.sets_secret("numbat", group)
    await zora.says("/secret", group)
    await zora.follows(link(group))
    await bob.says("/secret", group)
    await bob.follows(link(group))
    await zora.says("/secret", group)
    async with open_database(stage.database) as database, database.transaction() as tx:
        await tx.bench.put(group.id, Benched(999, "Troll", None))
        await tx.ratings.put({zora.user.id: Rating()})
        await tx.ratings.add_to_rivalry(bob.user.id, zora.user.id, Rivalry())
        await tx.party_calls.save(PartyCall(group.id, zora.user.id, "Friends"))
        tx.found_words.add(zora.user.id, "en", "elephant")
        await tx.moderation.report(zora.user.id, "en", "elephant")
        for chat in (zora.chat, group):
            await tx.timers.put(TimerKey("any", Place(chat.id).key), stage.clock.now() + 1e6, {})


def test_every_table_is_accounted_for():
    known = (
        tables_with(OF_A_PLAYER | OF_A_CHAT) | IMPERSONAL | KEPT | OF_A_LIST | OF_A_CLASS | FLEETING
    )
    assert set(schema.metadata.tables) == known


async def test_erasure_covers_every_table_that_holds_a_player(stage, bob):
    zora = stage.person("Zora")
    await fill_every_table(stage, zora, bob, group := stage.group(admins=[zora]))
    assert await tables_naming(stage, zora.user.id) >= tables_with(OF_A_PLAYER) - OUTLASTS_ERASURE
    await zora.says("/forgetme", group)
    await zora.taps("Erase my data", group)
    assert await tables_naming(stage, zora.user.id) == set()
    for name in OF_A_LIST | OF_A_CLASS:
        assert await stage.rows(schema.metadata.tables[name]) == []


async def test_the_move_to_a_supergroup_covers_every_table_that_holds_a_chat(stage, bob):
    zora = stage.person("Zora")
    await fill_every_table(stage, zora, bob, old := stage.group(admins=[zora], kind="group"))
    of_a_group = tables_with(OF_A_CHAT) - ONLY_PRIVATE
    assert await tables_naming(stage, old.id) >= of_a_group
    new = stage.server.upgrade(old)
    await stage.settle()
    assert await tables_naming(stage, old.id) == {"chats"}  # it says where the chat has gone
    assert await tables_naming(stage, new.id) >= of_a_group


def files_naming(stage, *needles):
    """Read by another process: closing a file here would drop SQLite's locks on it."""
    files = list(stage.folder.glob("hangman.sqlite3*"))
    contents = subprocess.run(["cat", *files], capture_output=True, check=True).stdout.lower()
    return [needle for needle in needles if needle in contents]


async def test_erased_means_erased_from_every_file_and_every_owed_message(stage, bob):
    zora, cy = stage.person("Zora"), stage.person("Cy")
    group = stage.group(admins=[zora])
    await cy.follows(
        await zora.saves_list(
            "tapir; Snout\nllama; Fleece\nokapi; Stripes", group, "Mrs Quill 4B.txt"
        )
    )
    await cy.says("/exit")
    await stage.skip(minutes=1)
    for text in ("/practice", "/exit", "/secret heron"):
        await cy.says(text)
    await bob.says("/play list", group)
    await bob.says("/exit", group)
    stage.server.block(cy.user)
    await zora.follows(url(last(cy.chat)))
    await zora.says("heron")
    await fill_every_table(stage, zora, bob, group)
    await zora.says("/cancel")
    stage.server.remove_bot(bob.user, group)
    await zora.says("/forgetme")
    id_ = zora.user.id
    traces = [
        b"zora",
        b"quill",
        b"snout",
        b"fleece",
        b"stripes",
        b"numbat",
        str(id_).encode(),
        id_.to_bytes(6).lower(),
    ]
    left, is_a_file = [], "://" not in stage.database
    assert not is_a_file or files_naming(stage, *traces) == traces

    def look(_change, message):
        if is_a_file and message.text.startswith("Done"):
            left.extend(files_naming(stage, *traces))

    stage.server.subscribe(look)
    await zora.taps("Erase my data")
    assert (last(zora.chat).text, left) == ("Done. I have erased your data.", [])
    assert not re.search("zora|quill|snout|fleece|stripes|numbat", await stage.everything_stored())
    stage.server.unblock(cy.user)
    await stage.settle()
    assert "Zora guessed" not in texts(cy.chat)


@pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)
async def test_done_waits_for_a_reader_and_takes_the_copy_from_before_an_upgrade(stage, ana):
    await ana.says("/play")
    (stage.folder / "hangman.sqlite3.schema-0007").write_text(str(ana.user.id))
    with closing(sqlite3.connect(stage.database)) as backup:
        backup.executescript("BEGIN; SELECT * FROM chats")
        await ana.is_forgotten()
        await stage.restart()
        await stage.skip(minutes=1)
        assert last(ana.chat).text.startswith("I am erasing your data")
    await stage.skip(minutes=1)
    assert (last(ana.chat).text[:4], files_naming(stage, str(ana.user.id).encode())) == ("Done", [])


async def test_the_database_alone_does_not_give_an_erased_id(stage, ana):
    for text in ("/daily", "/exit"):
        await ana.says(text)
    await ana.is_forgotten()
    plain = digest("daily", "2026-06-03", ana.user.id)
    assert plain not in {row["digest"] for row in await stage.rows(schema.recent_facts)}
    await ana.says("/daily")
    assert "That was your try" in last(ana.chat).text


async def test_a_plain_hash_from_an_earlier_release_still_holds_and_is_keyed(stage, ana):
    await stage.stop()
    plain = digest("daily", "2026-06-03", ana.user.id)
    await stage.change(
        schema.recent_facts.insert().values(digest=plain, expires_at=stage.clock.now() + 99)
    )
    await stage.start()
    await ana.says("/daily")
    assert "That was your try" in last(ana.chat).text
    assert plain not in {row["digest"] for row in await stage.rows(schema.recent_facts)}
