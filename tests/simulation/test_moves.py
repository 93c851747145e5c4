"""Many chats play through random faults. A model that shares no code with the bot checks them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random

import pytest

from bot.routing.settings_pages import SETTINGS_BUTTON
from storage import schema
from tests.simulation.weather import stored_games, with_faults
from tests.stage import board, boards, last

pytestmark = pytest.mark.slow
WORDS = ["banana", "cocoa", "kayak", "llama", "onion", "mimic"]
LETTERS = "abcikyolmnz"


@dataclass
class ModelGame:
    id: int
    word: str
    moves: list = field(default_factory=list)

    @property
    def mask(self):
        found = {letter for _, letter in self.moves}
        return "".join(letter if letter in found else "_" for letter in self.word)

    @property
    def attempts_left(self):
        return 6 - sum(letter not in self.word for _, letter in self.moves)

    @property
    def over(self):
        return self.mask == self.word or not self.attempts_left


def replay(actions, stored):
    """The games that these actions make. Only their ids and words come from the bot."""
    games, upcoming = [], iter(stored)
    for player, letter, tapped_game in actions:
        running = games[-1] if games and not games[-1].over else None
        if letter is None:
            if not running:
                row = next(upcoming)
                games.append(ModelGame(row["id"], row["word"]))
            continue
        is_new = running and letter not in [tried for _, tried in running.moves]
        if is_new and tapped_game == running.id:
            running.moves.append((player, letter))
    return games


def scores_of(games):
    scores = defaultdict(Counter)
    for game in (game for game in games if game.over):
        won = game.mask == game.word
        for player, letter in game.moves:
            scores[player]["points"] += game.word.count(letter)
        scores[game.moves[-1][0]]["points"] += 5 * won
        for player in {player for player, _ in game.moves}:
            scores[player]["wins" if won else "losses"] += 1
    return {player: (s["points"], s["wins"], s["losses"]) for player, s in scores.items()}


def act(random, stage, person, chat):
    """Do something in the chat, and return it as (player, letter, the game that it is for)."""
    letter, on_screen = random.choice(LETTERS), boards(chat)
    if not on_screen or "_" not in on_screen[-1].word or random.random() < 0.03:
        person.say("/play", chat)
        return person.user.id, None, None
    message = on_screen[-1].message
    keys = [button for row in message.keyboard for button in row]
    data = keys[ord(letter) - ord("a")]["callback_data"]
    if random.random() < 0.5:
        stage.server.tap(person.user, message, data)
    else:
        person.say(f"/guess {letter}", chat, reply_to=message)
    return person.user.id, letter, int(data.split(":")[1])


@pytest.mark.parametrize("seed", range(3))
async def test_each_move_counts_once_and_every_chat_ends_on_its_true_board(unstarted, seed):
    stage, script, luck = unstarted, Random(seed), Random(seed)
    await stage.start(words="\n".join(WORDS))
    people = [stage.person(f"P{number}") for number in range(6)]
    seats = [(person, person.chat) for person in people]
    for _ in range(4):
        group = stage.group(admins=people[:1])
        for setting in ("Cool-down", "Fair share"):  # the model knows nothing of time
            await people[0].sets(setting, "Off", group)
        seats += [(person, group) for person in people[:3]]
    actions = defaultdict(list)

    def step():
        person, chat = script.choice(seats)
        actions[chat].append(act(script, stage, person, chat))

    await with_faults(stage, luck, 900, step)

    scores = await stage.rows(schema.scores)
    finished = 0
    for chat, done in actions.items():
        stored = await stored_games(stage, chat)
        games = replay(done, stored)
        assert [[(m[0], m[2]) for m in row["moves"]] for row in stored] == [g.moves for g in games]
        assert scores_of(games) == {
            row["player_id"]: (row["points"], row["wins"], row["losses"])
            for row in scores
            if (row["board"], row["period"]) == (str(chat.id), "all")
        }
        final = games[-1]
        assert board(chat).word == (final.word if final.over else final.mask).upper()
        assert board(chat).attempts == f"{final.attempts_left}/6"
        shown = "".join(message.text for message in chat.messages.values())
        for word, times in Counter(game.word for game in games if game.over).items():
            assert shown.count(f"The word was {word.upper()}") >= times
            finished += times
    assert finished > 15


@pytest.mark.parametrize("seed", range(2))
async def test_every_mode_keeps_its_promises_amid_faults(unstarted, seed):
    stage, script = unstarted, Random(seed)
    await stage.start(words="\n".join([*WORDS, "comic", "manic", "kiln", "milk"]))
    people = [stage.person(f"P{number}") for number in range(3)]
    groups = [stage.group(), stage.group()]
    await people[0].says("/secret cocoa")
    challenge = last(people[0].chat).text.partition("?start=")[2].split()[0]
    await people[1].says("/play evil")
    asked = stage.server.inline_query(people[0].user, elsewhere := stage.group())
    await stage.settle()
    stage.server.choose(asked, 0)
    taps = []

    def step():
        person = script.choice(people)
        chat = script.choice([person.chat, *groups, elsewhere])
        newest = [message for message in chat.messages.values() if message.keyboard][-1:]
        keys = [key for m in newest for row in m.keyboard for key in row if "callback_data" in key]
        keys = [key for key in keys if len(key["text"]) > 1 or key["text"].lower() in LETTERS]
        # The daily reminder leads to the settings, and the checks below know only English keys.
        keys = [key for key in keys if not key["callback_data"].startswith(SETTINGS_BUTTON)]
        if chat is elsewhere or (keys and script.random() < 0.8):
            key = script.choice([key for key in keys if "Leave" not in key["text"]])
            taps.append(stage.server.tap(person.user, newest[0], key["callback_data"]))
        elif chat is person.chat:
            person.say(script.choice(["/daily", "/play evil", f"/start {challenge}", "/review"]))
        else:
            person.say(script.choice(["/match", "/match", "/match", "/results"]), chat)

    await with_faults(stage, Random(seed), 1000, step)

    finished = await stage.rows(schema.finished_games)
    running = await stage.rows(schema.running_games) + await stage.rows(schema.paused_games)
    assert {"daily", "challenge", "match", "evil", "classic"} <= {row["mode"] for row in finished}
    games = {
        row["id"]: ModelGame(row["id"], row["word"], [(m[0], m[2]) for m in row["moves"] if m[2]])
        for row in (*finished, *running)
    }
    confirmed = Counter()
    for tap in (tap for tap in taps if tap.text[:1] in ("✓", "✗")):
        _, game_id, key = tap.data.split(":")
        game, letter = games[int(game_id)], chr(ord("a") + int(key))
        assert game.moves.count((tap.user.id, letter)) == 1
        assert (letter in game.word) == tap.text.startswith("✓")  # evil never goes back on it
        confirmed[game.id, letter] += 1
    assert set(confirmed.values()) == {1}

    wins = Counter(
        player
        for row in finished
        if games[row["id"]].mask == row["word"]
        for player in {move[0] for move in row["moves"]}
    )
    scored = Counter()
    for row in await stage.rows(schema.scores):
        scored[row["player_id"]] += row["wins"] * (row["period"] == "all")
    assert +scored == wins
    for mode in ("daily", "challenge"):
        assert set(Counter(row["place"] for row in finished if row["mode"] == mode).values()) == {1}
    for row in running:
        chat = stage.server.chats.get(int(row["place"].partition(":")[0]), elsewhere)
        if "deadline" in row and row["details"]["state"].get("round") != 0:  # not put aside
            assert board(chat).word == games[row["id"]].mask.upper()
