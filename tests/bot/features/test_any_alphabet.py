import re

import pytest
from bidi import get_display

from game import alphabet
from game.words import Lexicon, in_pack
from storage import schema
from tests.stage import board, labels, last, link, texts, unmarked, url


def drawn(line, base):
    """From left to right, as on the screen."""
    return unmarked(get_display(line, base_dir=base))


@pytest.mark.parametrize(
    ("word", "guesses", "cells"),
    [
        ("שולחן", "ול", "_ול__"),
        ("مدرسة", "مس", "م__س_"),
        ("بيت كبير", "ك", "___ ك___"),
        ("שולחן", "", "_____"),
    ],
)
async def test_a_right_to_left_board_keeps_its_order_under_either_base(
    unstarted, ana, word, guesses, cells
):
    await unstarted.start(words=word)
    await ana.says("/play")
    toasts = [await ana.taps(letter) for letter in ("ז" if "ש" in word else "ز") + guesses]
    *gallows, _, row = re.search("<pre>(.*)</pre>", board(ana.chat).message.html, re.S)[1].split(
        "\n"
    )
    for base in "LR":
        assert drawn(row, base) == " ".join(cells)[::-1]
        assert " ".join(cells)[::-1].replace("   ", " / ") in drawn(toasts[-1], base)
    assert [drawn(line, None) for line in gallows] == [unmarked(line) for line in gallows]
    assert drawn(toasts[-1], None).endswith(" · 5/6")
    first_row = [key["text"].strip("✓✗") for key in last(ana.chat).keyboard[0]]
    assert first_row[::-1] == list(alphabet("he" if "ש" in word else "ar").keys[: len(first_row)])


async def test_a_secret_and_a_challenge_take_the_senders_alphabet_and_name_no_guess(
    stage, ana, bob, group
):
    await bob.sets_secret("smørbrød", group)
    assert not re.search("Dansk|Norsk", board(group).text)
    await bob.says("/exit", group)
    await stage.person("Kari", "nb").sets_secret("smørbrød", group)
    assert "Norsk" in board(group).text
    await bob.says("/secret 고양이")
    await ana.follows(url(last(bob.chat)))
    for key in "ㄱㅗㅇㅑㅣ":
        await ana.taps(key)
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("고양이", "6/6")


async def test_a_list_says_when_several_fit_and_another_is_two_taps_away(stage, ana):
    await ana.uploads("smørrebrød\nkøkken\næble")
    heading, *_ = last(ana.chat).text.splitlines()
    assert ("Dansk" in heading, "Several alphabets fit" in last(ana.chat).text) == (False, True)
    await ana.taps("Alphabet…")
    assert len(labels(last(ana.chat))) < 25
    await ana.taps("Norsk")
    assert last(ana.chat).text.splitlines()[0].endswith("Norsk")
    await ana.taps("Alphabet…")
    await ana.taps(labels(last(ana.chat))[-2])
    assert "Wolof" in labels(last(ana.chat))


async def test_a_hindi_list_in_a_race_a_party_and_homework(stage, ana, admin, group):
    await admin.saves_list("क्षमा; pardon", group)
    await admin.says("/class 7B")
    await ana.follows(url(last(admin.chat)))
    for label in ("Assign", "list", "Tomorrow"):
        await admin.taps(label)
    await ana.taps("Do it now")
    await ana.says("क्षमा")
    assert "You solved 1 of 1" in last(ana.chat).text
    await admin.says("/party list", group)
    for key in "षकम":
        await ana.taps(key, group)
    assert "🥇 Ana 3" in last(group).text
    await admin.says("/race list", group)
    await ana.follows(link(group))
    assert board(ana.chat).word == "◌्◌◌ा"


async def test_talk_in_a_korean_group_is_no_guess(unstarted, ana, group):
    await unstarted.start(words="학교")
    group.bot_is_admin = True
    for text in ("/play", "네", "안녕", "ㅎ", "ㅛ", "학교"):
        await ana.says(text, group)
    assert (board(group).word, board(group).attempts) == ("학교", "6/6")


@pytest.mark.parametrize("language", ["ar", "fa", "he"])
async def test_commands_numbers_and_names_keep_their_order_in_a_sentence(stage, language):
    player = stage.person("Ana Lu", language)
    group = stage.group(admins=[player])
    for text in ("/help", "/race 9d", "/play", "/guess z", "/guess elephant", "/results"):
        await player.says(text, group)
    lines = texts(group).splitlines()
    pieces = re.compile(r"/[a-z]+(?:@\w+)?|\d+[mhd]\b|\d+/\d+|\+\d+|Ana Lu|ELEPHANT")
    found = [(piece, line) for line in lines for piece in pieces.findall(unmarked(line))]
    assert {"30m", "Ana Lu", "ELEPHANT"} <= {piece for piece, _ in found}
    assert [(piece, line) for piece, line in found if piece not in drawn(line, None)] == []

    await player.says("/settings", group)
    for label in (each for each in labels(last(group)) if ": " in each and "·" not in each):
        name, value = unmarked(label).split(": ")
        assert drawn(label, None).endswith(drawn(name, "R")), (name, value)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("/timezone +۳:۳۰", "UTC+03:30"), ("/autoplay ۱۸:۳۰", "18:30"), ("/race ۳۰m", "Race")],
)
async def test_a_keyboards_own_digits_are_read(stage, admin, group, typed, said):
    await admin.says(typed, group)
    assert said in last(group).text


def test_a_persian_word_is_known_with_or_without_its_non_joiner():
    assert in_pack("تخممرغ", "fa") == in_pack("تخم\u200cمرغ", "fa") is not None


def test_one_korean_syllable_is_never_dealt():
    pools = [Lexicon().tiers("ko", "animals", each)[0] for each in (None, "hard", "A1")]
    assert [entry for pool in pools for entry in pool if len(entry.word) == 1] == []


@pytest.mark.parametrize(
    ("language", "secret"), [("uz", "jalab"), ("en", "apple\n씨발"), ("en", "کير")]
)
async def test_clean_words_knows_the_setters_language_and_other_scripts(
    stage, admin, group, language, secret
):
    await admin.sets("Clean words", "On", group)
    await stage.person("Sam", language).sets_secret(secret, group)
    assert await stage.rows(schema.running_games) == []
