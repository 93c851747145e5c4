"""A month of nightly parties among fifty members, with trolls, outages and kills."""

import re
from collections import Counter, deque
from random import Random

import pytest

from storage import schema
from tests.stage import Board, boards

pytestmark = pytest.mark.slow


def points_by_the_manual(game):
    """From the stored moves alone, with none of the bot's rules."""
    hits, points = Counter(), Counter()
    for player, kind, _, revealed in game["moves"]:
        hits[player] += kind == "letter" and revealed > 0
        points[player] -= not revealed
    if game["outcome"] == "won":
        player, kind, _, revealed = game["moves"][-1]
        points[player] += 4 + revealed if kind == "word" else 1
    counted = [] if game["outcome"] == "given-up" else hits
    return Counter({p: max(0, min(10, points[p] + min(2, hits[p]))) for p in counted})


@pytest.mark.timeout(900)
@pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)
async def test_a_month(unstarted, admin):
    stage, random = unstarted, Random(29)
    await stage.start()
    members = [stage.person(f"Member {n}") for n in range(50)]
    lively, dead = stage.group(admins=[admin]), stage.group(admins=[admin])
    for group in (lively, dead):
        await admin.says("/autoplay 19:00 party", group)
    posts, recent, shown, taps = Counter(), deque(maxlen=21), [], []

    def watch(change, message):
        if change in ("sent", "edited") and message.from_bot:
            posts[message.chat] += change == "sent"
            if message.chat is lively:
                recent.append(stage.clock.now())
                assert len(recent) < 21 or recent[-1] - recent[0] >= 60
                if "=====" in message.text and "_" in Board(message).word:
                    shown.append(
                        (message.keyboard[0][0]["callback_data"].split(":")[1], message.text)
                    )

    def crowd_guesses(word, message):
        keys = [key for row in message.keyboard for key in row if key["callback_data"][:2] == "g:"]
        for member in random.sample(members, 12):
            is_troll = member in members[:5]
            if is_troll and random.random() < 0.2:
                member.say(
                    random.choice(
                        ["/exit", "/play", "/party", "/hint", "/guess " + "z" * len(word)]
                    ),
                    lively,
                )
            elif not is_troll and random.random() < 0.02:
                member.say(f"/guess {word}", lively)
            elif keys:
                key = random.choice(keys[-6:] if is_troll else keys)
                taps.append(stage.server.tap(member.user, message, key["callback_data"]))

    stage.server.subscribe(watch)
    for _ in range(31):
        await stage.skip(seconds=86400 - (stage.clock.now() - 19 * 3600) % 86400 + 1)
        await stage.skip(minutes=random.randrange(60))
        while games := [
            g
            for g in await stage.rows(schema.running_games)
            if g["place"].startswith(str(lively.id))
        ]:
            if games[0]["mode"] != "party":  # a troll's /play came after the last word
                await admin.says("/exit", lively)
                continue
            if games[0]["details"]["state"]["shows_at"] is None and boards(lively):
                crowd_guesses(games[0]["word"], boards(lively)[-1].message)
            await stage.quiet()
            if random.random() < 0.01:
                await stage.stop()
                stage.clock.advance(random.choice([60, 600]))
                await stage.start()
            await stage.wait(3)
            if len(lively.messages) > 60:
                lively.messages = dict(list(lively.messages.items())[-40:])
        stage.server.calls.clear()

    games = [game for game in await stage.rows(schema.finished_games) if game["mode"] == "party"]
    scores = [r for r in await stage.rows(schema.scores) if r["period"] == "all"]
    expected = sum(map(points_by_the_manual, games), Counter())
    assert {r["player_id"]: r["points"] for r in scores if r["points"]} == expected
    assert (len(games) >= 310, sum(row["losses"] for row in scores)) == (True, 0)
    words = {str(game["id"]): game["word"].upper() for game in games}
    of_parties = [(words[id_], text) for id_, text in shown if id_ in words]
    assert len(of_parties) > len(games)
    assert [text for word, text in of_parties if re.search(rf"\b{word}\b", text)] == []
    assert all(re.search(r"\d/3$|over", tap.text) for tap in taps)
    assert (stage.server.refused[429], posts[dead]) == (0, 9)
