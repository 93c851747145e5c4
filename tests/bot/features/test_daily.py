from urllib.parse import unquote

from storage import schema
from tests.stage import board, boards, last, link


async def todays_word(stage):
    return (await stage.rows(schema.daily_words))[0]["word"]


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
    assert "Missed: Z" in last(ana.chat).text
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
