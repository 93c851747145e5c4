"""Where Telegram's server differs from a simple stand-in."""

import pytest

from storage import schema
from tests.second_opinion import faults_in_call
from tests.stage import board, boards, bot_messages, last, link


@pytest.mark.parametrize(
    ("params", "fault"),
    [
        ({"chat_id": 1, "text": "x", "silent": True}, "SendMessage.silent is unknown"),
        ({"chat_id": 1}, "text\n  Field required"),
        (
            {"chat_id": 1, "text": "x"}
            | {"reply_markup": {"inline_keyboard": [[{"text": "x", "colour": "red"}]]}},
            "inline_keyboard.colour is unknown",
        ),
    ],
)
def test_the_second_opinion_can_disagree(params, fault):
    (found,) = faults_in_call("sendMessage", params)
    assert fault in found


@pytest.mark.parametrize("trouble", ["hidden members", "500"])
async def test_the_list_of_admins_stands_in_for_a_members_status(stage, ana, admin, group, trouble):
    group.hides_members = trouble == "hidden members"
    stage.server.fail("getChatMember", 500, times=2 * (trouble == "500"))
    for person, answer in ((admin, "Changes apply"), (ana, "Only admins")):
        await person.says("/settings", group)
        assert answer in last(group).text


async def test_with_no_answer_at_all_it_says_so_and_what_would_help(stage, admin, group):
    group.hides_members = True
    stage.server.fail("getChatAdministrators", 400, "Bad Request: CHAT_ADMIN_REQUIRED")
    await admin.says("/settings", group)
    assert last(group).text.startswith("I could not check who is an admin.")
    assert "making me an admin" in last(group).text


@pytest.mark.parametrize("hides_members", [False, True])
async def test_an_anonymous_admins_tap_gets_a_true_answer(stage, admin, group, hides_members):
    group.anonymous_admins, group.hides_members = [admin.user], hides_members
    await admin.says("/settings", group, sender_chat=group)
    assert "If you are an anonymous one, make me an admin" in await admin.taps("Rules ›", group)
    group.bot_is_admin = True
    assert await admin.taps("Rules ›", group) == "Rules"


async def test_a_game_under_a_channels_post_stays_in_its_comments(stage, ana, bob, group):
    channel = stage.server.add_channel("News")
    post, other = (stage.server.post_in_channel(channel, group, text) for text in ("One", "Two"))
    await ana.says("/play", group, reply_to=post)
    await bob.says("e", group, reply_to=board(group).message)
    await bob.taps("L", group)
    assert board(group).word == "ELE_____"
    await ana.says("/secret", group, reply_to=post)
    await ana.follows(link(group))
    await ana.says("ox")
    await bob.says("elephant", group, reply_to=board(group).message)
    await stage.skip(minutes=31)
    assert {message.reply_thread_id for message in bot_messages(group)} == {post.id}
    assert "it stays secret" in last(group).text
    for root in (other, None):
        await ana.says("/play", group, reply_to=root)
    assert [each.message.reply_thread_id for each in boards(group)[-2:]] == [other.id, 0]


async def test_a_channels_direct_messages_are_ignored(stage, ana, group):
    group.is_direct_messages = True
    await ana.says("/play", group)
    assert [call for call in stage.server.calls if call.chat_id == group.id] == []


async def test_an_edit_in_an_upgraded_group_finds_the_new_one(stage, ana):
    old = stage.group(kind="group")
    await ana.says("/play", old)
    ana.tap("E", old)
    new = stage.server.upgrade(old, notices=())
    await stage.settle()
    assert board(new).word == "E_E_____"


async def test_a_short_batch_is_not_taken_for_the_end_of_a_backlog(stage, ana, bob, group):
    await ana.says("/secret", group)
    await stage.stop()
    stage.server.updates.most_in_a_batch = 1
    for _ in range(5):
        bob.say("/help")
    ana.say(f"/start {link(group).partition('=')[2]}")
    stage.clock.advance(3600)
    await stage.start()
    await stage.settle()
    assert "Send me the word" in last(ana.chat).text


@pytest.mark.logs_errors
async def test_a_game_under_a_deleted_post_stays_out_of_the_main_chat(stage, ana, bob, group):
    channel = stage.server.add_group("News", [], kind="channel")
    post = stage.server.post_in_channel(channel, group, "A post")
    await ana.says("/match", group, reply_to=post)
    await bob.taps("Join", group)
    await bob.taps("Start", group)
    del group.messages[post.id]
    newest = max(group.messages)
    for _ in range(6):
        await stage.skip(seconds=47)
    assert max(group.messages, default=0) <= newest
    assert not await stage.rows(schema.running_games)
