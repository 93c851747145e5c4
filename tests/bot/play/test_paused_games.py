import pytest

from storage import schema
from tests.stage import board, last, texts, url


@pytest.mark.parametrize("other", ["/daily", "/duel", "challenge"])
@pytest.mark.parametrize("finishes", [True, False])
async def test_a_solo_game_waits_and_play_brings_it_back(stage, ana, bob, other, finishes):
    await bob.says("/secret otter")
    for text in ("/play", "e", "q"):
        await ana.says(text)
    old = board(ana.chat).message
    key = old.keyboard[0][0]["callback_data"]
    await (ana.says(other) if other[0] == "/" else ana.follows(url(last(bob.chat))))
    assert (board(ana.chat).attempts, "put this game aside" in old.text) == ("6/6", True)
    late = stage.server.tap(ana.user, old, key)
    await stage.settle()
    assert "put aside" in late.text
    if finishes:
        await ana.solves()
        await ana.says("a")
        assert "one is put aside" in last(ana.chat).text
    await stage.restart()
    await ana.says("/play")
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("E_E_____", "5/6")
    if not finishes:
        await ana.taps("Resume it")
        assert board(ana.chat).attempts == "6/6"


async def test_a_second_solo_game_still_asks(stage, ana):
    for text in ("/play", "e", "/daily", "l", "/play evil"):
        await ana.says(text)
    assert "A game is already running" in texts(ana.chat)
    await ana.taps("Give it up and start the new one")
    assert "Evil" in board(ana.chat).text
    await ana.says("/daily")
    assert board(ana.chat).word == "_L______"


async def test_yesterdays_daily_word_comes_before_todays(stage, ana):
    for text in ("/daily", "l", "/play easy"):
        await ana.says(text)
    await stage.skip(days=1)
    await ana.says("/daily")
    assert board(ana.chat).word == "_L______"
    assert "A game is already running" in texts(ana.chat)


async def test_a_forgotten_friends_word_leaves_the_games_put_aside(stage, ana, bob):
    await bob.says("/secret otter")
    await ana.follows(url(last(bob.chat)))
    await ana.says("/daily")
    await bob.is_forgotten()
    assert "otter" not in await stage.everything_stored()


@pytest.mark.logs_errors
async def test_an_unreadable_one_is_in_nobodys_way(stage, ana):
    for text in ("/play", "/daily", "elephant"):
        await ana.says(text)
    await stage.change(schema.paused_games.update().values(language="??"))
    await ana.says("/play")
    assert board(ana.chat).word == "________"
