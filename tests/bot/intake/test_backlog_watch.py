"""Our delays are never the player's."""

import pytest

from bot.sandbox.telegram.server import Fault
from scripts.postgres import free_port
from storage import schema
from storage.database import connect_to_write
from storage.db.backend import backend_for
from tests.stage import board, labels, last, link, news, texts


async def outage(stage, seconds, during=lambda: None):
    stage.server.fault_hook = lambda *_: Fault(502, "Bad Gateway")
    stage.server.updates.end_poll()
    await stage.until(lambda: stage.app.problem)
    during()
    for _ in range(10):
        stage.clock.advance(seconds / 10)
        await stage.quiet()
    stage.server.fault_hook = None
    while stage.app.problem:
        await stage.wait(0.5)
    await stage.settle()


@pytest.fixture
async def match(stage, ana, bob, group):
    await ana.says("/match", group)
    await bob.taps("Join", group)
    await bob.taps("Start", group)
    return stage


async def test_a_guess_made_in_its_turn_wins_after_an_outage(match, ana, group):
    await outage(match, 50, lambda: ana.say("/guess elephant", group))
    assert ("Ana solved it" in texts(group), "ran out of time" in texts(group)) == (True, False)


async def test_a_game_does_not_expire_in_a_long_outage(stage, ana, group):
    await ana.says("/play", group)
    await outage(stage, 32 * 60, lambda: ana.say("/guess elephant", group))
    assert "You all won" in board(group).text


async def test_a_deadline_is_suspended_for_as_long_as_the_bot_is_down(stage, ana, group):
    await ana.says("/play", group)
    await stage.skip(minutes=20)
    await stage.stop()
    stage.clock.advance(3600)
    await stage.start()
    await stage.skip(minutes=9)
    assert board(group).word == "________"
    await stage.skip(minutes=1)
    assert "expired" in board(group).text


async def test_a_turn_starts_afresh_after_an_outage(match, group):
    await match.wait(40)
    await outage(match, 50)
    await match.wait(40)
    assert "Your turn, Ana" in board(group).text
    await match.wait(7)
    assert "Ana ran out of time" in board(group).text


async def test_a_locked_database_takes_nobodys_turn(match, ana, group):
    async with connect_to_write(backend_for(match.database)) as other:
        await other.execute(schema.running_games.update().values(mode="match"))
        ana.say("/guess elephant", group)
        await match.quiet()
        match.clock.advance(50)
        await match.quiet()
    await match.settle()
    assert ("Ana solved it" in texts(group), "ran out of time" in texts(group)) == (True, False)


async def test_a_line_that_has_gone_dead_without_a_word_takes_nobodys_turn(match, ana, group):
    hold = match.server.hold("getUpdates")
    match.server.updates.end_poll()
    await hold.reached.wait()
    ana.say("/guess elephant", group)
    for _ in range(6):
        match.clock.advance(10)
        await match.until(lambda: not match.app.busy)
    hold.release()
    await match.settle()
    assert ("Ana solved it" in texts(group), "ran out of time" in texts(group)) == (True, False)


async def test_a_webhooks_backlog_lands_before_any_deadline(unstarted, ana, bob, group):
    stage = unstarted
    await stage.start(words="elephant")
    await ana.says("/match", group)
    await bob.taps("Join", group)
    await bob.taps("Start", group)
    # Nothing listens there, so Telegram keeps what it would post.
    await stage.restart(webhook_url=f"http://127.0.0.1:{free_port()}/")
    await stage.wait(2)
    ana.say("/guess elephant", group)
    await stage.wait(60)
    assert await stage.app.intake.receive(stage.server.last_update)
    stage.server.updates.clear()
    await stage.settle()
    assert ("Ana solved it" in texts(group), "ran out of time" in texts(group)) == (True, False)


async def test_a_link_and_a_cool_down_go_by_when_the_message_was_sent(stage, ana, bob, group):
    for person, text in ((ana, "/play"), (bob, "/guess e"), (ana, "/secret")):
        await person.says(text, group)
    await stage.stop()
    ana.say(f"/start {link(group).partition('=')[2]}")
    for letter, pause in (("z", 6), ("x", 1), ("q", 3600)):
        ana.say(f"/guess {letter}", group)
        stage.clock.advance(pause)
    await stage.start()
    await stage.settle()
    assert "Send me the word" in last(ana.chat).text
    assert [key for key in labels(board(group).message) if "✗" in key] == ["✗X", "✗Z"]


async def test_taps_that_piled_up_are_not_held_to_the_cool_down(stage, ana, bob, group):
    for person, text in ((ana, "/play"), (bob, "/guess e")):
        await person.says(text, group)
    await stage.stop()
    for letter in "ZX":
        ana.tap(letter, group)
        stage.clock.advance(6)
    await stage.start()
    await stage.settle()
    assert board(group).attempts == "4/6"


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_is_slow_for_a_moment_loses_nothing(stage, ana, group, restart):
    for text in ("/play", "elephant"):
        await ana.says(text)
    scores = await stage.rows(schema.scores)
    await stage.skip(minutes=9)
    stage.clock.error = -40 * 86400
    if restart:
        await stage.restart()
    await ana.says("/play", group)
    await stage.skip(minutes=2)
    stage.clock.error = 0
    await stage.skip(minutes=2)
    assert await stage.rows(schema.scores) == scores
    assert restart or board(group).word == "________"


@pytest.mark.parametrize("minutes_later", [0.1, 11])
async def test_a_clock_that_is_set_back_makes_nobody_wait(stage, ana, bob, group, minutes_later):
    await ana.says("/play", group)
    await bob.taps("E", group)
    await ana.taps("Z", group)
    stage.clock.error = -3600
    await stage.skip(seconds=1)
    await stage.skip(minutes=minutes_later)
    assert news(await ana.taps("L", group)) == "✓ L"
    await stage.skip(minutes=30)
    assert "expired" in board(group).text


@pytest.mark.parametrize("status", [404, 400, 403, 401, 200])
async def test_a_proxys_page_is_a_network_fault(stage, ana, status):
    faults = {"getUpdates": 2, "sendMessage": 2}

    def proxy(method, _params):
        faults[method] = faults.get(method, 0) - 1
        return Fault(status, from_proxy=True) if faults[method] >= 0 else None

    stage.server.fault_hook = proxy
    for text in ("/play", "elephant"):
        ana.say(text)
    await stage.settle()
    assert ("You won" in board(ana.chat).text, stage.server.refused[status]) == (True, 4)


def failing(*methods):
    return lambda method, _: Fault(502, "Bad Gateway") if method in methods else None


@pytest.mark.parametrize("seconds", [40, 200])
async def test_a_turn_does_not_run_until_its_board_is_out(stage, ana, bob, group, seconds):
    await ana.says("/match", group)
    await bob.taps("Join", group)
    stage.server.fault_hook = failing("sendMessage", "editMessageText")
    bob.tap("Start", group)
    await stage.quiet()
    for _ in range(seconds // 5):
        stage.clock.advance(5)
        await stage.quiet()
    stage.server.fault_hook = None
    await stage.settle()
    await stage.skip(seconds=30)
    assert "Your turn, Ana" in board(group).text
    await stage.skip(seconds=17)
    assert "Your turn, Bob" in board(group).text


async def test_an_answer_that_waits_for_telegram_beats_its_deadline(stage, admin, group):
    await admin.sets("Own list", "Send a list", group)
    await stage.skip(seconds=597)
    for method in ("getChatMember", "getChatAdministrators"):
        stage.server.fail(method, 502, times=3)
    admin.say("cat\ndog")
    await stage.quiet()
    await stage.wait(10)
    await stage.settle()
    assert "stopped waiting" not in texts(admin.chat)
    await admin.taps("Save")
    await admin.says("/play list", group)
    assert board(group).word == "___"


async def test_deadlines_that_cannot_pass_show_in_readiness(stage, ana, group):
    await ana.says("/play", group)
    stage.server.fault_hook = failing("getWebhookInfo")
    stage.clock.advance(31 * 60)
    await stage.until(lambda: stage.app.problem)
    assert stage.app.problem == "deadlines are on hold"


async def test_a_clock_that_is_fast_for_a_moment_loses_nothing(stage, ana, group):
    for text in ("/play", "elephant"):
        await ana.says(text)
    await ana.says("/play", group)
    scores = await stage.rows(schema.scores)
    for error in (40 * 86400, 40 * 86400, 0):
        stage.clock.error = error
        await stage.skip(seconds=2)
    assert (await stage.rows(schema.scores), board(group).word) == (scores, "________")


async def test_the_daily_word_goes_by_the_day_that_it_was_asked_for(stage, ana):
    for text in ("/daily", "elephant"):
        await ana.says(text)
    await stage.skip(days=1, minutes=11 * 60 + 58)
    await stage.stop()
    ana.say("/daily")
    stage.clock.advance(240)
    await stage.start()
    await stage.settle()
    await ana.says("elephant")
    assert "Streak: 2 days" in last(ana.chat).text


async def test_a_machine_that_has_slept_knows_the_time_but_deletes_nothing_yet(stage, ana):
    for text in ("/play", "elephant"):
        await ana.says(text)
    await stage.skip(minutes=9)
    scores = await stage.rows(schema.scores)
    stage.clock.error = 3 * 86400 + 3600
    await ana.says("/timezone")
    await stage.skip(minutes=5)
    assert "13:09" in last(ana.chat).text
    assert await stage.rows(schema.scores) == scores
