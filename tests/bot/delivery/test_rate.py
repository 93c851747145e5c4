"""The rate over all chats, and who goes first."""

from collections import Counter

import pytest

from bot.delivery.pacing import RateFinder
from tests.stage import board, boards, last

pytestmark = pytest.mark.slow


def each_second(stage, calls=None):
    sends = (
        c for c in calls or stage.server.calls if c.method in ("sendMessage", "editMessageText")
    )
    return Counter(int(call.at) for call in sends if call.status == 200)


async def all_play(stage, count):
    people = [stage.person(f"P{number}") for number in range(count)]
    for person in people:
        person.say("/play")
    await stage.settle()
    assert all(boards(person.chat) for person in people)


async def test_answers_go_faster_while_telegram_does_not_object(stage):
    stage.server.send_rate = None
    await all_play(stage, 600)
    rates = each_second(stage)
    assert (rates[0], max(rates.values()) >= 200, len(rates) <= 7) == (30, True, True)
    await stage.skip(seconds=10)
    stage.server.calls.clear()
    await all_play(stage, 45)
    assert sorted(each_second(stage).values()) == [15, 30]


async def test_the_raised_rate_lasts_for_as_long_as_it_is_needed(stage):
    stage.server.send_rate = None
    backlogs = []
    for _ in range(14):
        for number in range(45):
            stage.person(f"P{number}").say("/play")
        await stage.quiet()
        backlogs.append(stage.app.dispatcher.backlog)
        await stage.wait(1.01)
    assert (backlogs[0], backlogs[5:]) == (15, [0] * 9)


async def test_it_falls_back_at_the_first_429_and_does_not_probe_again_soon(stage):
    await all_play(stage, 450)
    assert 0 < stage.server.refused[429] <= 6
    assert stage.clock.monotonic() < 450 / 25


async def test_a_set_rate_is_a_hard_cap(stage):
    stage.server.send_rate = None
    await stage.restart(send_rate=40)
    await all_play(stage, 300)
    assert max(each_second(stage).values()) == 40


def test_each_failed_probe_doubles_the_rest_before_the_next():
    finder, probes = RateFinder(), []
    for now in range(5000):
        finder.held_back(now)
        if finder.rate(now) > finder.SAFE_RATE:
            probes.append(now)
            finder.refused(now)
    assert probes == [1, 601, 1801, 4201]


async def test_notices_stay_under_30_and_an_answer_goes_ahead_of_them(stage, ana):
    stage.server.send_rate = None
    groups = [stage.group() for _ in range(200)]
    for group in groups:
        stage.person("Starter").say("/play", group)
    await stage.settle()
    stage.server.calls.clear()
    stage.clock.advance(31 * 60)
    await stage.quiet()
    await stage.wait(1.5)
    ana.say("/play")
    await stage.quiet()
    assert (bool(boards(ana.chat)), stage.app.dispatcher.backlog > 100) == (True, True)
    await stage.settle()
    assert all("expired" in board(group).text for group in groups)
    assert max(each_second(stage).values()) < 30


async def test_sends_that_hang_take_no_room_from_the_others(stage):
    await stage.restart(send_rate=30)
    people = [stage.person(f"P{number}") for number in range(150)]
    holds = [stage.server.hold("sendMessage", person.chat) for person in people[:20]]
    for person in people:
        person.say("/play")

    def settled():
        return 0 if stage.server.unconfirmed else len(people) - stage.app.dispatcher.backlog

    for second, shown in enumerate([10, 20, 50, 80, 110]):
        # By the backlog, since a message counts only once the bot has Telegram's answer.
        await stage.until(lambda shown=shown: settled() >= shown)
        await stage.until(lambda: stage.app.dispatcher.alarm.resting)
        stage.clock.advance(1.31 if second else 1.01)
    for hold in holds:
        hold.release()
    await stage.settle()
    assert [len(boards(person.chat)) for person in people] == [1] * 150


async def test_the_backlog_counts_each_chat_that_is_owed_a_message(stage):
    await stage.restart(send_rate=30)
    for number in range(100):
        stage.person(f"P{number}").say("/play")
    await stage.quiet()
    assert stage.app.dispatcher.backlog == 70
    await stage.wait(1.1)
    assert stage.app.dispatcher.backlog == 40


@pytest.mark.parametrize(("chats", "problem"), [(1, None), (2, "delivery is down")])
async def test_readiness_covers_delivery(stage, ana, bob, chats, problem):
    stage.server.fail("sendMessage", 502, times=1000)
    for person in (ana, bob)[:chats]:
        person.say("/play")
    await stage.quiet()
    await stage.wait(5)
    assert stage.app.problem == problem
    stage.server.stop_failing()
    await stage.settle()
    assert stage.app.problem is None


async def test_a_group_that_forbids_photos_gets_the_figures_as_text(stage, ana, group):
    group.allows_photos = False
    for text in ("/play", "/guess elephant", "/results"):
        await ana.says(text, group)
    await ana.taps("My stats", group)
    assert last(group).text.startswith("Stats for Ana in this chat\n\nGames: 1\nWin rate: 100%")
    await ana.says("/play", group)
    assert board(group).word == "________"


async def test_held_calls_are_a_sign_of_the_limit(stage):
    server, dispatcher = stage.server, stage.app.dispatcher
    server.holds_for_seconds = 8
    people = [stage.person(f"P{number}") for number in range(450)]
    for person in people:
        person.say("/play")
    while dispatcher.backlog or server.unconfirmed:
        await stage.until(
            lambda: (
                not server.unconfirmed
                and dispatcher.alarm.resting
                and dispatcher.under_way == server.calls_held
            )
        )
        stage.clock.advance(0.1)
    assert all(boards(person.chat) for person in people)
    assert (server.refused[429], stage.clock.monotonic() < 450 / 25) == (0, True)
