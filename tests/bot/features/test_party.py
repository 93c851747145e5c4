import re

import pytest

from bot.sandbox.telegram.server import Fault
from storage import schema
from tests.stage import board, boards, bot_messages, labels, last, texts

WORDS = [
    "otter",
    "heron",
    "tapir",
    "lemur",
    "koala",
    "okapi",
    "moose",
    "viper",
    "shark",
    "raven",
    "tiger",
    "camel",
]


@pytest.fixture
async def stage(unstarted):
    await unstarted.start(
        words="\n".join(f"{word}; Clue number {n}" for n, word in enumerate(WORDS))
    )
    return unstarted


async def word_in_play(stage):
    return (await stage.rows(schema.running_games))[0]["word"]


async def solves(stage, person, group, count=1):
    for _ in range(count):
        await person.says(f"/guess {await word_in_play(stage)}", group)
        await stage.wait(6)
        await stage.settle()


async def table(stage, group):
    rows = await stage.rows(schema.scores)
    mine = (r for r in rows if (r["board"], r["period"]) == (str(group.id), "all"))
    return {r["player_id"]: (r["points"], r["wins"], r["losses"]) for r in mine}


async def test_ten_words_a_podium_and_another(stage, ana, bob, group):
    await ana.says("/party", group)
    assert board(group).text.startswith("🎉 Party · Word 1 of 10")
    await solves(stage, bob, group)
    assert re.search(r"Bob got the previous word, [A-Z]{5}.\n🥇 Bob 9", board(group).text)
    await solves(stage, ana, group, 9)
    assert "That was the party!\n🥇 Ana 81\n🥈 Bob 9" in last(group).text
    assert len({each.word for each in boards(group)}) == 10
    assert await table(stage, group) == {ana.user.id: (81, 0, 0), bob.user.id: (9, 0, 0)}
    await bob.taps("Another party", group)
    assert ("Word 1 of 10" in board(group).text, stage.server.refused[429]) == (True, 0)


async def test_misses_are_each_players_own(stage, ana, bob, admin, group):
    await ana.says("/party", group)
    toasts = [await ana.taps(letter, group) for letter in "QZXJ"]
    assert [toast[-3:] for toast in toasts] == ["2/3", "1/3", "0/3", "0/3"]
    assert "sit this word out" in toasts[-1]
    assert await bob.taps("Q", group) == "Q was already guessed. · _ _ _ _ _ · 3/3"
    for letter in "JFB":
        await bob.taps(letter, group)
    old, word = board(group).message, await word_in_play(stage)
    data = old.keyboard[0][0]["callback_data"]
    await solves(stage, admin, group)
    late = stage.server.tap(ana.user, old, data)
    await ana.says(word, group, reply_to=board(group).message)
    assert late.text == f"That word is over. It was {word.upper()}."
    assert (await ana.taps("Q", group)).endswith("2/3")


async def test_the_gallows_grows_the_clue_comes_halfway_and_idleness_ends_it(stage, ana, group):
    await ana.says("/party", group)
    seen = []
    for _ in range(6):
        await stage.wait(14)
        art = re.search("<pre>(.*?)=", board(group).message.html, re.S)[1]
        seen.append((len(art.replace(" ", "")), "Clue" in board(group).text))
        await stage.wait(1)
    assert ([size for size, _ in seen], len(set(seen))) == (sorted(size for size, _ in seen), 6)
    assert [has_clue for _, has_clue in seen] == [False] * 3 + [True] * 3
    await stage.wait(1)
    assert "Time is up" in board(group).text
    await stage.wait(100)
    assert (len(bot_messages(group)), "Nobody is guessing" in last(group).text) == (2, True)
    assert await stage.rows(schema.running_games) == []


async def test_a_restart_and_a_late_board_cost_no_time(stage, ana, group):
    held = stage.server.hold("sendMessage", group)
    ana.say("/party", group)
    await held.reached.wait()
    for _ in range(40):
        stage.clock.advance(1)
        await stage.until(lambda: stage.app.scheduler.alarm.resting)
    held.release()
    await stage.settle()
    await ana.taps("Q", group)
    await stage.wait(50)
    await stage.stop()
    stage.clock.advance(3600)
    await stage.start()
    await stage.wait(37)
    assert (board(group).word, (await ana.taps("Z", group))[-3:]) == ("_____", "1/3")
    await stage.wait(5)
    assert "Time is up" in boards(group)[0].text


@pytest.mark.parametrize("seconds", [0, 6])
async def test_who_may_end_it_and_that_it_gains_them_nothing(stage, ana, bob, group, seconds):
    await ana.says("/party", group)
    await bob.sets_secret("walrus", group)
    await ana.says(f"/guess {await word_in_play(stage)}", group)
    await stage.wait(seconds)
    hidden = await word_in_play(stage)
    if seconds:
        await ana.taps(hidden[0].upper(), group)
    await stage.person("Cy").says("/exit", group)
    assert "Only whoever started the party" in texts(group)
    await ana.says("/exit", group)
    assert "takes no place.\nAna 9" in texts(group)
    assert (board(group).word, await table(stage, group)) == ("______", {ana.user.id: (9, 0, 0)})


async def test_a_list_is_played_through_and_a_private_chat_is_refused(stage, admin, group):
    await admin.saves_list("dingo\nnumbat\nquokka", group)
    await admin.says("/party")
    assert "for a group" in last(admin.chat).text
    await admin.says("/party list", group)
    await solves(stage, admin, group, 3)
    assert {each.word for each in boards(group)} == {"DINGO", "NUMBAT", "QUOKKA"}
    assert "That was the party" in last(group).text


async def test_a_player_who_is_forgotten_or_benched_leaves_the_podium(
    stage, ana, bob, admin, group
):
    await admin.says("/party", group)
    for person in (ana, bob, admin):
        await solves(stage, person, group)
    await ana.is_forgotten()
    await admin.says("/bench", group, reply_to=await bob.says("hi", group))
    await solves(stage, admin, group)
    assert not re.search("Ana|Bob", board(group).text)
    assert str(ana.user.id) not in await stage.everything_stored()


async def test_a_party_follows_its_group_to_a_supergroup(stage, ana, admin):
    old = stage.group(admins=[admin], kind="group")
    await ana.says("/party", old)
    await solves(stage, ana, old)
    new = stage.server.upgrade(old)
    await stage.settle()
    await solves(stage, ana, new)
    assert ("Word 3 of 10" in board(new).text, "Ana 18" in board(new).text) == (True, True)


async def test_two_taps_turn_on_a_nightly_party_that_waits_and_is_pinned(stage, ana, admin, group):
    group.bot_is_admin = True
    theirs = await admin.says("House rules", group)
    theirs.is_pinned = True
    stage.server.add_bot(admin.user, group)
    await stage.settle()
    assert len(last(group).text.splitlines()) == 2
    assert "Only admins" in await ana.taps("Play every evening", group)
    for label in ("Play every evening", "14:00 Paris"):
        await admin.taps(label, group)
    await stage.skip_to("2026-06-03 17:00:01")
    await stage.skip(minutes=180)
    waiting = board(group).message
    assert ("starts at the first guess" in waiting.text, waiting.is_pinned) == (True, True)
    pins = [call for call in stage.server.calls if call.method == "pinChatMessage"]
    assert [call.params["disable_notification"] for call in pins] == [True]
    await ana.taps("Q", group)
    await stage.wait(95)
    assert "Word 2 of 10" in board(group).text
    assert [message for message in group.messages.values() if message.is_pinned] == [theirs]


async def test_one_tap_is_enough_with_a_zone_and_pinning_is_tried_only_once(stage, admin, group):
    for text in ("/timezone Tokyo", "/help"):
        await admin.says(text, group)
    await admin.taps("Play every evening", group)
    assert "19:00 (Asia/Tokyo)" in last(group).text
    for day in (4, 5, 6):
        await stage.skip_to(f"2026-06-0{day} 10:00:01")
    assert (len(boards(group)), stage.server.refused[400]) == (1, 1)


async def test_a_member_is_called_until_they_ignore_it(stage, ana, bob, group):
    async def party(player=None):
        await stage.skip(minutes=200)
        await ana.says("/party", group)
        if player:
            await solves(stage, player, group)
        await stage.wait(1)
        await ana.says("/exit", group)

    await party()
    await bob.taps("Call me to parties", group)
    for number in range(9):
        await party(bob if number == 1 else None)
    calls = [call for call in stage.sent_to(bob.chat) if "is a party in" in call.params["text"]]
    assert (len(calls), "last call" in last(bob.chat).text) == (2 + 5, True)
    assert not calls[0].params.get("disable_notification")
    await bob.taps("Call me to parties", group)
    await bob.taps(labels(last(bob.chat))[0])
    assert await stage.rows(schema.party_calls) == []


async def test_late_answers_make_no_messages(stage, ana, bob, admin, group):
    await admin.saves_list("dingo\nnumbat", group)
    await admin.says("/party list", group)
    for _ in range(2):
        word, before = await word_in_play(stage), len(bot_messages(group))
        await ana.says(f"/guess {word}", group)
        await bob.says(f"/guess {word}", group)
        await bob.says(word, group, reply_to=board(group).message)
        assert len(bot_messages(group)) == before
        await stage.wait(6)


async def test_a_loser_who_ends_it_takes_no_medal_from_the_leader(stage, ana, bob, group):
    await bob.says("/party", group)
    await solves(stage, ana, group)
    await bob.says("/exit", group)
    assert "🥇 Ana 9" in last(group).text


async def test_it_waits_for_a_closed_topic_and_for_edits_that_are_refused(stage, ana):
    forum = stage.group(forum=True)
    await ana.says("/party", forum, thread_id=7)
    await ana.says(f"/guess {await word_in_play(stage)}", forum, thread_id=7)
    forum.topics[7].closed = True
    await stage.wait(10)
    forum.topics[7].closed = False
    await stage.wait(30)
    wait = Fault(429, "Too Many Requests: retry after 120", {"retry_after": 120})
    stage.server.fault_hook = lambda method, _: wait if method == "editMessageText" else None
    await stage.wait(60)
    stage.server.fault_hook = None
    await stage.wait(90)
    assert ("Word 2 of 10" in board(forum).text, board(forum).word) == (True, "_____")


async def test_the_evenings_party_waits_for_a_game_in_its_way(stage, ana, admin, group):
    await admin.says("/autoplay 19:00 parties", group)
    await stage.skip_to("2026-06-03 18:50")
    await ana.says("/play", group)
    await stage.skip_to("2026-06-03 19:00:20")
    await solves(stage, ana, group)
    await stage.wait(60)
    assert "starts at the first guess" in board(group).text
