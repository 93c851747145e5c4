"""What the bot does for many at once, beside somebody who is playing."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

from bot.sandbox.telegram.chats import Chat, User
from game.party import GAP_SECONDS, STEP_SECONDS, STEPS
from scripts import crowds
from scripts.bench.rig import Rig, Row, open_rig

GROUPS = 10_000
RACERS, PARTIES = 200, 300
CLASSES, PUPILS = 100, 200

# Anagrams, so that the same taps solve each.
_RACE_WORDS = ["alerts", "alters", "salter", "slater", "staler"]


async def _waits_for_a_board(rig: Rig, keep_going: Callable[[], bool]) -> list[float]:
    waits = []
    while keep_going():
        (user,) = rig.users(1)
        waits.append(await rig.time_reply(user, user.chat, "/play"))
        await asyncio.sleep(0.5)
    return waits


def _copy_schedule(rig: Rig, model: int, chat_ids: list[int]) -> None:
    """Give them all the model group's settings and timer."""
    with closing(sqlite3.connect(rig.database, timeout=30)) as database, database:
        database.executemany(
            "INSERT INTO chats (id, language, muted, preferences, time_zone) "
            "SELECT ?, language, muted, preferences, time_zone FROM chats WHERE id = ?",
            [(chat_id, model) for chat_id in chat_ids],
        )
        database.executemany(
            "INSERT INTO timers (name, place, subject, chat_id, due_at, payload) "
            "SELECT name, ?, subject, ?, due_at, payload "
            "FROM timers WHERE chat_id = ? AND name = 'autoplay'",
            [(f"{chat_id}:0:", chat_id, model) for chat_id in chat_ids],
        )


async def _race_along(rig: Rig, user: User, payload: str, finishes: list[float]) -> None:
    """A letter every 3 s. It notes when each word's last letter was sent."""
    rig.server.say(user, user.chat, f"/start {payload}")
    for number in range(1, len(_RACE_WORDS) + 1):
        await rig.all_show([user.chat], f"Word {number} of")
        for letter in _RACE_WORDS[0]:
            await asyncio.sleep(3)
            rig.server.tap(user, rig.newest[user.id], rig.button_data(user.chat, letter))
        finishes.append(time.monotonic())


async def race(environment: Path) -> list[Row]:
    async with open_rig(environment) as rig:
        (rig.folder / "word.txt").write_text("\n".join(_RACE_WORDS))
        users, finishes, edits = rig.users(RACERS), list[float](), list[float]()
        group = rig.server.add_group("Group", users[:1])

        def note(_method: str, parameters: dict[str, Any]) -> None:
            """An edit that changes nothing counts too: the card was current."""
            if str(parameters.get("chat_id")) == str(group.id):
                edits.append(time.monotonic())

        async with rig.bot(), asyncio.TaskGroup() as racers:
            await rig.time_reply(users[0], group, f"/race@{rig.server.username}")
            payload = rig.newest[group.id].keyboard[0][0]["url"].partition("=")[2]
            rig.server.on_call = note
            for user in users:
                racers.create_task(_race_along(rig, user, payload, finishes))
                await asyncio.sleep(30 / RACERS)
            await rig.until(lambda: len(finishes) == RACERS * len(_RACE_WORDS))
            await asyncio.sleep(10)
        solved = rig.query("SELECT sum(solved) FROM runners")[0][0]
        refused = rig.server.refused[429]
    # A card that went out in the half second after a word may have been drawn before it.
    behind = max(
        min((at for at in edits if at > end + 0.5), default=edits[-1]) - end for end in finishes
    )
    result = f"{refused} refused; the card {behind:.1f} s behind at worst; {solved} words solved"
    met = not refused and behind <= 10 and solved == len(finishes) and edits[-1] > finishes[-1]
    return [Row("200 racers, each guessing every 3 s", result, "no 429; 10 s", met)]


async def autoplay(environment: Path) -> list[Row]:
    async with open_rig(environment) as rig, rig.bot():
        rig.server.send_rate = 30
        (admin,) = rig.users(1)
        model, *others = groups = [rig.server.add_group("Group", [admin]) for _ in range(GROUPS)]
        slot = (time.time() + 100) // 60 * 60
        command = time.strftime(f"/autoplay@{rig.server.username} %H:%M", time.gmtime(slot))
        await rig.time_reply(admin, model, command)
        _copy_schedule(rig, model.id, [group.id for group in others])
        before = await _waits_for_a_board(rig, lambda: time.time() < slot - 1)
        del rig.newest[model.id]
        during = await _waits_for_a_board(rig, lambda: any(g.id not in rig.newest for g in groups))
        minutes, refused = (time.time() - slot) / 60, rig.server.refused[429]
    added = max(during) - median(before)
    result = (
        f"{refused} refused; a live player waits {added:.2f} s more at worst; "
        f"all posted in {minutes:.1f} minutes"
    )
    met = not refused and added < 1
    return [Row("10,000 groups due at one time", result, "no 429; under 1 s more", met)]


async def homework(environment: Path) -> list[Row]:
    async with open_rig(environment) as rig:
        teachers, pupils = rig.users(CLASSES), rig.users(CLASSES * PUPILS)
        for pupil in pupils:
            pupil.chat.user_has_written = True

        async def make_class(teacher: User) -> None:
            rig.server.say(teacher, teacher.chat, "otter\nheron\ntapir")
            await rig.choose(teacher, "Save")
            rig.server.say(teacher, teacher.chat, "/class 7B")
            await rig.all_show([teacher.chat], "0 pupils")
            await rig.choose(teacher, "Assign", "List 1")

        async def assign_within_a_minute() -> None:
            for teacher in teachers:
                await rig.choose(teacher, "Tomorrow")
                await asyncio.sleep(40 / CLASSES)

        async with rig.bot():
            await asyncio.gather(*map(make_class, teachers))
            for n, (id_,) in enumerate(rig.query("SELECT id FROM classes")):
                await crowds.add_pupils(str(rig.database), id_, [p.id for p in pupils[n::CLASSES]])
            rig.server.send_rate, ready_at = 30, time.time() + 15
            await asyncio.sleep(5)
            before = await _waits_for_a_board(rig, lambda: time.time() < ready_at)
            sent, assigning = rig.sent, asyncio.create_task(assign_within_a_minute())
            during = await _waits_for_a_board(
                rig, lambda: any(p.id not in rig.newest for p in pupils)
            )
            await assigning
            minutes, refused = (time.time() - ready_at) / 60, rig.server.refused[429]
    added, share = max(during) - median(before), refused / (rig.sent - sent + refused)
    result = (
        f"{share:.1%} refused; a live player waits {added:.2f} s more at worst; "
        f"all told in {minutes:.1f} minutes"
    )
    target = "under 3%; under 1 s more"
    return [
        Row(
            "100 classes of 200 get homework in one minute",
            result,
            target,
            share < 0.03 and added < 1,
        )
    ]


async def parties(environment: Path) -> list[Row]:
    """In each group somebody taps a letter every 5 s, for three minutes."""
    async with open_rig(environment) as rig:
        (rig.folder / "word.txt").write_text("\n".join(_RACE_WORDS))
        groups = [rig.server.add_group("Group") for _ in range(PARTIES)]
        firsts, gaps, early = list[float](), list[float](), list[float]()

        async def play(user: User, group: Chat) -> None:
            asked_at, ends_at = time.monotonic(), time.monotonic() + 180
            rig.server.say(user, group, f"/party@{rig.server.username}")
            for number in count(1):
                await rig.all_show([group], f"Word {number} of")
                (gaps if number > 1 else firsts).append(
                    time.monotonic() - asked_at - GAP_SECONDS * (number > 1)
                )
                out_at, message = time.monotonic(), rig.newest[group.id]
                for data in [rig.button_data(group, letter) for letter in _RACE_WORDS[0]]:
                    await asyncio.sleep(5)
                    if f"Under {STEPS * STEP_SECONDS} s" not in message.text:
                        early.append(STEP_SECONDS - (time.monotonic() - out_at))
                    rig.server.tap(user, message, data)
                if (asked_at := time.monotonic()) > ends_at:
                    return

        async with rig.bot(), asyncio.TaskGroup() as playing:
            rig.server.send_rate = 30
            for user, group in zip(rig.users(PARTIES), groups, strict=True):
                playing.create_task(play(user, group))
                await asyncio.sleep(60 / PARTIES)
        share, too_soon = rig.server.refused[429] / rig.sent, sum(by > 0.5 for by in early)
    result = (
        f"first boards {median(firsts):.1f} s late, and {max(firsts):.1f} s at worst; the next "
        f"{median(gaps):.1f} s and {max(gaps):.1f} s; {share:.1%} refused; "
        f"{too_soon} clocks began early"
    )
    return [
        Row("300 groups start a party in one minute", result, "no clock begins early", not too_soon)
    ]
