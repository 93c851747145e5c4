"""An input lands on the game that its sender could see, or on none."""

import pytest

from tests.stage import board, boards, last, link, texts


@pytest.fixture
async def queued(stage, ana, bob, group):
    """Ana's game is running, and Bob's "tiger" waits behind it."""
    await ana.says("/play", group)
    await bob.sets_secret("tiger", group)
    return stage


@pytest.mark.parametrize("board_is_out", [False, True])
async def test_exit_twice_ends_one_game(queued, admin, group, board_is_out):
    admin.say("/exit", group)
    if board_is_out:
        await queued.settle()
        assert board(group).word == "_____"
    await admin.says("/exit", group)
    assert (texts(group).count("Game ended"), "TIGER" in texts(group)) == (1, False)
    assert "That game is over" in texts(group)
    await queued.skip(seconds=10)
    await admin.says("/exit", group)
    assert "The word was TIGER" in last(group).text


@pytest.mark.parametrize("restart", [False, True])
async def test_a_game_that_starts_during_an_admin_check_is_not_ended(
    stage, ana, admin, group, restart
):
    await ana.says("/play", group)
    hold = stage.server.hold("getChatMember")
    admin.say("/exit", group)
    await hold.reached.wait()
    ana.say("/guess elephant", group)
    ana.say("/play", group)
    await stage.server.until(lambda: len(boards(group)) == 2)
    if restart:
        await stage.stop()
    hold.release()
    if restart:
        await stage.start()
    await stage.settle()
    assert (last(group).text, board(group).word) == ("That game is over.", "________")


async def test_a_guess_just_after_a_win_does_not_reach_the_next_game(queued, ana, admin, group):
    ana.say("/guess elephant", group)
    await admin.says("/guess z", group)
    assert (board(group).word, board(group).attempts) == ("_____", "6/6")
    assert "That game is over." in texts(group)


async def test_a_guess_sent_before_a_board_and_heard_after_it_does_not_count(queued, ana, group):
    hold = queued.server.hold("sendMessage")
    ana.say("/guess elephant", group)
    await hold.reached.wait()
    queued.server.updates.allowed, allowed = ["none"], queued.server.updates.allowed
    early = ana.say("/guess z", group)
    queued.server.updates.allowed = allowed
    hold.release()
    await queued.settle()
    queued.server.push({"message": early.to_json()})
    await queued.settle()
    assert (board(group).word, board(group).attempts) == ("_____", "6/6")


@pytest.mark.parametrize("text", ["z", "/guess z", "elephant", "/hint", "/exit"])
async def test_a_reply_to_a_finished_board_is_for_that_game(queued, ana, admin, group, text):
    await ana.says("/guess elephant", group)
    finished = next(each for each in reversed(boards(group)) if each.word == "ELEPHANT")
    await admin.says(text, group, reply_to=finished.message)
    assert (last(group).text, board(group).attempts) == ("That game is over.", "6/6")


async def test_talk_about_a_finished_board_gets_silence(stage, ana, group):
    for text in ("/play", "/guess elephant"):
        await ana.says(text, group)
    await ana.says("well played", group, reply_to=board(group).message)
    assert last(group) is board(group).message


async def test_until_its_board_is_out_a_game_takes_only_its_starters_typing(stage, ana, bob, group):
    ana.say("/play", group)
    ana.say("/guess e", group)
    await bob.says("/guess z", group)
    assert (board(group).word, board(group).attempts) == ("E_E_____", "6/6")
    assert "That came before the new board" in texts(group)


async def test_a_guess_that_outruns_the_boards_receipt_counts(stage, ana, bob, group):
    def guess_at_once(change, message):
        if change == "sent" and "=====" in message.text:
            bob.say("/guess e", group)

    stage.server.subscribe(guess_at_once)
    await ana.says("/play", group)
    assert board(group).word == "E_E_____"


@pytest.mark.parametrize(
    ("reply", "attempts"),
    [
        ("Good one!", "6/6"),
        ("thanks", "6/6"),
        ("perfect", "6/6"),  # it has no G in the middle
        ("pendant", "6/6"),
        ("sangria", "5/6"),
    ],
)
async def test_a_reply_that_contradicts_the_board_is_talk(unstarted, ana, group, reply, attempts):
    await unstarted.start(words="penguin")
    await ana.says("/play", group)
    if reply != "Good one!":
        await ana.taps("G", group)
    await ana.says(reply, group, reply_to=board(group).message)
    assert board(group).attempts == attempts


async def test_the_command_counts_whatever_its_shape(unstarted, ana, group):
    await unstarted.start(words="penguin")
    for text in ("/play", "/guess g", "/guess Good one!"):
        await ana.says(text, group)
    assert "Missed: GOODONE" in board(group).text
    await ana.says("/guess Pen guin!", group)
    assert "You all won" in board(group).text


async def test_taps_on_two_messages_in_a_paced_group_both_land(stage, ana, bob, group):
    messages = []
    for person in (ana, bob):
        await person.says("/results", group)
        messages.append(last(group))
    for command in ("/help", "/start", "/daily"):
        await ana.says(command, group)
    ana.tap("Week", on=messages[0])
    await bob.taps("🌍 Global", on=messages[1])
    assert [m.text.splitlines()[0] for m in messages] == [
        "Scoreboard · Week",
        "Global board · All time",
    ]


async def test_a_guess_at_a_board_that_telegram_refused_has_it_posted(stage, ana, bob):
    forum = stage.group(forum=True)
    await ana.says("/secret", forum, thread_id=7)
    await ana.follows(link(forum))
    stage.server.close_topic(forum, 7)
    await ana.says("otter")
    forum.topics[7].closed = False
    await bob.says("/guess t", forum, thread_id=7)
    assert board(forum).word == "_____"
    await bob.says("/guess e", forum, thread_id=7)
    assert board(forum).word == "___E_"
