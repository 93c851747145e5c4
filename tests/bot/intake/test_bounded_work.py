"""No player, and no row, can hold up another chat. How long each waits is for the benchmark."""

import asyncio
import gc
from collections import Counter
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event, text

from bot.intake.player_limit import BURST
from game.words import in_pack
from scripts.crowds import add_games, add_handled_updates, add_listed_players
from storage import schema
from storage.database import open_database
from tests.stage import board, boards, last, texts

pytestmark = pytest.mark.slow


@contextmanager
def listening(**listeners):
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    try:
        yield
    finally:
        for name, listener in listeners.items():
            event.remove(Engine, name, listener)


@pytest.fixture
def rows_written():
    """For each transaction, the most rows that one of its statements changed."""
    transactions = [0]

    def on_statement(_connection, cursor, statement, *_):
        if not statement.startswith("SELECT"):
            transactions[-1] = max(transactions[-1], cursor.rowcount)

    with listening(after_cursor_execute=on_statement, commit=lambda _: transactions.append(0)):
        yield transactions


@contextmanager
def repeated_statements(more_than=3):
    """Afterwards, those that some transaction ran more times than that."""
    transactions, repeated = [Counter()], set()
    with listening(
        after_cursor_execute=lambda _connection, _cursor, sql, *_: transactions[-1].update([sql]),
        commit=lambda _: transactions.append(Counter()),
    ):
        yield repeated
    repeated.update(
        sql for each in transactions for sql, times in each.items() if times > more_than
    )


async def test_taps_that_come_together_read_a_board_once_yet_see_what_changes(unstarted, ana):
    stage = unstarted
    await stage.start()
    await ana.says("/play")
    await ana.solves()
    await ana.says("/results")
    await ana.taps("Global")
    with repeated_statements() as repeated:
        for _ in range(10):
            ana.tap("Week")
        await stage.settle()
    assert [sql for sql in repeated if "ORDER BY scores.points" in sql] == []
    assert "Ana" not in last(ana.chat).text
    for label in ("Month", "List me", "Month"):
        ana.tap(label)
    await stage.settle()
    assert "Ana" in last(ana.chat).text


@pytest.mark.parametrize("said", [["/play"], ["/play", "e"], ["/play", "/play"]])
async def test_the_updates_of_a_batch_share_their_statements(stage, said):
    players = [stage.person(f"P{n}") for n in range(40)]
    with repeated_statements() as repeated:
        for words in said:
            for player in players:
                player.say(words)
            await stage.settle()
    assert all(boards(player.chat) for player in players)
    assert repeated == set()


async def test_chats_that_start_together_each_get_a_word_that_they_have_not_seen(unstarted):
    stage = unstarted
    await stage.start(words="apple\nberry\ncherry")
    players, dealt = [stage.person(f"P{n}") for n in range(12)], []
    for _ in range(3):
        for player in players:
            player.say("/play")
        await stage.settle()
        dealt.append([await player.word() for player in players])
        for player in players:
            player.say("/exit")
        await stage.settle()
    assert [sorted(words) for words in zip(*dealt, strict=True)] == [
        ["apple", "berry", "cherry"]
    ] * 12
    assert len(set(dealt[0])) > 1


async def test_a_word_drawn_ahead_is_not_dealt_to_a_chat_that_asks_for_another_kind(unstarted):
    stage = unstarted
    await stage.start()
    asked = {stage.person(f"P{n}"): code for n, code in enumerate(["en", "ru", "en", "es"] * 3)}
    for player, language in asked.items():
        player.say(f"/play {language}")
    await stage.settle()
    assert all([in_pack(await player.word(), language) for player, language in asked.items()])


async def test_games_that_expire_together_are_read_together(stage):
    groups = [stage.group() for _ in range(40)]
    for group in groups:
        stage.person("Starter").say("/play", group)
    await stage.settle()
    with repeated_statements(more_than=1) as repeated:
        await stage.skip(minutes=31)
    assert all("expired" in last(group).text for group in groups)
    assert [sql for sql in repeated if "running_games.word" in sql] == []


async def test_a_big_erasure_goes_in_slices_outlasts_a_restart_and_only_then_says_done(
    stage, ana, bob, group, rows_written
):
    await add_games(stage.database, ana.user.id, 3000)
    await ana.says("/forgetme")
    rows_written[:] = [0]
    tap = ana.tap("Erase my data")
    await tap.answered.wait()
    bob.say("/play")
    await stage.server.until(lambda: boards(bob.chat))
    await stage.stop()
    assert (tap.text[:22], "Done" in texts(ana.chat)) == ("I am erasing your data", False)
    assert await stage.rows(schema.participants)
    await stage.start()
    await stage.settle()
    assert last(ana.chat).text == "Done. I have erased your data."
    assert str(ana.user.id) not in await stage.everything_stored()
    assert (len(await stage.rows(schema.finished_games)), max(rows_written) <= 200) == (3000, True)


async def test_tidying_and_a_reset_go_in_slices(stage, admin, group, rows_written):
    await add_handled_updates(stage.database, 2000, handled_at=0)
    await add_listed_players(stage.database, 2000, board=str(group.id))
    rows_written[:] = [0]
    await admin.sets("Reset the scoreboard", "Yes, erase the scores", group)
    await stage.skip(minutes=10)
    assert await stage.rows(schema.scores) == []
    assert (len(await stage.rows(schema.handled_updates)), max(rows_written)) == (3, 200)


async def test_a_long_past_follows_a_group_in_slices_and_outlasts_a_restart(
    stage, ana, bob, group, rows_written
):
    await add_games(stage.database, bob.user.id, 3000)
    await stage.change(schema.finished_games.update().values(place=f"{group.id}:0:"))
    for command in ("/play", "/guess elephant"):
        await ana.says(command, group)
    rows_written[:] = [0]
    supergroup = stage.server.upgrade(group)
    ana.say("/review", supergroup)
    await stage.server.until(lambda: texts(supergroup))
    assert "ELEPHANT" in texts(supergroup)
    await stage.restart()
    await stage.settle()
    games = await stage.rows(schema.finished_games)
    assert Counter(game["place"] for game in games) == {f"{supergroup.id}:0:": 3001}
    assert max(rows_written) == 200


@pytest.mark.parametrize(("ahead", "rank"), [(40, "41"), (9998, "9999"), (12_000, "10k+")])
async def test_a_rank_on_a_big_board(stage, ana, group, ahead, rank):
    await add_listed_players(stage.database, ahead, board=str(group.id))
    for command in ("/play", "/guess elephant", "/results"):
        await ana.says(command, group)
    rows = last(group).text.splitlines()[2:]
    assert (len(rows), rows[-1].split()[0], rows[-1].split()[-1]) == (12, rank, "Ana")


async def test_a_player_has_one_upload_waiting_and_it_delays_no_admin_check(
    stage, ana, admin, group
):
    hold = stage.server.hold("getFile")
    for _ in range(40):
        stage.server.upload(ana.user, ana.chat, "list.txt", b"cat\ndog")
    await hold.reached.wait()
    admin.say("/settings", group)
    await stage.server.until(lambda: "Changes apply" in texts(group))
    assert len(await stage.rows(schema.waiting_updates)) == 1
    hold.release()
    await stage.settle()
    assert "still reading another list" in texts(ana.chat)
    assert "· 2 words" in texts(ana.chat)


async def test_uploads_are_read_one_at_a_time_and_refused_past_a_limit(stage):
    people = [stage.person(f"P{number}") for number in range(22)]
    hold = stage.server.hold("getFile")
    for person in people:
        stage.server.upload(person.user, person.chat, "list.txt", b"cat")
    await stage.server.until(lambda: all("still reading" in texts(p.chat) for p in people[20:]))
    stage.server.fail("getFile", 400, "Bad Request: file is too big", times=20)
    hold.release()
    await stage.settle()
    assert ["limit of 1 MB" in texts(p.chat) for p in people] == [True] * 20 + [False] * 2


async def test_a_long_paste_is_read_like_a_file(stage, ana):
    await ana.says("\n".join(f"{a}{b}x" for a in "abcdefghijklmnopqrst" for b in "abcdefghij"))
    assert "· 200 words" in last(ana.chat).text


async def test_one_player_is_limited_and_each_refused_tap_still_gets_its_toast(stage, ana, bob):
    await ana.says("/play")
    await stage.skip(seconds=5)
    taps = [ana.tap("E") for _ in range(BURST + 20)]
    ana.say("l")
    await bob.says("/play")
    assert ["too fast" in tap.text for tap in taps] == [False] * BURST + [True] * 20
    assert ("too fast" in texts(ana.chat), board(ana.chat).word) == (True, "E_E_____")
    assert board(bob.chat).word == "________"
    await stage.skip(seconds=1)
    await ana.says("l")
    assert board(ana.chat).word == "ELE_____"


async def test_a_backlog_is_not_held_against_anyone(stage, ana):
    await ana.says("/play")
    await stage.stop()
    taps = [ana.tap("E") for _ in range(2 * BURST)]
    for message in [*("/play", "elephant") * BURST, "/results"]:
        ana.say(message)
    await stage.start()
    await stage.settle()
    assert not any("too fast" in tap.text for tap in taps)
    assert f"Wins: {BURST}" in texts(ana.chat)


async def test_a_slow_transaction_is_not_taken_for_a_dead_server(postgres, monkeypatch):
    monkeypatch.setattr("storage.database._SILENCE_SECONDS", 0.05)
    with postgres.database() as url:
        async with open_database(url, exclusive=True) as database:
            watching = asyncio.create_task(database.keep_alive())
            async with database.transaction() as tx:
                await tx.recent_facts._execute(text("SELECT pg_sleep(1.5)"))
            assert not watching.done()
            watching.cancel()
            await asyncio.wait([watching])
        gc.collect()  # a connection that was cancelled half made would hold up the drop


async def test_the_limit_outlasts_a_clock_that_is_set_back(stage, ana):
    await ana.says("/play")
    stage.clock.error = -3600
    await stage.skip(seconds=1)
    await stage.skip(minutes=11)
    taps = [ana.tap("E") for _ in range(BURST + 50)]
    await stage.settle()
    assert any("too fast" in tap.text for tap in taps)
