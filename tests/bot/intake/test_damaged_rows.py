"""A row that cannot be read fails alone, whoever meets it."""

import pytest
from sqlalchemy import text

from storage import schema
from tests.stage import board, boards, bot_messages, last, texts, url

ANIMALS = "otter\nheron\ndingo\nllama\nshrimp\ntapir"

each_damage = pytest.mark.parametrize(
    "damage",
    [
        "UPDATE running_games SET details = '[]' WHERE place LIKE '{}:%'",
        "UPDATE outbox SET kind = 'unheard-of' WHERE chat_id = {}",
        "UPDATE chats SET preferences = '7' WHERE id = {}",
    ],
    ids=["game", "message", "chat"],
)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE outbox SET kind = 'unheard-of'",
        "UPDATE outbox SET place = 'nowhere'",
        "UPDATE chats SET preferences = '7'",
        "UPDATE running_games SET details = '[]'",
        "UPDATE running_games SET place = 'nowhere', deadline = 0",
        "INSERT INTO errands VALUES (1, 'IsAdmin', '[]', 0, NULL)",
        "INSERT INTO timers VALUES ('unheard-of', 'nowhere', '', 1, 0, '{}', FALSE)",
    ],
)
async def test_a_row_that_cannot_be_read_affects_its_own_chat_alone(
    stage, ana, bob, group, caplog, damage
):
    stage.server.fail("sendMessage", 502, times=1000, chat=group)
    ana.say("/play", group)
    await stage.quiet()
    await stage.stop()
    await stage.change(text(damage))
    stage.server.stop_failing()
    ana.say("/settings@nobody", group)
    bob.say("/play")
    if "outbox" not in damage:
        ana.say("/exit", group)
        ana.say("/play", group)
    await stage.start()
    await stage.skip(seconds=2)
    assert (board(bob.chat).word, stage.app.problem) == ("________", None)
    assert 1 <= sum(record.levelname == "ERROR" for record in caplog.records) <= 4


@pytest.mark.logs_errors
@pytest.mark.parametrize("erasing", [False, True])
@pytest.mark.parametrize(
    "damage", ["UPDATE running_games SET details = '[]'", "UPDATE outbox SET kind = 'unheard-of'"]
)
async def test_a_chat_and_an_erasure_get_past_a_row_that_cannot_be_read(
    stage, ana, bob, admin, group, damage, erasing
):
    await ana.says("/play", group)
    await stage.change(text(damage))
    if erasing:
        await ana.says("/forgetme")
        await ana.taps("Erase my data")
        assert last(ana.chat).text.startswith("Done")
    await admin.says("/exit", group)
    await bob.says("/play", group)
    await bob.says("/guess e", group)
    assert board(group).word == "E_E_____"


@pytest.mark.logs_errors
@pytest.mark.parametrize("news", ["7", "[1]", '[["x", "y"]]'])
async def test_a_game_goes_on_past_a_board_whose_news_is_damaged(stage, ana, bob, group, news):
    await ana.says("/play", group)
    await stage.change(text(f"UPDATE outbox SET news = '{news}'"))
    for _ in range(2):  # the first, made at a board that is lost, brings a new one
        await bob.says("/guess e", group)
    assert board(group).word == "E_E_____"


async def test_an_erasure_gets_past_a_damaged_finished_game(stage, ana, group):
    for _ in range(2):
        await ana.says("/play", group)
        await ana.says("/guess elephant", group)
    damaged, sound = (game["id"] for game in await stage.rows(schema.finished_games))
    await stage.change(schema.finished_games.update().filter_by(id=damaged).values(moves=[1]))
    await ana.says("/forgetme")
    await ana.taps("Erase my data")
    assert last(ana.chat).text.startswith("Done")
    assert [game["id"] for game in await stage.rows(schema.finished_games)] == [sound]
    assert not await stage.rows(schema.participants)


@pytest.mark.logs_errors
@each_damage
async def test_a_race_closes_past_one_racers_damaged_row(stage, ana, group, damage):
    await stage.restart(words=ANIMALS)
    await ana.says("/race", group)
    racers = [stage.person(f"P{n}") for n in range(12)]
    for racer in racers:
        await racer.follows(url(last(group)))
    await racers[0].solves()
    await stage.change(text(damage.format(racers[6].user.id)))
    await stage.skip(minutes=11)
    await stage.skip(seconds=5)
    assert "🥇" in texts(group)
    assert ["Your place" in texts(racer.chat) for racer in racers] == [True] * 12


@pytest.mark.logs_errors
async def test_a_damaged_racer_costs_no_other_their_result(stage, ana, group):
    await stage.restart(words=ANIMALS)
    await ana.says("/race", group)
    racers = [stage.person(f"P{n}") for n in range(7)]
    for racer in racers:
        await racer.follows(url(last(group)))
    await racers[0].solves()
    damaged = schema.runners.update().filter_by(player_id=racers[1].user.id)
    await stage.change(damaged.values(progress=[]))
    await stage.skip(minutes=11)
    await stage.skip(seconds=5)
    assert ["Your place" in texts(racer.chat) for racer in racers] == [True] * 7


@pytest.mark.logs_errors
@each_damage
async def test_an_erasure_ends_past_a_rivals_damaged_row(stage, ana, bob, admin, damage):
    await admin.saves_list(ANIMALS)
    for rival in (ana, bob):
        await admin.says("/duel list")
        invitation = [m for m in bot_messages(admin.chat) if "?start=d" in m.text][-1]
        await rival.follows(url(invitation))
    for rival in (ana, bob):
        await stage.change(text(damage.format(rival.user.id)))
    await admin.is_forgotten()
    await stage.skip(seconds=5)
    assert last(admin.chat).text.startswith("Done")
    assert str(admin.user.id) not in await stage.everything_stored()


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage", ["UPDATE running_games SET details = '[]'", "UPDATE outbox SET kind = 'unheard-of'"]
)
async def test_auto_play_goes_on_past_a_damaged_game(stage, ana, admin, group, damage):
    await admin.says("/autoplay every 1h", group)
    await stage.skip(minutes=60)
    await ana.says("/guess e", group)
    await stage.change(text(damage))
    for _ in range(2):
        await stage.skip(minutes=60)
        await stage.skip(seconds=2)
    assert board(group).word == "________"


@pytest.mark.logs_errors
@each_damage
async def test_scores_follow_a_group_past_a_damaged_row(stage, ana, admin, damage):
    group = stage.group(admins=[admin], kind="group")
    for command in ("/play", "/guess elephant", "/play"):
        await ana.says(command, group)
    await stage.change(text(damage.format(group.id)))
    supergroup = stage.server.upgrade(group, ["from"])
    await ana.says("/results", supergroup)
    assert "Ana" in texts(supergroup)


@pytest.mark.logs_errors
async def test_a_row_that_is_not_even_json_is_dropped_alone(stage, ana, bob, caplog):
    if "://" in stage.database:
        pytest.skip("PostgreSQL refuses to store one")
    for player in (ana, bob):
        await player.says("/play")
    await stage.change(
        text(f"UPDATE running_games SET moves = '[' WHERE place = '{ana.user.id}:0:'")
    )
    ana.say("/play")
    await bob.says("e")
    assert (board(ana.chat).word, board(bob.chat).word) == ("________", "E_E_____")
    assert ("had to drop it" in texts(ana.chat), len(boards(ana.chat))) == (True, 1)
    assert f"Dropped row {ana.user.id}:0: of running_games" in caplog.text


@pytest.mark.logs_errors
async def test_a_typed_guess_brings_back_a_board_that_was_dropped(stage, ana, bob, group):
    await ana.says("/play", group)
    await stage.change(text("UPDATE outbox SET kind = 'unheard-of'"))
    await bob.says("/guess e", group)
    await bob.says("/guess l", group)
    assert ("before the new board" in texts(group), board(group).word) == (True, "_L______")


@pytest.mark.logs_errors
@pytest.mark.parametrize("command", ["/practice", "/duel"])
async def test_a_player_whose_part_in_a_run_was_dropped_gets_a_new_run(stage, ana, command):
    await stage.restart(words=ANIMALS)
    for said in ("/play", "/exit"):
        await ana.says(said)
    await stage.skip(minutes=15)
    await ana.says(command)
    (damaged,) = await stage.rows(schema.runners)
    await stage.change(schema.runners.update().values(progress=[]))
    await ana.says("/exit")
    await stage.skip(minutes=15)
    await ana.says(command)
    (game,) = await stage.rows(schema.running_games)
    assert game["details"]["state"]["token"] != damaged["token"]
    assert set(board(ana.chat).word) == {"_"}


@pytest.mark.logs_errors
async def test_a_secret_word_is_played_past_a_damaged_finished_game(stage, ana, bob, group, caplog):
    for said in ("/play", "/guess elephant"):
        await ana.says(said, group)
    await stage.change(schema.finished_games.update().values(moves=[1]))
    await bob.sets_secret("otter", group)
    await ana.says("/guess otter", group)
    assert len(await stage.rows(schema.finished_games)) == 2
    assert "Went on without finished game" in caplog.text


@pytest.mark.logs_errors
async def test_a_damaged_finished_game_does_not_hide_the_others(stage, ana, group):
    for said in ("/play", "/guess e", "/guess elephant"):
        await ana.says(said, group)
    await stage.change(schema.finished_games.update().values(moves=[1]))
    for said in ("/play", "/guess l", "/guess elephant", "/review"):
        await ana.says(said, group)
    assert "ELEPHANT" in last(group).text


@pytest.mark.logs_errors
async def test_what_can_be_read_of_a_chats_settings_is_kept_and_it_is_told(stage, admin, group):
    await admin.says("/timezone Madrid", group)
    await admin.sets("Language", "Español", group)
    await stage.change(text("UPDATE chats SET preferences = '7'"))
    await admin.says("/timezone", group)
    assert "Zona horaria: Europe/Madrid" in texts(group)
    assert "/settings" in last(group).text


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", ["language = 'xx'", """preferences = '{"auto_play": 7}'"""])
async def test_a_setting_that_makes_no_sense_stops_no_game(stage, ana, group, damage):
    for command in ("/play", "/exit"):
        await ana.says(command, group)
    await stage.change(text(f"UPDATE chats SET {damage}".replace(":", r"\:")))
    await ana.says("/play", group)
    assert (board(group).word, texts(group).count("back to their defaults")) == ("________", 1)


@pytest.mark.logs_errors
@pytest.mark.parametrize("contest", ["race", "duel"])
async def test_a_damaged_runner_gets_no_second_go(stage, ana, group, contest):
    await stage.restart(words=ANIMALS)
    chat = group if contest == "race" else ana.chat
    await ana.says(f"/{contest}", chat)
    await ana.follows(way_in := url(bot_messages(chat)[0]))
    await ana.solves(5)
    await stage.change(schema.runners.update().values(progress=[]))
    await ana.follows(way_in)
    assert await stage.rows(schema.running_games) == []
    assert "What you had solved still counts" in texts(ana.chat)
    assert [row["solved"] for row in await stage.rows(schema.runners)] == [5]


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", ["details = '[]'", "mode = 'unheard-of'"])
@pytest.mark.parametrize("met_by", ["a guess", "time"])
async def test_the_next_secret_starts_after_a_damaged_game(stage, ana, bob, group, damage, met_by):
    await ana.says("/play", group)
    await bob.sets_secret("otter", group)
    await stage.change(text(f"UPDATE running_games SET {damage}"))
    await (ana.says("/guess e", group) if met_by == "a guess" else stage.skip(minutes=31))
    await stage.skip(seconds=2)
    assert [each.word for each in boards(group)] == ["_____"]
    assert "had to drop it" in texts(group)


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", ["details = '[]'", "kind = 'unheard-of'"])
async def test_the_card_of_a_damaged_race_is_taken_down(stage, ana, group, damage):
    await ana.says("/race", group)
    card = last(group)
    await stage.change(text(f"UPDATE runs SET {damage}"))
    await stage.skip(minutes=11)
    await stage.skip(seconds=2)
    assert card.id not in group.messages
    await ana.says("/race", group)
    assert ("so it is off" in texts(group), "Nobody has entered" in last(group).text) == (
        True,
        True,
    )


@pytest.mark.logs_errors
@pytest.mark.parametrize("said", ["e", "/play", "/exit"])
async def test_a_game_that_makes_no_sense_is_apologised_for_and_cleared(stage, ana, said):
    await ana.says("/play")
    await stage.change(text("UPDATE running_games SET mode = 'unheard-of'"))
    await ana.says(said)
    assert "Sorry" in texts(ana.chat)
    for command in ("/play", "e"):
        await ana.says(command)
    assert board(ana.chat).word == "E_E_____"


@pytest.mark.logs_errors
async def test_a_failed_answer_gets_an_apology_and_exit_is_the_way_out(stage, ana):
    await ana.says("/secret walrus")
    await ana.taps("Add a clue")
    await stage.change(schema.dialogues.update().values(state={}))
    await ana.says("It has tusks")
    assert last(ana.chat).text.startswith("Sorry, something went wrong")
    for command in ("/exit", "/play"):
        await ana.says(command)
    assert board(ana.chat).word == "________"


async def test_a_damaged_tally_or_practice_card_stops_no_game(stage, ana):
    for said in ("/play", "z", "/exit"):
        await ana.says(said)
    await stage.change(schema.scores.update().values(wins_by_misses=7))
    await stage.change(schema.practice_cards.update().values(memory=[1]))
    for said in ("/play", "/hint", "elephant"):
        await ana.says(said)
    assert "You won" in board(ana.chat).text
