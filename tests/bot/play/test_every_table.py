"""A new table that holds a player or a chat fails here, until it is filled and then covered."""

from game.rating import Rating
from storage import schema
from storage.bench import Benched
from storage.database import open_database
from storage.place import Place
from storage.ratings import Rivalry
from storage.timers import TimerKey
from tests.stage import last, link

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
OF_A_LIST = {"list_words"}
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
    await zora.saves_list("dingo")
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
        tx.found_words.add(zora.user.id, "en", "elephant")
        await tx.moderation.report(zora.user.id, "en", "elephant")
        for chat in (zora.chat, group):
            await tx.timers.put(TimerKey("any", Place(chat.id).key), stage.clock.now() + 1e6, {})


def test_every_table_is_accounted_for():
    known = tables_with(OF_A_PLAYER | OF_A_CHAT) | IMPERSONAL | KEPT | OF_A_LIST | FLEETING
    assert set(schema.metadata.tables) == known


async def test_erasure_covers_every_table_that_holds_a_player(stage, bob):
    zora = stage.person("Zora")
    await fill_every_table(stage, zora, bob, group := stage.group(admins=[zora]))
    assert await tables_naming(stage, zora.user.id) >= tables_with(OF_A_PLAYER) - OUTLASTS_ERASURE
    await zora.says("/forgetme", group)
    await zora.taps("Erase my data", group)
    assert await tables_naming(stage, zora.user.id) == set()
    assert not await stage.rows(schema.list_words)


async def test_the_move_to_a_supergroup_covers_every_table_that_holds_a_chat(stage, bob):
    zora = stage.person("Zora")
    await fill_every_table(stage, zora, bob, old := stage.group(admins=[zora], kind="group"))
    of_a_group = tables_with(OF_A_CHAT) - ONLY_PRIVATE
    assert await tables_naming(stage, old.id) >= of_a_group
    new = stage.server.upgrade(old)
    await stage.settle()
    assert await tables_naming(stage, old.id) == {"chats"}  # it says where the chat has gone
    assert await tables_naming(stage, new.id) >= of_a_group
