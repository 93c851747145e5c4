"""A teacher mends a list, and everything that stood on it carries on."""

import pytest

from storage import schema
from tests.game.lists.writing import xlsx
from tests.stage import board, bot_messages, labels, last, texts, url

WEEK_1 = [("apple", "manzana"), ("pear", "pera"), ("plum", "ciruela")]
WEEK_2 = [("elefant", "elefante"), ("zebra", "cebra"), ("otter", "nutria")]
MENDED = [("elephant", "elefante"), ("zebra", "cebra"), ("heron", "garza"), ("tapir", "danta")]


def typed(rows):
    return "\n".join(map(" - ".join, rows))


async def edits(person, *taps, answer=None):
    await person.says("/lists")
    for label in (labels(last(person.chat))[0], "Edit words", *taps):
        await person.taps(label)
    if answer:
        await person.says(answer)


async def report(person):
    await person.says("/report")
    return bot_messages(person.chat)[-2].text


async def plays_through(person, link, count, failing=()):
    await person.follows(link)
    for _ in range(count):
        word = await person.word()
        for guess in "qxjkvw" if word in failing else [word]:
            person.say(guess)
        await person._stage.settle()


async def words_of(stage):
    return [tuple(pair) for page in await stage.rows(schema.list_words) for pair in page["entries"]]


async def test_close_readings_are_asked_about_with_their_first_rows(stage, ana):
    await ana.says("gives light,lamp\nfor tying,rope\nmakes noise,drum")
    assert labels(last(ana.chat))[:2] == ["LAMP – gives light", "GIVES LIGHT – lamp"]
    assert "Save" not in labels(last(ana.chat))
    await ana.taps("GIVES LIGHT – lamp")
    await stage.restart()
    for label in ("Swap", "Save"):
        await ana.taps(label)
    assert (await words_of(stage))[0] == ("lamp", "gives light")


async def test_the_sheet_and_the_header_can_be_changed_from_the_preview(stage, ana):
    def add_sheet(book):
        sheet = book.create_sheet("Two")
        for row in [("Word", "Clue"), *WEEK_2]:
            sheet.append(row)

    await ana.uploads(xlsx(WEEK_1, change=add_sheet), "vocab.xlsx")
    for label in ("Sheet: APPLE – manzana", "Columns…", "Two: ELEFANT – elefante", "Columns…"):
        await ana.taps(label)
    for label in ("Two: WORD – Clue", "Save"):
        await ana.taps(label)
    assert await words_of(stage) == [("word", "Clue"), *WEEK_2]


async def test_causes_are_counted_in_the_preview(stage, ana):
    await ana.says("".join(f"Part {n}:\n" for n in range(6)) + "owl\n" + "猫咪\n" * 9)
    commonest, other = last(ana.chat).text.splitlines()[-2:]
    assert ("Chinese" in commonest, "8 more" in commonest, "heading" in other) == (True,) * 3


async def test_a_typo_is_mended_in_a_few_taps_and_can_be_undone(stage, ana):
    await ana.saves_list(typed(WEEK_2))
    await edits(ana, "ELEFANT", "Change the word", answer="zebra")
    assert "has that word already" in last(ana.chat).text
    await ana.says("Elephant")
    assert "1 changed\n✏️ ELEFANT → ELEPHANT" in last(ana.chat).text
    for label in ("ZEBRA", "Change the clue"):
        await ana.taps(label)
    await ana.says("A <b>zebra</b> has stripes")
    assert (await words_of(stage))[:2] == [MENDED[0], ("zebra", "A <b>___</b> has stripes")]
    _, second = ana.tap("Undo"), ana.tap("Undo")
    await stage.settle()
    assert "no longer the last change" in second.text
    assert (await words_of(stage))[:2] == MENDED[:2]
    await edits(ana, "OTTER", "Remove the clue")
    assert (await words_of(stage))[2] == ("otter", "")


async def test_removing_asks_first_and_never_empties_a_list(stage, ana):
    await ana.saves_list("owl\nyak")
    await edits(ana, "OWL", "Remove the word")
    assert (await stage.rows(schema.lists))[0]["size"] == 2
    for label in ("Remove the word", "YAK"):
        await ana.taps(label)
    assert "at least one word" in await ana.taps("Remove the word")


async def test_a_file_updates_the_list_that_it_resembles_and_not_its_namesake(stage, ana):
    for rows in (WEEK_1, WEEK_2):
        await ana.saves_list(xlsx(rows), name="vocab.xlsx")
    await ana.uploads(xlsx(MENDED), "vocab.xlsx")
    assert "1 changed, 2 added, 1 removed" in last(ana.chat).text
    assert labels(last(ana.chat))[:2] == ["Update vocab (2)", "Save"]
    await ana.taps("Update vocab (2)")
    assert "This removes 1 word" in last(ana.chat).text
    await ana.taps("Update vocab (2)")
    await ana.says("/lists")
    assert labels(last(ana.chat)) == ["vocab · 3", "vocab (2) · 4"]
    for _ in range(2):
        await ana.taps("Undo")
    assert labels(bot_messages(ana.chat)[-2])[:3] == ["ELEFANT", "ZEBRA", "OTTER"]


@pytest.mark.parametrize("title", ["", "Unit 4: Animals (part 2)\n"])
async def test_a_paste_gets_the_same_offer(stage, ana, title):
    await ana.says(title + typed(WEEK_2))
    await ana.taps("Save")
    await ana.says(title + typed(WEEK_2))
    assert "just these words already" in last(ana.chat).text
    await ana.says(title + typed(MENDED))
    assert labels(last(ana.chat))[0].startswith("Update")
    await ana.says(typed(WEEK_1))
    assert labels(last(ana.chat))[0] == "Save"


async def test_an_update_that_was_offered_before_another_change_asks_again(stage, ana):
    await ana.saves_list(typed(WEEK_2))
    await ana.says(typed([*WEEK_2, WEEK_1[0]]))
    offer = last(ana.chat)
    await edits(ana, "OTTER", "Remove the clue")
    assert "changed meanwhile" in await ana.taps("Update list", on=offer)
    assert "1 changed, 1 added" in offer.text


async def test_results_finishers_links_runs_and_practice_carry_on(stage, admin, ana, bob):
    link = await admin.saves_list(typed(WEEK_2))
    await plays_through(ana, link, 3, failing=["elefant", "otter"])
    await bob.follows(link)
    played = [await bob.word()]
    await bob.says("/exit")
    await admin.uploads(typed(MENDED))
    for _ in range(2):
        await admin.taps("Update list")
    assert url(last(admin.chat)) == link
    after = await report(admin)
    assert ("ELEPHANT · failed by" in after, "OTTER" in after) == (True, False)
    assert "Finished (1): Ana" in after
    await bob.taps("Continue")
    while "You solved" not in last(bob.chat).text:
        played.append(await bob.word())
        await bob.solves()
    mended = {word.replace("elefant", "elephant") for word in played} - {"otter"}
    assert (mended, {"elefant", "otter"} & set(played[1:])) == (set(dict(MENDED)), set())
    await stage.skip(days=1)
    await ana.says("/practice")
    assert ("Word 1 of 1" in board(ana.chat).text, await ana.word()) == (True, "elephant")
    await ana.solves()
    await ana.taps("Retry those")
    assert ("Word 1 of 1" in board(ana.chat).text, await ana.word()) == (True, "elephant")
    for _ in range(2):
        await admin.taps("Undo")
    assert "OTTER · failed by" in await report(admin)


async def test_a_word_in_play_or_put_aside_is_mended_too(stage, admin, ana, bob, group):
    link = await admin.saves_list("elefant; trunk", group)
    await ana.says("/play list", group)
    for person in (ana, bob):
        await person.follows(link)
        await person.says("f")
    await bob.says("/daily")
    await edits(admin, "ELEFANT", "Change the word", answer="elephant")
    await bob.follows(link)
    for chat in (group, ana.chat, bob.chat):
        assert board(chat).word == "________"
        assert "corrected this word" in board(chat).text
    await ana.says("elephant")
    assert "Finished (1): Ana" in await report(admin)


async def test_a_paused_run_whose_other_words_are_removed_starts_afresh(stage, ana, bob):
    link = await ana.saves_list("owl\nyak")
    await bob.follows(link)
    (other,) = {"owl", "yak"} - {await bob.word()}
    await bob.says("/exit")
    await edits(ana, other.upper(), "Remove the word", "Remove the word")
    await bob.taps("Continue")
    assert last(bob.chat).text.startswith("You solved 0 of 1")
    await bob.follows(link)
    await bob.solves()
    await stage.skip(days=31)
    assert last(bob.chat).text == "You solved 1 of 1."


async def test_a_mend_reaches_every_card_through_a_restart(stage, ana):
    await ana.saves_list("elefant")
    (own,) = await stage.rows(schema.lists)
    card = {"language": "en", "word": "elefant", "clue": "", "due_at": 0, "memory": {}, "number": 0}
    cards = [card | {"player_id": n, "list_id": own["id"]} for n in range(1, 130)]
    await stage.change(schema.practice_cards.insert().values(cards))
    await edits(ana, "ELEFANT", "Change the word")
    ana.say("elephant")
    await stage.until(lambda: not stage.server.unconfirmed)
    await stage.restart()
    await stage.skip(seconds=2)
    assert [card["word"] for card in await stage.rows(schema.practice_cards)] == ["elephant"] * 129


@pytest.mark.parametrize("gap", [None, "during", "after"])
async def test_a_double_tap_on_save_saves_once_and_says_so(stage, ana, gap):
    await ana.uploads(typed(WEEK_1))
    preview = last(ana.chat)
    (save,) = [b["callback_data"] for row in preview.keyboard for b in row if b["text"] == "Save"]
    download = stage.server.hold("getFile")
    stage.server.tap(ana.user, preview, save)
    if gap:
        await download.reached.wait()
    if gap == "after":
        download.release()
        await stage.settle()
    second = stage.server.tap(ana.user, preview, save)
    await stage.until(lambda: not stage.server.unconfirmed)
    download.release()
    await stage.settle()
    assert (second.text, len(await stage.rows(schema.lists))) == ("It is saved.", 1)
    assert "did not take" not in texts(ana.chat)


async def test_a_report_counts_pupils_and_leaves_out_its_owner(stage, admin, ana, bob):
    link, cy = await admin.saves_list("apple\nzebra"), stage.person("Cy")
    for person, word in (
        (ana, "apple"),
        (ana, "apple"),
        (bob, "zebra"),
        (cy, "zebra"),
        (admin, "apple"),
    ):
        await plays_through(person, link, 2, failing=[word])
    assert (await report(admin)).splitlines()[2:] == [
        "ZEBRA · failed by 2 of 3",
        "APPLE · failed by 1 of 3",
        "",
        "Finished (3): Ana, Bob, Cy",
    ]
    assert b"Dana" not in last(admin.chat).upload.content


@pytest.mark.logs_errors
async def test_a_damaged_page_is_said_aloud_and_can_be_sent_again(stage, ana):
    await ana.saves_list(typed(WEEK_1))
    await stage.change(schema.list_words.update().values(entries=[["apple", "manzana"], 7]))
    await ana.says("/lists")
    await ana.taps("list · 3")
    await stage.skip(seconds=2)
    assert "were damaged on my side" in texts(ana.chat)
    await ana.says(typed(WEEK_1))
    await ana.taps("Update list")
    assert "3 words" in last(ana.chat).text


async def test_bare_words_keep_their_clues_and_typos_alone_are_a_likeness(stage, ana):
    await ana.saves_list("elefant; trunk\nzebbra; stripes\notterr; swims")
    await ana.says("elephant\nzebra\notter")
    await ana.taps("Update list")
    assert await words_of(stage) == [
        ("elephant", "trunk"),
        ("zebra", "stripes"),
        ("otter", "swims"),
    ]


async def test_an_answer_that_comes_twice_is_no_guess(stage, ana):
    await ana.saves_list("otter")
    await ana.says("/play")
    await edits(ana, "OTTER", "Change the word")
    for _ in range(2):
        ana.say("antelope - it leaps")
    await stage.settle()
    assert (board(ana.chat).attempts, await words_of(stage)) == ("6/6", [("antelope", "it leaps")])
    assert "question is closed" in texts(ana.chat)


async def test_an_old_confirmation_does_not_remove_a_respelt_word(stage, ana):
    await ana.saves_list("otter\nyak")
    await edits(ana, "OTTER", "Remove the word")
    (yes,), _ = (asked := last(ana.chat)).keyboard
    await edits(ana, "OTTER", "Change the word", answer="beaver")
    stage.server.tap(ana.user, asked, yes["callback_data"])
    await stage.settle()
    assert ("Remove BEAVER?" in asked.text, (await stage.rows(schema.lists))[0]["size"]) == (
        True,
        2,
    )


async def test_a_card_comes_back_after_its_spelling_met_another(stage, ana, bob):
    for text in ("/play", "z", "/exit"):
        await bob.says(text)
    await plays_through(bob, await ana.saves_list("otter"), 1, failing=["otter"])
    await edits(ana, "OTTER", "Change the word", answer="elephant")
    await ana.taps("Undo")
    cards = await stage.rows(schema.practice_cards)
    assert sorted(card["word"] for card in cards if not card["is_removed"]) == ["elephant", "otter"]


async def test_a_word_from_two_teachers_is_not_ones_to_take_away(stage, admin, ana, bob):
    for teacher in (admin, ana):
        await plays_through(bob, await teacher.saves_list("otter\nyam"), 2, failing=["otter"])
    await edits(admin, "OTTER", "Remove the word", "Remove the word")
    await stage.skip(days=1)
    await bob.says("/practice")
    assert await bob.word() == "otter"


async def test_a_removed_word_is_not_retried_and_its_return_unfinishes_nobody(
    stage, admin, ana, bob
):
    link = await admin.saves_list(typed(WEEK_2))
    await plays_through(bob, link, 3, failing=["otter"])
    await edits(admin, "OTTER", "Remove the word", "Remove the word")
    assert "no longer in the list" in await bob.taps("Retry those")
    await plays_through(ana, link, 2)
    await admin.taps("Undo")
    assert "Finished (2): Ana, Bob" in await report(admin)


async def test_a_race_ends_with_the_mended_words(stage, admin, bob, group):
    await admin.saves_list("elefant\nzebbra", group)
    await bob.says("/race list", group)
    await bob.follows(url(last(group)))
    await bob.solves()
    await admin.uploads("elephant\nzebra")
    await admin.taps("Update list")
    await stage.skip(minutes=11)
    assert ("ELEPHANT" in last(group).text, "ZEBRA" in last(group).text) == (True, True)
