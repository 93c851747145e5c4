from tests.stage import board, labels, last


async def test_it_warns_dodges_and_names_a_fitting_word(unstarted, ana):
    await unstarted.start(words="bat\nbet\nbit\nbot\nbut")
    await ana.says("/play EVIL")
    assert "I have not settled on a word" in board(ana.chat).text
    assert "💡 Hint" not in labels(last(ana.chat))
    await ana.guesses("bta")
    await unstarted.restart()
    await ana.guesses(["e", "bit", "o"])
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("B_T", "6/10")
    await ana.says("u")
    assert "You won! The word was BUT" in board(ana.chat).text
    await ana.taps_behind_more("Review the guesses")
    assert "I was dodging" in last(ana.chat).text
    await ana.taps("Play again")
    assert board(ana.chat).attempts == "10/10"
