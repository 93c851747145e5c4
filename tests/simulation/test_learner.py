"""A learner who forgets, and always taps the first button. With -s it prints what they know."""

import re
from random import Random

import pytest

from storage import schema
from tests.stage import labels, last

DAY = 24 * 60 * 60
SECONDS_A_DAY, SECONDS_A_WORD, SECONDS_A_CARD = 15 * 60, 15, 60


class Forgetter:
    """Their memory is not FSRS's: recall halves in so many days, which each success multiplies."""

    def __init__(self, random):
        self.random, self.traces = random, {}

    def chance(self, word, now):
        seen_at, half_life = self.traces.get(word, (now, 0))
        return 0.5 ** ((now - seen_at) / DAY / half_life) if half_life else 0.75

    def recalls(self, word, now):
        seen_at, half_life = self.traces.get(word, (now, 5))
        is_recalled = self.random.random() < self.chance(word, now)
        is_spaced = now - seen_at > DAY / 2
        factor = (4 if is_spaced else 1) if is_recalled else 0.6
        self.traces[word] = now, max(3, half_life * factor)
        return is_recalled


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("database_location", ["sqlite"], indirect=True)
async def test_ninety_days_of_fifteen_minutes_leave_no_growing_pile(unstarted, ana):
    stage, learner, piles = unstarted, Forgetter(Random(1)), []
    await stage.start()
    await ana.says("/learn es")
    for _ in range(90):
        stop_at = stage.clock.now() + SECONDS_A_DAY
        await ana.says("/learn")
        piles.append(int((re.findall(r"(\d+) words are due", last(ana.chat).text) or [0])[0]))
        while stage.clock.now() < stop_at:
            if "Start" in (label := labels(last(ana.chat))[0]):
                stage.clock.advance(SECONDS_A_CARD)
            await ana.taps(label)
            while games := await stage.rows(schema.running_games):
                stage.clock.advance(SECONDS_A_WORD)
                is_recalled = learner.recalls(word := games[0]["word"], stage.clock.now())
                await (ana.says(word) if is_recalled else ana.taps("I don't know"))
        ana.chat.messages.clear()
        await stage.skip(seconds=stop_at - SECONDS_A_DAY + DAY - stage.clock.now())

    known = sum(card["is_known"] for card in await stage.rows(schema.practice_cards))
    recalled = sum(learner.chance(word, stage.clock.now()) for word in learner.traces)
    months = [max(piles[day : day + 30]) for day in (0, 30, 60)]
    print(f"Known {known}; would recall {recalled:.0f}; most due in each month {months}", piles)
    assert (known > 300, max(piles) < 2 * SECONDS_A_DAY / SECONDS_A_WORD) == (True, True)
