import re

import pytest

from storage import schema
from tests.stage import board, boards, bot_messages, labels, last, texts, url


@pytest.fixture
async def stage(unstarted):
    await unstarted.start()
    return unstarted


async def duel(host, *guests, command="/duel"):
    await host.says(command)
    link = url([m for m in bot_messages(host.chat) if "?start=" in m.text][-1])
    for guest in guests:
        await guest.follows(link)
    assert "=====" in last(host.chat).text  # the board comes last
    return link


def change(person):
    return int(re.search(r"Rating: \d+ \(([+-]\d+)\)", last(person.chat).text)[1])


async def test_a_duel_and_its_rematches(stage, ana, bob):
    cy = stage.person("Cy")
    link = await duel(ana, command="/duel animals")
    await ana.solves(5)
    assert url(last(ana.chat)) == link
    await stage.skip(days=2)
    await stage.restart()
    for person in (bob, cy):
        await person.follows(link)
    assert "Somebody else has taken" in last(cy.chat).text
    word = await bob.word()
    assert word.upper() not in texts(bob.chat)
    await bob.solves(5, misses=1)
    assert "You won the duel against Bob" in last(ana.chat).text
    assert f"✓ 1   ✓ 0   {word.upper()}" in last(bob.chat).text
    assert "you 0, Ana 1, drawn 0" in last(bob.chat).text
    assert change(ana) == -change(bob) > 0
    await ana.says("/results")
    assert re.search(r"Points: \d+\nRating: 11\d\d, provisional", last(ana.chat).text)
    await ana.taps("My stats")
    assert stage.sent_to(ana.chat)[-1].method == "sendPhoto"

    for person in (bob, bob, ana):
        await person.taps("Rematch")
    assert texts(ana.chat).count("Bob wants a rematch") == 1
    assert "Animals" in board(ana.chat).text
    for person in (ana, bob):
        await person.solves(5)
    assert "is a draw" in last(ana.chat).text
    assert "you 1, Bob 0, drawn 1" in last(ana.chat).text


async def test_the_same_two_count_for_less_and_less(stage, ana, bob):
    for _ in range(2):
        await duel(ana, bob)
        await ana.solves()
        await bob.says("/exit")
        await stage.skip(days=3)
    first, second = map(int, re.findall(r"\(\+(\d+)\)", texts(ana.chat)))
    assert second < 0.75 * first


async def test_other_rules_are_not_rated(stage, ana, bob):
    await ana.sets("Attempts", "8")
    await duel(ana, bob)
    assert board(bob.chat).attempts == "8/8"
    for person in (ana, bob):
        await person.solves(5)
    assert ("Rating" in texts(ana.chat), await stage.rows(schema.ratings)) == (False, [])


async def test_the_command_twice_or_ones_own_link_is_one_duel(stage, ana):
    link = await duel(ana, ana)
    assert await duel(ana) == link
    assert (len(await stage.rows(schema.runners)), len(boards(ana.chat))) == (1, 1)


async def test_it_ends_after_three_days(stage, ana, bob):
    link = await duel(ana)
    await ana.says("/play animals")
    await stage.skip(days=3, minutes=1)
    assert "no result" in last(ana.chat).text
    assert (await stage.rows(schema.paused_games), "put this" in texts(ana.chat)) == ([], False)
    await bob.follows(link)
    assert "has ended" in last(bob.chat).text
    await ana.solves()
    assert "You won" in board(ana.chat).text


@pytest.mark.parametrize("solved", [1, 5])
async def test_an_opponent_who_is_forgotten(stage, ana, bob, solved):
    link = await duel(ana, bob)
    await bob.solves(solved)
    await ana.solves()
    await ana.is_forgotten()
    assert str(ana.user.id) not in await stage.everything_stored()
    await ana.follows(link)
    assert not re.search("Word . of 5", last(ana.chat).text)
    await bob.solves(5 - solved)
    assert "no result" in last(bob.chat).text
    assert "Rematch" not in str(labels(last(bob.chat)))


async def test_each_command_points_to_the_other(stage, ana, group):
    await ana.says("/race")
    await ana.says("/duel", group)
    assert ("/duel" in last(ana.chat).text, "/race" in last(group).text) == (True, True)


async def test_a_duel_on_a_list(stage, ana, bob):
    await ana.saves_list("quokka")
    await duel(ana, bob, command="/duel list")
    await ana.solves()
    await bob.says("/exit")
    await bob.taps("Rematch")
    assert (await bob.word(), await stage.rows(schema.list_results)) == ("quokka", [])
    await ana.is_forgotten()
    assert not await stage.rows(schema.practice_cards)
