"""No answer depends on a hidden word, unless it costs what a guess costs."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game, Refused, alphabet
from storage import schema
from tests.stage import board, bot_messages, last, url

# With their first letters guessed, each pair gives one board.
PAIRS = [
    ("en", "banana", "batara", "ba"),
    ("en", "penguin", "dolphin", "i"),
    ("en", "ice cream", "ice sheet", "i"),
    ("de", "straße", "strafe", "str"),
]


def attempts_at(words, random):
    """Each word, and things like it, as people type them."""
    word = random.choice(words)
    cut = random.randrange(1, len(word))
    forms = [word, word.upper(), f"{word[:cut]} {word[cut:]}", f"{word}!", word[:cut], word[::-1]]
    return random.choice([*forms, f"{word[cut]}!", f"{word[cut]}?", word.replace("f", "ss")])


@given(st.sampled_from(PAIRS), st.lists(st.randoms(use_true_random=False), min_size=1, max_size=5))
def test_the_engines_free_answers_are_the_same_for_two_words(pair, randoms):
    language, *words, shown = pair
    games = [Game(word, alphabet(language)) for word in words]

    def answer(game, has_clue, text):
        seen = (game.could_be(text or ""), game.is_surely_a_guess(text or ""))
        try:
            game.guess(text) if text else game.hint(has_clue=has_clue)
        except Refused as refused:
            return seen, refused.reason, refused.details
        return seen

    for text in [*shown, *(r.choice([None, attempts_at(words, r)]) for r in randoms)]:
        first, second = (answer(game, game is games[0], text) for game in games)
        assert first == second
        if len({(game.mask, game.misses) for game in games}) > 1:
            break


async def what_comes_of(stage, person, chat, action):
    """Without the ids that tell two chats apart; None if it was paid for."""
    (before,) = [g for g in await stage.rows(schema.running_games) if str(chat.id) in g["place"]]
    await stage.skip(seconds=20)  # or the pace of sending would merge some answers
    stage.server.calls.clear()
    await action(person, chat)
    after = [g for g in await stage.rows(schema.running_games) if g["id"] == before["id"]]
    if [game["moves"] for game in after] != [before["moves"]]:
        return None
    said = [call.params.get("text") for call in stage.server.calls]
    return re.sub(r"start=\S+", "", str(said))


def some_input(words, random):
    text, way = attempts_at(words, random), random.randrange(6)

    async def act(person, chat):
        if way == 0:
            await person.says("/hint", chat)
        elif way == 1:
            await person.says(f"/guess {text}", chat)
        elif way == 2:
            await person.says(text, chat, reply_to=board(chat).message)
        elif way == 3 and chat.is_private:
            for said in ("/secret otter", text):
                await person.says(said)
        else:
            await person.says(text, chat)

    return act


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair[1])
@pytest.mark.parametrize("where", ["private", "group"])
@pytest.mark.slow
async def test_the_bots_free_answers_are_the_same_for_two_words(stage, pair, where):
    language, *words, shown = pair
    random, compared = Random(f"{pair}{where}"), 0
    stage.server.privacy_mode = False

    async def new_game(word):
        setter, guesser = stage.person("Sam", language), stage.person("Ana", language)
        if where == "private":
            await setter.says(f"/secret {word}")
            await guesser.follows(url(last(setter.chat)))
        else:
            await setter.sets_secret(word, chat := stage.group())
        chat = guesser.chat if where == "private" else chat
        await guesser.guesses(shown, chat)
        return guesser, chat

    games = []
    while compared < 6:
        games = games or [await new_game(word) for word in words]
        action = some_input(words, random)
        first, second = [await what_comes_of(stage, *game, action) for game in games]
        assert first == second
        if first is None:
            games = []
        else:
            compared += 1


@pytest.mark.parametrize("start", ["/daily", "/duel"])
async def test_a_lingering_question_gives_no_free_guess(stage, ana, start):
    await ana.says(start)
    for text in ("z!", "e!", "absolute", "elephant"):
        for said in ("/secret banana", text):
            await ana.says(said)
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("ELEPHANT", "5/6")
    assert len([m for m in bot_messages(ana.chat) if "I did nothing with that" in m.text]) == 1


async def test_a_lobby_tells_nothing_of_its_first_word(stage, ana, group):
    await ana.says("/match", group)
    lobby, edits = last(group), len(stage.sent_to(group))
    for text in ("elephant", "absolute", "otter"):
        await ana.says(text, group, reply_to=lobby)
    game_id = lobby.keyboard[0][0]["callback_data"].split(":")[1]
    tap = stage.server.tap(ana.user, lobby, f"g:{game_id}:0")
    await stage.settle()
    assert (len(stage.sent_to(group)), tap.text) == (edits, "The match has not started yet.")
