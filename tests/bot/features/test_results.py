import io
import re

import pytest
from PIL import Image
from wcwidth import width

from scripts.crowds import add_listed_players
from storage import schema
from tests.stage import board, find_button, labels, last, texts


def table(chat):
    (block,) = [e for e in last(chat).entities if e["type"] == "pre"]
    start, end = 2 * block["offset"], 2 * (block["offset"] + block["length"])
    return last(chat).text.encode("utf-16-le")[start:end].decode("utf-16-le").splitlines()


async def wins(person, chat=None):
    await person.says("/play", chat)
    await person.says("/guess elephant", chat)


async def test_own_results_survive_a_restart_and_belong_to_the_chat(stage, ana, group):
    await wins(ana)
    await wins(ana)
    await ana.says("/play")
    await ana.guesses("bcdfgi")
    await wins(ana)
    await wins(ana, group)
    await stage.restart()
    await ana.says("/results")
    assert "Wins: 3\nLosses: 1\nWin rate: 75%\nStreak: 1 (best 2)" in last(ana.chat).text


async def test_the_table_has_the_top_ten_and_the_asker(stage, ana, group):
    await ana.says("/play", group)
    await ana.guesses("bcdfgi", group)
    for number in range(11):
        await wins(stage.person(f"Player {number}"), group)
    await ana.says("/results", group)
    rows = table(group)
    assert rows[:2] == [" # Pts W L Player", " 1  13 1 0 Player 0"]
    assert rows[10:] == [" 1  13 1 0 Player 9", " …", "12   0 0 1 Ana"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<Kim & co_>", "<Kim & co_>"),
        ("Zoë 🎉", "Zoë 🎉"),
        ("漢" * 64, "漢" * 7),
        ("\u202eAna\u200f", "Ana"),
        ("سارة", "\u2068سارة\u2069"),
        ("@spam /exit a.io", "@spam /exit a.io"),
        ("{ $at } 1/2", "{ $at } 1/2"),
    ],
)
async def test_a_name_stays_text(stage, group, name, shown):
    player = stage.person(name)
    await wins(player, group)
    assert shown in board(group).text
    assert board(group).attempts == "6/6"
    assert {e["type"] for e in board(group).message.entities} <= {"bold", "code", "pre"}
    await player.says("/results", group)
    row = table(group)[1]
    assert re.match(rf"\u200e?1  13 1 0 {re.escape(shown)}", row)
    assert width(row) <= 26
    assert "\u202e" not in row + board(group).text


async def test_periods(stage, ana, group):
    for days in (0, 28, 5, 1):  # June 3, then July 1, 6 and 7: a Monday and a Tuesday
        await stage.skip(days=days)
        await wins(ana, group)
    await ana.says("/results", group)
    assert len(labels(last(group))) == 4
    await ana.taps("Other periods…", group)
    for period, count in (("Today", 1), ("Week", 2), ("Month", 3), ("All time", 4)):
        await ana.taps(period, group)
        assert table(group)[1] == f"1  {13 * count} {count} 0 Ana 👑"
    assert last(group).edits == 5


async def wins_whatever_is_dealt(stage, person, command="/play"):
    await person.says(command)
    await person.says((await stage.rows(schema.running_games))[0]["word"])


async def test_the_global_board_lists_only_those_who_opt_in(unstarted, ana, bob):
    await unstarted.start()
    for person in (ana, bob):
        await wins_whatever_is_dealt(unstarted, person)
    await ana.says("/results")
    await ana.taps("Global")
    assert "No player who has joined" in last(ana.chat).text
    await ana.taps("List me")
    assert [row.split()[2:] for row in table(ana.chat)[1:]] == [["1", "0", "Ana"]]
    await wins_whatever_is_dealt(unstarted, ana, "/daily")
    await ana.says("/results")
    await ana.taps("Global")
    assert table(ana.chat)[1].endswith("2 0 Ana")
    await ana.taps("Hide me")
    assert "Ana" not in last(ana.chat).text


async def test_the_global_board_cannot_be_farmed(unstarted, ana, bob, group):
    await unstarted.start()
    await bob.sets_secret("tiger", group)
    await ana.says("/guess tiger", group)
    await ana.saves_list("tiger")
    await wins_whatever_is_dealt(unstarted, ana, "/play list")
    await ana.sets("Attempts", "10")
    await wins_whatever_is_dealt(unstarted, ana)
    await bob.sets("Strict accents", "On")
    await wins_whatever_is_dealt(unstarted, bob)
    await bob.sets("Strict accents", "Off")
    await unstarted.restart(words="tiger")
    await wins_whatever_is_dealt(unstarted, bob)
    scores = [row for row in await unstarted.rows(schema.scores) if row["period"] == "all"]
    assert sum(row["wins"] for row in scores) == 5
    assert "global" not in {row["board"] for row in scores}


async def test_the_stats_card(stage, ana):
    await ana.says("/results")
    assert await ana.taps("My stats") == "Finish a game here first."
    pictures = []
    for _ in range(2):
        await wins(ana)
        await ana.taps("My stats")
        pictures.append(last(ana.chat).photo)
    assert last(ana.chat).text == "Stats for Ana in this chat"
    assert Image.open(io.BytesIO(pictures[0])).width == 720
    assert pictures[0] != pictures[1]


async def test_joining_the_global_board_with_no_counted_game(stage, ana):
    await ana.says("/results")
    for label in ("Week", "Global"):
        await ana.taps(label)
    assert ("List me" in labels(last(ana.chat)), "Hide me" in labels(last(ana.chat))) == (
        True,
        False,
    )
    assert "will show once you finish a game that counts" in await ana.taps("List me")
    assert ("List me" in labels(last(ana.chat)), "Hide me" in labels(last(ana.chat))) == (
        False,
        True,
    )
    assert last(ana.chat).text.startswith("Global board · Week\nNo player who has joined")


@pytest.mark.parametrize(
    ("people", "shown"),
    [
        ([("Alex", "Kim", None), ("Alex", "Lee", "al")], ["Alex K.", "Alex L."]),
        ([("Alex", "Kim", "ak47"), ("alex", "Koh", "koh")], ["Alex @ak47", "alex @koh"]),
        ([("Alex", None, None), ("Alex", None, None)], ["Alex (1)", "Alex (2)"]),
        ([("\u3164", None, "ghost"), ("Alex", "Kim", None)], ["? @ghost", "Alex"]),
    ],
)
async def test_namesakes_are_told_apart_and_a_blank_name_gets_a_placeholder(
    stage, group, people, shown
):
    first, second = (stage.person(name, "en", *more) for name, *more in people)
    for text in ("/play", "/guess e"):
        await first.says(text, group)
    await second.says("/guess elephant", group)
    assert f"{shown[1]} (+11): found ELEPHANT\n{shown[0]} (+2)" in board(group).text
    await first.says("/results", group)
    assert [row[10:] for row in table(group)[1:]] == shown[::-1]


async def test_a_win_during_a_reset_is_the_first_of_the_new_scores(stage, ana, admin, group):
    await add_listed_players(stage.database, 6000, board=str(group.id))
    for command in ("/play", "/guess elephant", "/play"):
        await ana.says(command, group)
    await stop_during_a_reset(stage, admin, group)
    assert ana.user.id in {
        r["player_id"] for r in await stage.rows(schema.scores) if r["period"] == "all"
    }
    ana.say("/guess elephant", group)
    await stage.start()
    await stage.settle()
    scores = await stage.rows(schema.scores)
    assert [(row["player_id"], row["wins"]) for row in scores] == [(ana.user.id, 1)] * 4


async def stop_during_a_reset(stage, admin, group):
    await admin.says("/settings", group)
    await admin.taps("Reset the scoreboard", group)
    await admin.tap("Yes, erase the scores", group).answered.wait()
    await stage.stop()


async def test_a_half_erased_table_is_not_shown(stage, ana, admin, group):
    await add_listed_players(stage.database, 6000, board=str(group.id))
    await stop_during_a_reset(stage, admin, group)
    ana.say("/results", group)
    await stage.start()
    await stage.settle()
    assert "The scores are being erased" in texts(group)
    await ana.says("/results", group)
    assert "Nobody has scored yet" in last(group).text


@pytest.mark.parametrize(("is_same_admin", "seconds"), [(True, 0), (True, 3600), (False, 0)])
async def test_a_reset_takes_one_yes_for_each_time_that_it_asks(
    stage, ana, bob, admin, is_same_admin, seconds
):
    group, second = stage.group(admins=[admin, bob]), admin if is_same_admin else bob
    await admin.says("/settings", group)
    menu = last(group)
    await admin.taps("Reset the scoreboard", group)
    _, yes = find_button("Yes, erase the scores", [menu])
    await admin.taps("Yes, erase the scores", group)
    for command in ("/play", "/guess elephant"):
        await ana.says(command, group)
    await stage.skip(seconds=seconds)
    again = stage.server.tap(second.user, menu, yes["callback_data"])
    await ana.says("/results", group)
    assert ("question is closed" in again.text, "Ana" in last(group).text) == (True, True)
    await second.taps("Reset the scoreboard", on=menu)
    assert await admin.taps("Yes, erase the scores", on=menu) == "The scores have been erased."
    assert await stage.rows(schema.scores) == []


async def test_a_reset_leaves_the_groups_daily_table(stage, ana, admin, group):
    await ana.says("/daily", group)
    for text in ("/daily", "elephant"):
        await ana.says(text)
    await admin.says("/settings", group)
    for label in ("Reset the scoreboard", "Yes, erase the scores"):
        await admin.taps(label, group)
    await admin.says("/daily", group)
    assert "Ana" in last(group).text
