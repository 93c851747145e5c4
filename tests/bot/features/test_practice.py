import re

from storage import schema
from tests.stage import board, labels, last, news


async def test_lost_and_hinted_words_come_back_from_any_source(stage, ana, bob, group):
    await ana.says("/practice")
    assert "nothing to practise" in last(ana.chat).text
    await bob.sets_secret("лиса\nPrickly", group)
    await ana.guesses("бвгдзк", group)
    for text in ("/play", "/hint", "elephant"):
        await ana.says(text)
    await stage.skip(minutes=15)
    for _ in range(2):
        await ana.says("/practice")
    words = []
    for _ in range(2):
        words.append((await ana.word(), "Prickly" in board(ana.chat).text))
        await ana.solves()
    assert sorted(words) == [("elephant", False), ("лиса", False)]
    await bob.says("/practice")
    assert "nothing to practise" in last(bob.chat).text


async def test_a_word_that_is_known_comes_further_and_further_apart(stage, ana):
    for text in ("/play", "/exit", "/practice"):
        await ana.says(text)
    assert last(ana.chat).text == "Nothing is due now. Your next word comes in 1 minute."
    waits = []
    while cards := await stage.rows(schema.practice_cards):
        waits.append(cards[0]["due_at"] - stage.clock.now())
        await stage.skip(seconds=waits[-1] + 1)
        await ana.says("/practice")
        await ana.solves()
    assert (waits == sorted(waits), 4 < len(waits) < 12, waits[1] > 80_000) == (True, True, True)


async def test_ten_at_a_time_and_none_that_a_player_made_up(unstarted, ana, bob, group):
    await unstarted.start()
    await bob.sets_secret("zorblax", group)
    await ana.guesses("cdefgh", group)
    assert not await unstarted.rows(schema.practice_cards)
    for text in ("/play", "/exit") * 11:
        await ana.says(text)
    await unstarted.skip(minutes=1)
    await ana.says("/practice")
    await ana.solves(10)
    await ana.taps("Continue")
    assert "Word 1 of 1" in board(ana.chat).text


async def test_the_clue_setting(unstarted, ana):
    await unstarted.start(words="otter; It swims")
    seen = {}
    for choice in ("Shown", "For an attempt", "Off"):
        await ana.sets("Clues", choice)
        await ana.says("/play")
        before = "It swims" in board(ana.chat).text
        await ana.says("/hint")
        seen[choice] = (before, "It swims" in board(ana.chat).text, board(ana.chat).word)
        await ana.says("otter")
    assert seen == {
        "Shown": (True, True, "O____"),
        "For an attempt": (False, True, "_____"),
        "Off": (False, False, "O____"),
    }


async def test_a_learner_keeps_their_own_language(unstarted, ana, bob, group):
    await unstarted.start()
    await ana.sets("Words in", "Русский")
    await ana.says("/play")
    assert re.match(r"[A-Z][a-z]+ · Русский", board(ana.chat).text)
    await bob.says("/daily es")
    assert re.match("Daily word · .* · Español", board(bob.chat).text)
    await ana.says("/play", group)
    sofia = unstarted.person("Sofía", "es")
    await bob.sets("Language", "Deutsch")
    await ana.taps("E", group)
    said = [news(await person.taps("E", group)) for person in (ana, sofia, bob)]
    assert (said[0], len(set(said))) == ("E was already guessed.", 3)


async def test_a_hinted_word_moves_on_and_the_last_card_says_when_the_next_is_due(stage, ana):
    for text in ("/play", "/exit"):
        await ana.says(text)
    await stage.skip(minutes=1)
    for text in ("/practice", "/hint", "elephant"):
        await ana.says(text)
    assert re.search("Your next word comes in (1 day|24 hours)", last(ana.chat).text)
    assert labels(last(ana.chat)) == []


async def test_every_miss_comes_back_after_a_minute(stage, ana):
    for text in ("/play", "/exit"):
        await ana.says(text)
    for days, answer in ((1, "elephant"), (30, "/exit")):
        await stage.skip(days=days)
        for text in ("/practice", answer):
            await ana.says(text)
    assert "Your next word comes in 1 minute" in last(ana.chat).text
