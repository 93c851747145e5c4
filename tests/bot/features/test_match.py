import pytest

from storage import schema
from tests.stage import board, boards, labels, last, news, texts


@pytest.fixture
async def started(stage, ana, bob, admin, group):
    await ana.says("/match", group)
    for person in (bob, admin):
        await person.taps("Join", group)
    await bob.taps("Start", group)
    return stage


async def test_three_rounds_and_a_podium_with_a_restart_in_mid_turn(
    started, ana, bob, admin, group
):
    assert news(await bob.taps("E", group)) == "It is not your turn."
    await ana.guesses("el", group)
    await started.restart()
    await ana.guesses("z", group)
    assert "Your turn, Bob" in board(group).text
    await bob.guesses(["elephant"], group)
    assert "Round 2 of 3 · Dana 0 · Ana 3 · Bob 10\n👉 Your turn, Dana" in board(group).text
    await admin.guesses(["elephant"], group)
    await ana.guesses("z", group)
    await bob.guesses(["elephant"], group)
    assert last(group).text.endswith("The match is over\n🥇 Bob 23\n🥈 Dana 13\n🥉 Ana 3")
    await started.skip(seconds=30)
    assert [each.word for each in boards(group)] == ["ELEPHANT"] * 3
    await admin.taps("Play again", group)
    assert "1. Dana" in last(group).text


async def test_time_passes_the_turn_and_two_missed_turns_drop_a_player(started, bob, admin, group):
    await started.wait(47)
    assert "Ana ran out of time" in board(group).text
    await bob.guesses("z", group)
    await admin.guesses("x", group)
    await started.restart()
    await started.skip(seconds=45)
    assert "Ana missed two turns and is out" in board(group).text
    for _ in range(3):
        await started.skip(seconds=45)
    assert "The match is over" in last(group).text


async def test_joining_and_leaving_in_mid_match(started, ana, bob, admin, group):
    late = started.person("Eve")
    assert "Join" in await late.taps("E", group)
    await late.taps("Join", group)
    await ana.taps("Leave", group)
    assert "Bob 0 · Dana 0 · Eve 0\n👉 Your turn, Bob" in board(group).text
    await bob.taps("Leave", group)
    await admin.taps("Leave", group)
    assert "The match is over" in last(group).text


async def test_the_lobby_takes_two_to_ten_and_expires(stage, ana, group):
    await ana.says("/match", group)
    assert await ana.taps("Start", group) == "A match needs at least 2 players."
    toasts = [await stage.person(f"P{number}").taps("Join", group) for number in range(10)]
    assert toasts[8:] == ["You are in.", "The match is full: 10 players at most."]
    await ana.says("/guess e", group)
    assert "not started yet" in last(group).text
    await stage.skip(minutes=10)
    assert (last(group).text, labels(last(group))) == ("The match was called off.", [])


async def test_only_those_who_may_end_a_game_can_replace_it_by_a_match(stage, ana, bob, group):
    await ana.says("/play", group)
    await bob.says("/match", group)
    assert "Only whoever started" in await bob.taps("Give it up and start the new one", group)
    await ana.taps("Give it up and start the new one", group)
    assert "1. Ana" in last(group).text


async def test_a_match_that_ends_early_counts_its_round_and_ranks_leavers_last(
    started, ana, bob, admin, group
):
    await ana.guesses(["elephant"], group)
    assert "🎉 Ana solved it. The word was ELEPHANT." in texts(group)
    await bob.guesses("elp", group)
    assert "Round 2 of 3 · Bob 4 · Dana 0 · Ana 13" in board(group).text
    await ana.taps("Leave", group)
    assert "Ana has left" in board(group).text
    await admin.taps("Leave", group)
    assert board(group).text.endswith("The match is over\n🥇 Bob 4\nAna 13 (left)\nDana 0 (left)")
    assert "The round was cut short" in board(group).text


async def test_a_lost_round_and_a_dropped_player_are_named_as_such(started, ana, bob, admin, group):
    for person, letter in zip([ana, bob, admin] * 2, "bcdfgi", strict=True):
        await person.guesses(letter, group)
    assert "Nobody solved it. The word was ELEPHANT." in texts(group)
    for _ in range(5):
        await started.skip(seconds=45)
    assert "Ana 0 (dropped for missing turns)" in board(group).text
    assert ("You lost" in texts(group), "You all won" in texts(group)) == (False, False)


async def test_the_player_whose_turn_it_is_gets_a_real_mention(started, ana, group):
    mentions = [e for e in board(group).message.entities if e["type"] == "text_mention"]
    assert [mention["user"]["id"] for mention in mentions] == [ana.user.id]


async def test_a_starter_who_has_left_cannot_end_the_match(started, ana, group):
    await ana.taps("Leave", group)
    await ana.says("/exit", group)
    assert last(group).text == "You are no longer in this match, so you can't end it."


async def test_a_leader_cannot_take_gold_by_ending_the_match(started, ana, group):
    await ana.guesses(["elephant"], group)
    await ana.says("/exit", group)
    assert last(group).text.endswith("🥇 Bob 0\n🥇 Dana 0\nAna 13 (left)")


async def test_options_are_used_in_every_round_or_refused_by_name(unstarted, ana, bob, group):
    await unstarted.start()
    for text, answer in (("/match list", "no such list"), ("/match evil", "option “evil”")):
        await ana.says(text, group)
        assert answer in last(group).text
    await ana.says("/match es food", group)
    await bob.taps("Join", group)
    await bob.taps("Start", group)
    await ana.guesses([(await unstarted.rows(schema.running_games))[0]["word"]], group)
    assert board(group).text.startswith("Match · Food · Español")
    assert "Round 2" in board(group).text
