"""People do everything at once, twice and late. What they could see is recorded as they go."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import product
from random import Random

import pytest

from storage import schema
from tests.simulation.weather import stored_games, with_faults
from tests.stage import bot_messages

pytestmark = pytest.mark.slow
WORDS = ["ab", "abc", "cab", "bad", "dab"]
LETTERS = "abcdxy"
STARTS = ("/play", "/play evil", "/match", "/daily", "/start c", "play", "again", "switch")


@dataclass
class Act:
    player: int
    chat: int
    what: str  # a letter, a command or a button's name
    seen: frozenset  # the games whose board the chat had been shown


class Crowd:
    def __init__(self, stage, random):
        self.stage, self.random = stage, random
        self.people = [stage.person(f"P{number}") for number in range(3)]
        self.groups = [stage.group(admins=self.people[:1]) for _ in range(2)]
        self.fresh_secrets = ("dc" + "".join(letters) for letters in product("abcd", repeat=5))
        self.secrets, self.acts, self.answers_checked = set(), [], 0
        self.seen = defaultdict(set)
        self.shown = defaultdict(list)
        stage.server.subscribe(self._watch)

    def _watch(self, change, message):
        if change in ("sent", "edited") and message.from_bot:
            self.seen[message.chat.id].update(re.findall(r"'[gm]:(\d+)", str(message.keyboard)))
            self.shown[message.chat.id].append(message.text)

    def _note(self, person, chat, what):
        seen = frozenset(map(int, self.seen[chat.id]))
        self.acts.append(Act(person.user.id, chat.id, what, seen))

    def say(self, person, chat, text, **options):
        for _ in range(self.random.choice([1, 1, 1, 2])):
            self._note(person, chat, text.removeprefix("/guess "))
            person.say(text, chat, **options)

    def tap(self, person, chat):
        """Mostly on the newest message with buttons, but sometimes on one from long ago."""
        messages = [message for message in bot_messages(chat) if message.keyboard]
        if not messages:
            return self.say(person, chat, "/play")
        message = self.random.choice(messages[-self.random.choice([1, 1, 2, 9]) :])
        keys = [key for row in message.keyboard for key in row]
        key = self.random.choice([k for k in keys if k["text"].lower() in LETTERS] or keys)
        if "?start=" in key.get("url", ""):
            return self.say(person, person.chat, "/start " + key["url"].partition("?start=")[2])
        name, *arguments = key.get("callback_data", "none").split(":")
        for _ in range(self.random.choice([1, 1, 2])):
            self._note(person, chat, chr(ord("a") + int(arguments[1])) if name == "g" else name)
            self.stage.server.tap(person.user, message, ":".join([name, *arguments]))
        return None

    def secret(self):
        self.secrets.add(word := next(self.fresh_secrets))
        return word

    async def step(self):
        random, person = self.random, self.random.choice(self.people)
        chat, roll = random.choice([person.chat, *self.groups]), random.random()
        if roll < 0.35:
            self.tap(person, chat)
        elif chat is person.chat:
            await self._in_private(person)
        elif roll < 0.45:
            await self._set_secret(person, chat)
        elif roll < 0.62:
            self.say(
                person, chat, random.choice(["/play", "/play evil", "/match", "/exit", "/exit"])
            )
        else:
            old = random.choice([None, None, None, *bot_messages(chat)[-3:]])
            self.say(person, chat, f"/guess {random.choice(LETTERS)}", reply_to=old)

    async def _set_secret(self, person, group):
        await person.says("/secret", group)
        keys = [key for m in bot_messages(group) for row in m.keyboard for key in row]
        if urls := [key["url"] for key in keys if f"{person.user.name}: set" in key["text"]]:
            person.say("/start " + urls[-1].partition("?start=")[2])
            if self.random.random() < 0.8:
                self.say(person, person.chat, self.secret())

    async def _in_private(self, person):
        links = re.findall(r"\?start=(c\S+)", str([self.shown[p.chat.id] for p in self.people]))
        choices = ["/play", "/daily", "/secret", "/exit", "/nope", "what now?", self.secret()]
        choices += [*LETTERS, *(f"/start {token[:17]}" for token in links[-2:])]
        is_checked = self.random.random() < 0.3
        if is_checked:
            await self.stage.settle()
        before = len(self.shown[person.chat.id])
        self.say(person, person.chat, self.random.choice(choices))
        if is_checked:
            await self.stage.settle()
            assert len(self.shown[person.chat.id]) > before, self.acts[-1]
            self.answers_checked += 1

    def knew_of(self, game, what, player=None):
        """Whether somebody did this after seeing the game's board, or after asking for it."""
        chat, details = int(game["place"].partition(":")[0]), game["details"]
        began_by_itself = game["mode"] == "secret" or details["state"].get("round", 0) > 1
        asked = False
        for act in (act for act in self.acts if player in (None, act.player)):
            is_starter = act.player == details["starter"]
            asked = asked or (is_starter and game["mode"] == "secret" and act.what == game["word"])
            if act.chat != chat:
                continue
            if act.what in what and (game["id"] in act.seen or (asked and is_starter)):
                return True
            asked = asked or (is_starter and not began_by_itself and act.what.startswith(STARTS))
        return False


@pytest.mark.parametrize("seed", range(3))
async def test_every_input_lands_on_what_its_sender_meant(unstarted, seed):
    stage = unstarted
    await stage.start(words="\n".join(WORDS))
    crowd = Crowd(stage, Random(seed))
    await with_faults(stage, Random(seed), 600, crowd.step)

    seen = Counter()
    for chat in (*crowd.groups, *(person.chat for person in crowd.people)):
        games = await stored_games(stage, chat)
        for game in games:
            seen[game["mode"]] += 1
            for player, kind, text, _ in game["moves"]:
                assert kind != "letter" or crowd.knew_of(game, [text], player), (game, text)
                seen["moves"] += 1
        if chat.is_private:
            continue
        ended = {game["word"]: game for game in games if "outcome" in game}
        # A word sent when a clue was asked for is a clue.
        everything = (
            re.sub("Clue: .*", "", "\n".join(crowd.shown[chat.id])).lower().replace(" ", "")
        )
        for word in (word for word in crowd.secrets if word in everything):
            game = ended[word]
            assert game["moves"] or game["outcome"] == "given-up", game
            assert game["outcome"] != "given-up" or crowd.knew_of(game, ["/exit", "switch"]), game
            seen["secrets shown"] += 1
    assert len(seen.keys() & {"classic", "secret", "match", "evil", "daily", "challenge"}) >= 4
    assert (seen["moves"] > 50, seen["secrets shown"] > 5, crowd.answers_checked > 20) == (
        True,
    ) * 3
    assert "That game is over" in str(crowd.shown) and "played next" in str(crowd.shown)
    assert await stage.rows(schema.waiting_updates) == []
