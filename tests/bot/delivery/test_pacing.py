import asyncio
from itertools import pairwise

import pytest

from tests.stage import board, boards, bot_messages, last

LONG_WORD = "the quick brown fox jumps over a lazy dog"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


@pytest.fixture
async def stage(unstarted):
    await unstarted.start(words=LONG_WORD)
    yield unstarted
    assert [c for c in unstarted.server.calls if c.status == 429 and c.description != "x"] == []


def longest_gap(calls):
    times = [call.at for call in calls]
    return max(later - earlier for earlier, later in pairwise(times))


async def test_a_quiet_chat_and_a_short_burst_are_answered_at_once(stage, ana, group):
    await ana.says("/play", group)
    await ana.guesses("abcd", group)
    await ana.says("/play")
    await ana.guesses("ab")
    assert stage.clock.monotonic() == 0
    assert (len(stage.sent_to(group)), len(stage.sent_to(ana.chat))) == (5, 3)


async def test_a_flood_with_a_429_in_it(stage, ana, bob, group):
    await ana.says("/play", group)
    await bob.says("/play")
    taps = []
    for number, letter in enumerate(LETTERS):
        if number == 1:
            stage.server.fail(
                "editMessageText", 429, "x", chat=group, parameters={"retry_after": 5}
            )
        taps.append((ana, bob)[number % 2].tap(letter, group))
        await stage.quiet()
        assert taps[-1].text.startswith(f"✓ {letter}")
        if number == 2:
            bob.tap("Z")
            await stage.quiet()
            assert "Z" in board(bob.chat).word
        await stage.wait(0.8)
    await stage.settle()
    (refused,) = [call for call in stage.server.calls if call.status == 429]
    after = next(call for call in stage.sent_to(group) if call.at >= refused.at)
    assert after.at - refused.at == pytest.approx(5, abs=0.01)
    assert "<b>Bob</b> found B\n<b>Ana</b> found C\n<b>Bob</b> found D" in after.params["text"]
    assert board(group).word.count("_") == 1


async def test_a_group_that_never_stops_is_never_refused_or_left_waiting(stage, ana, group):
    await ana.says("/play", group)
    for _ in range(260):
        ana.say("/guess a", group)
        await stage.quiet()
        await stage.wait(0.5)
    assert longest_gap(stage.sent_to(group)) < 4
    await stage.settle()
    await stage.skip(seconds=30)
    assert len(boards(group)) == 1


async def test_spam_neither_starves_the_game_nor_grows_a_queue(stage, ana, bob, group):
    await ana.says("/play", group)
    for _ in range(60):
        for text in ("/help", "/results", "/secret", "/guess a"):
            bob.say(text, group)
        await stage.quiet()
        await stage.wait(1)
    await stage.settle()
    assert stage.clock.monotonic() < 60 + 8

    def holding(text):
        return [call for call in stage.sent_to(group) if text in call.params["text"]]

    assert longest_gap(holding("=====")) < 8
    assert longest_gap(holding("in private")) < 15.5
    assert len(holding("Everyone guesses")) == len(holding("Scoreboard")) == 1


async def test_topics_share_their_groups_allowance(stage, ana):
    forum = stage.group(forum=True)
    for topic in range(100, 125):
        ana.say("/play", forum, thread_id=topic)
    await stage.settle()
    assert sorted(message.thread_id for message in bot_messages(forum)) == list(range(100, 125))


@pytest.mark.parametrize("rate", [30, 4])
async def test_the_overall_rate(stage, rate):
    stage.server.send_rate = rate
    await stage.restart(send_rate=rate)
    people = [stage.person(f"P{number}") for number in range(3 * rate)]
    for person in people:
        person.say("/play")
    await stage.settle()
    assert all(boards(person.chat) for person in people)
    assert stage.server.calls[-1].at == pytest.approx(2, abs=0.01)


async def test_no_result_is_dropped_however_fast_games_end(stage, ana, group):
    for _ in range(45):
        ana.say("/play", group)
        ana.say("/exit", group)
    ana.say("/play", group)
    await stage.quiet()
    await stage.restart()
    await stage.settle()
    assert sum(message.text.count("Game ended") for message in bot_messages(group)) == 45
    assert len(bot_messages(group)) < 12
    assert "_ _ _" in last(group).text


async def test_a_send_that_telegram_holds_for_long_is_not_sent_twice(stage, ana, monkeypatch):
    hold = stage.server.hold("sendMessage")
    ana.say("/play")
    await hold.reached.wait()
    # The HTTP client's patience goes by the event loop's clock.
    loop = asyncio.get_running_loop()
    monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + 20)
    await asyncio.sleep(0)
    hold.release()
    await stage.settle()
    assert len(boards(ana.chat)) == 1


async def test_a_hanging_chat_holds_up_no_other(stage, ana, bob):
    hold = stage.server.hold("sendMessage", ana.chat)
    ana.say("/play")
    await hold.reached.wait()
    bob.say("/play")
    ana.say("q")
    await stage.server.until(lambda: boards(bob.chat) and not stage.server.unconfirmed)
    hold.release()
    await stage.settle()
    assert [each.word[:5] for each in boards(ana.chat)] == ["___ Q"]
