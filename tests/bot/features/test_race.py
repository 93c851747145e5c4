import re

import pytest

from bot.features.race import mode
from game.rating import Rating, rate
from storage import schema
from tests.stage import board, boards, bot_messages, labels, last, link, texts, url

WORDS = ["otter", "heron", "dingo", "llama", "shrimp", "tapir", "rhino"]


@pytest.fixture
async def stage(unstarted):
    await unstarted.start(words="\n".join(WORDS))
    return unstarted


async def race(starter, group, *racers, command="/race"):
    await starter.says(command, group)
    card = last(group)
    for racer in racers:
        await racer.follows(url(card))
    return card


def words_in(text):
    return {word for word in WORDS if word in text.lower()}


async def test_from_the_card_to_the_podium(stage, ana, bob, admin, group):
    cy = stage.person("Cy")
    card = await race(ana, group, ana, bob, cy, admin)
    assert "10 minutes, until Wed 12:10 (UTC)" in card.text
    assert board(ana.chat).text.startswith("Race · Word 1 of 5")
    assert "Hint" not in str(labels(last(ana.chat)))
    await bob.solves(5)
    await stage.restart()
    await ana.solves(5)
    await cy.solves(5, misses=1)
    await admin.solves(1)
    assert "I will tell you your place" in last(bob.chat).text
    assert re.search(r"1\. Bob · 5 solved · 0 misses.*\n2\. Ana.*\n3\. Cy.*5 misses", card.text)
    assert (len(bot_messages(group)), words_in(str(stage.sent_to(group)))) == (1, set())
    orders = [tuple(each.word for each in boards(p.chat)) for p in (ana, bob, cy)]
    assert (len(set(map(frozenset, orders))), len(set(orders))) == (1, 3)

    await stage.skip(minutes=10)
    podium = last(group).text
    assert re.search(r"🥇 Bob.*\n🥈 Ana.*\n🥉 Cy.*\n4\. Dana · 1 solved · 24 misses", podium)
    assert words_in(podium) == words_in(texts(ana.chat))
    assert "Your place: 2 of 4" in last(ana.chat).text
    assert ("expired" in board(admin.chat).text, "4 of 4" in last(admin.chat).text) == (True, True)
    await ana.says("/results", group)
    assert re.search(r"1 +5[01] 5 0 Ana", last(group).text)
    await stage.person("Eve").follows(url(card))
    assert not await stage.rows(schema.running_games)
    await stage.skip(days=31)
    assert not await stage.rows(schema.runs) + await stage.rows(schema.runners)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1h", "1 hour, until Wed 13:00"),
        ("es 1 day", "1 day, until Thu 12:00"),
        ("90m", "90 minutes, until Wed 13:30"),
        ("1h30m", "from a minute to a day"),
        ("2d", "from a minute to a day"),
        ("0", "from a minute to a day"),
        ("evil", "does not take the option"),
        ("stop", "No race is on"),
    ],
)
async def test_what_can_be_asked_for(stage, ana, group, typed, said):
    await ana.says(f"/race {typed}", group)
    assert said in last(group).text


async def test_who_starts_and_ends_it(stage, ana, bob, admin, group):
    card = await race(ana, group, bob)
    await bob.says("/race", group)
    assert (last(group).text, url(last(group))) == ("A race is on already.", url(card))
    await bob.says("/exit", group)
    assert "Only a race is on" in last(group).text
    assert "Only whoever started" in await bob.taps("End it now", on=card)
    assert "over" in await ana.taps("End it now", on=card)
    assert (words_in(texts(group)), "before anybody" in card.text) == (set(), True)
    await race(ana, group)
    await admin.says("/race stop", group)
    await admin.sets("Who starts games", "Admins", group)
    await ana.says("/race", group)
    assert last(group).text == "Only admins can do that here."


async def test_the_groups_own_game_goes_on(stage, ana, bob, group):
    await bob.says("/play", group)
    await race(ana, group, ana)
    await ana.solves(2)
    await bob.taps("Q", group)
    assert (board(group).attempts, board(ana.chat).attempts) == ("5/6", "6/6")


async def test_giving_a_word_up_costs_all_its_attempts_and_pauses(stage, ana, group):
    card = await race(ana, group, ana)
    for _ in range(2):
        await ana.says("/exit")
    assert "0 solved · 6 misses" in card.text
    assert texts(ana.chat).count("4 words are left") == 2
    for _ in range(2):
        await ana.taps("Continue")
        await ana.follows(url(card))
    assert "Word 2 of 5" in board(ana.chat).text
    assert len(boards(ana.chat)) == 2


async def test_a_guess_sent_twice_does_not_land_on_the_next_word(stage, ana, group):
    await race(ana, group, ana)
    word = await ana.word()
    for text in (word, word, "q"):
        ana.say(text)
    await stage.settle()
    await ana.says(word)
    assert board(ana.chat).attempts == "6/6"


async def test_no_word_follows_under_an_open_question(stage, ana, group):
    await race(ana, group, ana)
    word = await ana.word()
    await ana.says("/secret")
    for letter in dict.fromkeys(word.upper()):
        await ana.taps(letter)
    assert "4 words are left" in last(ana.chat).text


async def test_an_outage_takes_no_time_from_the_racers(stage, ana, group):
    card = await race(ana, group, ana)
    await stage.stop()
    stage.clock.advance(3600)
    await stage.start()
    await ana.solves()
    assert re.search(r"until Wed 13:(09|10).*1 solved · 0 misses · 0:0", card.text, re.S)


async def test_the_bench_applies(stage, ana, bob, admin, group):
    card = await race(ana, group, bob)
    await bob.solves()
    hello = await bob.says("hello", group)
    await admin.says("/bench", group, reply_to=hello)
    assert ("Bob" in card.text, "benched" in last(bob.chat).text) == (False, True)
    await admin.says("/unbench", group, reply_to=hello)
    await bob.follows(url(card))
    assert "had your try" in last(bob.chat).text
    assert not await stage.rows(schema.running_games)


async def test_a_blocker_an_erasure_and_an_upgrade_in_one_race(stage, ana, bob, admin):
    old = stage.group(admins=[admin], kind="group")
    card = await race(bob, old, ana, bob, admin)
    for person in (ana, bob, admin):
        await person.solves()
    stage.server.block(admin.user)
    await bob.is_forgotten()
    await bob.follows(url(card))
    assert ("Bob" in card.text, "had your try" in last(bob.chat).text) == (False, True)
    await bob.is_forgotten()
    new = stage.server.upgrade(old)
    await stage.settle()
    await ana.solves()
    assert "Ana · 2 solved" in last(new).text
    await stage.skip(minutes=10)
    assert "🥈 Dana" in last(new).text
    assert "1 of 2" in last(ana.chat).text
    assert str(bob.user.id) not in await stage.everything_stored()


async def test_a_list_too_short_for_five(unstarted, ana, group):
    await unstarted.start(words="otter\nheron")
    card = await race(ana, group, ana)
    await ana.solves(2)
    assert "the same 2 words" in card.text
    assert "You have finished" in last(ana.chat).text


@pytest.mark.timeout(300)
@pytest.mark.slow
async def test_a_crowd_is_told_in_slices_and_the_door_closes(stage, ana, group):
    card = await race(ana, group)
    crowd = [stage.person(f"P{n}") for n in range(mode.MOST_RACERS)]
    for first in range(0, len(crowd), 50):
        for person in crowd[first : first + 50]:
            person.say(f"/start {url(card).partition('=')[2]}")
        await stage.settle()
    await ana.follows(url(card))
    assert ("is full" in last(ana.chat).text, "and 490 more" in card.text) == (True, True)
    await crowd[0].solves()
    stage.clock.advance(601)
    await stage.until(lambda: "The race is over" in texts(group))
    await stage.restart()
    await stage.settle()
    assert {texts(person.chat).count("Your place") for person in crowd} == {1}


async def test_auto_play_posts_races(stage, ana, admin, group):
    await admin.says("/autoplay every 1h races", group)
    assert "Each is a race" in last(group).text
    await stage.skip(minutes=60)
    untouched = last(group)
    await stage.skip(minutes=60)
    assert untouched.id not in group.messages
    await ana.follows(url(last(group)))
    await ana.solves()
    await stage.skip(minutes=60)
    assert ("🥇 Ana" in texts(group), "Nobody has entered" in last(group).text) == (True, True)
    assert all(call.params["disable_notification"] for call in stage.sent_to(group)[-2:])
    untouched = last(group)
    await race(ana, group, command="/race 1d")
    await stage.skip(minutes=60)
    assert (untouched.id in group.messages, "1 day" in last(group).text) == (False, True)
    await ana.says("/race stop", group)
    for _ in range(4):
        await stage.skip(minutes=60)
    await admin.says("/autoplay", group)
    assert "once a day" in last(group).text


async def test_the_group_and_its_race_never_share_a_word(stage, ana, group):
    await ana.says("/play", group)
    await race(ana, group, ana)
    await ana.solves(5)
    for text in ("/exit", "/play") * 6:
        await ana.says(text, group)
        await stage.skip(seconds=11)
    assert words_in(texts(group)) | words_in(texts(ana.chat)) == set(WORDS)
    assert words_in(texts(group)) & words_in(texts(ana.chat)) == set()


async def test_ended_early_it_rates_only_those_who_had_finished(unstarted, ana, bob, admin, group):
    await unstarted.start()
    await race(ana, group, ana, bob, admin)
    for person, count in ((ana, 5), (bob, 5), (admin, 1)):
        await person.solves(count)
    await ana.says("/race stop", group)
    assert ["Rating" in last(p.chat).text for p in (ana, bob, admin)] == [True, True, False]


@pytest.mark.parametrize("status", ["kicked", "left"])
async def test_only_members_race_for_a_group(stage, ana, bob, group, status):
    group.outsiders[bob.user.id] = status
    await race(ana, group, bob)
    assert texts(bob.chat).startswith("That is only for the group's members.")
    assert await stage.rows(schema.runners) == []


async def test_where_members_are_hidden_it_could_not_check(stage, ana, bob, admin, group):
    group.hides_members = True
    await race(ana, group, bob, admin)
    assert texts(bob.chat).startswith("I could not check that you are in that group.")
    assert "Word 1 of 5" in board(admin.chat).text


async def test_whoever_is_thrown_out_leaves_the_race_and_takes_their_word(
    stage, ana, bob, admin, group
):
    card = await race(ana, group, bob)
    await ana.says("/play", group)
    await bob.solves()
    await bob.sets_secret("walrus", group)
    await bob.says("/secret", group)
    stage.server.throw_out(admin.user, group, bob.user)
    await bob.follows(link(group))
    assert ("Bob" in card.text, await stage.rows(schema.queued_secrets)) == (False, [])
    assert "has expired" in texts(bob.chat)


@pytest.mark.parametrize("rival_has_entered", [False, True])
async def test_nobody_gains_by_ending_it(unstarted, ana, bob, group, rival_has_entered):
    await unstarted.start()
    await race(ana, group, ana, *[bob] * rival_has_entered)
    await ana.solves(2)
    await bob.solves(rival_has_entered)
    await ana.says("/race stop", group)
    assert "Ana ended the race before it was decided" in last(group).text
    assert not re.search("[🥇🥈🥉] Ana", last(group).text)
    assert (
        bool(re.search(r"no place.*Rating: \d+ \(-", last(ana.chat).text, re.S))
        == rival_has_entered
    )


async def test_ending_a_race_that_is_decided_costs_nothing(stage, ana, bob, group):
    await race(ana, group, ana, bob)
    await bob.solves(5, misses=1)
    await ana.solves(5)
    await ana.says("/race stop", group)
    assert "🥇 Ana" in last(group).text


async def test_an_anonymous_admin_ends_a_race_by_its_button(stage, ana, admin, group):
    await race(ana, group, admin)
    await admin.solves()
    await admin.says("/race stop", group, sender_chat=group)
    await admin.taps("End it now", on=last(group))
    assert "– Dana · 1 solved" in last(group).text


async def test_a_podium_that_is_still_owed_is_drawn_again_without_an_erased_racer(
    stage, ana, bob, group
):
    await race(ana, group, ana, bob)
    await ana.solves(2)
    await bob.solves()
    stage.server.remove_bot(ana.user, group)
    await stage.settle()
    await stage.skip(minutes=11)
    await bob.is_forgotten()
    stage.server.add_bot(ana.user, group)
    await stage.settle()
    assert ("🥇 Ana" in texts(group), "🥈" in texts(group)) == (True, False)


@pytest.mark.parametrize("racers", [3, 9, 17, 100])
def test_among_equals_a_better_place_never_gains_less(racers):
    gains = [each.shown - 1000 for each in rate([Rating()] * racers, range(1, racers + 1))]
    assert (gains, gains[0] > 0 > gains[-1]) == (sorted(gains, reverse=True), True)
    first, also_first, _ = rate([Rating()] * 3, [1, 1, 3])
    assert first == also_first


@pytest.mark.parametrize("is_heard", [True, False])
async def test_a_podium_waits_for_its_topic_to_open(stage, ana, admin, is_heard):
    forum = stage.group(admins=[admin], forum=True)
    await ana.says("/race", forum, thread_id=7)
    card = last(forum)
    await ana.follows(url(card))
    await ana.solves()
    stage.server.close_topic(forum, 7)
    for minutes in (11, 60):
        await stage.skip(minutes=minutes)
    await stage.restart()
    if is_heard:
        stage.server.reopen_topic(admin.user, forum, 7)
    forum.topics[7].closed = False
    await stage.skip(minutes=0 if is_heard else 16)
    assert "🥇 Ana" in last(forum).text
    await stage.skip(minutes=1)
    assert card.id not in forum.messages


async def test_a_row_with_a_hebrew_name_still_runs_left_to_right(stage, ana, group):
    card = await race(ana, group, stage.person("שרה"))
    assert card.text.splitlines()[-1].startswith("\u200e1. \u2068שרה\u2069 · 0 solved")
