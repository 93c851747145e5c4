import asyncio

import aiohttp
import pytest

from bot.base.api import TokenRejected
from storage import schema
from storage.database import connect_to_write
from storage.db.backend import backend_for
from tests.stage import board, boards, bot_messages, last


async def test_redelivery_changes_nothing_even_after_a_restart(stage, ana):
    updates = []
    for text in ("/play", "elephant", "/play", "mosquito"):
        await ana.says(text)
        updates.append(stage.server.last_update)
    sent = len(stage.sent_to(ana.chat))
    await stage.restart()
    for update in updates * 2:
        stage.server.redeliver(update)
    await stage.settle()
    assert len(stage.sent_to(ana.chat)) == sent


async def test_update_ids_may_start_again_lower(stage, ana):
    for text in ("/play", "e", "l"):
        await ana.says(text)
    stage.server.restart_update_ids(1)
    await ana.says("p")
    await ana.says("h")
    assert board(ana.chat).word == "ELEPH___"


@pytest.mark.logs_errors
async def test_bad_updates_are_skipped_and_the_rest_of_the_batch_lands(stage, ana, caplog):
    await ana.says("/play")
    good = stage.server.last_update["message"]
    ana.say("e")
    stage.server.push({"message": {"text": "elephant"}})
    stage.server.push({"message": "elephant"})
    stage.server.push({"callback_query": None})
    stage.server.push({"some_future_kind": {}})
    ana.say("l")
    stage.server.push({"message": good | {"from": good["from"] | {"first_name": 5}}})
    ana.say("z")
    await stage.settle()
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("ELE_____", "5/6")
    assert caplog.text.count("cannot be parsed") == 3
    assert caplog.text.count("its handler failed") == 1


async def test_a_locked_database_keeps_the_update_until_it_clears(stage, ana, caplog):
    await ana.says("/play")
    async with connect_to_write(backend_for(stage.database)) as other:
        await other.execute(schema.running_games.update().values(deadline=None))
        ana.say("e")
        await stage.quiet()
        assert stage.server.unconfirmed == 1
        assert stage.app.problem == "the database is down"
        assert "lock" in caplog.text
        assert "updates stay unconfirmed" in caplog.text
    await stage.settle()
    assert board(ana.chat).word == "E_E_____"


async def test_a_second_poller_is_explained(stage, ana, caplog):
    async with aiohttp.ClientSession() as rival:
        while "Another instance of the bot is already running" not in caplog.text:
            await rival.post(f"{stage.server.url}/bot{stage.server.token}/getUpdates")
    await ana.says("/play")
    assert boards(ana.chat)


async def test_a_webhook_set_by_someone_else_is_explained(stage, ana, caplog):
    stage.server.fail("getUpdates", 409, "Conflict: can't use getUpdates method while webhook is")
    await ana.says("/play")
    assert "Another program has set a webhook" in caplog.text


async def test_a_revoked_token_stops_the_bot(stage, ana):
    stage.server.fail("getUpdates", 401, "Unauthorized")
    ana.say("/play")
    with pytest.raises(TokenRejected):
        await stage.until(lambda: False)
    with pytest.raises(TokenRejected):
        await stage.stop()


async def test_start_up_waits_for_the_network(unstarted, ana, caplog):
    unstarted.server.fail("getMe", 0)
    starting = asyncio.create_task(unstarted.start())
    while "Cannot reach Telegram" not in caplog.text:
        await asyncio.sleep(0)
    unstarted.clock.advance(1)
    await starting
    await ana.says("/play")
    assert boards(ana.chat)


async def test_a_guess_made_in_time_beats_the_deadline_that_passed_while_down(stage, ana, group):
    await ana.says("/play", group)
    await stage.stop()
    ana.say("/guess e", group)
    stage.clock.advance(3600)
    await stage.start()
    await stage.skip(seconds=5)
    assert board(group).word == "E_E_____"


async def test_an_admin_check_holds_up_nobody_and_survives_a_restart(stage, ana, admin, group):
    await ana.says("/play", group)
    hold = stage.server.hold("getChatMember")
    admin.say("/exit", group)
    await hold.reached.wait()
    ana.say("/guess e", group)
    await stage.server.until(lambda: board(group).word == "E_E_____")
    await stage.stop()
    hold.release()
    await stage.start()
    assert "Game ended" in last(group).text


async def test_an_admin_check_is_tried_again(stage, ana, admin, group):
    await ana.says("/play", group)
    stage.server.fail("getChatMember", 502, "Bad Gateway", times=2)
    await admin.says("/exit", group)
    await stage.wait(5)
    assert "Game ended" in last(group).text


async def test_the_last_letter_twice_in_fifty_chats(stage):
    tables = [(stage.group(), stage.person("Ana"), stage.person("Bob")) for _ in range(50)]
    for script in (["/play", *(f"/guess {letter}" for letter in "elphan")], [], ["/results"]):
        for group, ana, bob in tables:
            for text in script:
                ana.say(text, group)
            if not script:
                bob.tap("T", group)
                ana.tap("T", group)
        await stage.settle()
    for group, _, _ in tables:
        assert sum("You all won" in message.text for message in bot_messages(group)) == 1
        assert "1   7 1 0 Ana\n2   6 1 0 Bob" in last(group).text


@pytest.mark.logs_errors
async def test_one_broken_game_does_not_stop_the_others_expiring(stage, ana, group, caplog):
    broken = stage.group()
    for chat in (broken, group):
        await ana.says("/play", chat)
    damage = schema.running_games.update().filter_by(place=f"{broken.id}:0:")
    await stage.change(damage.values(mode="unheard-of"))
    await stage.skip(minutes=30)
    await stage.skip(minutes=1)
    assert "expired" in board(group).text
    assert caplog.text.count("could not be handled") == 1


async def test_an_update_that_waits_for_telegram_is_stored_without_the_talk_it_quotes(
    stage, ana, admin, group
):
    talk = await ana.says("my password is swordfish", group)
    hold = stage.server.hold("getChatMember")
    admin.say("/settings", group, reply_to=talk)
    await hold.reached.wait()
    stored = await stage.everything_stored()
    assert ("/settings" in stored, "swordfish" in stored) == (True, False)
    hold.release()
