import json

import pytest

from tests.stage import board, boards, labels, last, link


async def test_the_word_stays_in_the_private_chat_until_the_end(stage, ana, bob, group):
    await ana.says("/secret", group)
    assert link(group).startswith("https://t.me/hangman_sandbox_bot?start=")
    await ana.follows(link(group))
    assert "word or phrase for Friends" in last(ana.chat).text
    await ana.says("Cañón\n1/2 of <a> & b")
    assert "started in Friends" in last(ana.chat).text
    assert (board(group).word, board(group).attempts) == ("_____", "6/6")
    assert "Set by Ana\nClue: 1/2 of <a> & b" in board(group).text
    assert "Ñ" in labels(board(group).message)
    await ana.says("/guess cañón", group)
    assert "you can't guess" in board(group).text
    assert await ana.taps("C", group) == "You set this word, so you can't guess."
    await bob.guesses("cao", group)
    everything = json.dumps([call.params for call in stage.server.calls], ensure_ascii=False)
    assert "cañón" not in everything.lower()
    await bob.guesses("nñ", group)
    assert "The word was CAÑÓN" in board(group).text


async def test_an_invitation_is_for_one_person_and_one_use(stage, ana, bob, group):
    await ana.says("/secret", group)
    url = link(group)
    await bob.follows(url)
    assert "for someone else" in last(bob.chat).text
    await ana.follows(url)
    await ana.says("/exit")
    assert last(ana.chat).text == "Cancelled."
    await ana.follows(url)
    assert "expired or has been used" in last(ana.chat).text
    await ana.says("/secret", group)
    assert link(group) != url


async def test_the_invitation_and_the_wait_both_expire(stage, ana, group):
    await ana.says("/secret", group)
    await stage.skip(minutes=10)
    await ana.follows(link(group))
    assert "expired" in last(ana.chat).text
    await ana.says("/secret", group)
    await ana.follows(link(group))
    await stage.skip(minutes=10)
    assert "stopped waiting" in last(ana.chat).text
    await ana.says("tiger")
    assert boards(group) == []


async def test_exit_in_the_group_cancels_an_invitation(stage, ana, group):
    await ana.says("/secret", group)
    url = link(group)
    await ana.says("/exit", group)
    await ana.follows(url)
    assert "expired" in last(ana.chat).text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("r2d2", "“2” can't be played"),
        ("x", "at least 2 letters"),
        ("x" * 61, "61 characters long, and the limit is 60"),
        ("tiger\nA big TIGER", "The clue contains the word"),
        ("tiger\n" + "x" * 201, "the limit is 200"),
    ],
)
async def test_a_refused_secret_can_be_tried_again(stage, ana, group, text, why):
    await ana.sets_secret(text, group)
    assert why in last(ana.chat).text
    await ana.says("tiger")
    assert board(group).word == "_____"


@pytest.mark.parametrize("may_delete", [True, False])
async def test_a_word_typed_in_the_group_is_not_used(stage, ana, group, may_delete):
    group.bot_is_admin = may_delete
    typed = await ana.says("/secret tiger", group)
    assert "everyone could see it" in last(group).text
    assert (typed.id not in group.messages) == may_delete
    assert (boards(group), last(group).reply_to) == ([], None)


async def test_a_solo_game_waits_while_the_dialogue_lasts_even_over_a_restart(stage, ana, group):
    await ana.says("/play")
    await ana.says("/secret", group)
    await stage.restart()
    await ana.follows(link(group))
    await stage.restart()
    for command in ("/play", "/secret tiger"):
        await ana.says(command)
        assert "waiting for your answer" in last(ana.chat).text
    await ana.says("mosquito")
    await ana.says("e")
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("E_E_____", "6/6")
    assert "Secret word" in board(group).text


async def test_secrets_for_a_busy_place_are_played_in_order(stage, ana, bob, admin, group):
    await admin.says("/play", group)
    await bob.sets_secret("ox", group)
    assert "played next" in last(bob.chat).text
    await ana.sets_secret("yak", group)
    assert "1 word is ahead" in last(ana.chat).text
    await admin.guesses(["elephant", "ox"], group)
    assert [each.word for each in boards(group)] == ["ELEPHANT", "OX", "___"]
