import pytest

from storage import schema
from tests.stage import last, texts


async def wins(person, group, games=1):
    for text in ("/play", "/guess elephant") * games:
        await person.says(text, group)


async def tab(person, group, label):
    await person.says("/results", group)
    await person.taps("Other periods…", group)
    await person.taps(label, group)
    return last(group).text


async def test_last_week_the_champions_and_the_crown(stage, ana, bob, group):
    await wins(ana, group, 2)
    await wins(bob, group)
    assert "No champion yet" in await tab(ana, group, "Champions")
    await stage.skip(days=7)
    assert "1  26 2 0 Ana 👑\n2  13 1 0 Bob" in await tab(ana, group, "Last week")
    await wins(bob, group)
    await stage.stop()
    stage.clock.advance(60 * 86400)
    await stage.start()
    await stage.skip(minutes=11)
    assert len(await stage.rows(schema.scores)) == 4
    assert (await tab(ana, group, "Champions")).splitlines()[1:] == [
        "Week of Jun 8, 2026: Bob 👑 · 13 points",
        "Week of Jun 1, 2026: Ana · 26 points",
    ]
    assert "Nobody scored last week" in await tab(bob, group, "Last week")
    await bob.says("/forgetme")
    await bob.taps("Erase my data")
    assert "Ana 👑" in await tab(stage.person("Cy"), group, "All time")
    assert "podium" not in texts(group)


@pytest.mark.parametrize(
    ("podium", "autoplay", "games", "posted"),
    [
        (None, True, 3, 1),
        ("On", False, 3, 1),
        (None, False, 3, 0),
        ("Off", True, 3, 0),
        ("On", True, 2, 0),
    ],
)
async def test_mondays_podium(stage, ana, bob, admin, group, podium, autoplay, games, posted):
    if podium:
        await admin.sets("Weekly podium", podium, group)
    if autoplay:
        await admin.says("/autoplay 18:00", group)
    await wins(bob, group)
    await wins(ana, group, games - 1)
    await admin.says("/timezone Tokyo", group)
    await stage.skip_to("2026-06-07 23:59")
    await stage.restart()
    assert "Last week's podium" not in texts(group)
    await stage.skip(minutes=1)
    await admin.says("/timezone UTC-12", group)
    await stage.skip_to("2026-06-08 21:00")
    podiums = [c for c in stage.sent_to(group) if "Last week's podium" in c.params["text"]]
    assert [bool(call.params["disable_notification"]) for call in podiums] == [True] * posted
    assert ("🥇 Ana 👑 · 26 points\n🥈 Bob · 13 points" in texts(group)) == posted


async def test_it_goes_where_the_group_last_played(stage, ana, admin):
    forum = stage.group(admins=[admin], forum=True)
    await admin.says("/autoplay 18:00", forum, thread_id=5)
    for topic in (7, 7, 7, 9):
        for text in ("/play", "/guess elephant"):
            await ana.says(text, forum, thread_id=topic)
    await admin.sets("Topics", "Only this topic", forum, thread_id=9)
    await stage.skip_to("2026-06-08 09:00")
    assert (last(forum).thread_id, "podium" in last(forum).text) == (9, True)


async def test_a_win_counts_for_the_week_that_it_was_sent_in(stage, ana, group):
    await stage.skip_to("2026-06-07 23:58")
    await ana.says("/play", group)
    await stage.stop()
    ana.say("/guess elephant", group)
    stage.clock.advance(600)
    await stage.start()
    await stage.settle()
    assert "Ana 👑" in await tab(ana, group, "Last week")


async def test_equals_share_a_rank_a_medal_and_the_title(stage, ana, bob, admin, group):
    await admin.sets("Weekly podium", "On", group)
    for person, games in ((ana, 2), (bob, 2), (admin, 1)):
        await wins(person, group, games)
    assert "1  26 2 0 Ana\n1  26 2 0 Bob\n3  13 1 0 Dana" in await tab(ana, group, "Week")
    await stage.skip_to("2026-06-08 09:00")
    assert "🥇 Ana 👑 · 26 points\n🥇 Bob 👑 · 26 points\n🥉 Dana" in last(group).text
    await stage.skip(days=30)
    assert "Ana, Bob 👑 · 26 points" in await tab(ana, group, "Champions")
