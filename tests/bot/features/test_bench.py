import pytest

from storage import schema
from tests.stage import board, bot_messages, labels, last, link, news, texts

BENCHED = "An admin has benched you"


async def bench(admin, person, group, command="/bench"):
    await admin.says(command, group, reply_to=await person.says("hello", group))


@pytest.mark.parametrize(
    ("command", "tap", "hours"),
    [("/bench", None, 24), ("/bench 1h", None, 1), ("/bench", "An hour", 1)],
)
async def test_the_bench_ends_by_itself(stage, bob, admin, group, command, tap, hours):
    await bench(admin, bob, group, command)
    if tap:
        await admin.taps(tap, group)
    await stage.restart()
    await stage.skip(minutes=60 * hours - 2)
    await admin.says("/play", group)
    assert BENCHED in await bob.taps("E", group)
    await stage.skip(minutes=12)
    assert news(await bob.taps("E", group)) == "✓ E ×2"
    assert not await stage.rows(schema.benched)


async def test_a_tapper_is_chosen_from_a_list_and_comes_back_by_one(stage, ana, bob, admin, group):
    await ana.says("/play", group)
    await bob.taps("Z", group)
    await admin.says("/bench", group, reply_to=board(group).message)
    assert labels(last(group)) == ["Bob", "Ana", "Remove scores…"]
    assert await ana.taps("Bob", group) == "Only admins can do that here."
    await admin.taps("Bob", group)
    await admin.taps("No limit", group)
    assert last(group).text.startswith("Bob is on the bench until")
    await stage.skip(days=400)
    await ana.says("/play", group)
    assert BENCHED in await bob.taps("E", group)
    await admin.says("/unbench", group)
    assert await admin.taps("Bob", group) == "Bob may play again."
    assert news(await bob.taps("E", group)) == "✓ E ×2"
    await admin.says("/unbench", group)
    assert last(group).text == "Nobody is on the bench."


async def test_a_benched_player_can_do_nothing_and_makes_no_noise(stage, bob, admin, group):
    await bob.says("/secret", group)
    await bob.follows(link(group))
    await bob.says("/play", group)
    await bench(admin, bob, group)
    await bob.says("otter")
    assert BENCHED in last(bob.chat).text
    before = len(stage.sent_to(group))
    for text in ("/play", "/play es", "/guess e", "/guess", "/hint", "/exit", "/secret", "/match"):
        await bob.says(text, group)
    await bob.says("e", group, reply_to=board(group).message)
    assert len(stage.sent_to(group)) == before + 1
    assert last(group).text == "Bob, you are on the bench here, so that did not count."
    assert (board(group).word, await stage.rows(schema.queued_secrets)) == ("________", [])
    for chat in (bob.chat, stage.group()):
        await bob.says("/play", chat)
        assert news(await bob.taps("E", chat)) == "✓ E ×2"


async def test_their_secrets_go_unshown_in_every_topic(stage, ana, bob, admin):
    forum = stage.group(admins=[admin], forum=True)
    await bob.sets_secret("numbskull\nWhat Dana is", forum, thread_id=7)
    await ana.taps("N", forum)
    await bob.sets_secret("nitwit", forum, thread_id=7)
    await ana.sets_secret("otter", forum, thread_id=7)
    await admin.says("/bench", forum, thread_id=9)
    await admin.taps("Bob", forum)
    assert "an admin has benched the player" in texts(forum)
    await admin.says("/guess otter", forum, thread_id=7)
    assert board(forum).word == "OTTER"
    everything = texts(forum).lower() + await stage.everything_stored()
    assert [word for word in ("numbskull", "nitwit", "what dana") if word in everything] == []


async def test_a_benched_player_leaves_a_match(stage, ana, bob, admin, group):
    await bob.says("/match", group)
    for person in (ana, admin):
        await person.taps("Join", group)
    await bob.taps("Start", group)
    await bench(admin, bob, group)
    assert "Your turn, Ana" in board(group).text
    assert BENCHED in await bob.taps("Join", group)


async def test_scores_are_removed_after_asking(stage, ana, bob, admin, group):
    for person in (ana, bob):
        for text in ("/play", "/guess elephant"):
            await person.says(text, group)
            await person.says(text)
    await admin.says("/bench", group)
    for label in ("Remove scores…", "Bob"):
        await admin.taps(label, group)
    assert "cannot be undone" in last(group).text
    before = len(await stage.rows(schema.scores))
    await admin.taps("Yes, remove them", group)
    assert len(await stage.rows(schema.scores)) == before - 4
    await bob.says("/results", group)
    assert ("Ana" in last(group).text, "Bob" in last(group).text) == (True, False)


async def test_who_cannot_be_benched(stage, ana, admin, group):
    await admin.says("/bench", group)
    assert "Nobody has played here yet" in last(group).text
    await bench(admin, admin, group)
    assert last(group).text == "An admin cannot be benched."
    await admin.says("/bench", group, reply_to=await ana.says("hi", group, sender_chat=group))
    assert "anonymous admin" in last(group).text
    await bench(admin, ana, group, "/bench 3 weeks")
    assert "1h, 1d or forever" in last(group).text
    await bench(ana, stage.person("Cy"), group)
    assert "Only admins" in last(group).text
    await admin.says("/bench")
    assert "for a group's admins" in last(admin.chat).text
    taps = [stage.server.tap(admin.user, bot_messages(group)[0], f"bench:day:{x}") for x in "7x"]
    await stage.settle()
    assert {tap.text for tap in taps} == {"That button no longer works."}
    assert not await stage.rows(schema.benched)


async def test_the_bench_outlasts_forgetme_and_an_upgrade(stage, bob, admin):
    old = stage.group(admins=[admin], kind="group")
    await bench(admin, bob, old)
    await bob.says("/forgetme")
    await bob.taps("Erase my data")
    new = stage.server.upgrade(old)
    await admin.says("/play", new)
    assert BENCHED in await bob.taps("E", new)
    assert "bob" not in await stage.everything_stored()


async def test_a_term_holds_for_the_list_and_a_setter_hears_of_their_word(stage, bob, admin, group):
    await admin.says("/play", group)
    await bob.sets_secret("otter", group)
    await admin.says("/bench 1h", group)
    await admin.taps("Bob", group)
    assert "for an hour" in last(group).text
    assert last(bob.chat).text.startswith("Your word OTTER will not be played. An admin has")


async def test_removed_scores_do_not_return_when_the_game_ends(stage, ana, bob, admin, group):
    for person, text in ((bob, "/play"), (bob, "/guess elephant"), (ana, "/play")):
        await person.says(text, group)
    guess = await bob.says("/guess e", group)
    await admin.says("/bench", group, reply_to=guess)
    for label in ("Remove scores…", "Yes, remove them"):
        await admin.taps(label, group)
    for text in ("/guess elephant", "/results"):
        await ana.says(text, group)
    assert last(group).text.endswith("Player\n1  11 1 0 Ana")
