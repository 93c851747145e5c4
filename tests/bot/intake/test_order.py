"""What a player sends takes effect in that order, also when Telegram must be asked first."""

from contextlib import asynccontextmanager

import pytest

from storage import schema
from tests.stage import board, boards, labels, last, texts, url


@pytest.fixture(params=["running", "restarted"])
def slow_check(request, stage):
    """What is sent inside it is all heard before Telegram says who is an admin."""

    @asynccontextmanager
    async def held():
        hold = stage.server.hold("getChatMember")
        yield
        await hold.reached.wait()
        await stage.until(lambda: not stage.server.unconfirmed)
        if request.param == "restarted":
            await stage.stop()
        hold.release()
        if request.param == "restarted":
            await stage.start()
        await stage.settle()

    return held


@pytest.mark.parametrize("play", ["/play", "/PLAY@{bot}"])
async def test_an_admins_play_follows_their_exit(stage, slow_check, ana, admin, group, play):
    await ana.says("/play", group)
    await ana.says("/guess e", group)
    async with slow_check():
        admin.say("/exit", group)
        admin.say(play.format(bot=stage.server.bot.username), group)
    assert "Game ended" in texts(group)
    assert set(board(group).word) == {"_"}


async def test_the_last_command_wins_in_whichever_topic(stage, slow_check, admin):
    forum = stage.group(admins=[admin], forum=True)
    async with slow_check():
        for hours in range(1, 9):
            admin.say(f"/timezone UTC+{hours}", forum, thread_id=10 * hours)
    await admin.says("/timezone", forum)
    assert "Time zone: UTC+08:00" in last(forum).text


async def test_play_follows_a_tap_on_a_setting(slow_check, admin, group):
    await admin.says("/settings", group)
    for page in ("Rules", "Attempts"):
        await admin.taps(next(each for each in labels(last(group)) if page in each), group)
    async with slow_check():
        admin.tap("10", group)
        admin.say("/play", group)
    assert board(group).attempts == "10/10"


async def test_a_waiting_exit_ends_the_game_that_its_sender_had_asked_for(
    stage, slow_check, admin, group
):
    async with slow_check():
        for command in ("/timezone UTC+1", "/play", "/exit"):
            admin.say(command, group)
    assert "Game ended" in texts(group)
    assert await stage.rows(schema.running_games) == []


async def test_a_waiting_exit_spares_a_game_that_another_has_started(
    stage, slow_check, ana, admin, group
):
    async with slow_check():
        admin.say("/timezone UTC+1", group)
        admin.say("/exit", group)
        ana.say("/play", group)
    assert len(await stage.rows(schema.running_games)) == 1


async def test_a_waiting_stop_ends_the_race_that_its_sender_had_asked_for(slow_check, admin, group):
    async with slow_check():
        for command in ("/timezone UTC+1", "/race", "/race stop"):
            admin.say(command, group)
    assert "The race ended" in texts(group)


async def test_a_waiting_stop_spares_a_newer_race(stage, slow_check, ana, bob, admin, group):
    await ana.says("/race", group)
    async with slow_check():
        admin.say("/race stop", group)
        ana.say("/race stop", group)
        bob.say("/race 1h", group)
    still_open = [run for run in await stage.rows(schema.runs) if not run["closed_at"]]
    assert [run["player_id"] for run in still_open] == [bob.user.id]


async def test_a_waiting_command_keeps_whom_it_replies_to(stage, slow_check, bob, admin, group):
    talk = await bob.says("hello", group)
    async with slow_check():
        admin.say("/bench", group, reply_to=talk)
    assert "Bob is on the bench" in last(group).text


async def test_a_waiting_exit_keeps_the_board_that_it_replies_to(
    stage, slow_check, ana, admin, group
):
    await ana.says("/play", group)
    await ana.says("/guess elephant", group)
    finished = board(group).message
    await ana.says("/play", group)
    async with slow_check():
        admin.say("/timezone UTC+1", group)
        admin.say("/exit", group, reply_to=finished)
    assert "That game is over." in last(group).text
    assert len(await stage.rows(schema.running_games)) == 1


async def test_a_command_that_is_asked_about_again_is_not_overtaken(stage, admin, group):
    for method in ("getChatMember", "getChatAdministrators"):
        stage.server.fail(method, 502, times=1)
    admin.say("/timezone UTC+1", group)
    await stage.quiet()
    admin.say("/timezone UTC+2", group)
    await stage.quiet()
    await stage.wait(3)
    await stage.settle()
    await admin.says("/timezone", group)
    assert "Time zone: UTC+02:00" in last(group).text


async def test_a_move_does_not_wait_for_its_senders_admin_check(stage, ana, admin, group):
    await ana.says("/play", group)
    hold = stage.server.hold("getChatMember")
    admin.say("/timezone UTC+1", group)
    await hold.reached.wait()
    admin.say("/guess e", group)
    await stage.server.until(lambda: board(group).word == "E_E_____")
    hold.release()
    await stage.settle()
    assert len(boards(group)) == 1


@pytest.mark.parametrize("guess", ["/guess e", "e"])
async def test_a_guess_follows_its_senders_waiting_play(stage, slow_check, admin, group, guess):
    stage.server.privacy_mode = False
    await admin.sets("Who starts games", "Admins", group)
    async with slow_check():
        admin.say("/play", group)
        admin.say(guess, group)
    assert board(group).word == "E_E_____"


async def test_the_last_tap_wins_though_its_answer_comes_first(stage, admin, group):
    await admin.says("/settings", group)
    for page in ("Rules", "Attempts"):
        await admin.taps(next(each for each in labels(last(group)) if page in each), group)
    for method in ("getChatMember", "getChatAdministrators"):
        stage.server.fail(method, 502)
    for attempts in ("3", "10"):
        admin.tap(attempts, group)
        await stage.quiet()
    await stage.wait(3)
    await admin.says("/play", group)
    assert board(group).attempts == "10/10"


async def test_a_waiting_exit_keeps_its_turn_through_a_move_to_a_supergroup(
    stage, slow_check, ana, admin
):
    old = stage.group(admins=[admin], kind="group")
    for command in ("/play", "/guess e"):
        await ana.says(command, old)
    async with slow_check():
        admin.say("/exit", old)
        admin.say("/play", new := stage.server.upgrade(old))
    assert ("Game ended" in texts(new), board(new).word) == (True, "________")


@pytest.mark.parametrize("began", ["before", "after"])
async def test_a_game_that_ends_while_a_reset_waits_counts_in_the_new_scores(
    stage, slow_check, ana, bob, admin, group, began
):
    for command in ("/play", "/guess elephant", *["/play"] * (began == "before")):
        await ana.says(command, group)
    await admin.says("/settings", group)
    await admin.taps("Reset the scoreboard", group)
    async with slow_check():
        admin.tap("Yes, erase the scores", group)
        if began == "after":
            await stage.until(lambda: not stage.server.unconfirmed)
            stage.clock.advance(1)
            bob.say("/play", group)
        bob.say("/guess elephant", group)
    await bob.says("/results", group)
    assert last(group).text.endswith("Player\n1  13 1 0 Bob")


@pytest.fixture
async def racing(stage, ana, group):
    await stage.restart(words="otter\nheron\ndingo")
    await ana.says("/race", group)
    await ana.follows(url(last(group)))
    await stage.skip(seconds=10)
    return stage


async def test_the_right_word_counts_before_its_boards_send_has_returned(racing, ana):
    slow = racing.server.hold("sendMessage", ana.chat, after_effect=True)
    slow.lets_through = 1  # the last word's result
    ana.say(await ana.word())
    await slow.reached.wait()
    assert "Word 2 of 3" in board(ana.chat).text
    ana.say(await ana.word())
    await racing.until(lambda: not racing.server.unconfirmed)
    slow.release()
    await racing.settle()
    assert ("Word 3 of 3" in last(ana.chat).text, "is over" in texts(ana.chat)) == (True, False)


async def test_a_result_stays_above_the_next_board_on_a_slow_line(racing, ana):
    slow, word = racing.server.hold("sendMessage", ana.chat), await ana.word()
    ana.say("z")
    await slow.reached.wait()
    ana.say(word)
    await racing.until(lambda: not racing.server.unconfirmed)
    racing.clock.advance(0.4)
    slow.release()
    await racing.settle()
    assert [each.word for each in boards(ana.chat)] == [word.upper(), "_____"]
