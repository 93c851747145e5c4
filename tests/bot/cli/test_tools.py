"""The operator's tools, beside a running bot."""

import asyncio
import json
import re
import time

import pytest

from storage import schema
from tests.process import reaching, run
from tests.stage import board, boards, bot_messages, labels, last, link, texts


@pytest.fixture
def tool(unstarted):
    """Runs a command, and gives the bot five seconds to notice."""

    async def tool(*arguments, fails=False, **settings):
        settings["HANGMAN_DATABASE"] = unstarted.database
        result = await asyncio.to_thread(run, unstarted.folder, *map(str, arguments), **settings)
        assert (bool(result.returncode), "Traceback" in result.stderr) == (fails, False), result
        await unstarted.wait(5)
        return result.stdout + result.stderr * fails

    return tool


async def wins(stage, person, command="/play", chat=None):
    await person.says(command, chat)
    place = f"{(chat or person.chat).id}:0:"
    (word,) = [g["word"] for g in await stage.rows(schema.running_games) if g["place"] == place]
    await person.says(f"/guess {word}", chat)
    return word


async def test_a_banned_player_is_told_once_leaves_the_global_board_and_can_be_forgotten(
    unstarted, tool, ana, bob, group
):
    stage = unstarted
    await stage.start()
    await wins(stage, ana)
    for person in (ana, bob):
        await person.says("/results")
        await person.taps("Global")
    await ana.taps("List me")

    async def is_on_the_global_board():
        await bob.taps("All time")
        return "Ana" in last(bob.chat).text

    await tool("ban", ana.user.id)
    assert not await is_on_the_global_board()
    await tool("unban", ana.user.id)
    assert await is_on_the_global_board()
    await tool("ban", ana.user.id)
    for restart in (False, True):
        if restart:
            await stage.restart()
        for chat in (ana.chat, group):
            await ana.says("/play", chat)
    assert (texts(ana.chat).count("has banned you"), bot_messages(group)) == (1, [])
    await ana.says("/forgetme")
    await ana.taps("Erase my data")
    await ana.says("/play")
    assert last(ana.chat).text == "Done. I have erased your data."
    assert (await tool("ban")).startswith(f"{ana.user.id}\tplayer\t")


async def test_a_banned_chat_stays_banned_as_a_supergroup(stage, tool, ana):
    old = stage.group(admins=[ana], kind="group", bot_is_admin=True)
    await tool("ban", old.id)
    for text in ("just talk", "/play", "/play"):
        await ana.says(text, old)
    assert [message.text[:41] for message in bot_messages(old)] == [
        "This bot's operator has banned this chat."
    ]
    new = stage.server.upgrade(old)
    await stage.settle()
    await stage.wait(5)
    for chat in (new, ana.chat):
        await ana.says("/play", chat)
    assert (bot_messages(new), len(boards(ana.chat))) == ([], 1)
    await tool("unban", new.id)
    await ana.says("/play", new)
    assert boards(new)


@pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)
async def test_a_wrong_id_or_word_gets_one_plain_line(stage, tool):
    for arguments, message in [
        (("ban", "@ana"), "is not an id"),
        (("ban", "0"), "is not an id"),
        (("check", "--chat", "9" * 20), "is not an id"),
        (("unban", "-5"), "-5 is not banned"),
        (("words", "block", "elephnat"), "elephant"),
        (("words", "block", "xqzzy"), "not among the words"),
        (("words", "unblock", "tiger"), "is not blocked"),
    ]:
        said = await tool(*arguments, fails=True)
        assert (message in said, len(said.splitlines())) == (True, 1)
    last_word = await tool("words", "block", "elephant", fails=True, HANGMAN_WORDS="words.txt")
    assert "would leave no word" in last_word


async def test_stats(unstarted, tool, ana, bob, admin, group):
    stage = unstarted
    stage.clock.error = time.time() - stage.clock.now() - 20 * 86400
    await stage.start()
    await wins(stage, bob, "/daily")
    await stage.skip(days=17)
    for _ in range(2):
        await wins(stage, ana, "/play es", group)
    await stage.skip(days=3)
    await admin.says("/play")
    stats = json.loads(await tool("stats", "--json"))
    assert stats == {
        "active_players": {"1": 1, "7": 2, "30": 3},
        "active_chats": {"1": 1, "7": 2, "30": 3},
        "active_groups": {"1": 0, "7": 1, "30": 1},
        "games": 3,
        "games_by_mode": {"classic": 2, "daily": 1},
        "games_by_language": {"es": 2, "en": 1},
        "busiest_chats": [{"id": group.id, "games": 2}, {"id": bob.user.id, "games": 1}],
        "busiest_players": [
            {"id": ana.user.id, "name": "Ana", "games": 2},
            {"id": bob.user.id, "name": "Bob", "games": 1},
        ],
    }
    shown = [line.split() for line in (await tool("stats")).splitlines()]
    assert ["Players", "1", "2", "3"] in shown and [str(ana.user.id), "2", "Ana"] in shown


async def test_a_blocked_word_is_dealt_in_no_mode(unstarted, tool, ana, bob, group):
    stage = unstarted
    await stage.start(words="cat\ncot")
    blocked = await wins(stage, bob, "/daily")
    await ana.saves_list("cat\ncot")
    await tool("words", "block", blocked.upper(), HANGMAN_WORDS="words.txt")
    commands = ["/daily", *["/play", "/play evil", "/play list"] * 3]
    assert blocked not in [await wins(stage, ana, command) for command in commands]
    assert await tool("words", "reports") == f"0\t\t{blocked}\tblocked\t\n"
    await tool("words", "unblock", blocked)
    assert blocked in [await wins(stage, ana) for _ in range(2)]


async def test_a_flag_reports_a_built_in_word_once_for_each_player(
    unstarted, tool, ana, bob, group
):
    stage = unstarted
    await stage.start()
    once = await wins(stage, ana)
    await ana.reports_word()
    twice = await wins(stage, ana, "/play es animals", group)
    toasts = [await person.reports_word(group) for person in (ana, ana, bob)]
    assert ["already" in toast for toast in toasts] == [False, True, False]
    rows = [row.split("\t") for row in (await tool("words", "reports")).splitlines()]
    assert [row[:3] for row in rows] == [["2", "es", twice], ["1", "en", once]]
    assert rows[0][4] in board(group).text
    await bob.sets_secret("xqzzy", group)
    await ana.says("/guess xqzzy", group)
    assert "⚑" not in await behind_more(ana, group)


@pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)
async def test_check_tries_a_chat_and_leaves_nothing_there(stage, tool, ana, group):
    stage.server.flood_limits = False
    await ana.says("/play", group)
    before = dict(group.messages)
    said = await tool("check", "--chat", group.id, **reaching(stage.server))
    steps = ["Post a board", "Edit it", "Send a picture", "Look up the admins", "The bot's rights"]
    assert [line[6:].partition(":")[0] for line in said.splitlines()[-6:-1]] == steps
    assert ("FAIL" in said, group.messages, stage.server.refused[409]) == (False, before, 0)

    group.allows_photos = False
    upgraded = stage.group(kind="group")
    new = stage.server.upgrade(upgraded, notices=())
    for chat_id, advice in [
        (group.id, "Allow members to send photos"),
        (-42, "Check the id"),
        (ana.user.id, "Send the bot /start"),
        (upgraded.id, f"--chat {new.id}"),
    ]:
        said = await tool("check", "--chat", chat_id, fails=True, **reaching(stage.server))
        assert (said.count("FAIL"), advice in said) == (1, True)
    assert group.messages == before


async def test_a_ban_stops_what_the_player_had_set_up(stage, tool, ana, bob, group):
    await bob.says("/play", group)
    await ana.sets_secret("rude", group)
    await ana.says("/secret nasty")
    challenge = re.search(r"start=(c[\w-]+)", last(ana.chat).html)[1]
    await tool("ban", ana.user.id)
    await bob.says("/guess elephant", group)
    await bob.says(f"/start {challenge}")
    assert not await stage.rows(schema.running_games)


async def test_a_link_from_before_a_chats_ban_starts_nothing_there(stage, tool, ana, group):
    await ana.says("/secret", group)
    await tool("ban", group.id)
    await ana.follows(link(group))
    assert "can't post in that group" in last(ana.chat).text


async def test_a_ban_by_a_groups_old_id_reaches_the_supergroup(stage, tool, ana):
    old = stage.group(admins=[ana], kind="group")
    await ana.says("/play", old)
    new = stage.server.upgrade(old)
    await stage.settle()
    await tool("ban", old.id)
    await ana.says("/guess e", new)
    assert "banned" in last(new).text


async def test_a_command_to_another_bot_does_not_use_up_the_one_notice(stage, tool, ana, admin):
    group = stage.group(admins=[admin], bot_is_admin=True)
    await tool("ban", ana.user.id)
    await ana.says("/weather@otherbot", group)
    await ana.says("/play")
    assert ("banned" in texts(group), "banned" in texts(ana.chat)) == (False, True)


@pytest.mark.parametrize("arguments", [("ban", "123"), ("words", "block", "tiger")])
def test_a_mistyped_database_is_not_created(tmp_path, arguments):
    result = run(tmp_path, *arguments, HANGMAN_DATABASE="typo.db")
    assert (result.returncode, "no such file" in result.stderr) == (1, True)
    assert not (tmp_path / "typo.db").exists()


async def test_a_word_blocked_during_a_lobby_is_not_played(unstarted, tool, ana, bob, group):
    await unstarted.start(words="cat\nhorse")
    await ana.says("/match", group)
    await bob.taps("Join", group)
    (lobby,) = await unstarted.rows(schema.running_games)
    await tool("words", "block", lobby["word"], HANGMAN_WORDS="words.txt")
    await bob.taps("Start", group)
    assert len(board(group).word) == {"cat": 5, "horse": 3}[lobby["word"]]


async def test_a_players_secret_has_no_flag_even_if_a_pack_has_the_word(unstarted, ana, bob, group):
    await unstarted.start()
    await bob.sets_secret("tiger", group)
    await ana.says("/guess tiger", group)
    assert "TIGER" in last(group).text
    assert "⚑" not in await behind_more(ana, group)


async def test_check_deletes_the_rest_when_one_deletion_fails(stage, tool, group):
    before = len(group.messages)
    stage.server.fail("deleteMessage", 502, times=1)
    await tool("check", "--chat", group.id, fails=True, **reaching(stage.server))
    assert len(group.messages) == before + 1


async def behind_more(person, chat):
    if "More…" in labels(board(chat).message):
        await person.taps("More…", chat)
    return str(labels(last(chat)))
