"""A month of a class, with its marks worked out apart from the bot."""

import io
from datetime import UTC, datetime
from random import Random

import openpyxl
import pytest

from tests.stage import bot_messages, labels, last, url

WEEKS = {
    "Week A": ("2026-10-05", "Fri, Oct 9", "otter heron tapir"),
    "Week B": ("2026-10-12", "Fri, Oct 16", "lemur walruss koala"),
    "Week C": ("2026-10-21", "Mon, Oct 26", "okapi llama moose"),  # the clocks go back on the 25th
    "Week D": ("2026-10-27", "Fri, Oct 30", "viper shark raven"),
}
# Midnight in Madrid, by UTC.
DUE = {
    "Week A": "10-09 22:00",
    "Week B": "10-16 22:00",
    "Week C": "10-26 23:00",
    "Week D": "10-30 23:00",
}


def notices(pupil, week):
    return [message for message in bot_messages(pupil.chat) if f"📝 {week}" in message.text]


@pytest.mark.slow
async def test_a_month_of_thirty_pupils(stage):
    random, teacher = Random(7), stage.person("Dana")
    everyone = [stage.person(f"Pupil {n:02}", ("en", "es")[n % 2]) for n in range(30)]
    *pupils, joiner = everyone
    leaver, expected = pupils[0], {each.user.name: {} for each in everyone}
    await stage.skip_to("2026-10-04 10:00")
    for text in ("/timezone Madrid", "/class 7B"):
        await teacher.says(text)
    link = url(last(teacher.chat))
    for pupil in pupils:
        await pupil.follows(link)

    async def play(pupil, week):
        notice = notices(pupil, week)[0]
        await pupil.taps(labels(notice)[0], on=notice)
        knows = [random.random() < 0.8 for _ in range(3)]
        for is_known in knows:
            if is_known:
                await pupil.solves()
            else:
                for letter in "bcdfgj":
                    pupil.say(letter)
                await stage.settle()
        due = datetime.fromisoformat(f"2026-{DUE[week]}").replace(tzinfo=UTC).timestamp()
        expected[pupil.user.name][week] = sum(knows), stage.clock.now() > due

    for week, (monday, day, words) in WEEKS.items():
        await stage.skip_to(f"{monday} 08:00")
        await teacher.saves_list(words.replace(" ", "\n"), name=f"{week}.txt")
        await teacher.taps("Assign")
        if week == "Week C":  # killed with some notices out, and a send under way
            held = stage.server.hold("sendMessage", pupils[12].chat)
            teacher.tap(day)
            await stage.until(lambda: any(notices(each, "Week C") for each in pupils))
            await stage.stop()
            assert not all(notices(each, week) for each in pupils)
            held.release()
            await stage.start()
            await stage.skip(seconds=5)
        else:
            await teacher.taps(day)
        if week == "Week B":
            await joiner.follows(link)
            pupils.append(joiner)
        assert all(notices(each, week) for each in pupils)
        for pupil in pupils:
            expected[pupil.user.name][week] = None
        early, later, late, idle = [], [], [], []
        for pupil in pupils:
            random.choices([early, later, late, idle], [5, 3, 1, 1])[0].append(pupil)
        for pupil in early:
            await play(pupil, week)
        if week == "Week B":
            await teacher.uploads("lemur\nwalrus\nkoala")
            await teacher.taps("Update Week B")
        due = datetime.fromisoformat(f"2026-{DUE[week]}").replace(tzinfo=UTC).timestamp()
        told = [len(notices(each, week)) for each in pupils]
        await stage.skip(seconds=due - 32 * 3600 + 1 - stage.clock.now())  # 16:00 on the eve
        reminded = [
            len(notices(each, week)) - count for each, count in zip(pupils, told, strict=True)
        ]
        assert reminded == [each not in early for each in pupils]
        for group, at in ((later, due - 30 * 60), (late, due + 60)):
            await stage.skip(seconds=at - stage.clock.now())
            for pupil in group:
                await play(pupil, week)
        if week == "Week B":
            assert "WALRUSS" not in "".join(m.text for p in later for m in bot_messages(p.chat))
            await leaver.says("/class")
            for _ in range(2):
                await leaver.taps("Leave")
            pupils.remove(leaver)

    assert sum("Finished:" in message.text for message in bot_messages(teacher.chat)) == 4
    await teacher.says("/class 7B")
    await teacher.taps("Mark book")
    book = openpyxl.load_workbook(io.BytesIO(last(teacher.chat).upload.content))
    rows = []
    for name, marks in expected.items():
        done = list(filter(None, marks.values()))
        solved, total = sum(mark for mark, _ in done), 3 * len(marks)
        cells = [(marks[week] or "–")[0] if week in marks else None for week in WEEKS]
        note = "left the class" if name == leaver.user.name else None
        share, lates = round(100 * solved / total), sum(is_late for _, is_late in done)
        rows.append((name, *cells, solved, total, share, lates, note))
    assert list(book["Marks"].values)[3:] == rows
    played = sum(row[4] for row in list(book["Words"].values)[1:])
    assert played == 3 * sum(bool(mark) for marks in expected.values() for mark in marks.values())
