from datetime import datetime, timedelta

import pytest

from bot.base.zones import zone_named
from storage import schema
from tests.stage import board, labels, last, texts


def reminders(person):
    return texts(person.chat).count("is waiting for you")


async def test_only_if_asked_for_at_a_local_hour_on_a_day_not_yet_played(stage, ana):
    for text in ("/daily", "elephant"):
        await ana.says(text)
    assert not await stage.rows(schema.timers)
    await ana.taps("Remind me")
    assert await ana.taps("18:00") == "I will remind you at 18:00 (UTC)."
    await ana.says("/timezone Madrid")
    for moment in ("03 16:00", "04 15:59"):
        await stage.skip_to(f"2026-06-{moment}")
    await stage.restart()
    assert reminders(ana) == 0
    await stage.skip(minutes=1)
    assert stage.sent_to(ana.chat)[-1].params["disable_notification"]
    await ana.says("/timezone UTC")
    await stage.skip(minutes=120)
    await ana.taps("Play today's word")
    assert board(ana.chat).word == "________"
    assert await ana.taps("Stop reminding me") == "The reminder is off."
    assert (reminders(ana), await stage.rows(schema.timers)) == (1, [])


async def test_it_stops_after_a_week_unanswered(stage, ana):
    await ana.sets("Daily reminder", "11:00")
    for day in range(12):
        await stage.skip(days=1)
        if day == 2:
            await ana.says("/daily")
    assert (reminders(ana), "my last reminder" in last(ana.chat).text) == (3 + 7, True)
    await ana.says("/settings")
    assert "Daily reminder: Off" in labels(last(ana.chat))


async def test_it_is_not_sent_hours_late_or_to_one_who_has_blocked_the_bot(stage, ana):
    await ana.sets("Daily reminder", "18:00")
    await stage.skip_to("2026-06-04 03:00")
    stage.server.block(ana.user)
    await stage.skip(minutes=1)
    await stage.skip_to("2026-06-04 18:00")
    assert (reminders(ana), await stage.rows(schema.timers)) == (0, [])


@pytest.mark.parametrize("first_day", ["2026-10-30", "2027-03-12"])
async def test_it_comes_every_evening_over_a_change_of_the_clocks(stage, ana, first_day):
    await stage.skip_to(f"{first_day} 12:00")
    await ana.says("/timezone New York")
    await ana.sets("Daily reminder", "19:00")
    for day in range(4):
        evening = datetime.fromisoformat(f"{first_day} 19:00") + timedelta(days=day)
        at = evening.replace(tzinfo=zone_named("America/New_York")).timestamp()
        await stage.skip(seconds=at + 1 - stage.clock.now())
        assert reminders(ana) == day + 1
        await ana.taps("Play today's word")
        await ana.solves()
    assert "Streak: 4 days" in last(ana.chat).text
