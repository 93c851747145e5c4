from tests.stage import board, boards, bot_messages, last, link, texts


def sounds(stage, chat):
    sends = [call for call in stage.sent_to(chat) if call.method == "sendMessage"]
    return [not call.params.get("disable_notification") for call in sends]


async def test_a_board_is_edited_in_place_until_four_messages_have_buried_it(
    stage, ana, bob, group
):
    await ana.says("/play", group)
    first = board(group).message
    await ana.guesses("el", group)
    await bob.says("privacy mode hides this", group)
    assert [each.word for each in boards(group)] == ["ELE_____"]
    await ana.guesses("p", group)
    assert [each.word for each in boards(group)] == ["ELE_____", "ELEP____"]
    assert sounds(stage, group) == [True, False]
    await stage.wait(29)
    await bob.says("h", group, reply_to=first)
    await bob.says("a", group, reply_to=board(group).message)
    await stage.wait(2)
    assert [each.word for each in boards(group)] == ["ELEPHA__"]


async def test_other_topics_messages_do_not_bury_a_board(stage, ana):
    forum = stage.group(forum=True, bot_is_admin=True)
    await ana.says("/play", forum, thread_id=7)
    for _ in range(5):
        await ana.says("talk", forum, thread_id=8)
    await ana.says("e", forum, thread_id=7)
    assert len(boards(forum)) == 1
    for text in ("some", "talk", "l"):
        await ana.says(text, forum, thread_id=7)
    assert len(boards(forum)) == 2


async def test_what_nobody_asked_for_makes_no_sound(stage, ana, bob):
    await ana.says("/secret walrus")
    await bob.follows(last(ana.chat).text.split()[5])
    await bob.says("walrus")
    await ana.says("/secret")
    await stage.skip(minutes=10)
    assert sounds(stage, ana.chat) == [True, False, True, False]


async def test_one_player_gets_the_same_answer_once_a_minute(stage, ana, bob, group):
    for text in ("/help", "/results") * 3:
        await ana.says(text, group)
    assert len(bot_messages(group)) == 2
    await bob.says("/help", group)
    await stage.skip(seconds=60)
    await ana.says("/help", group)
    assert texts(group).count("How to play") == 3
    for text in ("/results", "/play", "/guess elephant", "/results"):
        await ana.says(text, group)
    assert "13 1 0 Ana" in last(group).text  # scores that have changed are a new answer
    for _ in range(2):
        await ana.says("/help")
    assert texts(ana.chat).count("How to play") == 2


async def test_a_groups_help_is_short_and_leads_to_the_rest(stage, ana, group):
    await ana.says("/help", group)
    assert (last(group).text.count("@"), len(last(group).text.splitlines())) == (5, 8)
    await ana.follows(link(group))
    assert "/match – take turns" in last(ana.chat).text


async def test_the_board_says_whether_letters_count_in_this_group(stage, ana, group):
    promoted = stage.group(bot_is_admin=True)
    for chat, says_so in ((promoted, True), (group, False)):
        await ana.says("/play", chat)
        assert ("Tap or type a letter" in board(chat).text) == says_so
    promoted.bot_is_admin = False
    stage.server.set_privacy_mode(ana.user, promoted, on=True)
    await stage.settle()
    assert "Tap or type a letter" not in board(promoted).text
    stage.server.privacy_mode = False  # and Telegram says nothing
    await ana.says("e", group)
    assert "Tap or type a letter" in board(group).text
