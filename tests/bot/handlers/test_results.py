import re

import pytest
from rich.cells import cell_len

from tests.stage import board, last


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
    assert rows[10:] == ["10  13 1 0 Player 9", " …", "12   0 0 1 Ana"]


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
    assert re.match(rf"1  13 1 0 {re.escape(shown)}", row)
    assert cell_len(row) <= 26
    assert "\u202e" not in row + board(group).text
