from itertools import product

import pytest

from storage import schema
from tests.stage import board, boards, bot_messages, last, texts


async def test_a_game_stays_in_its_topic(stage, ana, bob):
    forum = stage.group(forum=True, bot_is_admin=True)
    await ana.sets_secret("tiger", forum, thread_id=7)
    await bob.says("t", forum, thread_id=8)
    await bob.says("hello", forum, thread_id=7)  # quotes the topic's opening message
    await bob.says("i", forum, thread_id=7)
    await bob.taps("G", forum)
    assert (board(forum).word, board(forum).attempts) == ("_IG__", "6/6")
    await stage.skip(minutes=30)
    assert "expired" in board(forum).text
    assert {call.params.get("message_thread_id", 7) for call in stage.sent_to(forum)} == {7}
    assert {message.thread_id for message in bot_messages(forum)} == {7}


async def test_a_reply_thread_is_not_a_place(stage, ana, group):
    talk = await ana.says("game?", group)
    await ana.says("/play", group, reply_to=talk)
    await ana.says("/guess e", group)
    assert [each.word for each in boards(group)] == ["E_E_____"]


async def test_a_reply_to_a_board_that_is_being_replaced_counts(stage, ana, bob, group):
    await ana.says("/play", group)
    old = board(group).message
    await ana.says("/play", group)
    assert board(group).message is not old
    await bob.says("elephant", group, reply_to=old)
    assert "You all won" in board(group).text


@pytest.mark.parametrize("notices", [("to", "from"), ("from", "to"), ()])
async def test_an_upgraded_group_moves_once(stage, bob, notices):
    sofia, old = stage.person("Sofía", "es"), stage.group(id=-500, kind="group")
    for text in ("/play", "/guess elephant", "/play"):
        await sofia.says(text, old)
    await bob.sets_secret("tigre", old)
    sofia.say("/guess e", old)
    new = stage.server.upgrade(old, notices)
    await stage.settle()
    assert [(each.word, "Intentos" in each.text) for each in boards(new)] == [("E_E_____", True)]
    await sofia.taps("L", new)
    await sofia.says("/guess elephant", new)
    assert [each.word for each in boards(new)] == ["ELEPHANT", "_____"]
    await bob.says("/results", new)
    assert "1  26 2 0 Sofía" in last(new).text


async def test_a_guess_ahead_of_the_supergroups_board_counts(stage, ana, bob, admin):
    old = stage.group(admins=[admin], kind="group")
    for text in ("/play", "/guess elephant", "/play"):
        await bob.says(text, old)
    new = stage.server.upgrade(old)
    await ana.says("/guess l", new)
    assert [each.word for each in boards(new)] == ["_L______"]


async def test_a_guess_in_the_supergroup_does_not_land_on_a_game_that_nobody_has_seen(
    stage, ana, bob, admin
):
    old = stage.group(admins=[admin], kind="group")
    await stage.stop()
    bob.say("/play", old)
    new = stage.server.upgrade(old)
    ana.say("/guess l", new)
    await stage.start()
    await stage.settle()
    assert ("before the new board" in texts(new), board(new).word) == (True, "________")


async def test_the_first_word_in_a_supergroup_is_one_that_the_group_has_not_seen(stage, ana, admin):
    words = ["".join(letters) + "x" for letters in product("abcdefgh", repeat=3)]
    await stage.restart(words="\n".join(words))
    old = stage.group(admins=[admin], kind="group")
    seen = [{"chat_id": old.id, "word": word, "seen_at": 0} for word in words[1:]]
    await stage.change(schema.seen_words.insert().values(seen))
    await ana.says("/play", stage.server.upgrade(old))
    assert [game["word"] for game in await stage.rows(schema.running_games)] == words[:1]


async def test_an_old_button_works_while_its_game_has_yet_to_follow_the_group(stage, ana, admin):
    old = stage.group(admins=[admin], kind="group")
    for text in ("/play", "/guess elephant"):
        await ana.says(text, old)
    (game,) = await stage.rows(schema.finished_games)
    later = [{**game, "id": game["id"] + n, "word": "walrus"} for n in range(1, 251)]
    await stage.change(schema.finished_games.insert().values(later))
    await ana.taps("More…", old)
    new = stage.server.upgrade(old)
    await ana.taps("Review the guesses", old)
    assert "ELEPHANT" in texts(new)


async def test_stand_ins_never_score_and_only_the_group_itself_is_an_admin(stage, ana, bob, group):
    channel = stage.server.add_channel("News")
    await ana.says("/play", group, sender_chat=channel)
    for stand_in in (group, channel):
        await bob.says("/guess z", group, sender_chat=stand_in)
        assert "with the buttons" in board(group).text
        assert board(group).attempts == "6/6"
    await bob.says("/secret", group, sender_chat=group)
    assert "as yourself" in last(group).text
    await bob.says("/exit", group, sender_chat=channel)
    assert "Only whoever started" in last(group).text
    await bob.says("/exit", group, sender_chat=group)
    assert "Game ended" in last(group).text
    await bob.says("/results", group, sender_chat=group)
    assert "Nobody has scored" in last(group).text


async def test_edits_and_other_bots_commands_are_ignored(stage, ana, group):
    group.bot_is_admin = True
    await ana.says("/play", group)
    typed = await ana.says("e", group)
    stage.server.edit(typed, "z")
    stage.server.push({"edited_message": typed.to_json()})
    for text in ("/exit@other_bot", "/guess@other_bot z", "/results@other_bot"):
        await ana.says(text, group, reply_to=board(group).message)
    await ana.says("/play@other_bot")
    assert ([each.attempts for each in boards(group)], len(bot_messages(group))) == (["6/6"], 1)
    assert "don't know that command" in last(ana.chat).text


async def test_old_buttons_leave_the_new_game_alone(stage, ana):
    await ana.says("/play")
    first = board(ana.chat).message
    await ana.says("/exit")
    assert await ana.taps("Z", on=first) == "That game is over."
    await ana.says("/play")
    assert await ana.taps("Z", on=first) == "That game is over."
    assert board(ana.chat).attempts == "6/6"


async def test_made_up_button_data_gets_a_toast_and_changes_nothing(stage, ana, group):
    await ana.says("/play")
    await ana.says("/play", group)
    message = board(ana.chat).message
    prefix = message.keyboard[0][0]["callback_data"].removesuffix(":0")
    foreign = board(group).message.keyboard[0][1]["callback_data"]
    made_up = ["", "g", "g:", "?:1", "g:x:1", foreign]
    made_up += [prefix + end for end in ("", ":99", ":-1", ":²", ":1:1")]
    taps = [stage.server.tap(ana.user, message, data) for data in made_up]
    await stage.settle()
    assert [t.data for t in taps if not t.text] == []
    assert board(ana.chat).attempts == board(group).attempts == "6/6"
    stage.server.tap(ana.user, message, f"{prefix}:4", inaccessible=True)
    await stage.settle()
    assert board(ana.chat).word == "E_E_____"
