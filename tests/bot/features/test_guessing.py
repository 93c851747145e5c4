import pytest

from game import languages
from tests.stage import board, last, texts, unmarked


async def test_every_toast_on_a_letter_shows_the_game(stage, ana):
    await ana.says("/play")
    await ana.guesses("ltzxq")
    assert await ana.taps("E") == "✓ E ×2 · E L E _ _ _ _ T · 3/6"
    assert await ana.taps("E") == "E was already guessed. · E L E _ _ _ _ T · 3/6"
    assert await ana.taps("B") == "✗ No B · E L E _ _ _ _ T · 2/6"


@pytest.mark.parametrize("language", languages())
async def test_the_longest_secret_fits_a_toast(unstarted, bob, group, language):
    await unstarted.start(attempts=10)
    setter = unstarted.person("Ana", language)
    await setter.sets_secret("ab" * 30, group)
    for person, label in ((setter, "A"), (bob, "A"), (bob, "A")):
        toast = unmarked(await person.taps(label, group))
        assert toast.endswith(" _ · 10/10") and toast.count("_") in (30, 60)


async def test_what_a_phones_keyboard_adds_does_not_matter(stage, ana, bob, group):
    group.bot_is_admin = True
    await ana.sets_secret("Kiwi.", group)
    for text in ("W.", "k?", "/guess @hangman_sandbox_bot i"):
        await bob.says(text, group)
    assert board(group).word == "_IWI"


async def test_a_lone_accent_is_explained_in_the_players_language(stage):
    sofia = stage.person("Sofía", "es")
    for text in ("/play", "\u0301"):
        await sofia.says(text)
    said = board(sofia.chat).text
    await sofia.says("/secret \u0301ab")
    for text in (said, last(sofia.chat).text):
        assert ("acento" in text or "tilde" in text, "U+" in text) == (True, False)


@pytest.mark.parametrize(
    ("letters", "said", "word", "attempts"),
    [
        ("e", "Elephant!", "ELEPHANT", "6/6"),
        ("e", "everyday", "E_E_____", "5/6"),
        ("e", "absolute", "E_E_____", "6/6"),
        ("e", "eye level", "E_E_____", "6/6"),
        ("ey", "everyday", "E_E_____", "5/6"),
        ("e", "e1e12345", "E_E_____", "6/6"),
        ("l", "elephant", "_L______", "6/6"),
    ],
)
async def test_plain_talk_is_a_guess_if_it_fits_two_shown_letters(
    stage, ana, bob, group, letters, said, word, attempts
):
    stage.server.privacy_mode = False
    await ana.says("/play", group)
    await ana.guesses(letters, group)
    await bob.says(said, group)
    assert (board(group).word, board(group).attempts) == (word, attempts)


@pytest.mark.parametrize("style", ["bold", "code"])
async def test_text_that_begins_with_a_slash_is_never_a_guess(unstarted, ana, group, style):
    await unstarted.start(words="otter")
    for chat in (group, ana.chat):
        await ana.says("/play", chat)
        first = board(chat)
        for text in ("/ hello", "/daily"):
            await ana.says(text, chat, style=style, reply_to=first.message)
    assert "Missed" not in texts(group) + texts(ana.chat)
    assert board(ana.chat).text.startswith("Daily word")


async def test_a_phrases_words_can_be_told_apart_in_a_toast(unstarted, ana):
    await unstarted.start(words="ice cream")
    await ana.says("/play")
    assert await ana.taps("C") == "✓ C ×2 · _ C _ / C _ _ _ _ · 6/6"
