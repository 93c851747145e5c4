import re

import pytest

from scripts.crowds import add_games
from storage import schema
from tests.stage import board, last, link, texts

PRIVATE_WORDS = "quokka - my pet\nwombat - my street\nnumbat - my school"


def duel_link(person):
    return re.search(r"https://\S+start=d\S+", texts(person.chat))[0]


async def test_a_player_is_erased_everywhere_and_others_keep_their_totals(stage, bob, admin, group):
    zora, guessing, matching = stage.person("Zora"), stage.group(), stage.group()
    await zora.sets_secret("quokka\nA smiling marsupial", group)
    await bob.says("/guess quokka", group)
    await zora.sets_secret("wombat", group)
    await zora.sets_secret("numbat", group)
    for text in ("/play", "/guess e", "/guess elephant", "/play", "/guess l"):
        await (bob if "elephant" in text else zora).says(text, guessing)
    await zora.says("/match", matching)
    for person in (bob, admin):
        await person.taps("Join", matching)
    await zora.taps("Start", matching)
    await zora.saves_list("dingo")
    for text in ("/daily", "elephant", "/play", "/secret platypus"):
        await zora.says(text)
    await bob.follows(last(zora.chat).text.split()[5])
    await bob.says("/results", group)
    before = last(group).text

    await zora.says("/forgetme", group)
    assert "someone else" in await bob.taps("Erase my data", group)
    await zora.taps("Erase my data", group)
    assert any("I have erased" in message.text for message in group.messages.values())

    stored = await stage.everything_stored()
    for trace in (str(zora.user.id), "zora", "quokka", "marsupial", "wombat", "numbat", "platypus"):
        assert trace not in stored
    assert "dingo" not in stored
    assert "Your turn, Bob" in board(matching).text
    assert ("has withdrawn it" in texts(group), "WOMBAT" in texts(group)) == (True, False)
    await admin.says("/results", group)
    assert last(group).text == before
    await bob.says("/guess elephant", guessing)
    await bob.says("/results", guessing)
    assert last(guessing).text.endswith("Player\n1  23 2 0 Bob")
    await bob.says("/review", group)
    assert "no finished game" in last(group).text


async def test_nothing_is_erased_without_a_yes(stage, ana):
    for text in ("/play", "elephant", "/forgetme"):
        await ana.says(text)
    await ana.taps("Keep it")
    await ana.says("/results")
    assert "Wins: 1" in last(ana.chat).text


async def test_an_update_in_the_same_batch_finds_nothing_of_the_erased(stage, ana):
    await ana.sets("Attempts", "9")
    await ana.says("/forgetme")
    ana.tap("Erase my data")
    await ana.says("/play")
    assert board(ana.chat).attempts == "6/6"


async def forget(person):
    await person.says("/forgetme")
    await person.taps("Erase my data")


async def test_being_forgotten_gives_no_second_try_and_the_mark_runs_out(stage, ana, bob):
    of_menus = await stage.rows(schema.recent_facts)
    await bob.says("/secret walrus")
    url = last(bob.chat).text.split()[5]
    await ana.follows(url)
    for text in ("/exit", "/daily", "/exit"):
        await ana.says(text)
    await forget(ana)
    await ana.follows(url)
    assert last(ana.chat).text == "You have had your try at that word."
    await ana.says("/daily")
    assert "That was your try for today" in last(ana.chat).text
    assert str(ana.user.id) not in await stage.everything_stored()
    await stage.skip(days=3)
    assert len(await stage.rows(schema.recent_facts)) == len(of_menus) + 1
    await stage.skip(days=4)
    assert await stage.rows(schema.recent_facts) == of_menus


async def test_a_forgotten_setters_word_is_not_shown_to_a_friend(stage, ana, bob):
    await bob.says("/secret walrus")
    await ana.follows(last(bob.chat).text.split()[5])
    await forget(bob)
    assert texts(ana.chat) == "This game is off: the player who set its word has withdrawn it."


async def test_only_the_first_answer_counts(stage, ana):
    await ana.says("/forgetme")
    ana.tap("Erase my data")
    assert "question is closed" in await ana.taps("Keep it")
    assert "I have erased" in last(ana.chat).text


@pytest.mark.parametrize(
    ("text", "in_group"),
    [
        ("/play", False),
        ("/duel", False),
        ("/timezone Paris", False),
        ("/practice", False),
        ("/results", True),
        ("/secret giraffe", False),
        ("cat\ndog\ncow", False),
        ("/play", True),
        ("/race", True),
        ("/secret", True),
    ],
)
@pytest.mark.slow
async def test_nothing_is_begun_that_an_erasure_under_way_would_take(
    stage, ana, group, text, in_group
):
    chat = group if in_group else ana.chat
    await add_games(stage.database, ana.user.id, 2000)
    await ana.says("/forgetme")
    ana.tap("Erase my data")
    await ana.says(text, chat)
    assert "still erasing your data" in texts(chat)
    assert str(ana.user.id) not in await stage.everything_stored()
    await ana.says("/play", chat)
    assert board(chat).word == "________"


async def test_an_erasure_under_way_keeps_only_its_player_out_of_a_match(
    stage, ana, bob, admin, group
):
    await add_games(stage.database, ana.user.id, 2000)
    await admin.says("/match", group)
    await ana.says("/forgetme")
    ana.tap("Erase my data")
    hers, his = ana.tap("Join", group), bob.tap("Join", group)
    await stage.settle()
    assert ["still erasing" in tap.text for tap in (hers, his)] == [True, False]


async def test_done_comes_below_a_request_to_wait_and_a_typed_guess_counts(stage, ana, bob, group):
    await add_games(stage.database, ana.user.id, 2000)
    await bob.says("/play", group)
    await ana.says("/forgetme")
    await stage.skip(seconds=5)
    ana.tap("Erase my data")
    ana.say("/guess e", group)
    await ana.says("/play")
    assert board(group).word == "E_E_____"
    assert texts(ana.chat).startswith("I am erasing your data")
    assert last(ana.chat).text == "Done. I have erased your data."
    assert str(ana.user.id) not in await stage.everything_stored()


@pytest.mark.parametrize("is_entered", [False, True])
async def test_a_race_on_an_erased_players_list_ends(unstarted, admin, bob, group, is_entered):
    await unstarted.start()
    await admin.saves_list(PRIVATE_WORDS, group)
    await admin.says("/race 1d list", group)
    way_in = link(group)
    await bob.says("/race 1d", other := unstarted.group())
    if is_entered:
        await admin.follows(way_in)
        await admin.solves()
    await forget(admin)
    await bob.follows(way_in)
    assert "That has ended" in last(bob.chat).text
    assert "Dana" not in last(group).text
    assert "quokka" not in await unstarted.everything_stored()
    await bob.follows(link(other))
    assert "Word 1 of 5" in board(bob.chat).text


async def test_a_race_that_only_the_erased_player_had_played_shows_no_words(
    unstarted, admin, bob, group
):
    await unstarted.start()
    await admin.saves_list(PRIVATE_WORDS, group)
    await admin.says("/race 1d list", group)
    for person in (bob, admin):
        await person.follows(link(group))
    await admin.solves(2)
    await forget(admin)
    assert last(group).text == last(bob.chat).text
    assert "before anybody had finished" in last(group).text


@pytest.mark.parametrize("contest", ["race", "duel"])
@pytest.mark.parametrize("how", ["erased", "deleted"])
async def test_a_contest_ends_with_its_list_and_names_only_what_was_played(
    unstarted, admin, bob, group, contest, how
):
    await unstarted.start()
    await admin.saves_list(PRIVATE_WORDS, group)
    if contest == "race":
        await admin.says("/race 1d list", group)
        await bob.follows(link(group))
    else:
        await admin.says("/duel list")
        await bob.follows(duel_link(admin))
    played = await bob.word()
    await bob.solves()
    if how == "erased":
        await forget(admin)
    else:
        await admin.deletes_list("list · 3")
    assert await unstarted.rows(schema.running_games) == []
    assert last(bob.chat).text.endswith(f"That list no longer exists.\nThe words: {played.upper()}")
    (run,) = await unstarted.rows(schema.runs)
    assert {each["word"] for each in run["details"]["words"]} == {played, ""}


async def test_deleting_a_list_while_ahead_wins_no_duel(unstarted, ana, bob):
    await unstarted.start()
    await ana.saves_list(PRIVATE_WORDS)
    await ana.says("/duel list")
    await bob.follows(duel_link(ana))
    await ana.solves(2)
    await bob.solves()
    await ana.deletes_list("list · 3")
    assert "no result to show" in last(bob.chat).text
    assert await unstarted.rows(schema.rivalries) == []


async def test_a_rematch_on_a_deleted_list_does_not_take_the_tappers_own(unstarted, ana, bob):
    await unstarted.start()
    await bob.saves_list("biopsy\nlawyer\nalimony")
    await ana.saves_list(PRIVATE_WORDS)
    await ana.says("/duel list")
    await bob.follows(duel_link(ana))
    for person in (ana, bob):
        await person.solves(3)
    await ana.deletes_list("list · 3")
    assert await bob.taps("Rematch") == "That list no longer exists."


async def test_a_game_that_outlasts_its_list_leaves_no_practice_card(unstarted, admin, bob, group):
    await unstarted.start()
    await admin.saves_list(PRIVATE_WORDS, group)
    await admin.says("/play list", group)
    await forget(admin)
    await bob.guesses("cdfghi", group)
    assert await unstarted.rows(schema.running_games) == []
    assert await unstarted.rows(schema.practice_cards) == []


async def test_practice_deals_no_more_of_an_erased_players_list(unstarted, ana, bob):
    await unstarted.start()
    await bob.follows(await ana.saves_list(PRIVATE_WORDS))
    for _ in range(2):
        await bob.says("/exit")
        await bob.taps("Continue")
    await bob.says("/exit")
    await unstarted.skip(minutes=2)
    await bob.says("/practice")
    await forget(ana)
    await bob.solves()
    assert "Send /practice for the rest" in last(bob.chat).text
    await bob.says("/practice")
    assert "nothing to practise" in last(bob.chat).text


async def test_a_card_from_elsewhere_does_not_keep_an_erased_players_clue(stage, ana, bob):
    for text in ("/play", "/exit"):
        await bob.says(text)
    await bob.follows(await ana.saves_list("elephant - my nickname"))
    await bob.guesses("cdfgij")
    await forget(ana)
    await stage.skip(days=1)
    await bob.says("/practice")
    assert await bob.word() == "elephant"
    assert "my nickname" not in last(bob.chat).text


async def test_a_match_does_not_start_on_a_list_that_has_gone(unstarted, admin, ana, bob, group):
    await unstarted.start()
    await admin.saves_list(PRIVATE_WORDS, group)
    await bob.says("/match list", group)
    await ana.taps("Join", group)
    await forget(admin)
    assert await bob.taps("Start", group) == "That list no longer exists."
    assert await unstarted.rows(schema.running_games) == []
    assert not re.search("quokka|wombat|numbat|my (pet|street|school)", texts(group), re.IGNORECASE)


async def test_an_unplayed_race_says_that_its_list_has_gone(unstarted, admin, bob, group):
    await unstarted.start()
    await admin.saves_list(PRIVATE_WORDS, group)
    await admin.says("/race 1d list", group)
    await bob.follows(link(group))
    await admin.deletes_list("list · 3")
    for chat in (group, bob.chat):
        assert last(chat).text.endswith("finished a word.\nThat list no longer exists.")


async def test_a_duel_that_nobody_joined_goes_with_its_player(stage, ana):
    await ana.saves_list("quokka\nwombat\nnumbat")
    await ana.says("/duel list")
    await forget(ana)
    assert "quokka" not in await stage.everything_stored()


@pytest.mark.parametrize("in_one_batch", [False, True])
async def test_an_upload_that_is_still_being_fetched_is_erased_too(stage, ana, bob, in_one_batch):
    await ana.says("/forgetme")
    hold = stage.server.hold("getFile")
    for person in (ana, bob):
        stage.server.upload(person.user, person.chat, "list.txt", b"quokka\nwombat")
    if not in_one_batch:
        await hold.reached.wait()
    await ana.tap("Erase my data").answered.wait()
    hold.release()
    await stage.settle()
    assert texts(ana.chat) == "Done. I have erased your data."
    assert str(ana.user.id) not in await stage.everything_stored()
    assert "2 words" in last(bob.chat).text


async def test_blocking_the_bot_before_it_says_done_stores_nothing(stage, ana):
    await ana.says("/play")
    await ana.says("/forgetme")
    hold = stage.server.hold("editMessageText")
    ana.tap("Erase my data")
    await hold.reached.wait()
    stage.server.block(ana.user)
    hold.release()
    await stage.settle()
    assert stage.server.refused[403] == 1
    assert str(ana.user.id) not in await stage.everything_stored()


async def test_blocking_the_bot_while_a_board_is_on_its_way_stores_nothing(stage, ana):
    await ana.says("/play")
    await ana.says("/forgetme")
    hold = stage.server.hold("editMessageText")
    ana.tap("E")
    await hold.reached.wait()
    await ana.tap("Erase my data").answered.wait()
    stage.server.block(ana.user)
    hold.release()
    await stage.settle()
    assert stage.server.refused[403]
    assert str(ana.user.id) not in await stage.everything_stored()


async def test_blocking_the_bot_afterwards_stores_nothing(stage, ana):
    await ana.says("/play")
    await forget(ana)
    stage.server.block(ana.user)
    await stage.settle()
    assert str(ana.user.id) not in await stage.everything_stored()


@pytest.mark.parametrize("asked", ["/review", "/results"])
async def test_an_answer_that_would_show_the_erased_says_to_ask_again(
    stage, ana, bob, group, asked
):
    await bob.sets_secret("banana", group)
    await ana.says("/guess banana", group)
    await bob.says("/play", group)
    await bob.says("/guess elephant" if asked == "/results" else "/exit", group)
    group.bot_may_write = False
    await ana.says(asked, group)
    await bob.is_forgotten()
    assert not re.search("banana|bob", await stage.everything_stored())
    group.bot_may_write = True
    await ana.says("/help", group)
    assert "Please ask again" in texts(group)


async def test_done_does_not_hammer_a_chat_that_telegram_has_paused(stage, ana):
    await ana.says("/forgetme")
    stage.server.fail(
        "editMessageText", 429, "Too Many Requests", times=99, parameters={"retry_after": 300}
    )
    await ana.taps("Erase my data")
    await stage.wait(120)
    assert stage.server.refused[429] <= 8
    stage.server.stop_failing()
    await stage.skip(minutes=2)
    assert last(ana.chat).text.startswith("Done")
