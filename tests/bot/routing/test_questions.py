"""What is sent while a question is open, and just after it has closed."""

import pytest

from bot.sandbox.telegram.server import Fault
from storage import schema
from tests.stage import board, boards, labels, last, link, texts


async def open_secret(person, group):
    await person.says("/secret", group)
    await person.follows(url := link(group))
    return url


async def replacing_a_list(admin, group):
    await admin.saves_list("one\ntwo\nthree\nfour\nfive\nsix", group)
    await admin.sets("Own list", "Send a list", group)


async def list_size(stage):
    return sorted(row["size"] for row in await stage.rows(schema.lists))


async def test_an_old_play_button_starts_nothing_under_a_question(stage, admin, group):
    await admin.says("/start")
    await replacing_a_list(admin, group)
    waiting = (
        "I am waiting for the word list for Friends. "
        "Send it as text or as a file and save it, or send /cancel."
    )
    assert await admin.taps("Play") == waiting
    assert (last(admin.chat).text, labels(last(admin.chat))) == (waiting, ["Cancel"])
    await admin.says("elephant")
    assert (boards(admin.chat), await list_size(stage)) == ([], [6])
    assert await admin.taps("Cancel") == "Cancelled."
    await admin.taps("Play")
    assert "Word 1 of 6" in board(admin.chat).text


async def test_no_link_starts_a_game_under_a_question_or_is_used_up_by_trying(
    stage, ana, bob, group
):
    await bob.says("/secret walrus")
    challenge = last(bob.chat).text.split()[5]
    await open_secret(ana, group)
    for url in (challenge, "?start=daily"):
        await ana.follows(url)
        assert "I am waiting for your word for Friends" in last(ana.chat).text
    assert boards(ana.chat) == []
    await ana.taps("Cancel")
    await ana.follows(challenge)
    await ana.says("walrus")
    assert ("You won" in board(ana.chat).text, boards(group)) == (True, [])


async def test_one_question_never_takes_anothers_place(stage, ana, group):
    await ana.says("/secret", club := stage.group("Club"))
    await open_secret(ana, group)
    await ana.follows(link(club))
    assert "I am waiting for your word for Friends" in last(ana.chat).text
    await ana.sets("Own list", "Send a list")
    await ana.says("tiger")
    assert (board(group).word, boards(club)) == ("_____", [])
    await ana.follows(link(club))
    assert "word or phrase for Club" in last(ana.chat).text


async def test_an_old_cancel_button_leaves_the_next_question_open(stage, ana, group):
    await open_secret(ana, group)
    first = last(ana.chat)
    await ana.taps("Cancel")
    assert "question is closed" in await ana.taps("Cancel", on=first)
    await open_secret(ana, group)
    assert "question is closed" in await ana.taps("Cancel", on=first)
    await ana.says("tiger")
    assert board(group).word == "_____"


async def test_a_solo_board_still_takes_taps_and_a_reply_to_it_is_no_answer(stage, ana, group):
    await ana.says("/play")
    await open_secret(ana, group)
    await ana.taps("E")
    await ana.says("elephant", reply_to=board(ana.chat).message)
    assert "I am waiting for your word" in last(ana.chat).text
    assert (board(ana.chat).word, boards(group)) == ("E_E_____", [])


async def test_only_the_latest_preview_is_saved_and_only_once(stage, admin, group):
    await replacing_a_list(admin, group)
    await admin.says("ok")
    first = last(admin.chat)
    assert await list_size(stage) == [6]
    await admin.says("cat\ndog")
    assert "A newer list" in await admin.taps("Save", on=first)
    admin.tap("Save")
    await admin.taps("Save")
    assert await list_size(stage) == [2, 6]


async def test_a_list_that_is_not_saved_is_not_kept(stage, admin, group):
    await replacing_a_list(admin, group)
    await admin.says("quokka")
    await admin.taps("Cancel")
    await stage.skip(minutes=10)
    assert "quokka" not in await stage.everything_stored()
    assert await list_size(stage) == [6]


async def test_a_demoted_admins_open_question_takes_nothing(stage, admin, group):
    await admin.sets("Own list", "Send a list", group)
    group.admins.clear()
    await admin.says("cat")
    assert last(admin.chat).text == "Only that group's admins can do that."
    assert await list_size(stage) == []


async def test_a_check_that_fails_is_not_a_no_and_keeps_the_question(stage, admin, group):
    await admin.sets("Own list", "Send a list", group)
    stage.server.fault_hook = lambda method, _: Fault(500) if "getChat" in method else None
    await admin.says("cat")
    await stage.wait(10)
    assert "I could not check" in last(admin.chat).text
    stage.server.fault_hook = None
    await admin.says("cat")
    await admin.taps("Save")
    assert await list_size(stage) == [1]


async def test_an_answer_that_waits_for_telegram_lands_on_no_later_question(stage, admin, group):
    await admin.sets("Own list", "Send a list", group)
    hold = stage.server.hold("getChatMember")
    admin.say("walrus")
    await hold.reached.wait()
    admin.say("/exit")
    admin.say("/secret")
    await stage.server.until(lambda: "make a link" in last(admin.chat).text)
    hold.release()
    await stage.settle()
    assert "question is closed" in last(admin.chat).text
    assert await list_size(stage) == await stage.rows(schema.challenges) == []


async def test_a_link_opened_twice_puts_the_question_again(stage, ana, group):
    url = await open_secret(ana, group)
    await stage.skip(minutes=9)
    await ana.follows(url)
    assert texts(ana.chat).count("word or phrase for Friends") == 2
    await ana.says("tiger")
    await ana.follows(url)
    assert "has been used" in last(ana.chat).text


async def test_an_answer_that_comes_too_late_is_not_a_guess(stage, ana, group):
    await ana.says("/play")
    await open_secret(ana, group)
    await stage.skip(minutes=10)
    await ana.says("mosquito")
    assert "question is closed" in last(ana.chat).text
    assert board(ana.chat).attempts == "6/6"
    await ana.says("mosquito")
    assert board(ana.chat).attempts == "5/6"


async def test_exit_in_a_group_says_whose_link_it_cancels_and_that_the_game_goes_on(
    stage, ana, group
):
    for text in ("/play", "/secret", "/exit"):
        await ana.says(text, group)
    assert (
        last(group).text == "Ana, I have cancelled your request to set a word.\nThe game goes on."
    )
    await ana.says("/exit", group)
    assert "Game ended" in last(group).text


@pytest.mark.parametrize(
    "content",
    [
        {"photo": [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]},
        {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 1}},
        {
            "sticker": {"file_id": "s", "file_unique_id": "s", "type": "regular"}
            | {"width": 1, "height": 1, "is_animated": False, "is_video": False}
        },
    ],
    ids=lambda content: next(iter(content)),
)
async def test_whatever_is_sent_in_private_gets_an_answer(stage, ana, content):
    for before, answer in (("/play", "I can take letters"), ("/secret", "Send it as text")):
        message = (await ana.says(before)).to_json()
        del message["text"], message["entities"]
        stage.server.push({"message": message | content})
        await stage.settle()
        assert answer in last(ana.chat).text


@pytest.mark.parametrize("payload", ["campaign", "instagram", "dailymail"])
async def test_an_unknown_start_payload_gets_the_welcome(stage, ana, payload):
    await ana.says(f"/start {payload}")
    assert "I think of a word" in last(ana.chat).text


@pytest.mark.parametrize("late", ["/exit", "aardvark"])
async def test_what_follows_a_cancel_at_once_leaves_the_solo_game_alone(stage, ana, group, late):
    await ana.says("/daily")
    await open_secret(ana, group)
    ana.say("/exit")
    await ana.says(late)
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("________", "6/6")
    await stage.skip(seconds=5)
    await ana.says("/exit")
    assert board(ana.chat).word == "ELEPHANT"


async def test_every_stray_text_is_pointed_out_until_one_is_insisted_on(stage, ana, group):
    await ana.says("/play")
    await ana.sets_secret("tiger", group)
    for text, attempts in (("Big cats", "6/6"), ("Stripy it", "6/6"), ("Stripy it", "5/6")):
        await ana.says(text)
        assert board(ana.chat).attempts == attempts


async def test_a_players_text_keeps_its_order_while_their_right_is_checked(stage, admin, group):
    await admin.sets("Who sets secrets", "Admins", group)
    await admin.says("/play")
    await admin.says("/secret", group)
    stage.server.fail("getChatMember", 502)
    stage.server.fail("getChatAdministrators", 502)
    for text in (f"/start {link(group).partition('=')[2]}", "aardvark", "it eats ants"):
        admin.say(text)
    await stage.settle()
    await stage.wait(10)
    assert (board(group).word, board(admin.chat).attempts) == ("________", "6/6")
    assert "I have your word already" in last(admin.chat).text


async def test_a_typed_yes_does_not_become_the_list(stage, admin, group):
    await replacing_a_list(admin, group)
    for text in ("cat\ndog", "yes"):
        await admin.says(text)
    await admin.taps("Save")
    assert await list_size(stage) == [2, 6]


async def test_an_old_yes_does_not_remove_a_newer_list(stage, admin, group):
    await replacing_a_list(admin, group)
    await admin.sets("Own list", "Remove the list", group)
    await admin.says("cat\ndog")
    await admin.taps("Save")
    assert "(2 words) out of this chat?" in await admin.taps("Remove the list", group)
    assert len(await stage.rows(schema.attached_lists)) == 2


@pytest.mark.parametrize("asked", ["secret", "challenge", "list"])
async def test_cancel_closes_any_question(stage, ana, group, asked):
    if asked == "secret":
        await ana.sets_secret("42", group)
    else:
        await ana.says("/secret 42" if asked == "challenge" else "cat\ndog\ncow")
    await ana.says("/play")
    assert last(ana.chat).text.endswith("or send /cancel.")
    await ana.says("/cancel")
    assert last(ana.chat).text == "Cancelled."
    for text in ("/play", "/cancel"):
        await ana.says(text)
    assert (board(ana.chat).word, "not waiting for any text" in last(ana.chat).text) == (
        "________",
        True,
    )
