"""A month of auto-play in 200 groups, through restarts, outages and the end of summer time."""

from collections import Counter, defaultdict
from datetime import datetime
from random import Random

import pytest

from bot.base.zones import find_zone, zone_named
from tests.stage import boards

pytestmark = pytest.mark.slow
ZONES = ["Madrid", "New York", "Sydney", "Kolkata", "UTC-3", "Australia/Lord_Howe"]
SCHEDULES = {
    "every 1h": [(hour, 0) for hour in range(9, 22)],
    "every 3h": [(hour, 0) for hour in (9, 12, 15, 18, 21)],
    "every 6h": [(hour, 0) for hour in (9, 15, 21)],
    "18:00": [(18, 0)],
    "02:30": [(2, 30)],
}
HALF_HOUR = 30 * 60


@pytest.mark.timeout(900)
@pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)  # it takes minutes
async def test_no_slot_is_posted_twice_or_outside_its_hours(unstarted, admin):
    stage, random = unstarted, Random(15)
    stage.clock.advance(datetime.fromisoformat("2026-10-03 00:01Z").timestamp() - stage.clock.now())
    await stage.start(words="elephant")
    groups, posts = {}, Counter()
    for number in range(200):
        boss = stage.person(f"Admin {number}")
        group = stage.group(admins=[boss])
        zone, schedule = random.choice(ZONES), random.choice(list(SCHEDULES))
        groups[group] = (boss, zone_named(find_zone(zone)), SCHEDULES[schedule])
        boss.say(f"/timezone {zone}", group)
        boss.say(f"/autoplay {schedule}", group)
    await stage.settle()
    stage.server.refused.clear()  # those 400 answers at once had the bot look for a higher rate
    played_by_hand, faults = set(), []
    ignored, hours_played = Counter(), defaultdict(set)

    def plays(group, *texts):
        boss, zone, _ = groups[group]
        ignored[group] = 0
        hours_played[group].add(datetime.fromtimestamp(stage.clock.now(), zone).hour)
        for text in texts:
            boss.say(text, group)

    def check(change, message):
        if change != "sent" or "=====" not in message.text or message.chat in played_by_hand:
            return
        _, zone, slots = groups[message.chat]
        local = datetime.fromtimestamp(stage.clock.now(), zone)
        clock = (local.hour, local.minute)
        ignored[message.chat] += 1
        has_backed_off = ignored[message.chat] > 3
        if has_backed_off:
            hours = hours_played[message.chat] or {19}
            slots = [*((hour, 0) for hour in hours), *slots[: len(slots) == 1]]
        slot = max((each for each in slots if each <= clock), default=None)
        is_on_time = slot and clock < (slot[0] + 1, slot[1] + 1)
        if not slot or not (
            (9, 0) <= clock <= (21, 15) or ((len(slots) == 1 or has_backed_off) and is_on_time)
        ):
            faults.append((local, slots))
        posts[message.chat.id, local.date(), has_backed_off or slot] += 1

    stage.server.subscribe(check)
    loyal = [group for group, (*_, slots) in groups.items() if len(slots) == 1][:6]
    end = stage.clock.now() + 31 * 86400
    while stage.clock.now() < end:
        if random.random() < 0.01:
            await stage.stop()
            stage.clock.advance(random.choice([1, 600, 5 * 3600, 11 * 3600]))
            await stage.start()
        await stage.skip(seconds=HALF_HOUR - stage.clock.now() % HALF_HOUR + 1)
        for group in loyal:
            if boards(group) and "_" in boards(group)[-1].word:
                plays(group, "/guess elephant")
        if random.random() < 0.3:
            played_by_hand.add(waking := random.choice(list(groups)))
            plays(waking, "/play", "/guess elephant")
        await stage.settle()
        played_by_hand.clear()
        stage.server.calls.clear()

    assert (faults, max(posts.values()), stage.server.refused[429]) == ([], 1, 0)
    by_group = Counter(chat_id for chat_id, _, _ in posts)
    assert (len(by_group), min(by_group[group.id] for group in loyal) >= 25) == (200, True)
