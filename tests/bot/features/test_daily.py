import re
from urllib.parse import unquote

import pytest

from storage import schema
from tests.stage import board, boards, labels, last, link, texts


async def todays_word(stage):
    return max(await stage.rows(schema.daily_words), key=lambda row: row["day"])["word"]


async def test_one_word_one_try_and_the_same_rules_for_all(unstarted, ana, bob):
    stage = unstarted
    await stage.start(attempts=9)
    await ana.says("/daily")
    word = await todays_word(stage)
    miss = next(letter for letter in "qxzj" if letter not in word)
    await ana.says(miss)
    await stage.restart()
    await ana.says("/daily")
    await ana.says("/hint")
    assert (len(boards(ana.chat)), board(ana.chat).attempts) == (1, "5/6")
    await ana.says(word)
    assert "Daily hangman 2026-06-03\n🟥🟩 🎉\nStreak: 1 day" in last(ana.chat).text
    assert unquote(link(ana.chat)).endswith("start=daily&text=Daily hangman 2026-06-03\n🟥🟩 🎉")
    await ana.says("/daily")
    assert "That was your try for today" in last(ana.chat).text
    for text in ("/daily", "/exit", "/daily"):
        await bob.says(text)
    assert [each.word for each in boards(bob.chat)] == [word.upper()]


async def test_the_streak_needs_a_win_every_day(unstarted, ana):
    await unstarted.start()
    words = set()
    for days, streak in ((0, "1 day"), (1, "2 days"), (2, "1 day")):
        await unstarted.skip(days=days)
        await ana.says("/daily")
        words.add(word := await todays_word(unstarted))
        await ana.says(word)
        assert f"Streak: {streak}" in last(ana.chat).text
    assert len(words) == 3


async def test_a_group_sees_how_its_own_players_did(stage, ana, bob, group):
    await ana.says("/daily", group)
    assert "Nobody here" in last(group).text
    await ana.follows(link(group))
    await bob.says("/daily")
    for person in (ana, bob):
        await person.guesses(["z", "elephant"])
    await ana.says("/daily", group)
    assert last(group).text == "Daily hangman 2026-06-03\n\nAna 🟥🟩 🎉"
    await ana.says("/results", group)
    assert "Nobody has scored" in last(group).text


async def test_a_start_during_a_game_offers_to_resume_or_give_up(stage, ana):
    for text in ("/play", "z", "/play evil"):
        await ana.says(text)
    offer = last(ana.chat)
    await ana.taps("Resume it")
    assert "✗Z" in labels(last(ana.chat))
    await ana.taps("Give it up and start the new one")
    assert "Evil" in last(ana.chat).text
    assert await ana.taps("Give it up and start the new one", on=offer) == ("That game is over.")
    await ana.says("/results")
    assert "Losses: 1" in last(ana.chat).text


async def test_a_score_from_the_same_batch_puts_a_player_in_the_groups_rows(stage, ana, bob, group):
    for text in ("/daily", "elephant"):
        await ana.says(text)
    await ana.says("/play", group)
    ana.say("/guess elephant", group)
    await bob.says("/daily", group)
    assert last(group).text.endswith("Ana 🟩 🎉")


async def test_playing_through_a_groups_button_puts_a_member_in_its_rows(stage, ana, bob, group):
    sofia = stage.person("Sofía", "es")
    await ana.says("/daily", group)
    for person, url in ((bob, link(group)), (sofia, link(group))):
        await person.follows(url)
        await person.says("elephant")
    forger = stage.person("Mal")
    await forger.follows(link(group)[:-16] + "0" * 16)
    await forger.says("elephant")
    await ana.says("/daily", group)
    assert last(group).text.splitlines()[2:] == ["Bob (English) 🟩 🎉", "Sofía (Español) 🟩 🎉"]


async def test_whoever_gave_up_is_below_one_who_played_and_lost(stage, ana, bob, group):
    for person, moves in ((ana, ["/exit"]), (bob, "bcdfgi")):
        await person.says("/daily", group)
        for text in ("/daily", *moves):
            await person.says(text)
    await ana.says("/daily", group)
    assert [row[:3] for row in last(group).text.splitlines()[2:]] == ["Bob", "Ana"]


async def wins_the_daily(person):
    await person.says("/daily")
    await person.solves()
    return last(person.chat).text


async def test_a_day_is_the_players_own(unstarted, ana, bob):
    await unstarted.start()
    await ana.says("/timezone Denver")
    await unstarted.skip_to("2026-06-09 18:00")  # Tuesday noon
    await wins_the_daily(ana)
    await unstarted.skip_to("2026-06-10 12:00")
    await wins_the_daily(bob)
    await unstarted.skip_to("2026-06-11 02:00")  # Wednesday evening
    await wins_the_daily(bob)
    assert re.search("2026-06-10\n🟩 🎉\nStreak: 2 days", await wins_the_daily(ana))
    assert board(ana.chat).word == boards(bob.chat)[0].word != board(bob.chat).word


async def test_a_date_comes_once_and_a_streak_lasts_however_the_zone_changes(stage, ana):
    await ana.says("/timezone Honolulu")
    await stage.skip_to("2026-06-04 08:00")
    assert "2026-06-03" in await wins_the_daily(ana)
    await ana.says("/timezone Kiritimati")
    await stage.skip_to("2026-06-05 08:00")
    assert "2026-06-05\n🟩 🎉\nStreak: 2 days" in await wins_the_daily(ana)
    await ana.says("/timezone Honolulu")
    assert "2026-06-04" in await wins_the_daily(ana)
    for hours in (0, 24):
        await stage.skip(minutes=60 * hours)
        await ana.says("/daily")
        assert "That was your try for today" in last(ana.chat).text
    await stage.skip(days=1)
    assert "Streak: 4 days" in await wins_the_daily(ana)


async def test_a_group_sees_members_for_whom_it_is_another_date(stage, ana, bob, group):
    await bob.says("/timezone Kiritimati")
    for person in (ana, bob):
        await person.says("/daily", group)
        await wins_the_daily(person)
    await ana.says("/daily", group)
    assert last(group).text.splitlines()[2:] == ["Ana 🟩 🎉", "Bob (2026-06-04) 🟩 🎉"]


async def test_an_outsider_plays_by_a_groups_link_but_is_not_in_its_rows(stage, ana, bob, group):
    group.outsiders[bob.user.id] = "kicked"
    await ana.says("/daily", group)
    await bob.follows(link(group))
    await bob.solves()
    await stage.skip(minutes=2)
    await ana.says("/daily", group)
    assert "Nobody here" in last(group).text


@pytest.mark.parametrize("is_finished", [False, True])
async def test_asking_for_another_language_is_explained(stage, ana, is_finished):
    for text in ("/daily", *["elephant"] * is_finished, "/daily es"):
        await ana.says(text)
    assert "one try a day for all languages, and today's is in English" in texts(ana.chat)
