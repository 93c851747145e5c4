"""Saves what this version stores and sends, for later versions to open.

    .venv/bin/python -m tests.storage.make_fixture NAME

It writes `fixtures/NAME.sql`, with something in every table and a running game of every mode,
and `fixtures/NAME.json`, with the messages that are then in the chats.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.sandbox.telegram.server import BotApiServer
from game.rating import Rating
from storage import schema
from storage.chats.bench import Benched
from storage.database import open_database
from storage.scores.ratings import Rivalry
from tests.stage import FakeClock, Person, Stage, last, link

FIXTURES = Path(__file__).with_name("fixtures")
NAMES = ["Ana", "Bob", "Cy", "Dana", "Eve", "Flo", "Gus"]
TITLES = ["Classic", "Secret", "Match", "Lobby", "Inline", "Exit", "Class"]


async def play(stage):
    server = stage.server
    people = [Person(stage, server.add_user(name, id=101 + n)) for n, name in enumerate(NAMES)]
    ana, bob, cy, dana, eve, flo, gus = people
    classic, secret, match, lobby, inline, leaving, lesson = (
        stage.group(title, [dana], id=-201 - n) for n, title in enumerate(TITLES)
    )
    async with open_database(stage.database) as database, database.transaction() as tx:
        await tx.moderation.ban(999, stage.clock.now())
        await tx.moderation.block("gun", stage.clock.now())
        await tx.ratings.put({ana.user.id: Rating(27, 8, 1), bob.user.id: Rating(23, 8, 1)})
        await tx.ratings.add_to_rivalry(ana.user.id, bob.user.id, Rivalry(wins=1, rated=1))
        await tx.bench.put(classic.id, Benched(998, "Hal", None))
    await stage.start()

    await ana.says("/play")
    await ana.says((await stage.rows(schema.running_games))[0]["word"])
    await ana.reports_word()
    await ana.says("/results")
    await ana.taps("Global")
    await ana.taps("List me")
    await ana.says("/secret walrus\nIt has tusks")
    await bob.follows(last(ana.chat).text.split()[5])
    await ana.says("/play animals easy")
    await cy.says("/play evil")
    await ana.says("/race 1d", classic)
    await eve.follows(link(classic))
    await eve.says("/daily")
    await gus.says("/learn es")
    await gus.taps("I know these")
    await gus.says("/forgetme")

    await dana.sets("Attempts", "8", classic)
    await dana.follows(await dana.saves_list("volcano; It erupts", lesson))
    await dana.says("/exit")
    await dana.uploads("volcano; It erupts, and smokes")
    await dana.taps("Update list")
    await ana.says("/play food es", classic)
    await ana.sets_secret("cañón\nIt booms", secret)
    await cy.sets_secret("tiger", secret)
    for chat in (match, lobby):
        await ana.says("/match", chat)
        await bob.taps("Join", chat)
    await bob.taps("Start", match)
    asked = server.inline_query(ana.user, inline)
    await stage.settle()
    await ana.taps("Play", on=server.choose(asked, 0))
    for person, chat in ((bob, bob.chat), (cy, cy.chat), (eve, eve.chat), (bob, classic)):
        await person.taps("Q", chat)

    await gus.says("/secret", lesson)
    await flo.says("/secret", lobby)
    await flo.follows(link(lobby))
    for _ in range(2):  # the second leaves an old board that waits to be deleted
        await ana.says("/play", leaving)
    lookup, send = server.hold("getChatMember"), server.hold("sendMessage")
    dana.say("/exit", leaving)
    gus.say("/help")
    await lookup.reached.wait()
    await send.reached.wait()


def describe(chat):
    return {
        "id": chat.id,
        "title": chat.title,
        "last_message_id": chat.last_message_id,
        "messages": [
            {"id": m.id, "html": m.html, "keyboard": m.keyboard, "inline": m.inline_message_id}
            for m in chat.messages.values()
            if m.keyboard
        ],
    }


async def main(name):
    with TemporaryDirectory() as folder:
        async with BotApiServer(FakeClock()) as server:
            stage = Stage(server, Path(folder), f"{folder}/db")
            await play(stage)
            with closing(sqlite3.connect(stage.database)) as database:
                dump = "\n".join(database.iterdump())
            chats = [describe(chat) for chat in server.chats.values()]
            world = {"elapsed": stage.clock.monotonic(), "chats": chats}
            await stage.stop()
    (FIXTURES / f"{name}.sql").write_text(dump + "\n", "utf-8")
    (FIXTURES / f"{name}.json").write_text(json.dumps(world, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
