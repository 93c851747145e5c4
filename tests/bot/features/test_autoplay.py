import re
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.sandbox.telegram.faults import Fault
from game.schedule import Schedule
from storage import schema
from tests.stage import board, boards, bot_messages, labels, last, link, news, texts


def unasked(stage, chat):
    return [call for call in stage.sent_to(chat) if call.params.get("disable_notification")]


async def hours(stage, count):
    for _ in range(count):
        await stage.skip(minutes=60)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("every 3h", "every 3 hours from 9:00 to 21:00 (UTC).\nThe next is at 15:00."),
        ("every hour", "The next is at 13:00."),
        ("6h", "The next is at 15:00."),
        ("18:00", "every day at 18:00"),
        ("6:30 PM", "every day at 18:30"),
        ("every day at 18:00", "every day at 18:00"),
        ("0:05", "every day at 00:05"),
        ("off", "Auto-play is off."),
        *(
            (bad, "every 1, 3 or 6 hours")
            for bad in ("every 2h", "3", "24:00", "every", "13pm", "x")
        ),
    ],
)
async def test_what_can_be_asked_for(stage, admin, group, typed, said):
    await admin.says(f"/autoplay {typed}", group)
    assert said in last(group).text


async def test_a_silent_board_at_a_local_time_in_its_topic(stage, ana, admin):
    forum = stage.group(admins=[admin], forum=True)
    await ana.says("/autoplay 18:00", forum)
    assert "Only admins" in last(forum).text
    await admin.sets("Attempts", "8", forum)
    await admin.says("/autoplay", forum, thread_id=7)
    assert "The next is at 18:00" in await admin.taps("18:00", forum)
    await admin.says("/timezone Madrid", forum)
    await stage.restart()
    await stage.skip_to("2026-06-03 15:59")
    assert not boards(forum)
    await stage.skip(minutes=1)
    (call,) = unasked(stage, forum)
    assert (int(call.params["message_thread_id"]), board(forum).attempts) == (7, "8/8")
    await hours(stage, 5)
    await ana.taps("E", forum)
    await hours(stage, 18)
    assert news(await ana.taps("L", forum)) == "✓ L"
    await stage.skip_to("2026-06-04 16:00")
    assert [each.word for each in boards(forum)] == ["ELEPHANT", "________"]
    assert len(unasked(stage, forum)) == 2


async def test_it_backs_off_stops_after_a_month_and_comes_back(stage, ana, admin, group):
    await stage.skip_to("2026-06-03 20:10")
    for text in ("/play", "/guess elephant", "/autoplay every 1h"):
        await admin.says(text, group)
    posted, said = [], set()
    stage.server.subscribe(
        lambda change, message: (
            change == "sent" and "=====" in message.text and posted.append(message.date)
        )
    )
    for _ in range(35):
        for _ in range(24 if len(posted) < 6 else 1):
            await stage.skip(seconds=3600 - stage.clock.now() % 3600 + 1)
        if len(posted) >= 6:
            await stage.skip(seconds=86400 - (stage.clock.now() - 20 * 3600) % 86400 + 1)
        await admin.says("/autoplay", group)
        said |= set(re.findall("posts once a day|posts once a week|has stopped", last(group).text))
    days = [f"{datetime.fromtimestamp(at, UTC):%d %H}" for at in posted]
    assert days == ["03 21", "04 09", "04 10", "04 20", "05 20", "06 20", "13 20", "20 20", "27 20"]
    assert (len(said), len(boards(group)), await stage.rows(schema.timers)) == (3, 1, [])
    await stage.skip(minutes=13 * 60)
    for text in ("/play", "/guess elephant"):
        await ana.says(text, group)
    await hours(stage, 1)
    assert board(group).word == "________"


async def test_it_posts_the_daily_table_which_those_who_play_keep_going(stage, ana, admin, group):
    await admin.says("/autoplay 20:00 table", group)
    for day in range(3, 8):
        await stage.skip_to(f"2026-06-0{day} 20:00:01")
        await ana.follows(link(group))
        await ana.solves()
    await admin.says("/autoplay", group)
    assert (texts(group).count("Daily hangman"), "next is at 20:00" in last(group).text) == (
        5,
        True,
    )


async def test_it_never_interrupts(stage, ana, admin, group):
    await admin.says("/autoplay every 1h", group)
    await stage.skip_to("2026-06-03 12:58")
    await ana.says("/play", group)
    for minutes in (5, 30):
        await stage.skip(minutes=minutes)
    assert not unasked(stage, group)
    await stage.skip_to("2026-06-03 14:00")
    await stage.skip_to("2026-06-03 14:59")
    await ana.taps("E", group)
    for minutes in (1, 19):
        await stage.skip(minutes=minutes)
    assert board(group).word == "E_E_____"
    await ana.says("/play evil", group)
    assert last(group).text == "A game is already running."


@pytest.mark.parametrize("start", ["/play", "/play evil", "/match", "secret", "Play again"])
async def test_an_untouched_board_gives_way(stage, ana, admin, group, start):
    for text in ("/play", "/guess elephant", "/autoplay 13:00"):
        await admin.says(text, group)
    await hours(stage, 1)
    waiting = board(group).message
    assert "Review" in await ana.taps_behind_more("Review the guesses", group)
    if start == "secret":
        await ana.sets_secret("otter", group)
    else:
        await (ana.says if start[0] == "/" else ana.taps)(start, group)
    (game,) = await stage.rows(schema.running_games)
    assert (game["details"]["starter"], waiting.id in group.messages) == (ana.user.id, False)
    assert await ana.taps("E", on=waiting) == "That game is over."


@pytest.mark.parametrize(("back_at", "posted"), [("06 13:30", 1), ("06 03:00", 0), ("06 14:55", 0)])
async def test_after_downtime(stage, admin, group, back_at, posted):
    await admin.says("/autoplay every 3h", group)
    await stage.stop()
    stage.clock.advance(
        datetime.fromisoformat(f"2026-06-{back_at}Z").timestamp() - stage.clock.now()
    )
    await stage.start()
    await stage.skip(minutes=2)
    assert len(unasked(stage, group)) == posted
    await stage.skip_to("2026-06-06 15:00")
    assert len(unasked(stage, group)) == posted + 1


async def test_a_board_that_telegram_held_up_is_not_posted_by_night(stage, admin, group):
    await admin.says("/autoplay 21:00", group)
    stage.server.fault_hook = lambda method, _: Fault(502) if method == "sendMessage" else None
    stage.clock.advance(9 * 3600)
    await stage.quiet()
    await stage.wait(5)
    assert await stage.rows(schema.running_games)
    stage.server.fault_hook = None
    await stage.skip(minutes=180)
    assert (boards(group), await stage.rows(schema.running_games)) == ([], [])


async def test_a_removed_bot_stops_and_brings_no_old_board_back(stage, admin, group):
    await admin.says("/autoplay every 1h", group)
    stage.server.remove_bot(admin.user, group)
    await hours(stage, 3)
    assert not await stage.rows(schema.timers)
    stage.server.add_bot(admin.user, group)
    await admin.says("/autoplay", group)
    assert "It has stopped" in last(group).text
    assert (boards(group), stage.server.refused[403]) == ([], 0)


async def test_a_closed_topic_is_backed_off_from(stage, admin):
    forum = stage.group(admins=[admin], forum=True)
    await admin.says("/autoplay every 1h", forum, thread_id=7)
    forum.topics[7].closed = True
    await hours(stage, 8)
    assert (stage.server.refused[400], len(bot_messages(forum))) == (4, 1)
    assert not await stage.rows(schema.running_games)


async def test_it_follows_an_upgrade_and_stops_when_turned_off(stage, admin):
    old = stage.group(admins=[admin], kind="group")
    await admin.says("/autoplay every 1h", old)
    new = stage.server.upgrade(old)
    await stage.settle()
    await hours(stage, 1)
    assert len(boards(new)) == 1
    await admin.sets("Auto-play", "Off", new)
    assert "Auto-play: Off" in labels(last(new))
    await hours(stage, 5)
    assert (len(unasked(stage, new)), "=====" in texts(new)) == (1, False)


@pytest.mark.parametrize(
    ("start", "expected"),
    [("2026-03-28", ["02:30", "03:30", "02:30"]), ("2026-10-24", ["02:30"] * 3)],
)
def test_a_time_that_the_clocks_skip_or_repeat_comes_once(start, expected):
    zone = ZoneInfo("Europe/Madrid")
    now, slots = datetime.combine(datetime.fromisoformat(start), time(), zone).timestamp(), []
    for _ in expected:
        now = Schedule(hour=2, minute=30).next_slot(now, zone)
        slots.append(datetime.fromtimestamp(now, zone))
    assert [f"{slot:%H:%M}" for slot in slots] == expected
    assert len({slot.date() for slot in slots}) == 3


async def test_a_board_left_idle_does_not_hold_up_a_secret(stage, ana, bob, admin, group):
    await admin.says("/autoplay 13:00", group)
    await hours(stage, 1)
    await ana.taps("E", group)
    await bob.sets_secret("otter", group)
    await ana.taps("L", group)
    await stage.skip(minutes=31)
    assert board(group).word == "_____"


async def test_who_may_end_it(stage, ana, admin, group):
    await admin.says("/autoplay 13:00", group)
    await hours(stage, 3)
    await ana.says("/exit", group)
    assert "Only an admin can end" in last(group).text
    await ana.taps("E", group)
    for minutes, word in ((10, "E_E_____"), (21, "ELEPHANT")):
        await stage.skip(minutes=minutes)
        await ana.says("/exit", group)
        assert board(group).word == word


async def test_a_new_zone_does_not_bring_the_day_s_game_again(stage, admin, group):
    await admin.says("/autoplay 13:00", group)
    await hours(stage, 1)
    await admin.says("/timezone UTC-2", group)
    await hours(stage, 25)
    assert len(unasked(stage, group)) == 1
    await hours(stage, 1)
    assert len(unasked(stage, group)) == 2


async def test_it_says_when_its_topic_is_no_longer_for_games(stage, admin):
    forum = stage.group(admins=[admin], forum=True)
    await admin.says("/autoplay 13:00", forum, thread_id=7)
    await admin.sets("Topics", "Only this topic", forum, thread_id=9)
    await admin.says("/autoplay", forum, thread_id=7)
    assert "nothing is posted" in last(forum).text


async def test_an_untouched_board_follows_an_upgrade_in_silence(stage, admin):
    old = stage.group(admins=[admin], kind="group")
    await admin.says("/autoplay 13:00", old)
    await hours(stage, 1)
    new = stage.server.upgrade(old)
    await stage.settle()
    assert unasked(stage, new) == stage.sent_to(new) != []


async def test_its_options_last_until_it_is_turned_off(unstarted, admin, group):
    await unstarted.start()
    for typed in ("18:00 animals hard", "13:00"):
        await admin.says(f"/autoplay {typed}", group)
    await hours(unstarted, 1)
    assert board(group).text.startswith("Animals · Hard")
    for typed in ("off", "14:00"):
        await admin.says(f"/autoplay {typed}", group)
    await hours(unstarted, 1)
    assert "Hard" not in board(group).text


@pytest.mark.parametrize("posts", ["boards", "races"])
async def test_it_turns_off_and_says_why_when_its_list_is_gone(stage, admin, group, posts):
    await admin.saves_list("quokka\nwombat\nnumbat", group)
    await admin.says(f"/autoplay every 1h list {posts}", group)
    await admin.is_forgotten()
    await hours(stage, 5)
    assert texts(group).count("are gone, so it is off") == len(unasked(stage, group)) == 1
    await admin.says("/autoplay every 1h boards", group)
    await hours(stage, 1)
    assert len(boards(group)) == 1


async def test_a_new_schedule_drops_the_option_of_a_list_that_is_gone(stage, admin, group):
    await admin.saves_list("quokka\nwombat\nnumbat", group)
    await admin.says("/autoplay 18:00 list", group)
    await admin.deletes_list("list · 3")
    await admin.says("/autoplay every 1h", group)
    await hours(stage, 1)
    assert len(boards(group)) == 1


async def test_the_first_tapper_cannot_lose_a_posted_board_for_everybody(stage, ana, admin, group):
    await admin.says("/autoplay every 1h", group)
    await stage.skip(minutes=60)
    await stage.skip(minutes=20)
    taps = [ana.tap(letter, group) for letter in "BCDFGI"]
    await stage.settle()
    assert (board(group).attempts, "your share" in taps[-1].text) == ("3/6", True)
    await stage.skip(minutes=1)
    await ana.taps("E", group)
    assert board(group).word == "E_E_____"


async def test_its_options_are_said(unstarted, admin, group):
    await unstarted.start()
    await admin.says("/autoplay every 3h animals easy es", group)
    assert "Its words: Español · Animals · Easy" in last(group).text
