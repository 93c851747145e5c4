from urllib.parse import quote

import pytest

from game import pack
from tests.stage import board, boards, last, news


async def dealt(person, *commands, language="en"):
    """Start a game, give it up, and return its entry in the pack."""
    for command in commands:
        await person.says(command)
    await person.says("/exit")
    return next(e for e in pack(language) if e.word == board(person.chat).word.lower())


@pytest.mark.parametrize(
    "options",
    [
        "animals hard es",
        "ES Hard ANIMAL",
        "difícil español animales",
        "spanish dificil anim",
        "es-MX animals hard",
        "es-419 animals hard",
        "Bahasa Spanyol animals hard",
    ],
)
async def test_options_in_any_order_case_and_language(unstarted, ana, options):
    await unstarted.start()
    first = await dealt(ana, f"/play {options}", language="es")
    assert board(ana.chat).text.startswith("Animals · Hard · Español · ")
    assert first.clue in board(ana.chat).text
    await ana.taps("Play again")
    second = await dealt(ana, language="es")
    assert {(entry.category, entry.difficulty) for entry in (first, second)} == {
        ("animals", "hard")
    }


async def test_an_unknown_option_lists_the_choices(unstarted, ana):
    await unstarted.start()
    await ana.says("/play easy <dragons>")
    for expected in ("no option <dragons>.", "animals, art, body", "easy, medium, hard", "en, es"):
        assert expected in last(ana.chat).text
    assert boards(ana.chat) == []


async def test_no_word_comes_again_until_the_pool_is_used_up(unstarted, ana):
    words = [f"{first}{second}x" for first in "abcdefg" for second in "abcde"]
    await unstarted.start(words="\n".join(words))
    seen = []
    for number in range(len(words) + 3):
        if number == 10:
            await unstarted.restart()
        ana.say("/play")
        await ana.says("/exit")
        seen.append(board(ana.chat).word.lower())
    assert sorted(seen[: len(words)]) == words
    assert len(set(seen[-4:])) == 4


async def test_hints_give_the_clue_and_then_letters(unstarted, ana):
    await unstarted.start(words="banana;A long yellow fruit")
    await ana.says("/play")
    assert "yellow" not in board(ana.chat).text
    await ana.says("/hint")
    assert "Attempts left: 5/6\nClue: A long yellow fruit" in board(ana.chat).text
    assert news(await ana.taps("Hint")) == "💡 The word has B"
    await ana.says("/hint")
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("BA_A_A", "3/6")
    assert news(await ana.taps("A")) == "A was already guessed."
    await ana.says("n")
    assert "BANANA.\nA long yellow fruit\n\n+7 points" in board(ana.chat).text


async def test_no_hint_on_the_last_attempt_or_for_the_setter(stage, ana, bob, group):
    await ana.sets_secret("elephant", group)
    assert "you can't guess" in await ana.taps("Hint", group)
    await bob.guesses("bcdfg", group)
    assert news(await bob.taps("Hint", group)) == "No hint on the last attempt."


@pytest.mark.parametrize(("word", "earns"), [("tiger", True), ("xqzzy", False)])
async def test_only_a_known_word_earns_its_setter_points(stage, ana, bob, group, word, earns):
    await ana.sets_secret(word, group)
    assert ("isn't in my dictionary" in last(ana.chat).text) != earns
    await bob.guesses("abcdfh", group)
    assert ("Ana (+10): beat the group" in board(group).text) == earns


async def test_the_cool_down_starts_once_two_have_guessed(stage, ana, bob, group):
    await ana.says("/play", group)
    await ana.taps("Z", group)
    assert news(await ana.taps("X", group)) == "✗ No X"
    await bob.taps("Hint", group)
    assert "wait 5 s" in await ana.taps("Q", group)
    await stage.wait(4)
    assert "wait 1 s" in await bob.taps("Q", group)
    await stage.wait(1)
    assert news(await bob.taps("L", group)) == "✓ L"
    assert news(await bob.taps("P", group)) == "✓ P"


async def test_an_easy_game_shows_its_clue_unless_the_chat_has_chosen_otherwise(unstarted, ana):
    await unstarted.start()
    shown = []
    for command in ("/play easy", "/play hard", "/play easy"):
        await ana.says(command)
        shown.append("Clue:" in board(ana.chat).text)
        await ana.says("/exit")
        if len(shown) == 2:
            await ana.sets("Clues", "For an attempt")
    assert shown == [True, False, False]


async def test_a_finished_word_with_no_clue_links_to_its_page(unstarted, ana):
    await unstarted.start(words=(word := next(e.word for e in pack("ru") if not e.clue)))
    await ana.says("/play")
    assert "wiktionary" not in board(ana.chat).message.html
    await ana.says(word)
    assert f'"https://en.wiktionary.org/wiki/{quote(word)}"' in board(ana.chat).message.html


@pytest.mark.parametrize("command", ["/race", "/duel", "/match", "/autoplay easy"])
async def test_an_unknown_option_lists_only_what_that_command_takes(
    unstarted, admin, group, command
):
    await unstarted.start()
    chat = admin.chat if command == "/duel" else group
    await admin.says(f"{command} xyz", chat)
    text = last(chat).text
    assert f"after {command.split()[0]}" in text
    assert ("easy, medium, hard" in text, "/play" in text, "evil" in text) == (True, False, False)


@pytest.mark.parametrize("words", ["cat", "cat;It purrs"])
async def test_there_is_no_hint_for_the_last_blank(unstarted, ana, words):
    await unstarted.start(words=words)
    for text in ("/play", "a", "t"):
        await ana.says(text)
    assert news(await ana.taps("Hint")) == "No hint for the last letter."
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("_AT", "6/6")


async def test_a_hint_that_fills_the_last_blanks_earns_nothing_for_solving(unstarted, ana):
    await unstarted.start(words="banana")
    for text in ("/play", "b", "a", "/hint"):
        await ana.says(text)
    assert "You won! The word was BANANA.\n\n+4 points" in board(ana.chat).text
