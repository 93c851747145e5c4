import zoneinfo
from importlib.resources import files

import pytest

from bot.base.zones import find_zone, zones_like
from tests.stage import labels, last


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/madrid", "Europe/Madrid"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Mumbai", "Asia/Kolkata"),
        ("Москва", "Europe/Moscow"),
        ("Londres", "Europe/London"),
        ("India", "Asia/Kolkata"),
        ("Spain", "Europe/Madrid"),
        ("Германия", "Europe/Berlin"),
        ("Україна", "Europe/Kyiv"),
        ("Portugal", "Europe/Lisbon"),
        ("Argentina", "America/Argentina/Buenos_Aires"),
        ("Turkey", "Europe/Istanbul"),
        ("Brazil", None),
        ("gmt", "UTC"),
        ("UTC+0", "UTC"),
        ("UTC+2", "UTC+02:00"),
        ("gmt − 3", "UTC-03:00"),
        ("+5:30", "UTC+05:30"),
        ("+5.5", "UTC+05:30"),
        ("+0545", "UTC+05:45"),
        ("+5.30", "UTC+05:30"),
        ("+5,30", "UTC+05:30"),
        ("Paris, France", "Europe/Paris"),
        ("Valencia, Venezuela", None),
        ("WITA", "Asia/Makassar"),
        ("Джайпур", "Asia/Kolkata"),
        ("U.K.", "Europe/London"),
        *((bad, None) for bad in ("UTC+15", "Etc/GMT+2", "EST", "../../etc/passwd", "2", "-")),
    ],
)
def test_names(typed, zone):
    assert find_zone(typed) == zone


def test_near_matches():
    assert zones_like("Europe/Madird")[0] == "Europe/Madrid"
    assert zones_like("buenos")[0] == "America/Argentina/Buenos_Aires"
    assert zones_like("q" * 4000) == zones_like("EST") == zones_like("UTC 2") == []
    assert zones_like("Bielefeld, Germany") == ["Europe/Berlin"]
    assert zones_like("Valencia, Venezuela") == ["Europe/Madrid", "America/Caracas"]
    assert zones_like("Phoenix, USA")[0] == "America/Phoenix"
    assert zones_like("Tenerife, Spain")[0] == "Atlantic/Canary"
    assert zones_like("USA") == zones_like("United States")


async def test_setting_it(stage, ana, admin, group):
    await ana.says("/timezone Madrid", group)
    assert "Only admins" in last(group).text
    await admin.says("/timezone <b>Madird", group)
    assert "no time zone called <b>Madird" in last(group).text
    await admin.says("/timezone Madird", group)
    assert labels(last(group))[0] == "Europe/Madrid"
    assert "Only admins" in await ana.taps("Europe/Madrid", group)
    await admin.taps("Europe/Madrid", group)
    await stage.restart()
    await ana.says("/timezone", group)
    assert last(group).text.startswith("Time zone: Europe/Madrid, where it is 14:00 now.")
    await ana.sets("Time zone", "Tokyo")
    assert "Time zone: Tokyo" in labels(last(ana.chat))


async def wins_today(person):
    await person.says("/results")
    await person.taps("Other periods…")
    await person.taps("Today")
    return "Wins: 1" in last(person.chat).text


async def test_the_day_and_the_daily_word_follow_it(stage, ana, bob):
    await ana.says("/timezone UTC-8")
    await bob.says("/timezone Tokyo")
    for person in (ana, bob):
        for text in ("/daily", "elephant"):
            await person.says(text)
    await stage.skip_to("2026-06-03 15:30")
    assert (await wins_today(ana), await wins_today(bob)) == (True, False)
    for person in (ana, bob):
        await person.says("/daily")
    assert "That was your try" in last(ana.chat).text
    assert last(bob.chat).text.startswith("Daily word · 2026-06-04")
    await stage.skip_to("2026-06-04 07:30")
    assert await wins_today(ana)


async def test_a_wide_country_is_offered_its_main_zones(stage, ana):
    await ana.says("/timezone Brasil")
    assert labels(last(ana.chat)) == ["America/Sao_Paulo", "America/Manaus", "America/Rio_Branco"]
    assert last(ana.chat).text.startswith("That name fits several time zones.")
    await ana.taps("America/Manaus")
    assert "America/Manaus" in last(ana.chat).text


@pytest.mark.parametrize("name", ["Pacific", "Central", "Mountain", "Eastern"])
async def test_a_name_that_two_countries_use_is_asked_about(stage, ana, name):
    await ana.says(f"/timezone {name}")
    assert labels(last(ana.chat)) == [f"Canada/{name}", f"US/{name}"]
    await ana.taps(f"US/{name}")
    assert f"Time zone: US/{name}" in last(ana.chat).text


async def test_the_hosts_own_zone_files_are_not_used(stage, ana, tmp_path):
    (tmp_path / "America").mkdir()
    (tmp_path / "America/Winnipeg").write_bytes((files("tzdata") / "zoneinfo/UTC").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        await ana.says("/timezone Winnipeg")
    finally:
        zoneinfo.reset_tzpath()
        zoneinfo.ZoneInfo.clear_cache()
    assert "where it is 07:00 now" in last(ana.chat).text
