import re

import pytest

from bot.base.i18n import Translator
from bot.play.chat_settings import DIFFICULTIES
from bot.play.options import Vocabulary
from bot.views.board import hint_clue
from game import alphabet, languages, pack
from game.alphabets import alphabets
from game.core import glossary
from storage import schema
from storage.games.records import Details
from tests.stage import board, bot_messages, english_on_screen, labels, last, texts, unmarked, url

in_each_language = pytest.mark.parametrize(
    ("database_location", "language"),
    [("sqlite", each) for each in languages()],
    indirect=["database_location"],
)


def test_the_order_in_which_alphabets_are_tried():
    assert " ".join(alphabets()).startswith("en es fr de it pt ru uk tr pl cs nl ro id sv vi")


@pytest.mark.slow
@in_each_language
@pytest.mark.new_database
async def test_a_whole_game_help_results_and_menus(unstarted, language):
    await unstarted.start()
    player, t, letters = unstarted.person("Ana", language), Translator(language), alphabet(language)
    options = t.plain("category-names", name="animals"), t.plain("difficulty-names", name="easy")
    await player.says(f"/play {' '.join(options)}")
    assert sorted(labels(last(player.chat))[:-1]) == sorted(letters.labels)
    word = (await unstarted.rows(schema.running_games))[0]["word"]
    (entry,) = [entry for entry in pack(language) if entry.word == word]
    assert (entry.category, entry.clue in board(player.chat).text) == ("animals", True)
    for letter in dict.fromkeys(key for cell in letters.cells(word) for key in cell.keys):
        await player.taps(letters.capitals(letter))
    assert (board(player.chat).word, board(player.chat).attempts) == (
        letters.capitals(word).replace("\u200c", ""),
        "6/6",
    )
    await player.says("/review")
    assert all(len(row) <= 26 for row in unmarked(last(player.chat).text).splitlines()[1:4])
    await player.says("/help")
    assert unmarked(last(player.chat).html).startswith(t("help-private"))
    assert t("command-play", where="private") in unmarked(last(player.chat).html)
    await player.says("/results")
    assert t.plain("results-own", wins="1", losses="0", rate=100, streak=1, best=1) in unmarked(
        last(player.chat).text
    )
    assert unstarted.server.descriptions["description", language] == t.plain("bot-description")
    menu = unstarted.server.commands["all_group_chats", language]
    assert menu[0] == {"command": "play", "description": t.plain("command-play", where="menu")}


@pytest.mark.parametrize("language", languages())
def test_every_option_can_be_typed_by_its_name(language):
    options = [("category", name) for name in {e.category for e in pack("en")} - {""} | {"list"}]
    options += [*(("difficulty", level) for level in DIFFICULTIES), ("variant", "evil")]
    vocabulary = Vocabulary(variants={"evil": "variant-evil"})
    for kind, value in options:
        name = vocabulary.title(Translator(language), kind, value)
        meanings = [vocabulary.parse(typed.split()).chosen for typed in (name, name.upper())]
        assert meanings == [{kind: value}] * 2


@pytest.mark.parametrize(
    ("tag", "language"), [("pt-br", "pt"), ("DE_at", "de"), ("ja", "en"), (None, "en")]
)
async def test_a_tag_finds_its_language(stage, tag, language):
    player = stage.person("Ana", tag)
    await player.says("/help")
    assert last(player.chat).html.startswith(Translator(language)("help-private"))


@pytest.mark.parametrize(
    ("language", "word", "guesses", "shown", "attempts"),
    [
        ("fr", "cœur déçu", "cœoe", "COE__ _ÉÇ_", "6/6"),
        ("de", "größe", "osöß", "__Öẞ_", "4/6"),
        ("de", "straße", ["STRASSE"], "STRAẞE", "6/6"),
        ("it", "perché", "e", "_E___É", "6/6"),
        ("pt", "coração", "ac", "C__AÇÃ_", "6/6"),
        ("ru", "ёжик мой", "еиe", "Ё_И_ ___", "6/6"),
        ("uk", "м’яч ґанок", "яг", "_'Я_ _____", "5/6"),
        ("tr", "ılık içki", "İI", "I_I_ İ__İ", "6/6"),
        ("pl", "żółw", "oó", "_Ó__", "5/6"),
        ("en", "май", "й", "__Й", "6/6"),
    ],
)
async def test_each_alphabet_as_it_is_played(unstarted, language, word, guesses, shown, attempts):
    await unstarted.start(words=word)
    player = unstarted.person("Ana", language)
    await player.says("/play")
    await player.guesses(guesses)
    assert (board(player.chat).word, board(player.chat).attempts) == (shown, attempts)


async def test_a_latin_letter_in_a_russian_game_gets_a_word_about_the_layout(unstarted):
    await unstarted.start(words="ёжик")
    player = unstarted.person("Аня", "ru")
    for text in ("/play", "e"):
        await player.says(text)
    assert "раскладку" in board(player.chat).text


def test_with_no_clue_a_hint_gives_the_category_unless_it_is_on_show():
    details = Details(locale="en", category="food")
    assert hint_clue(Translator("en"), details) == "Food"
    details.chosen_category = "food"
    assert hint_clue(Translator("en"), details) == ""


@pytest.mark.parametrize(("adder", "told"), [("en", 1), ("es", 0)])
async def test_a_group_is_told_once_if_its_first_player_changes_its_language(
    stage, admin, group, adder, told
):
    stage.server.add_bot(stage.person("Ada", adder).user, group)
    await stage.settle()
    sofia = stage.person("Sofía", "es")
    stage.server.tap(sofia.user, last(group), "play")
    for text in ("/exit", "/play"):
        await sofia.says(text, group)
    notices = [m for m in bot_messages(group) if labels(m) == ["🌐 Idioma · Language"]]
    assert len(notices) == told
    for notice in notices:
        await admin.taps("🌐 Idioma · Language", on=notice)
        assert "English" in labels(notice)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dễ", "easy"), ("de", "de"), ("رنگها", "colors"), ("آب و هوا", "weather")],
)
def test_an_options_accents_count_first_and_its_spaces_never(typed, meant):
    assert Vocabulary().parse(typed.split()).as_words() == [meant]


@pytest.mark.new_database
async def test_an_operators_own_description_is_left_alone(unstarted):
    unstarted.server.descriptions["description", ""] = "Our school's bot"
    await unstarted.start()
    assert unstarted.server.descriptions == {("description", ""): "Our school's bot"}


@pytest.mark.slow
@in_each_language
async def test_each_way_of_playing_shows_no_english_and_no_key(unstarted, language):
    stage, t = unstarted, Translator(language)
    await stage.start()
    teacher, pupil = (stage.person(name, language) for name in ("Dana", "Ana"))
    group = stage.group("7B", admins=[teacher])

    async def taps_first(person):
        await person.taps(labels(last(person.chat))[0])

    async def solves_all(chat):
        while games := await stage.rows(schema.running_games):
            await pupil.says(f"/guess {games[0]['word']}", chat)
            await stage.skip(seconds=5 * (chat is group))

    await pupil.says("/play")
    await pupil.says("/hint")
    await solves_all(pupil.chat)
    await teacher.sets_secret(glossary(language)["horse"].word, group)
    await solves_all(group)
    await teacher.says("/party", group)
    await solves_all(group)
    await pupil.says("/learn de" if language != "de" else "/learn fr")
    seen = english_on_screen(pupil.chat, language)
    await taps_first(pupil)
    await solves_all(pupil.chat)
    await teacher.uploads(
        "\n".join(glossary(language)[each].word for each in ("horse", "bread", "school")), "7.txt"
    )
    await teacher.taps(t.plain("button-save"))
    await teacher.says("/class 7B")
    await pupil.follows(url(last(teacher.chat)))
    for label in (t.plain("button-assign"), "7", t.plain("button-tomorrow")):
        seen |= english_on_screen(teacher.chat, language)
        await teacher.taps(label)
    await taps_first(pupil)
    await solves_all(pupil.chat)

    chats = (pupil.chat, teacher.chat, group)
    shown = unmarked("\n".join(map(texts, chats)))
    assert all(
        t(key).striptags() in shown for key in ("party-over", "homework-handed-in", "mode-secret")
    )
    assert seen.union(*(english_on_screen(chat, language) for chat in chats)) == set()
    assert not re.search(r"[{}$]|\b(button|mode|party|homework|lesson)-[a-z]+", shown)


async def test_cities_are_named_in_the_chats_language(stage):
    player, t = stage.person("Ana", "fa"), Translator("fa")
    await player.sets(t.plain("setting-time-zone"), "تهران")
    assert (await stage.rows(schema.chats))[0]["time_zone"] == "Asia/Tehran"
