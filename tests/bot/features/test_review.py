import pytest

from tests.stage import last


async def test_the_review_comes_only_after_the_game(unstarted, ana):
    await unstarted.start(words="cot")
    await ana.says("/review")
    assert "no finished game" in last(ana.chat).text
    for text in ("/play", "/review"):
        await ana.says(text)
    assert "until the game is over" in last(ana.chat).text
    for text in ("z", "/hint", "cot"):
        await ana.says(text)
    await unstarted.restart(words="cat\ncot\ncut\ndog")
    await ana.says("/review")
    assert last(ana.chat).text.splitlines()[:6] == [
        "Review · COT",
        "Try Words Odds    Best",
        "Z ✗     4   0%  C  75%",
        "C ?     4       C  75%",
        "COT",
        "↳ ✓     3  33%  T 100%",
    ]
    assert "17% of the best chance on offer. Luck played little part." in last(ana.chat).text
    await ana.says("/play")
    assert "until the game is over" in await ana.taps_behind_more("Review the guesses")


async def test_no_figures_for_a_word_outside_the_dictionary(stage, ana, bob, group):
    await ana.sets_secret("xqz", group)
    await bob.says("/guess xqz", group)
    await bob.taps_behind_more("Review the guesses", group)
    assert "not in my dictionary" in last(group).text
    assert "%" not in last(group).text
    await bob.says("/help")
    data = next(m for m in group.messages.values() if "Review" in str(m.keyboard)).keyboard[0][0]
    tap = stage.server.tap(bob.user, last(bob.chat), data["callback_data"])
    await stage.settle()
    assert "no finished game" in tap.text


async def test_it_looks_at_the_last_game_with_guesses(unstarted, ana, group):
    await unstarted.start(words="cat\ncot")
    for text in ("/play", "/guess cut", "/exit", "/play", "/hint", "/exit", "/match", "/exit"):
        await ana.says(text, group)
    await ana.says("/review", group)
    assert last(group).text.splitlines()[2:4] == ["CUT", "↳ ✗     2   0%  C 100%"]


@pytest.mark.parametrize(("misses", "luck"), [("", "with the group"), ("ao", "against the group")])
async def test_guesses_by_several_players_are_the_groups(unstarted, ana, bob, group, misses, luck):
    await unstarted.start(words="cut")
    await ana.says("/play", group)
    await ana.guesses(misses + "u", group)
    await bob.says("/guess cut", group)
    others = "cat\ncot\nbat\nrat\nmat\nhat\nfat"
    await unstarted.restart(words=f"cut\n{others}")
    await ana.says("/review", group)
    assert "the group's guesses" in last(group).text
    assert (luck in last(group).text, "you" in last(group).text) == (True, False)
