import pytest

from game import languages
from tests.stage import board, last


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
        toast = await person.taps(label, group)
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
