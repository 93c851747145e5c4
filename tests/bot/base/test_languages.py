import pytest

from bot.base.i18n import Translator
from bot.play.chat_settings import DIFFICULTIES
from bot.play.options import Vocabulary
from bot.views.board import hint_clue
from game import alphabet, languages, pack
from game.text import letters_of
from storage import schema
from storage.games.records import Details
from tests.stage import board, bot_messages, labels, last


def test_the_order_in_which_alphabets_are_tried():
    assert " ".join(languages()) == "en es fr de it pt ru uk tr pl id"


@pytest.mark.parametrize("language", languages())
@pytest.mark.new_database
async def test_a_whole_game_help_results_and_menus(unstarted, language):
    await unstarted.start()
    player, t, letters = unstarted.person("Ana", language), Translator(language), alphabet(language)
    options = t.plain("category-names", name="animals"), t.plain("difficulty-names", name="easy")
    await player.says(f"/play {' '.join(options)}")
    assert labels(last(player.chat))[:-1] == list(letters.capitals(letters.letters))
    word = (await unstarted.rows(schema.running_games))[0]["word"]
    (entry,) = [entry for entry in pack(language) if entry.word == word]
    assert (entry.category, entry.clue in board(player.chat).text) == ("animals", True)
    for letter in dict.fromkeys(letters.fold(letters_of(word))):
        await player.taps(letters.capitals(letter))
    assert (board(player.chat).word, board(player.chat).attempts) == (letters.capitals(word), "6/6")
    await player.says("/review")
    assert all(len(row) <= 26 for row in last(player.chat).text.splitlines()[1:4])
    await player.says("/help")
    assert last(player.chat).html.startswith(t("help-private"))
    assert t("command-play", where="private") in last(player.chat).html
    await player.says("/results")
    assert t.plain("results-own", wins="1", losses="0", rate=100, streak=1, best=1) in (
        last(player.chat).text
    )
    menu = unstarted.server.commands["all_group_chats", language]
    assert menu[0] == {"command": "play", "description": t.plain("command-play", where="menu")}


@pytest.mark.parametrize("language", languages())
def test_every_option_can_be_typed_by_its_name(language):
    options = [("category", name) for name in {e.category for e in pack("en")} - {""} | {"list"}]
    options += [*(("difficulty", level) for level in DIFFICULTIES), ("variant", "evil")]
    vocabulary = Vocabulary(variants={"evil": "variant-evil"})
    for kind, value in options:
        name = vocabulary.title(Translator(language), kind, value)
        meanings = {vocabulary.meaning(typed) for typed in (name, name.upper())}
        assert (meanings, " " in name) == ({(kind, value)}, False)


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
