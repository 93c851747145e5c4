import os
import pty
import signal
import subprocess
from contextlib import suppress

import pytest

from game import pack
from tests.process import COMMAND, run


@pytest.fixture
def play(tmp_path):
    def play(lines, *flags, word="java"):
        (tmp_path / "words.txt").write_text(word, "utf-8")
        typing = "".join(f"{line}\n" for line in lines.split())
        result = run(tmp_path, "terminal", "--words", "words.txt", *flags, typing=typing)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return play


def test_wins_and_losses_persist(play):
    screen = play("play a a 7 ab lava java play x y z exit", "--attempts", "3")
    assert screen.startswith("H A N G M A N\n")
    for expected in (
        "_ A _ A",
        "A was already guessed.",
        "“7” is not in this game's alphabet",
        "Guess one letter, or the whole word of 4 letters.",
        "Missed: LAVA\nAttempts left: 2/3",
        "You won!",
        " |  / \\\n=========\n\nJ A V A",
        "You lost.",
    ):
        assert expected in screen
    assert "Wins: 1\nLosses: 1" in play("results")


def test_leaving_in_mid_game(play):
    assert "The word was JAVA" in play("jugar z salir results")
    assert "Wins" not in play("play z")  # end of input, which counts for nothing
    assert "Wins: 0\nLosses: 1" in play("resultados")


def test_spanish_with_strict_accents(play):
    screen = play("jugar o ó", "--language", "es", "--strict-accents", word="cañón")
    assert "_ _ _ Ó _\n\nFallos: O\nIntentos restantes: 5/6" in screen


def test_two_players_through_a_pipe(play):
    screen = play("play r2 ox o x", "--two-player")
    assert "“2” can't be played" in screen
    assert "The word was OX" in screen


def test_the_secret_is_typed_unseen_and_ctrl_c_leaves_cleanly(tmp_path):
    keyboard, screen = pty.openpty()
    with subprocess.Popen(
        [COMMAND, "terminal", "--two-player"],
        stdin=screen,
        stdout=screen,
        stderr=screen,
        cwd=tmp_path,
        env=os.environ | {"HANGMAN_DATABASE": "db"},
        start_new_session=True,
        # A shell's background jobs ignore Ctrl-C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        seen = b""
        for prompt, keys in ((b"leave:", b"play\n"), (b"shown):", b"walrus\n"), (b"guess", b"")):
            while prompt not in seen:
                seen += os.read(keyboard, 1024)
            os.write(keyboard, keys)
        # Python sits on a Ctrl-C that lands between a prompt and its read, so press it again.
        while process.poll() is None:
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
        assert process.returncode == 0
    os.close(keyboard)
    os.close(screen)
    assert b"_ _ _ _ _ _" in seen
    assert b"walrus" not in seen


def test_hints(play):
    screen = play("play hint pista", word="java;An island")
    assert "Attempts left: 5/6\nClue: An island" in screen
    assert "J _ _ _" in screen


def test_category_and_difficulty(tmp_path):
    flags = ("--category", "Animales", "--difficulty", "hard")
    word = run(tmp_path, "terminal", *flags, typing="play\nexit\n").stdout.split("word was ")[1]
    (entry,) = [entry for entry in pack("en") if entry.word == word.strip(".\n").lower()]
    assert (entry.category, entry.difficulty) == ("animals", "hard")
    assert "choose from actions, animals" in run(tmp_path, "terminal", "--category", "x").stderr
