import json

import pytest

from bot.sandbox.telegram.server import Fault
from storage import schema
from tests.stage import board, boards, labels, last, link, news, texts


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
    assert news(await ana.taps("C", group)) == "You set this word, so you can't guess."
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
        assert "waiting for your word for Friends" in last(ana.chat).text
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
    await stage.skip(seconds=30)
    assert [each.word for each in boards(group)] == ["ELEPHANT", "OX", "___"]


@pytest.fixture
async def queued(stage, ana, bob, group):
    await bob.says("/play", group)
    await ana.sets_secret("girafe", group)
    return stage


async def test_a_queued_word_can_be_withdrawn_and_nothing_promises_exit(queued, ana, bob, group):
    assert (labels(last(ana.chat)), "/exit" in texts(ana.chat)) == (
        ["Add a clue", "Withdraw"],
        False,
    )
    data = last(ana.chat).keyboard[0][1]["callback_data"]
    assert await ana.taps("Withdraw") == "You have withdrawn GIRAFE. It will not be played."
    await ana.sets_secret("giraffe", group)
    stale = queued.server.tap(ana.user, last(ana.chat), data)
    current = last(ana.chat).keyboard[0][1]["callback_data"]
    await bob.says("/guess elephant", group)
    assert (stale.text[:22], board(group).word) == ("That word is no longer", "_______")
    late = queued.server.tap(ana.user, last(ana.chat), current)
    await queued.settle()
    assert "being played already" in late.text


async def test_exit_just_after_a_word_does_not_lose_a_solo_game(stage, ana, bob, group):
    await bob.says("/play", group)
    await ana.says("/play")
    await ana.sets_secret("girafe", group)
    await ana.says("/exit")
    assert (board(ana.chat).word, "Withdraw" in labels(last(ana.chat))) == ("________", True)
    await ana.says("/exit")
    assert board(ana.chat).word == "ELEPHANT"


async def test_a_second_word_says_what_it_replaces_and_keeps_the_place(
    queued, ana, bob, admin, group
):
    await admin.sets_secret("ox", group)
    await ana.sets_secret("yak", group)
    assert "Your word GIRAFE is still waiting there. A new one replaces it." in texts(ana.chat)
    assert "played next.\nIt replaces GIRAFE, and keeps its place." in last(ana.chat).text
    await bob.says("/guess elephant", group)
    assert board(group).word == "___"


@pytest.mark.parametrize("is_queued", [True, False])
async def test_a_clue_sent_as_a_second_message_is_pointed_to_its_button(
    stage, ana, bob, group, is_queued
):
    await ana.says("/play")
    if is_queued:
        await bob.says("/play", group)
    await ana.sets_secret("heart", group)
    await ana.says("It thumps")
    assert "tap “Add a clue”" in last(ana.chat).text
    await ana.taps("Add a clue")
    await ana.says("My heart")
    assert "contains the word" in last(ana.chat).text
    await ana.says("The art of love")
    if is_queued:
        await bob.says("/guess elephant", group)
    assert "Clue: The art of love" in board(group).text
    assert board(ana.chat).attempts == "6/6"


async def test_giving_up_for_a_match_starts_the_match_and_the_word_waits(queued, bob, group):
    await bob.says("/match", group)
    await bob.taps("Give it up and start the new one", group)
    assert "1. Bob" in last(group).text
    await bob.taps("Leave", group)
    assert board(group).word == "______"


@pytest.mark.parametrize(("who", "why"), [("Nobody", "turned off"), ("Admins", "group's admins")])
async def test_the_right_to_set_a_word_is_checked_when_it_is_used(
    queued, ana, bob, admin, group, who, why
):
    await admin.sets_secret("ox", group)
    cy, eve = queued.person("Cy"), queued.person("Eve")
    await cy.says("/secret", group)
    unopened = link(group)
    await eve.says("/secret", group)
    await eve.follows(link(group))
    await admin.sets("Who sets secrets", who, group)
    await cy.follows(unopened)
    await eve.says("tiger")
    await bob.says("/guess elephant", group)
    assert [why in last(person.chat).text for person in (ana, cy, eve)] == [True] * 3
    assert "GIRAFE will not be played" in last(ana.chat).text
    assert board(group).word == ("__" if who == "Admins" else "ELEPHANT")


async def test_a_word_for_a_group_that_has_removed_the_bot_is_refused(stage, ana, group):
    await ana.says("/secret", group)
    await ana.follows(link(group))
    stage.server.remove_bot(ana.user, group)
    await ana.says("tiger")
    assert "can't post in that group" in last(ana.chat).text


async def test_a_word_is_kept_while_its_setters_right_cannot_be_checked(stage, bob, admin, group):
    await admin.sets("Who sets secrets", "Admins", group)
    await bob.says("/play", group)
    await admin.sets_secret("ox", group)
    stage.server.fault_hook = lambda method, _: Fault(500) if "getChat" in method else None
    await bob.says("/guess elephant", group)
    await stage.wait(10)
    stage.server.fault_hook = None
    await stage.wait(60)
    assert board(group).word == "__"


async def test_a_word_that_expires_unplayed_is_not_shown(queued, ana, group):
    for _ in range(2):
        await queued.skip(minutes=30)
    assert ("it stays secret" in texts(group), "GIRAFE" in texts(group)) == (True, False)
    assert "Nobody played your word GIRAFE" in last(ana.chat).text


async def test_a_tap_between_two_exits_does_not_give_the_next_word_away(queued, bob, admin, group):
    await admin.says("/exit", group)
    await bob.taps("G", group)
    await admin.says("/exit", group)
    assert "GIRAFE" not in texts(group)


@pytest.mark.parametrize("seconds", [0.3, 1.5])
async def test_an_exit_just_after_a_win_does_not_end_the_next_secret(
    queued, bob, admin, group, seconds
):
    await bob.says("/guess elephant", group)
    await queued.skip(seconds=seconds)
    await admin.says("/exit", group)
    assert (board(group).word, "GIRAFE" in texts(group)) == ("______", False)
    await admin.says("/exit", group, reply_to=board(group).message)
    assert board(group).word == "GIRAFE"


@pytest.mark.parametrize(
    ("choice", "word"), [("Withdraw my word", "________"), ("End the running game", "_____")]
)
async def test_exit_from_one_whose_word_is_waiting_asks_which(
    stage, ana, admin, group, choice, word
):
    await ana.says("/play", group)
    await admin.sets_secret("otter", group)
    await admin.says("/exit", group)
    await ana.taps(choice, group)
    assert (board(group).word, len(await stage.rows(schema.queued_secrets))) == ("________", 1)
    await admin.taps(choice, group)
    assert (board(group).word, await stage.rows(schema.queued_secrets)) == (word, [])
    assert "OTTER" not in texts(group)


async def test_the_confirmation_follows_the_word(queued, ana, bob, admin, group):
    await admin.sets_secret("otter", group)
    first, second = last(ana.chat), last(admin.chat)
    await bob.says("/guess elephant", group)
    assert (first.text.splitlines()[0], labels(first)) == (
        "Got it! The game has started in Friends.",
        ["Add a clue"],
    )
    assert "your word is played next" in second.text
    await bob.says("/guess girafe", group)
    assert (first.text, labels(first)) == ("🎉 Friends found your word GIRAFE.", [])


async def test_a_word_of_the_setters_own_language_is_known_and_labelled(unstarted, ana, group):
    await unstarted.start()
    await ana.says("/secret", group)
    await (sofia := unstarted.person("Sofía", "es")).sets_secret("sol", group)
    assert ("Español" in last(sofia.chat).text, "diccionario" in last(sofia.chat).text) == (
        True,
        False,
    )
    assert board(group).text.startswith("Secret word · Español · 3 letters")


async def test_the_word_of_one_who_is_thrown_out_ends_unseen(stage, ana, admin, group):
    await ana.sets_secret("otter", group)
    stage.server.throw_out(admin.user, group, ana.user)
    await stage.settle()
    assert ("no longer in the group" in texts(group), "OTTER" in texts(group)) == (True, False)


async def test_a_confirmation_moves_up_when_the_setter_ahead_is_erased(queued, ana, admin, group):
    await admin.sets_secret("otter", group)
    await ana.is_forgotten()
    assert "your word is played next" in last(admin.chat).text
