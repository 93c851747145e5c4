"""The real bot against the local Bot API server, in words that read like a chat.

    await ana.says("/play", group)
    await ana.taps("E", group)
    assert board(group).word == "E_E_____"

Each action returns once the bot has nothing left to do about it. Time passes only when the
bot is waiting to send, or when a test says so.
"""

import asyncio
import re
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from random import Random

from bot.base.clock import Clock
from bot.base.i18n import LOCALES
from bot.base.settings import Settings
from bot.service.app import open_app
from storage import schema
from storage.database import connect_to_read, connect_to_write
from storage.db.backend import backend_for

NOON_ON_A_WEDNESDAY = 1_780_488_000.0  # 2026-06-03


class FakeClock(Clock):
    def __init__(self):
        self._elapsed = 0.0
        self.error = 0.0  # of the wall clock alone
        self._timers = {}
        self._ids = count()

    def now(self):
        return NOON_ON_A_WEDNESDAY + self._elapsed + self.error

    def monotonic(self):
        return self._elapsed

    def call_later(self, seconds, callback):
        timer = next(self._ids)
        self._timers[timer] = (self._elapsed + seconds, callback)
        return lambda: self._timers.pop(timer, None)

    def seconds_to_next_timer(self):
        return min(at for at, _ in self._timers.values()) - self._elapsed + 1e-6

    def advance(self, seconds):
        self._elapsed += seconds
        for timer, (at, callback) in list(self._timers.items()):
            if at <= self._elapsed:
                del self._timers[timer]
                callback()


class Stage:
    def __init__(self, server, folder, database):
        self.server = server
        self.clock = server.clock
        self.folder = folder
        self.database = database
        self.app = None
        self._settings = {}
        #: More arguments for `open_app`, such as `features`.
        self.wiring = {"random": Random(1)}

    async def start(self, words=None, **settings):
        """`words` replaces the packs; other arguments are settings, without `hangman_`."""
        self._settings |= {f"hangman_{name}": value for name, value in settings.items()}
        if words is not None:
            path = self._settings["hangman_words"] = self.folder / "words.txt"
            path.write_text(words, "utf-8")
        values = Settings(
            telegram_bot_token=self.server.token,
            telegram_api_url=self.server.url,
            hangman_database=self.database,
            **self._settings,
        )
        self._stack = AsyncExitStack()
        self.app = await self._stack.enter_async_context(
            open_app(values, self.clock, **self.wiring)
        )
        self._running = asyncio.create_task(self.app.run())
        await self.quiet()

    async def stop(self):
        if self.app:
            self.app = None
            async with self._stack:
                self._running.cancel()
                with suppress(asyncio.CancelledError):
                    await self._running

    async def restart(self, **changes):
        await self.stop()
        await self.start(**changes)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                if self._running.done():
                    self._running.result()
                await asyncio.sleep(0.001)  # the bot's database thread needs a turn

    async def quiet(self):
        """Wait until the bot has done all it can without time passing."""

        def nothing_to_take():
            is_behind = not getattr(self.app.intake, "is_listening", False)
            return self.app.intake.alarm.resting or not (is_behind or self.server.unconfirmed)

        await self.until(lambda: nothing_to_take() and not self.app.busy)

    async def settle(self):
        """Let time pass until every update is handled and every message has gone out."""
        await self.quiet()
        give_up_at = self.clock.monotonic() + 600
        while self.app.dispatcher.backlog or self.server.unconfirmed:
            assert self.clock.monotonic() < give_up_at, "the bot never caught up"
            await self.wait(self.clock.seconds_to_next_timer())

    async def wait(self, seconds):
        """Let exactly this much time pass, waking the bot whenever it has asked to be."""
        end = self.clock.monotonic() + seconds
        while (left := end - self.clock.monotonic()) > 1e-9:
            self.clock.advance(min(left, self.clock.seconds_to_next_timer()))
            await self.quiet()

    async def skip(self, *, seconds=0, minutes=0, days=0):
        """Jump ahead in one go, then settle."""
        self.clock.advance(seconds + 60 * minutes + 86400 * days)
        await self.settle()

    async def skip_to(self, moment):
        """Such as "2026-06-04 09:00", in UTC."""
        at = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()
        assert at > self.clock.now()
        await self.skip(seconds=at - self.clock.now())

    def person(self, name, language="en", surname=None, username=None):
        user = self.server.add_user(name, language)
        user.surname, user.username = surname, username
        return Person(self, user)

    def group(self, title="Friends", admins=(), **options):
        chat = self.server.add_group(title, [person.user for person in admins], **options)
        chat.bot_has_posted = True  # so privacy mode lets a bare /command through
        return chat

    async def rows(self, table):
        """A table's rows, read from outside the bot."""
        async with connect_to_read(backend_for(self.database)) as (connection, _):
            return (await connection.execute(table.select())).mappings().all()

    async def change(self, statement):
        """Write to the database from outside the bot."""
        async with connect_to_write(backend_for(self.database)) as other, other.begin():
            await other.execute(statement)

    async def everything_stored(self):
        return str([await self.rows(table) for table in schema.metadata.sorted_tables]).lower()

    def sent_to(self, chat):
        """The sends and edits that the chat has accepted."""
        paced = ("sendMessage", "editMessageText", "sendPhoto")
        calls = self.server.calls
        return [c for c in calls if c.chat_id == chat.id and c.method in paced and c.status == 200]


class Person:
    def __init__(self, stage, user):
        self._stage = stage
        self.user = user
        self.chat = user.chat

    def say(self, text, chat=None, **options):
        """Like `says`, without waiting for the bot."""
        return self._stage.server.say(self.user, chat or self.chat, text, **options)

    def tap(self, label, chat=None, *, on=None):
        """Like `taps`, without waiting for the bot."""
        message, button = find_button(label, [on] if on else bot_messages(chat or self.chat))
        return self._stage.server.tap(self.user, message, button["callback_data"])

    async def says(self, text, chat=None, **options):
        message = self.say(text, chat, **options)
        await self._stage.settle()
        return message

    async def guesses(self, letters, chat=None, **options):
        for letter in letters:
            await self.says(f"/guess {letter}", chat, **options)

    async def taps(self, label, chat=None, *, on=None):
        """Press the newest button with this label, and return the toast."""
        tap = self.tap(label, chat, on=on)
        await self._stage.settle()
        assert tap.answered.is_set()
        if tap.url:
            await self.follows(tap.url)
        return tap.text

    async def taps_behind_more(self, label, chat=None, *, on=None):
        await self.taps("More…", chat, on=on)
        return await self.taps(label, chat)

    async def reports_word(self, chat=None):
        await self.taps_behind_more("Report the word", chat)
        return await self.taps("Yes, report it", chat)

    async def sets(self, setting, value, chat=None, **options):
        await self.says("/settings", chat, **options)
        if section := re.search(rf"^(.+): .*{setting}", last(chat or self.chat).text, re.M):
            await self.taps(f"{section[1]} ›", chat)
        menu = labels(last(chat or self.chat))
        await self.taps(next(label for label in menu if label.startswith(setting)), chat)
        await self.taps(value, chat)

    async def word(self):
        """The word of their running game, read from the database."""
        games = await self._stage.rows(schema.running_games)
        return next(game["word"] for game in games if game["place"] == f"{self.user.id}:0:")

    async def solves(self, count=1, misses=0):
        for _ in range(count):
            word = await self.word()
            for letter in [c for c in "qzxjkvwbfyg" if c not in word][:misses]:
                await self.says(letter)
            await self.says(word)

    async def uploads(self, content, name="list.txt", **options):
        content = content.encode() if isinstance(content, str) else content
        self._stage.server.upload(self.user, self.chat, name, content, **options)
        await self._stage.settle()

    async def saves_list(self, text, group=None, name="list.txt"):
        """Returns its link."""
        if group:
            await self.sets("Own list", "Send a list", group)
        await self.uploads(text, name)
        await self.taps("Save")
        return url(last(self.chat))

    async def deletes_list(self, label):
        await self.says("/lists")
        for each in (label, "Delete", "Delete"):
            await self.taps(each)

    async def is_forgotten(self):
        await self.says("/forgetme")
        await self.taps("Erase my data")

    async def follows(self, url):
        await self.says(f"/start {url.partition('?start=')[2]}")

    async def sets_secret(self, text, group, **options):
        await self.says("/secret", group, **options)
        await self.follows(link(group))
        await self.says(text)


def unmarked(text):
    """Without the invisible marks that keep a line in its direction."""
    return re.sub("[\u200e\u200f\u2066-\u2069]", "", text)


def news(toast):
    """What a letter's toast says before it shows the game."""
    return toast.partition(" · ")[0]


def texts(chat):
    return "\n".join(message.text for message in bot_messages(chat))


def bot_messages(chat):
    return [message for message in chat.messages.values() if message.from_bot]


def last(chat):
    return bot_messages(chat)[-1]


def labels(message):
    return [button["text"] for row in message.keyboard for button in row]


def link(chat):
    return next(button["url"] for row in last(chat).keyboard for button in row if "url" in button)


def find_button(label, messages):
    """A label may be given without the symbols around it: "E" finds "✓E"."""
    for message in reversed(messages):
        for button in (button for row in message.keyboard for button in row):
            if label in (button["text"], re.sub(r"^\W+| \(costs.*", "", button["text"])):
                return message, button
    raise AssertionError(f"no button {label!r} among {[labels(m) for m in messages]}")


@dataclass
class Board:
    """A board, read the way that the manual promises it can be."""

    message: object

    @property
    def text(self):
        return self.message.text

    @property
    def word(self):
        block = re.search(r"<pre>(.*?)</pre>", self.message.html, re.S)[1]
        rows = unmarked(block).replace("&#39;", "'").split("=\n\n")[1]
        return " ".join(word.replace(" ", "") for word in re.split("\n|   ", rows))

    @property
    def attempts(self):
        return re.search(r"\d+/\d+", self.text)[0]


def boards(chat):
    return [Board(message) for message in chat.messages.values() if "=====" in message.text]


def board(chat):
    return boards(chat)[-1]


def url(message):
    """The first link to the bot, in the text or on a button."""
    return re.search(r"https://t\.me/\w+\?start=[\w-]+", f"{message.text} {message.keyboard}")[0]


def english_on_screen(chat, language):
    """The pieces of English messages that a chat shows, and that its own language does not have."""

    def source(code):
        return "".join(file.read_text("utf-8") for file in (LOCALES / code).glob("*.ftl"))

    pieces = re.findall(
        r"(?<![\w$/<\[-])[A-Za-z']{2,}(?: [A-Za-z']{2,})*(?![\w\]-]| =)", source("en")
    )
    shown = " ".join(f"{m.text} {' '.join(labels(m))}" for m in bot_messages(chat))
    own, words = (
        source(language).lower(),
        " ".join(re.findall(r"[\w']+", re.sub(r"https:\S+", "", shown))),
    )
    return {p for p in pieces if len(p) > 4 and f" {p} " in f" {words} " and p.lower() not in own}
