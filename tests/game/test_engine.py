import unicodedata
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import (
    Award,
    Game,
    Outcome,
    Reason,
    Refused,
    alphabet,
    awards,
    draw_gallows,
    languages,
    parse_secret,
    spell_out,
)
from game.secret import parse_clue

EVERY_LETTER = "".join(sorted({c for k in languages() for c in alphabet(k, strict=True).letters}))


@st.composite
def games(draw):
    language = draw(st.sampled_from(languages()))
    letters = alphabet(language, strict=True).letters
    start = draw(st.text(letters, min_size=2, max_size=4))
    word, language = parse_secret(start + draw(st.text(letters + " -'", max_size=12)), language)
    return Game(word, alphabet(language, strict=draw(st.booleans())), draw(st.integers(3, 10)))


guesses = st.lists(st.sampled_from(EVERY_LETTER) | st.text(max_size=4), max_size=40)


def play(game, texts):
    for text in texts:
        with suppress(Refused):
            game.guess(text)
    return game


def refusal(call, *args):
    with pytest.raises(Refused) as raised:
        call(*args)
    return raised.value


@given(games(), guesses)
def test_a_repeat_never_costs(game, texts):
    before = (play(game, texts).moves, game.attempts_left)
    assert (play(game, texts).moves, game.attempts_left) == before


@given(games(), st.lists(st.sampled_from(EVERY_LETTER), max_size=12))
def test_the_mask_never_shows_an_unguessed_letter(game, letters):
    shown = set(game.alphabet.fold(play(game, letters).mask)) - set("_ -'")
    assert shown <= set(game.alphabet.fold("".join(letters)))


@given(
    st.text(max_size=4) | st.text(EVERY_LETTER + EVERY_LETTER.upper() + " ’-", max_size=6),
    st.sampled_from(languages()),
    st.booleans(),
)
def test_every_accepted_secret_can_be_won_by_buttons(text, preferred, strict):
    try:
        word, language = parse_secret(text, preferred)
    except Refused:
        return
    game = Game(word, alphabet(language, strict=strict))
    play(game, [key for key in game.alphabet.letters if key in game.alphabet.fold(word)])
    assert (game.outcome, game.mask, game.misses) == (Outcome.WON, word, 0)


@given(games(), guesses)
def test_replaying_the_moves_gives_the_same_state(game, texts):
    play(game, texts)
    restored = Game(game.word, game.alphabet, game.attempts, game.moves)
    replayed = play(Game(game.word, game.alphabet, game.attempts), [m.text for m in game.moves])
    for copy in (restored, replayed):
        assert (copy.moves, copy.mask, copy.attempts_left, copy.outcome) == (
            game.moves,
            game.mask,
            game.attempts_left,
            game.outcome,
        )


def test_spanish_folds_vowels_but_keeps_enye():
    game = Game("cañón", alphabet("es"))
    assert play(game, "o").mask == "___ó_"
    assert play(game, "n").mask == "___ón"
    assert play(game, ["n\u0303"]).mask == "__ñón"
    assert refusal(game.guess, "Ó").reason is Reason.REPEATED_LETTER


def test_strict_accents_are_letters_of_their_own():
    game = play(Game("cañón", alphabet("es", strict=True)), "oó")
    assert (game.mask, game.misses) == ("___ó_", 1)


@pytest.mark.parametrize("typed", ["Ice Cream", "icecream", " ICE-CREAM! ", "ｉｃｅ cream"])
def test_a_whole_word_wins_however_it_is_typed(typed):
    assert play(Game("ice cream", alphabet("en")), [typed]).outcome is Outcome.WON


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", Reason.WRONG_LENGTH),
        ("ab", Reason.WRONG_LENGTH),
        ("....", Reason.WRONG_LENGTH),
        ("7", Reason.NOT_IN_ALPHABET),
        ("?", Reason.NOT_IN_ALPHABET),
        ("ñ", Reason.NOT_IN_ALPHABET),
        ("c4t", Reason.NOT_IN_ALPHABET),
    ],
)
def test_an_invalid_guess_is_named_and_free(typed, reason):
    game = Game("cat", alphabet("en"))
    assert refusal(game.guess, typed).reason is reason
    assert game.moves == ()


@pytest.mark.parametrize(
    ("text", "reason", "named"),
    [
        ("a", Reason.SECRET_TOO_SHORT, 2),
        ("a -", Reason.SECRET_TOO_SHORT, 2),
        ("a" * 61, Reason.SECRET_TOO_LONG, 61),
        ("r2d2", Reason.SECRET_BAD_CHARACTER, "2"),
        ("brand™", Reason.SECRET_BAD_CHARACTER, "™"),
        ("a\u200bb", Reason.SECRET_BAD_CHARACTER, "U+200B ZERO WIDTH SPACE"),
    ],
)
def test_a_bad_secret_is_refused_by_name(text, reason, named):
    refused = refusal(parse_secret, text)
    assert refused.reason is reason
    assert named in refused.details.values()


def test_a_secret_moves_to_the_alphabet_that_it_fits():
    assert parse_secret(unicodedata.normalize("NFD", "CAÑÓN"), "en") == ("cañón", "es")
    assert parse_secret("Don’t  go", "es") == ("don't go", "es")


@pytest.mark.parametrize(
    ("clue", "word"), [("Un CAÑON", "cañón"), ("c-a-t", "cat"), ("two cats", "cat")]
)
def test_a_clue_may_not_spell_the_word(clue, word):
    assert refusal(parse_clue, clue, word).reason is Reason.CLUE_GIVES_WORD_AWAY


def test_a_short_word_may_hide_inside_a_clue():
    assert parse_clue("an  educated pet", "cat") == "an educated pet"


@pytest.mark.parametrize("attempts", range(3, 11))
def test_every_miss_adds_a_part_and_the_last_completes_the_figure(attempts):
    pictures = [draw_gallows(misses, attempts) for misses in range(attempts + 1)]
    ink = [len("".join(picture.split())) for picture in pictures]
    assert all(before < after for before, after in pairwise(ink))
    assert pictures[-1] == " +---+\n |   |\n |   O\n |  /|\\\n |  / \\\n========="


@given(st.text("ab_ -", min_size=1, max_size=60))
def test_a_spelled_word_fits_a_phone_and_loses_nothing(word):
    lines = spell_out(word).splitlines()
    assert all(len(line) <= 26 for line in lines)
    assert "".join("".join(lines).split()) == "".join(word.upper().split())


def test_phrases_wrap_between_words():
    assert spell_out("better late than") == "B E T T E R   L A T E\nT H A N"
    assert spell_out("to\tbe") == spell_out("to\u00a0be") == "T O   B E"


def test_points_go_for_letters_and_for_solving():
    game = Game("banana", alphabet("en"))
    for player, text in [(1, "a"), (2, "z"), (3, "banana")]:
        game.guess(text, player)
    assert awards(game, setter=9) == [
        Award(player=1, points=3, won=True),
        Award(player=2, points=0, won=True),
        Award(player=3, points=8, won=True),
    ]


def test_a_setter_earns_by_beating_the_group():
    game = play(Game("banana", alphabet("en"), 3), "axyz")
    assert awards(game, setter=9) == [
        Award(player=0, points=3, won=False),
        Award(player=9, points=10, won=None),
    ]


def test_only_a_guesser_who_quits_after_a_miss_takes_a_loss():
    game = play(Game("banana", alphabet("en")), "a")
    assert awards(game, quitter=0) == []
    play(game, "z")
    assert awards(game, quitter=0) == [Award(player=0, points=0, won=False)]
    assert awards(game, quitter=5) == awards(game) == [Award(player=0, points=3, won=None)]


def test_letters_from_a_turkish_keyboard_and_a_lone_apostrophe():
    game = Game("ink", alphabet("en"))
    assert game.guess("İ").revealed == 1
    assert game.could_be("İNK")
    for typed in "ı'":
        with pytest.raises(Refused) as raised:
            game.guess(typed)
        assert (raised.value.reason, raised.value.details["character"]) == (
            Reason.NOT_IN_ALPHABET,
            typed,
        )
