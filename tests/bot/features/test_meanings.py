import re

import pytest

from game.words import in_pack
from storage import schema
from tests.stage import board, labels, last, link


async def test_a_clue_and_a_result_give_the_meaning_in_the_readers_language(unstarted, ana):
    await unstarted.start(words=f"känguru; {in_pack('känguru', 'de').clue}")
    for text in ("/play de", "/hint"):
        await ana.says(text)
    assert "Clue: kangaroo · " in board(ana.chat).text
    await ana.says("das Känguru")
    assert "🦘 das Känguru – kangaroo" in board(ana.chat).text


async def test_a_meaning_that_is_spelt_the_same_is_described_instead(unstarted, ana):
    await unstarted.start(words=f"hotel; {in_pack('hotel', 'es').clue}\nniño")
    await ana.sets("Clues", "Shown")
    while await ana.says("/play es") and await ana.word() != "hotel":
        await ana.solves()
    assert in_pack("hotel", "en").clue in board(ana.chat).text
    assert "hotel" not in board(ana.chat).text.lower()


async def test_an_own_clue_stands_alone_and_a_word_with_no_meaning_is_linked(unstarted):
    await unstarted.start()
    jean = unstarted.person("Jean", "fr")
    await jean.uploads("perro; ladra\nniño; pequeño")
    await jean.taps(labels(last(jean.chat))[0])
    await jean.says("/play list")
    assert not re.search("chien|garçon", board(jean.chat).text)
    await jean.solves()
    assert re.search("el perro – chien|el niño – ", board(jean.chat).text)
    while await jean.says("/play es hard") and in_pack(await jean.word(), "es").concept:
        await jean.solves()
    await jean.solves()
    assert "https://fr.wiktionary.org/wiki/" in board(jean.chat).message.html


@pytest.mark.parametrize(
    "command", ["/play A1 es", "/play es а1 food", "/duel es a1", "/race es A1", "/match a1 es"]
)
async def test_a_level_is_an_option(unstarted, ana, bob, group, command):
    await unstarted.start()
    is_in_a_group = command[1] in "rm"
    await ana.says(command, group if is_in_a_group else None)
    if "race" in command:
        await ana.follows(link(group))
    if "match" in command:
        await bob.taps("Join", group)
        await ana.taps("Start", group)
    (game,) = await unstarted.rows(schema.running_games)
    assert in_pack(game["word"], "es").level == "A1"
    assert "A1 · " in board(group if "match" in command else ana.chat).text


async def test_a_bare_list_takes_translations_in_one_tap(unstarted, ana):
    await unstarted.start()
    await ana.uploads("perro\nniño; my own\nzarzuela\nla vaca")
    await ana.taps("Translations as clues")
    assert "Translations (English) as clues: 2 of 3." in last(ana.chat).text
    await ana.taps("Save")
    await ana.uploads("dog\nhorse\nsheep")
    for label in ("Translations as clues", "German", "Save"):
        await ana.taps(label)
    pages = await unstarted.rows(schema.list_words)
    assert sorted(clue for page in pages for _, clue in page["entries"]) == sorted(
        ["dog", "my own", "", "cow", "Hund", "Pferd", "Schaf"]
    )


async def test_a_level_that_a_topic_lacks_is_refused(unstarted, ana):
    await unstarted.start()
    await ana.says("/play programming a1")
    assert last(ana.chat).text.startswith("That topic has no A1 words.")
