import pytest

from game import Game, alphabet, awards, languages, pack
from game.obscenity import is_obscene
from tests.stage import board, last, news, texts

SPENT = "You have spent your share"


async def misses(stage, person, letters, chat):
    toasts = []
    for letter in letters:
        toasts.append(await person.taps(letter, chat))
        await stage.skip(seconds=5)
    return toasts


async def test_one_player_cannot_lose_anothers_game(stage, ana, bob, group):
    await ana.says("/play", group)
    taps = [bob.tap(letter, group) for letter in "ZQXJKVE"]
    await stage.restart()
    await stage.settle()
    assert [SPENT in tap.text for tap in taps] == [False] * 3 + [True] * 4
    assert (board(group).attempts, taps[-1].text[-3:]) == ("3/6", "3/6")
    await bob.says("/hint", group)
    assert SPENT in board(group).text
    await stage.skip(seconds=40)
    await ana.taps("L", group)
    await stage.skip(seconds=50)
    assert SPENT in await bob.taps("E", group)
    await stage.skip(seconds=11)
    assert news(await bob.taps("E", group)) == "✓ E ×2"


async def test_hints_are_part_of_the_share(stage, ana, bob, group):
    await ana.says("/play", group)
    assert SPENT in (await misses(stage, bob, ["Hint", "Hint", "Z", "Q"], group))[-1]


async def test_somebody_alone_is_never_held_back(stage, ana, bob, group):
    for chat in (ana.chat, group):
        await ana.says("/play", chat)
        await misses(stage, ana, "ZQXJKV", chat)
        assert "You lost" in board(chat).text
    await bob.sets_secret("otter", group)
    await misses(stage, ana, "ZQXJKV", group)
    assert "OTTER" in board(group).text


async def test_a_secret_is_guarded_where_others_play(stage, ana, bob, admin, group):
    await ana.says("/play", group)
    await ana.taps("E", group)
    await bob.says("/guess elephant", group)
    await admin.sets_secret("otter", group)
    assert SPENT in (await misses(stage, bob, "ZQXJ", group))[-1]


async def test_the_share_can_be_turned_off_and_matches_have_none(stage, ana, bob, admin, group):
    await ana.says("/match", group)
    await bob.taps("Join", group)
    await ana.taps("Start", group)
    for person, letter in zip([ana, bob] * 3, "ZQXJKV", strict=True):
        assert SPENT not in await person.taps(letter, group)
    await admin.says("/exit", group)
    await admin.sets("Fair share", "Off", group)
    await ana.says("/play", group)
    await misses(stage, bob, "ZQXJKV", group)
    assert "You lost" in board(group).text


async def test_letters_earn_fifteen_points_at_most(stage, ana, bob, group):
    await ana.sets_secret(nonsense := "ab" * 26, group)
    await bob.says(f"/guess {nonsense}", group)
    assert "Bob (+20)" in board(group).text
    game = Game(nonsense, alphabet("en"))
    game.guess(nonsense)
    assert awards(game)[0].points == 20


async def test_clean_words_refuses_a_secret_or_a_clue_in_private(stage, ana, admin, group):
    await admin.sets("Clean words", "On", group)
    await ana.sets_secret("Holy SHIT", group)
    assert "that has a rude one" in last(ana.chat).text
    await ana.says("otter\nA fucking weasel")
    assert "the clue has a rude one" in last(ana.chat).text
    await ana.says("Scunthorpe")
    await ana.taps("Add a clue")
    await ana.says("Full of wankers")
    assert "the clue has a rude one" in last(ana.chat).text
    assert (board(group).word, "Clue" in board(group).text) == ("_" * 10, False)


async def test_a_queued_secret_is_checked_at_its_turn(stage, ana, admin, group):
    await admin.says("/play", group)
    await ana.sets_secret("bullshit", group)
    await admin.sets("Clean words", "On", group)
    await admin.says("/guess elephant", group)
    assert "will not be played" in last(ana.chat).text
    assert board(group).word == "ELEPHANT"


@pytest.mark.parametrize("guess", ["bullshit", "fuck them"])
@pytest.mark.parametrize("is_on", [True, False])
async def test_a_rude_guess_is_not_printed(unstarted, ana, admin, group, guess, is_on):
    await unstarted.start()
    await admin.sets("Clean words", "On" if is_on else "Off", group)
    await admin.sets_secret("elephant", group)
    await ana.says(f"/guess {guess}", group)
    assert board(group).attempts == "5/6"
    seen = board(group).text
    for text in ("/guess elephant", "/review"):
        await ana.says(text, group)
    assert "Skill" in last(group).text
    assert (guess[:4].upper() in seen + texts(group)) is not is_on


@pytest.mark.parametrize(
    ("language", "rude", "clean"),
    [
        ("en", ["f u c k", "sh\u200bit!", "you bitch"], ["cocktail", "sex", "idiot", "class"]),
        ("es", ["COÑO", "cabron"], ["cono", "martillo", "computadora"]),
        ("fr", ["enculé", "encule"], ["chili con carne", "calcul"]),
        ("de", ["Scheiße", "SCHEISSE"], ["Barsch", "nackt"]),
        ("it", ["che cazzo"], ["finocchio", "pesce"]),
        ("pt", ["foda-se"], ["cerveja", "cubo"]),
        ("ru", ["заёбывать", "СУКА"], ["хлеб", "употреблять", "хрен"]),
        ("vi", ["con ĐĨ", "đụ"], ["đi", "đủ", "buổi sáng"]),
        ("el", ["ρε μαλάκα"], ["μαλακά"]),
        ("he", ["ז'יד"], ["יד"]),
    ],
)
def test_whole_words_only(language, rude, clean):
    assert [text for text in rude + clean if is_obscene(text, language)] == rude


@pytest.mark.parametrize("language", languages())
def test_no_pack_has_a_rude_word(language):
    assert [e.word for e in pack(language) if is_obscene(f"{e.word} {e.clue}", language)] == []


async def test_clean_words_holds_for_a_foreign_clue_and_for_options(stage, ana, admin, group):
    await admin.sets("Clean words", "On", group)
    await ana.sets_secret("выдра\nсука", group)
    assert "the clue has a rude one" in last(ana.chat).text
    for command in ("/play", "/daily"):
        await ana.says(f"{command} bullshit", group)
        assert "***" in last(group).text
