import re

from tests.stage import board, boards, last, texts, url


async def challenge(person, *texts):
    for text in texts:
        await person.says(text)
    return re.search(r"https://t.me/\S+", last(person.chat).text)[0]


async def test_each_friend_plays_once_and_the_setter_hears(stage, ana, bob, admin):
    url = await challenge(ana, "/secret", "r2d2", "Walrus\nIt has tusks")
    assert "walrus" not in str(last(ana.chat).to_json()).lower()
    await bob.follows(url)
    assert "Set by Ana\nClue: It has tusks" in board(bob.chat).text
    await bob.says("z")
    await stage.restart()
    await bob.says("walrus")
    assert last(ana.chat).text == "Bob guessed your word WALRUS.\n🟥🟩"
    await bob.follows(url)
    assert "had your try" in last(bob.chat).text
    await admin.follows(url)
    await admin.guesses("bcdefg")
    assert "Your word WALRUS beat Dana" in last(ana.chat).text
    await ana.follows(url)
    assert "your own word" in last(ana.chat).text


async def test_a_link_lasts_a_week(stage, ana, bob, admin):
    url = await challenge(ana, "/secret polar bear")
    await stage.skip(days=6)
    await bob.follows(url)
    await stage.skip(days=1)
    await admin.follows(url)
    assert ("expired" in last(admin.chat).text, boards(admin.chat)) == (True, [])
    await bob.says("/exit")
    assert "Bob gave up on your word POLAR BEAR" in last(ana.chat).text


async def test_a_link_opened_during_a_game_is_not_used_up(stage, ana, bob):
    url = await challenge(ana, "/secret ox")
    await bob.says("/play")
    await bob.follows(url)
    await bob.says("/play")
    await bob.says("/exit")
    await bob.follows(url)
    assert board(bob.chat).word == "__"


async def test_a_link_opened_again_in_mid_game_brings_the_board_back(stage, ana, bob):
    url = await challenge(ana, "/secret walrus")
    await bob.follows(url)
    await bob.says("w")
    await bob.follows(url)
    assert (last(bob.chat), board(bob.chat).word) == (board(bob.chat).message, "W_____")


async def test_a_clue_can_be_added_after_the_link_is_made(stage, ana, bob):
    url = await challenge(ana, "/secret walrus")
    await ana.says("It has tusks")
    await ana.taps("Add a clue")
    await ana.says("It has tusks")
    await bob.follows(url)
    assert "Clue: It has tusks" in board(bob.chat).text


async def test_sending_one_back_reaches_the_friend_once(stage, ana, bob):
    await ana.says("/secret otter")
    await bob.follows(url(last(ana.chat)))
    await bob.says("otter")
    for word in ("heron", "dingo"):
        await bob.taps("Send one back")
        await bob.says(word)
    assert texts(bob.chat).count("I have sent it to Ana too") == 1
    await ana.follows(url(last(ana.chat)))
    await ana.says("heron")
    assert "Ana guessed your word HERON" in last(bob.chat).text


async def test_a_link_brings_its_board_back_after_its_week(stage, ana, bob):
    await bob.says("/secret walrus")
    await ana.follows(way_in := url(last(bob.chat)))
    await ana.says("w")
    await stage.skip(days=8)
    await ana.follows(way_in)
    assert "W _ _ _ _ _" in last(ana.chat).text
