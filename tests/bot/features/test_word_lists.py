import csv
import io
from itertools import product

import pytest

from bot.base.spreadsheets import to_csv
from storage import schema
from tests.game.lists.writing import xlsx
from tests.stage import board, boards, labels, last, texts, url

FRUIT = "apple - manzana\npear - pera\nplum - ciruela"
MANY = ["".join(letters) + "x" for letters in product("abcdefghijk", repeat=3)]


def table(message):
    return list(csv.reader(io.StringIO(message.upload.content.decode("utf-8-sig"))))


def finished(chat):
    return [each for each in boards(chat) if "_" not in each.word]


async def dealt(person, count, chat, command="/play list"):
    for _ in range(count):
        for text in (command, "/guess z", "/exit"):
            await person.says(text, chat)
    return [each.word for each in finished(chat)[-count:]]


async def test_a_paste_in_mid_game_is_shown_before_it_is_saved(stage, ana):
    for text in ("/play", f"Week 3 words\n{FRUIT}\nr2d2"):
        await ana.says(text)
    preview = last(ana.chat).text
    assert preview.startswith("📚 Week 3 words · 3 words · English")
    assert ("APPLE – manzana" in preview, "Line 5 skipped" in preview) == (True, True)
    assert (board(ana.chat).attempts, await stage.rows(schema.lists)) == ("6/6", [])
    await ana.taps("Swap")
    await stage.restart()
    assert "Español\nNothing is saved" in last(ana.chat).text
    for label in ("Columns…", "MANZANA (no clues)", "Alphabet…", "Polski", "Save"):
        await ana.taps(label)
    await ana.follows(url(last(ana.chat)))
    assert ("Ł" in labels(last(ana.chat)), "Clue" in board(ana.chat).text) == (True, False)
    assert await ana.word() in ("manzana", "pera", "ciruela")


async def test_three_lines_are_a_secret_when_one_is_asked_for(stage, ana, group):
    await ana.sets_secret("otter\nIt swims\nand dives", group)
    assert board(group).word == "_____"


@pytest.mark.parametrize(("words", "cut"), [(1000, 4096), (1000, 4094), (820, 4094)])
async def test_a_paste_that_arrives_in_two_messages(stage, ana, words, cut):
    paste = "\n".join(MANY[:words])
    for piece in (paste[:cut], paste[cut:].strip()):
        ana.say(piece)
    await stage.settle()
    await ana.taps("Save")
    pages = await stage.rows(schema.list_words)
    assert sorted(word for page in pages for word, _ in page["entries"]) == paste.split()


@pytest.mark.parametrize(
    ("content", "size_known", "why", "downloads"),
    [
        (b"a" * (2**20 + 1), True, "limit of 1 MB", 0),
        (b"a" * (2**20 + 1), False, "limit of 1 MB", 1),
        (b"a" * (21 * 2**20), False, "limit of 1 MB", 1),
        (b"cat\n" * 20_001, True, "limit of 20,000 entries", 1),
        (b"PK\x03\x04", True, "not a text file", 1),
        (b"123\n" * 500, True, "no word that can be played", 1),
    ],
    ids=["big", "big-unannounced", "huge", "long", "binary", "no-words"],
)
async def test_a_refused_upload_changes_nothing(stage, ana, content, size_known, why, downloads):
    await ana.saves_list("piña;Fruta".encode("utf-16"))
    stage.server.calls.clear()
    await ana.uploads(content, size_known=size_known)
    assert why in last(ana.chat).text
    assert sum(call.method == "getFile" for call in stage.server.calls) == downloads
    for text in ("/exit", "/play list", "ñ"):
        await ana.says(text)
    assert board(ana.chat).word == "__Ñ_"


async def test_every_skipped_line_can_be_had(stage, ana):
    await ana.says("owl\n" + "r2d2\n" * 9)
    await ana.taps("Skipped lines")
    assert len(table(last(ana.chat))) == 9


async def test_keeping_lists(stage, ana, bob):
    link = await ana.saves_list(FRUIT, name="week_1.csv")
    await ana.saves_list("owl\nyak", name="week_1.csv")
    await ana.says("/lists")
    assert labels(last(ana.chat)) == ["week 1 · 3", "week 1 (2) · 2"]
    for label in ("week 1 · 3", "Rename"):
        await ana.taps(label)
    await ana.says("<b>1/2</b>")
    await ana.taps("Add words")
    await ana.says("fig; =higo\npear; perita")
    await ana.taps("Save")
    await ana.taps("Download")
    assert last(ana.chat).document == "b12b.csv"
    assert table(last(ana.chat))[2:] == [["pear", "perita"], ["plum", "ciruela"], ["fig", "'=higo"]]
    await ana.uploads(last(ana.chat).upload.content)
    assert "FIG – =higo" in last(ana.chat).text
    await ana.taps("Cancel")

    await bob.follows(link)
    assert ("From <b>1/2</b>" in board(bob.chat).text, board(bob.chat).attempts) == (True, "6/6")
    await ana.taps("Close the link")
    await bob.solves()
    assert "has closed its link" in last(bob.chat).text
    await ana.taps("Open the link")
    await bob.follows(link)
    assert "Word 2 of 4" in board(bob.chat).text
    for _ in range(2):
        await ana.taps("Delete")
    await bob.solves()
    assert "no longer exists" in last(bob.chat).text
    assert (len(await stage.rows(schema.lists)), await stage.rows(schema.list_results)) == (1, [])


async def test_fifty_lists(stage, ana):
    for number in range(51):
        await ana.says(f"Set {number}\nowl\nyak")
        said = await ana.taps("Save")
    assert ("which is the limit" in said, len(await stage.rows(schema.lists))) == (True, 50)


async def test_a_groups_lists_by_name_unseen_and_through_an_upgrade(stage, ana, admin):
    old = stage.group(admins=[admin], kind="group")
    await admin.saves_list("volcano; It erupts", old, "Week one.txt")
    await admin.saves_list("ox", name="Week 2.txt")
    await admin.sets("Own list", "One of my lists…", old)
    assert "Week 2" not in str([call.params for call in stage.sent_to(old)])
    await admin.taps("Week 2 · 1")
    assert "Its owner sees who missed" in last(old).text
    assert "volcano" not in str([call.params for call in stage.sent_to(old)]).lower()
    group = stage.server.upgrade(old)
    assert await dealt(ana, 1, group) == ["OX"]
    await ana.says("/play list week one", group)
    assert "Clue: It erupts" in board(group).text
    await ana.says("/exit", group)
    await ana.taps("Play again", group)
    await ana.says("/guess volcano", group)
    await ana.says("/play list week nine", group)
    assert last(group).text.splitlines()[1:] == ["Week 2", "Week one"]
    await admin.says("/autoplay 13:00 list one", group)
    await stage.skip(minutes=60)
    assert board(group).word == "_______"
    await ana.says("/race 1h list week 2", group)
    await ana.follows(url(last(group)))
    assert (board(ana.chat).word, "sees your name" in texts(ana.chat)) == ("__", True)
    await admin.is_forgotten()
    await ana.says("/play list", group)
    assert "There is no such list here" in last(group).text


async def test_each_word_once_and_the_end_is_announced(stage, ana, admin, group):
    await admin.saves_list("\n".join(MANY[:4]), group)
    first = await dealt(ana, 3, group)
    await admin.uploads("\n".join(MANY[:6]))
    await admin.taps("Update list")
    first += await dealt(ana, 1, group)
    for text in ("/match list", "/exit"):
        await ana.says(text, group)
    assert sorted(first + await dealt(ana, 2, group)) == [word.upper() for word in MANY[:6]]
    assert ["last word" in each.text for each in finished(group)] == [False] * 5 + [True]


@pytest.mark.slow
async def test_a_long_list_is_played_a_hundred_at_a_time(stage, ana, bob):
    await bob.follows(await ana.saves_list("\n".join(MANY[:101])))
    await bob.solves(100)
    await bob.taps("Continue")
    assert ("Word 1 of 1" in board(bob.chat).text, await bob.word()) == (True, MANY[100])


async def test_a_turkish_board(stage, ana):
    await ana.saves_list("İstanbul")
    for text in ("/play list", "İ"):
        await ana.says(text)
    assert (board(ana.chat).word, {"I", "✓İ"} <= set(labels(last(ana.chat)))) == ("İ_______", True)


@pytest.mark.slow
async def test_from_a_spreadsheet_through_thirty_pupils_to_the_report_and_practice(stage, admin):
    rows = [("Word", "Meaning"), ("otter", "nutria"), ("heron", "garza"), ("tapir", "danta")]
    link = await admin.saves_list(xlsx(rows), name="Animals.xlsx")
    pupils = [stage.person("=1+1" if number == 0 else f"P{number}") for number in range(30)]
    for number, pupil in enumerate(pupils):
        await pupil.follows(link)
        assert "sees your name and your results" in texts(pupil.chat)
        for _ in range(2 if number == 29 else 3):
            word = await pupil.word()
            assert f"Clue: {dict(rows)[word]}" in board(pupil.chat).text
            if number < {"heron": 10, "tapir": 3, "otter": 0}[word]:
                for letter in "qzxjkv":
                    pupil.say(letter)
                await stage.settle()
            else:
                await pupil.says(word)
    first, second = pupils[:2]
    assert last(first.chat).text.startswith("You solved 1 of 3.")
    assert "HERON – garza" in last(first.chat).text
    await stage.restart()
    await second.is_forgotten()
    await admin.says("/report")
    report, file = list(admin.chat.messages.values())[-2:]
    assert file.document == "Animals - Report.csv"
    assert [line.partition(" of ")[0] for line in report.text.splitlines()[2:5]] == [
        "HERON · failed by 9",
        "TAPIR · failed by 2",
        "OTTER · failed by 0",
    ]
    assert ("Finished (28): =1+1, P10" in report.text, "Not yet (1): P29" in report.text) == (
        True,
        True,
    )
    assert (["'=1+1", "heron", "1", "1", "0"] in table(file), len(table(file))) == (
        True,
        1 + 28 * 3 + 2,
    )

    for _ in range(2):
        await pupils[2].taps("Retry those")
    await pupils[2].solves(2)
    assert last(pupils[2].chat).text == "You solved 2 of 2."
    await stage.skip(days=3)
    await first.says("/practice")
    assert board(first.chat).text.startswith("Practice · Word 1 of 2")
    await first.solves(2)
    await first.says("/practice")
    assert "Your next word comes in" in last(first.chat).text


async def test_a_list_that_is_deleted_under_an_open_question(stage, ana):
    await ana.saves_list("owl\nyak")
    await ana.says("/lists")
    for label in ("list · 2", "Add words"):
        await ana.taps(label)
    await ana.uploads("emu")
    for _ in range(2):
        await ana.taps("Delete")
    assert await ana.taps("Save") == "That list no longer exists."


async def test_an_owners_words_leave_their_pupils_practice_with_them(stage, ana, bob):
    await bob.follows(await ana.saves_list(FRUIT))
    await bob.says("/exit")
    assert await stage.rows(schema.practice_cards)
    await ana.is_forgotten()
    assert not await stage.rows(schema.practice_cards)


async def test_a_pupil_past_the_limit_is_told_and_so_is_the_owner(stage, ana, admin):
    way_in = await admin.saves_list("otter\nheron")
    (own,) = await stage.rows(schema.lists)
    pupils = [
        {"list_id": own["id"], "player_id": n, "name": f"P{n}", "tag": ""} for n in range(1, 501)
    ]
    await stage.change(schema.list_players.insert().values(pupils))
    await ana.follows(way_in)
    await ana.solves(2)
    assert texts(ana.chat).count("its owner will not see your results") == 1
    assert texts(admin.chat).count("Anybody new is left out") == 1


@pytest.mark.parametrize("separator", ",;\t| ")
@pytest.mark.parametrize("name", ["x;=1+1;", 'x;"@a', "x|+1", "x,=1", "x =1+1", "=1+1"])
def test_a_name_is_text_whatever_the_separator(name, separator):
    (cells,) = csv.reader([to_csv([["first", name, 1]])], delimiter=separator)
    assert not [cell for cell in cells if cell.strip(' "').startswith(tuple("=+-@"))]
