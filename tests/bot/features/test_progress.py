from game import pack
from tests.stage import board, last


def last_line(person):
    return [line for line in board(person.chat).text.splitlines() if "💡" not in line][-1]


async def test_streaks(stage, ana):
    lines = []
    for guesses in (["elephant"],) * 3 + ("qzxjkv",) + (["elephant"],) * 2:
        await ana.says("/play")
        await ana.guesses(guesses)
        lines.append(last_line(ana))
    assert lines == [
        "Your first win!",
        "🔥 2 wins in a row, your best streak!",
        "🔥 3 wins in a row, your best streak!",
        "The streak to beat is 3.",
        "The streak to beat is 3.",
        "🔥 2 wins in a row. Your best is 3.",
    ]


async def test_a_category_is_counted_and_its_end_announced_once(unstarted, ana):
    await unstarted.start()
    total, lines = sum(entry.category == "sports" for entry in pack("en")), []
    for _ in range(total + 1):
        await ana.says("/play sports")
        await ana.solves()
        lines.append(last_line(ana))
    assert lines[1] == f"Sports: 2 of {total} found"
    assert lines[-2:] == [
        f"🏆 Sports: you have found all {total} words!",
        f"Sports: {total} of {total} found",
    ]


async def test_adaptive_deals_shorter_words_to_a_winner(unstarted, ana):
    await unstarted.start()
    await ana.sets("Difficulty", "Adaptive")
    letters = []
    for _ in range(25):
        await ana.says("/play")
        letters.append(len(set(await ana.word())))
        await ana.solves()
    assert last(ana.chat).text.startswith("Adaptive")
    assert sum(letters[-4:]) < sum(letters[:4]) - 6
