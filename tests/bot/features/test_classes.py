import io
import re

import openpyxl
import pytest

from game.lists.reader import read_word_list
from scripts import crowds
from storage import schema
from tests.stage import board, bot_messages, labels, last, texts, url

WEEK_ONE = "otter; It swims\nheron; It wades\ntapir; It has a snout"


@pytest.fixture
async def teacher(stage):
    dana = stage.person("Dana")
    await dana.saves_list(WEEK_ONE, name="Week one.txt")
    await dana.says("/class 7B")
    dana.link = url(last(dana.chat))
    return dana


@pytest.fixture
async def pupils(teacher, ana, bob):
    for each in (ana, bob):
        await each.follows(teacher.link)
    return ana, bob


async def in_class(teacher, *taps):
    await teacher.says("/class 7b")
    return [await teacher.taps(label) for label in taps][-1]


async def assigns(teacher, day="Tomorrow"):
    await in_class(teacher, "Assign", "Week one", day)


async def does(pupil, failing=()):
    await pupil.taps("Do it now")
    await goes_on(pupil, failing)


async def goes_on(pupil, failing=()):
    while "_" in board(pupil.chat).word:
        await (pupil.guesses("bcdfgj") if await pupil.word() in failing else pupil.solves())


def sheets(chat):
    content = next(m.upload for m in reversed(bot_messages(chat)) if m.upload).content
    book = openpyxl.load_workbook(io.BytesIO(content))
    return content, book


async def test_homework_from_its_notice_to_the_results(stage, teacher, pupils):
    ana, bob = pupils
    assert "Teacher: Dana" in last(ana.chat).text
    await teacher.sets("Attempts", "4")
    await ana.sets("Attempts", "10")
    await assigns(teacher)
    assert ("due Thu, Jun 4" in last(ana.chat).text, len(labels(last(ana.chat)))) == (True, 1)
    await ana.taps("Do it now")
    assert (board(ana.chat).attempts, "Hint" in str(labels(last(ana.chat)))) == ("4/4", False)
    while "_" in board(ana.chat).word:
        await (ana.guesses("bcdf") if await ana.word() == "heron" else ana.solves())
    await ana.taps("Retry those")
    assert board(ana.chat).text.startswith("Practice")
    await ana.solves()
    await in_class(teacher, "Results")
    assert "✅ Ana · 2/3 · 🔁 practised\n▫️ Bob · not begun" in last(teacher.chat).text
    assert "HERON · failed by 1 of 1" in last(teacher.chat).text
    assert [card["word"] for card in await stage.rows(schema.practice_cards)] == ["heron"]
    for _ in range(2):
        teacher.tap("Assign these again")
    await stage.settle()
    assert texts(bob.chat).count("Week one (hardest words) · 1 word") == 1
    assert "Ana" not in texts(bob.chat)


async def test_giving_up_pausing_and_rejoining_gain_nothing(stage, teacher, pupils):
    ana, _ = pupils
    await assigns(teacher)
    await ana.taps("Do it now")
    await ana.says("/exit")
    await ana.taps("Continue")
    word = await ana.word()
    for text in ("z", "/play", "/class"):
        await ana.says(text)
    for label in ("Leave", "Leave"):
        await ana.taps(label)
    await ana.follows(teacher.link)
    await ana.taps("Do it now")
    assert (await ana.word(), board(ana.chat).attempts) == (word, "5/6")
    await ana.solves(2)
    await ana.taps("Do it now")
    await in_class(teacher, "Results")
    assert "Ana · 2/3" in last(teacher.chat).text
    await ana.is_forgotten()
    await ana.follows(teacher.link)
    await stage.skip(days=10)
    await does(ana)
    await in_class(teacher, "Results")
    assert "Ana · 3/3 · late · second try" in last(teacher.chat).text


async def test_results_come_once_when_all_who_can_be_reached_have_finished(stage, teacher, pupils):
    ana, bob = pupils
    stage.server.block(bob.user)
    await assigns(teacher)
    await does(ana)
    assert "Bob · not begun · 🚫 not reachable" in last(teacher.chat).text
    await stage.skip(days=3)
    stage.server.unblock(bob.user)
    await stage.settle()
    await does(bob)
    assert ("marked late" in last(bob.chat).text, texts(teacher.chat).count("Finished:")) == (
        True,
        1,
    )


async def test_one_reminder_by_day_for_those_who_have_not_finished_or_muted(stage, teacher, pupils):
    ana, bob = pupils
    cy, eve = stage.person("Cy"), stage.person("Eve")
    await teacher.says("/timezone Tokyo")
    await cy.says("/timezone New York")
    for each in (cy, eve):
        await each.follows(teacher.link)
    await eve.says("/class")
    await eve.taps("Mute")
    await assigns(teacher, "Sat, Jun 6")
    await does(bob)
    seen = []
    for moment in ("05 06:59", "05 07:01", "05 20:01", "06 14:59", "06 15:01"):
        await stage.skip_to(f"2026-06-{moment}")
        counts = [texts(each.chat).count("due tomorrow") for each in (ana, bob, cy, eve)]
        seen.append([*counts, texts(teacher.chat).count("Finished:")])
    assert seen == [[0] * 5, [1, 0, 0, 0, 0], *[[1, 0, 1, 0, 0]] * 2, [1, 0, 1, 0, 1]]
    assert "New homework" not in texts(eve.chat)


async def test_a_day_is_moved_and_homework_withdrawn(stage, teacher, pupils):
    ana, bob = pupils
    await assigns(teacher, "Today")
    await stage.skip(days=1)
    await does(ana)
    await in_class(teacher, "Results", "Move the day", "Mon, Jun 8")
    await in_class(teacher, "Results")
    assert ("late" in last(teacher.chat).text, "due Mon, Jun 8" in last(bob.chat).text) == (
        False,
        True,
    )
    await in_class(teacher, "Results", "Withdraw", "Withdraw")
    assert ("withdrawn" in last(bob.chat).text, "withdrawn" in texts(ana.chat)) == (True, False)
    assert "ended" in await bob.taps("Do it now")
    await stage.skip(days=9)
    assert [await stage.rows(t) for t in (schema.assignments, schema.runners, schema.timers)] == [
        []
    ] * 3


async def test_a_saved_list_is_assigned_in_two_taps_and_a_stale_day_is_refused(
    stage, teacher, pupils
):
    await teacher.saves_list("dingo\nnumbat", name="Week two.txt")
    await teacher.taps("Assign")
    days = last(teacher.chat)
    await stage.skip(days=1)
    assert "has passed" in await teacher.taps("Today")
    for _ in range(2):
        teacher.tap("Tomorrow", on=days)
    await stage.settle()
    assert texts(pupils[0].chat).count("Week two · 2 words") == 1


async def test_a_courses_lesson_is_asked_in_each_pupils_language(stage, teacher):
    jean, sofia = stage.person("Jean", "fr"), stage.person("Sofía", "es")
    await in_class(teacher, "Assign", "Spanish", "Animals")
    await teacher.taps(next(label for label in labels(last(teacher.chat)) if "dog" in label))
    await teacher.taps("Tomorrow")
    for pupil in (jean, sofia):
        await pupil.follows(teacher.link)
        await pupil.taps(labels(last(pupil.chat))[0])
        while await pupil.word() != "perro":
            await pupil.solves()
    assert ("🐕 chien" in board(jean.chat).text, "perro" in board(sofia.chat).text) == (True, False)
    await jean.says("/exit")
    cards = await stage.rows(schema.practice_cards)
    assert [card["concept"] for card in cards if not card["is_known"]] == ["dog"]
    await in_class(teacher, "Assign")
    assert "Spanish: Phrases 1" in labels(last(teacher.chat))


async def test_a_long_list_is_assigned_a_hundred_words_at_a_time(stage, teacher):
    words = [f"{a}{b}ox" for a in "bcdfg" for b in "abcdefghijklmnopqrstuvwxyz"]
    await teacher.saves_list("\n".join(words), name="Long.txt")
    for day in ("Today", "Tomorrow"):
        await in_class(teacher, "Assign", "Long", day)
    assert sorted(len(run["details"]["words"]) for run in await stage.rows(schema.runs)) == [
        30,
        100,
    ]


async def test_the_mark_book_keeps_text_as_text_and_our_reader_takes_it(stage, teacher, pupils):
    ana, _ = pupils
    await in_class(teacher, "Pupils", "Ana", "Real name")
    await teacher.says("=SUM(1,2)")
    await assigns(teacher)
    await does(ana, failing=["tapir"])
    await in_class(teacher, "Mark book")
    content, book = sheets(teacher.chat)
    assert list(book["Marks"].values) == [
        ("Pupil", "Week one", "Total", "Out of", "%", "Late", "Note"),
        ("Due", "2026-06-04", *[None] * 5),
        ("Words", 3, *[None] * 5),
        ("=SUM(1,2)", 2, 2, 3, 67, 0, None),
        ("Bob", "–", 0, 0, None, 0, None),
    ]
    assert book["Marks"]["A4"].data_type == "s"
    assert list(book["Words"].values)[1] == ("tapir", "It has a snout", "Week one", 1, 1)
    read = read_word_list(content, "7B.xlsx")
    assert sorted(f"{e.word}; {e.clue}" for e in read.entries) == sorted(WEEK_ONE.splitlines())


async def test_a_link_is_closed_and_renewed_and_a_pupil_removed(stage, teacher, pupils):
    ana, cy = pupils[0], stage.person("Cy")
    await assigns(teacher)
    await does(ana)
    await in_class(teacher, "Pupils", "Ana", "Remove", "Remove")
    assert ("taken you out" in last(ana.chat).text, await stage.rows(schema.runners)) == (True, [])
    await ana.follows(teacher.link)
    await in_class(teacher, "More…", "Close the link")
    await cy.follows(teacher.link)
    assert all("no longer works" in last(each.chat).text for each in (ana, cy))
    await in_class(teacher, "More…", "Renew the link", "Renew the link")
    for link, said in (
        (teacher.link, "no longer works"),
        (url(last(teacher.chat)), "New homework"),
    ):
        await ana.follows(link)
        assert said in last(ana.chat).text


async def test_an_archived_class_keeps_its_marks_and_a_deleted_one_nothing(stage, teacher, pupils):
    ana, bob = pupils
    await assigns(teacher, "Sat, Jun 6")
    await does(ana)
    await in_class(teacher, "More…", "Archive")
    assert await bob.taps("Do it now") == "That homework is no longer open."
    await stage.skip_to("2026-06-05 16:01")
    await in_class(teacher, "Results")
    assert ("Ana · 3/3" in last(teacher.chat).text, "tomorrow" in texts(bob.chat)) == (True, False)
    await in_class(teacher, "More…", "Delete", "Delete")
    tables = (schema.classes, schema.class_members, schema.assignments, schema.runs, schema.runners)
    assert [await stage.rows(table) for table in tables] == [[]] * 5


async def test_a_second_teacher_keeps_the_class_when_the_first_is_forgotten(stage, teacher, pupils):
    (ana, bob), eve = pupils, stage.person("Eve")
    await in_class(teacher, "More…", "Add a teacher")
    link = url(last(teacher.chat))
    for person, said in ((ana, "for a teacher"), (eve, "2 pupils"), (bob, "no longer works")):
        await person.follows(link)
        assert said in last(person.chat).text
    await in_class(eve, "Pupils", "Dana")
    assert "Remove" not in labels(last(eve.chat))
    await assigns(teacher)
    await does(ana)
    await teacher.is_forgotten()
    assert not re.search("dana|week one|swims", await stage.everything_stored())
    assert await bob.taps("Do it now") == "That homework is no longer open."
    await in_class(eve, "Results")
    assert "Ana · 3/3" in last(eve.chat).text
    await eve.says("/forgetme")
    assert "also deletes 1 class" in last(eve.chat).text
    await eve.taps("Erase my data")
    assert await stage.rows(schema.class_members) == await stage.rows(schema.runners) == []


async def test_a_pupil_who_is_forgotten_leaves_the_mark_book(stage, teacher, pupils):
    await assigns(teacher)
    await does(pupils[0])
    await pupils[0].is_forgotten()
    await in_class(teacher, "Mark book")
    assert [row[0] for row in sheets(teacher.chat)[1]["Marks"].values][3:] == ["Bob"]
    assert str(pupils[0].user.id) not in await stage.everything_stored()


async def test_what_is_kept_goes_when_its_time_is_up(stage, teacher, pupils):
    ana, _ = pupils
    await assigns(teacher)
    for pupil in pupils:
        await does(pupil)
    await ana.says("/class")
    for _ in range(2):
        await ana.taps("Leave")
    left = []
    for days in (89, 2, 274, 3):
        await stage.skip(days=days)
        await stage.wait(5)
        left.append([len(await stage.rows(t)) for t in (schema.class_members, schema.runners)])
    assert left == [[3, 2], [2, 1], [2, 1], [0, 0]]


async def test_both_sides_are_told_of_a_limit(stage, teacher, ana):
    (row,) = await stage.rows(schema.classes)
    await crowds.add_pupils(stage.database, row["id"], range(1, 201))
    await ana.follows(teacher.link)
    assert ("is full" in last(ana.chat).text, "could not join" in last(teacher.chat).text) == (
        True,
        True,
    )
    await assigns(teacher)
    await in_class(teacher, "Results", "›", "›", "›", "›")
    assert (last(teacher.chat).text.count("not begun"), "›" in labels(last(teacher.chat))) == (
        40,
        False,
    )
    for number in range(20):
        await teacher.says(f"/class {number}")
    assert last(teacher.chat).text.startswith("You teach 20 classes")


async def test_forged_and_stale_buttons_show_nobody_anothers_class(stage, teacher, pupils):
    (ana, bob), eve = pupils, stage.person("Eve")
    await assigns(teacher)
    await does(ana)
    await eve.says("/class Mine")
    theirs, mine = sorted(await stage.rows(schema.classes), key=lambda row: row["name"])
    ((homework,), (own,)) = await stage.rows(schema.assignments), await stage.rows(schema.lists)
    token, before = homework["token"], await stage.rows(schema.class_members)
    actions = [
        *["show", "results", "pupils", "book", "teacher", "delete!", "archive"],
        *(f"{each}:{ana.user.id}" for each in ("member", "name", "remove!")),
        *(f"{each}:{token}" for each in ("results", "again", "withdraw", "withdraw!")),
        *(f"days:{each}" for each in (f"move.{token}", f"again.{token}", f"list.{own['id']}")),
    ]
    for person, id_, some in (
        (bob, theirs["id"], actions),
        (eve, theirs["id"], actions),
        (eve, mine["id"], actions[7:]),
    ):
        named = (re.sub("(:|$)", rf":{id_}\1", f"{each}", count=1) for each in some)
        for data in [*(f"class:{each}" for each in named), f"retry:{token}"]:
            stage.server.tap(person.user, last(person.chat), data)
            await stage.skip(seconds=1)
            assert not re.search("Ana|3/3" + "|7B|Week one" * (person is eve), texts(person.chat))
    stage.server.tap(eve.user, last(eve.chat), f"run:{token}")
    await stage.settle()
    assert (await stage.rows(schema.class_members), await stage.rows(schema.assignments)) == (
        before,
        [homework],
    )
    assert await stage.rows(schema.running_games) == []


@pytest.mark.parametrize("how", ["blocks", "is forgotten", "leaves"])
async def test_the_last_pupil_to_go_holds_nobody_up_and_a_newcomer_is_waited_for(
    stage, teacher, pupils, how
):
    (ana, bob), cy = pupils, stage.person("Cy")
    await assigns(teacher, "Mon, Jun 8")
    await does(ana)
    if how == "blocks":
        stage.server.block(bob.user)
    elif how == "leaves":
        await bob.says("/class")
        for _ in range(2):
            await bob.taps("Leave")
    else:
        await bob.is_forgotten()
    await stage.skip(seconds=1)
    assert "Ana · 3/3" in last(teacher.chat).text
    await cy.follows(teacher.link)
    await stage.skip(days=6)
    assert "Cy · not begun" in last(teacher.chat).text


async def test_a_teachers_new_zone_moves_reminders_and_makes_nothing_late(stage, teacher, pupils):
    ana, bob = pupils
    await stage.skip_to("2026-06-03 16:00")
    await assigns(teacher, "Today")
    await does(ana)
    await assigns(teacher, "Sat, Jun 6")
    await teacher.says("/timezone Tokyo")
    await in_class(teacher, "Results", "Earlier")
    assert "Ana · 3/3\n" in last(teacher.chat).text
    await stage.skip_to("2026-06-05 07:01")
    assert "due tomorrow" in last(bob.chat).text


async def test_a_word_that_is_removed_while_in_play_leaves_the_mark(stage, teacher, pupils):
    ana, _ = pupils
    await assigns(teacher)
    await ana.taps("Do it now")
    await ana.solves(2)
    await teacher.says("/lists")
    for label in (
        "Week one · 3",
        "Edit words",
        (await ana.word()).upper(),
        *["Remove the word"] * 2,
    ):
        await teacher.taps(label)
    await ana.says("/class")
    assert "Nothing to do" in last(ana.chat).text
    await stage.skip(days=3)
    await ana.solves()
    await in_class(teacher, "Results")
    assert (
        "You solved 2 of 2" in last(ana.chat).text,
        "Ana · 2/2\n" in last(teacher.chat).text,
    ) == (True, True)
