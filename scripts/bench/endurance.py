"""A busy group, repeated kills, and memory."""

import asyncio
import json
import math
import os
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from bot.sandbox.telegram.chats import User
from game import languages
from scripts.bench.rig import LIFTED, WORD, Rig, Row, megabytes, open_rig

GROUP_SECONDS = 300
KILLS = int(os.environ.get("KILLS", 100))
RUNNING_GAMES = 10_000
# What Telegram's 30 messages a second come to.
MOVES_IN_AN_HOUR = 108_000


async def group(environment: Path) -> list[Row]:
    random = Random(1)
    waits: list[float] = []
    async with open_rig(environment) as rig, rig.bot():
        server, chat, users = rig.server, rig.server.add_group("Busy"), rig.users(12)
        server.send_rate = 30
        players = cycle(users)  # in turn, so that nobody is still cooling down
        pending: dict[str, float] = {}

        def on_change(change: str, board: Any) -> None:
            """A guess is seen once a board shows its letter used, or its game over."""
            if change in ("sent", "edited") and board.from_bot:
                unused = {key["text"] for row in board.keyboard for key in row}
                for letter in pending.keys() - unused:
                    waits.append(time.perf_counter() - pending.pop(letter))

        server.subscribe(on_change)
        end = time.perf_counter() + GROUP_SECONDS
        while time.perf_counter() < end:
            await rig.time_reply(users[0], chat, "/play")
            # Mostly hits, so that a game lasts for several boards.
            letters = list(WORD + "zqxjv")
            random.shuffle(letters)
            for letter in letters:
                if "Play again" in str(rig.newest[chat.id].keyboard):
                    break
                pending[letter.upper()] = time.perf_counter()
                if random.random() < 0.5:
                    server.say(next(players), chat, letter)
                else:
                    board = rig.newest[chat.id]
                    server.tap(next(players), board, rig.button_data(chat, letter))
                await asyncio.sleep(0.5)
            await rig.all_show([chat], "The word was")
        refused = server.refused[429]
    result = f"{refused} refused; longest wait {max(waits):.2f} s over {len(waits)} guesses"
    met = not refused and not pending and max(waits) <= 4.5
    return [Row("A group guessing twice a second", result, "no 429; no wait over 4.5 s", met)]


async def _progress(rig: Rig) -> None:
    before = rig.server.unconfirmed
    await rig.until(lambda: rig.server.unconfirmed < before)


async def kills(environment: Path) -> list[Row]:
    random = Random(1)
    script = ["/play", "z", *WORD]
    async with open_rig(environment) as rig:
        server, users, rounds = rig.server, rig.users(50), 0
        for _ in range(KILLS):
            async with rig.bot(**LIFTED):
                # More than it can finish, so that each kill lands in the middle of work.
                while server.unconfirmed < 2000:
                    rounds += 1
                    for text in script:
                        for user in users:
                            server.say(user, user.chat, text)
                await _progress(rig)
                await asyncio.sleep(random.random() * 0.5)
        async with rig.bot(**LIFTED):
            await rig.until(lambda: not server.unconfirmed)
            await rig.until(lambda: not rig.query("SELECT 1 FROM outbox"))
            await rig.all_show((user.chat for user in users), "You won")
        games = [json.loads(moves) for (moves,) in rig.query("SELECT moves FROM finished_games")]
        wins = rig.query("SELECT sum(wins) FROM scores WHERE period = 'all' AND board != 'global'")[
            0
        ][0]
    expected = rounds * len(users)
    exact = sum([move[2] for move in moves] == script[1:] for moves in games)
    result = f"{exact} of {expected} games ({expected * (len(script) - 1)} moves) stored exactly"
    met = exact == len(games) == wins == expected
    return [Row(f"{KILLS} SIGKILLs under load", result, "no move lost or counted twice", met)]


async def _drained(rig: Rig) -> None:
    await rig.until(lambda: not rig.server.unconfirmed)
    while rig.query("SELECT 1 FROM outbox WHERE owed_since IS NOT NULL LIMIT 1"):  # noqa: ASYNC110
        await asyncio.sleep(0.2)


async def _use_the_coach_and_a_card(rig: Rig, users: list[User]) -> None:
    for user in users:
        await rig.start_games([user])
        ((word,),) = rig.query(f"SELECT word FROM running_games WHERE place = '{user.id}:0:'")
        for text in (word, "/review", "/play evil", "/exit", "/results"):
            await rig.time_reply(user, user.chat, text)
        await rig.choose(user, "📊")
        await rig.server.until(
            partial(lambda chat_id: rig.newest[chat_id].photo, user.id), timeout=60
        )


async def memory(environment: Path) -> list[Row]:
    random = Random(1)
    readings = []
    async with open_rig(environment) as rig, rig.bot(**LIFTED, HANGMAN_WORDS="") as process:
        each = math.ceil(RUNNING_GAMES / len(languages()))
        users = [user for language in languages() for user in rig.users(each, language)]
        await _use_the_coach_and_a_card(rig, users[::each])
        await rig.start_games(users)
        for _ in range(math.ceil(MOVES_IN_AN_HOUR / len(users))):
            for user in users:
                board = rig.newest[user.id]
                keys = [key for row in board.keyboard for key in row]
                unused = [key for key in keys if len(key["text"]) == 1]
                rig.server.tap(user, board, random.choice(unused or keys[:1])["callback_data"])
            await _drained(rig)
            over = [user for user in users if len(rig.newest[user.id].keyboard) < 3]
            await rig.start_games(over)
            readings.append(megabytes(process.pid, "VmRSS"))
        peak = megabytes(process.pid, "VmHWM")
    result = f"{readings[0]:.0f} MB after the first round, {readings[-1]:.0f} after the last"
    met = peak < 185 and readings[-1] <= 1.1 * readings[0]
    measure = f"Memory with {RUNNING_GAMES:,} running games"
    return [Row(measure, f"{result}; peak {peak:.0f}", "under 185 MB, and flat", met)]
