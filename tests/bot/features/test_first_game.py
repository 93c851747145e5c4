"""The game that a new player meets, on the built-in words."""

import pytest

from game.words import Lexicon, in_pack
from storage import schema
from tests.stage import board, labels, last, texts, url


@pytest.fixture
async def stage(unstarted):
    await unstarted.start()
    return unstarted


async def misses(person, count):
    word, tried = await person.word(), labels(board(person.chat).message)
    for letter in [c for c in "qzxjkvwbfygmp" if c not in word and c.upper() in tried][:count]:
        await person.says(letter)


async def global_games(stage):
    scores = await stage.rows(schema.scores)
    return sum(row["wins"] for row in scores if (row["board"], row["period"]) == ("global", "all"))


async def test_the_board_names_the_topic_and_the_clue_comes_with_two_attempts_left(stage, ana):
    await ana.says("/play")
    entry = in_pack(await ana.word(), "en")
    assert board(ana.chat).text.startswith(f"{entry.concept.topic.title()} · ")
    await misses(ana, 3)
    assert "Clue" not in board(ana.chat).text
    await misses(ana, 1)
    assert (board(ana.chat).attempts, entry.clue in board(ana.chat).text) == ("2/6", True)
    assert "The word has" in await ana.taps("Hint")


@pytest.mark.parametrize(("missed", "bought"), [(2, "Here is the clue"), (3, "The word has")])
async def test_a_hint_never_sells_the_clue_that_its_cost_would_bring(stage, ana, missed, bought):
    await ana.says("/play")
    await misses(ana, missed)
    assert (bought in await ana.taps("Hint"), "Clue: " in board(ana.chat).text) == (True, True)


@pytest.mark.parametrize("command", ["/daily", "/duel", "/duel easy", "/race"])
async def test_contests_get_the_topic_and_no_clue(stage, ana, group, command):
    await ana.says(command, group if command == "/race" else None)
    if command == "/race":
        await ana.follows(url(last(group)))
    entry = in_pack(await ana.word(), "en")
    await misses(ana, 5)
    assert (entry.category.title() in board(ana.chat).text, "Clue" in texts(ana.chat)) == (
        True,
        False,
    )


async def test_a_secret_and_evil_mode_name_no_topic(stage, ana, bob, group):
    await ana.sets_secret("elephant", group)
    await bob.guesses("qzxj", group)
    assert ("Animals" in board(group).text, "Clue" in board(group).text) == (False, False)
    await bob.says("/play evil")
    assert board(bob.chat).text.splitlines()[0].count(" · ") == 1


async def test_a_result_has_the_emoji_the_meaning_and_three_buttons(stage, ana):
    await ana.says("/play countries")
    entry = in_pack(await ana.word(), "en")
    await ana.solves()
    assert f"{entry.concept.emoji} {entry.clue}" in last(ana.chat).text
    assert labels(last(ana.chat)) == ["▶ Play again", "Change topic", "More…"]
    await ana.taps("More…")
    assert labels(last(ana.chat)) == ["🎓 Review the guesses", "⚑ Report the word"]
    await ana.taps("Report the word")
    assert await stage.rows(schema.word_reports) == []
    await ana.taps("Yes, report it")
    assert [row["word"] for row in await stage.rows(schema.word_reports)] == [entry.word]


async def test_an_inline_game_asks_before_a_report_by_a_second_tap(stage, ana, group):
    asked = stage.server.inline_query(ana.user, group)
    await stage.settle()
    await ana.taps("Play", on=(message := stage.server.choose(asked, 0)))
    (game,) = await stage.rows(schema.running_games)
    for letter in dict.fromkeys(filter(str.isalpha, game["word"].upper())):
        await ana.taps(letter, on=message)
    assert "tap again" in await ana.taps("Report the word", on=message)
    assert "Thank you" in await ana.taps("Report the word", on=message)


async def test_changing_the_topic_keeps_the_language_and_the_difficulty(stage, ana):
    await ana.says("/play es easy")
    await ana.solves()
    for label in ("Change topic", "Weather"):
        await ana.taps(label)
    assert board(ana.chat).text.startswith("Weather · Easy · Español")


async def test_tips_come_now_and_then_and_only_for_what_is_untried(stage, ana):
    await ana.says("/duel")
    await ana.says("/exit")
    tips = {}
    for number in range(1, 14):
        await ana.says("/play")
        await ana.solves()
        if "💡" in (line := last(ana.chat).text.splitlines()[-1]):
            tips[number] = line.split("/")[1]
    assert tips == {2: "daily", 7: "play evil", 12: "learn"}


@pytest.mark.parametrize(("options", "counts"), [("", 1), ("animals", 0), ("hard", 1), ("easy", 0)])
async def test_a_shown_clue_or_a_chosen_topic_is_off_the_global_board(stage, ana, options, counts):
    await ana.says(f"/play {options}")
    await ana.solves()
    assert await global_games(stage) == counts


async def test_after_the_core_come_the_other_words_and_then_it_starts_again(stage, ana):
    core, (other, *rest) = Lexicon().tiers("en")
    seen = [{"chat_id": ana.user.id, "word": e.word, "seen_at": 1} for e in {*core, *rest}]
    await stage.change(schema.seen_words.insert().values(seen))
    dealt = []
    for _ in range(2):
        await ana.says("/play")
        dealt.append(in_pack(await ana.word(), "en"))
        await ana.solves()
    assert (dealt[0], dealt[1] in core) == (other, True)


async def test_a_lists_bare_word_takes_the_packs_clue_unless_its_owner_says_no(stage, ana):
    await ana.says("elephant\nblorple\nzebra - stripes")
    assert "1 word has no clue, so it takes mine" in last(ana.chat).text
    await ana.taps("Leave them without clues")
    assert "ELEPHANT\n" in last(ana.chat).text
    for label in ("Add the bot's clues", "Save"):
        await ana.taps(label)
    (page,) = await stage.rows(schema.list_words)
    assert [clue for _, clue in page["entries"]] == [in_pack("elephant", "en").clue, "", "stripes"]


@pytest.mark.new_database
async def test_the_first_minute(stage, ana):
    await ana.says("/start")
    assert (last(ana.chat).text.count("."), len(labels(last(ana.chat)))) == (2, 3)
    await ana.taps("Today's word")
    assert board(ana.chat).text.startswith("Daily word")
    assert max(map(len, stage.server.commands.values())) <= 8


async def test_a_topic_and_a_difficulty_never_leave_a_pool_of_a_word_or_two(stage, ana):
    dealt = set()
    for _ in range(4):
        await ana.says("/play food hard")
        dealt.add(await ana.word())
        await ana.solves()
    for label in ("Change topic", "Hard"):
        await ana.taps(label)
    assert (len(dealt), in_pack(await ana.word(), "en").difficulty) == (4, "hard")


async def test_a_results_buttons_cannot_flood_a_group(stage, ana, bob, admin, group):
    for text in ("/play", "/guess e", "/exit"):
        await admin.says(text, group)
    result = last(group)
    toasts = [await person.taps("More…", on=result) for person in (ana, ana, bob)]
    assert (texts(group).count("More about"), toasts[-1]) == (1, "See my message below.")
    await admin.sets("Who starts games", "Admins", group)
    assert "Only admins" in await ana.taps("Change topic", on=result)


async def test_a_topics_button_does_what_its_command_does(stage, ana):
    await ana.says("/play")
    await ana.solves()
    await ana.taps("Change topic")
    await ana.says("/daily")
    await ana.taps("Animals")
    assert board(ana.chat).text.startswith("Animals · ")


async def test_a_lobby_does_not_tell_the_first_words_topic(stage, ana, group):
    await ana.says("/match", group)
    (game,) = await stage.rows(schema.running_games)
    assert game["details"]["topic"].title() not in last(group).text


async def test_an_update_borrows_clues_only_for_its_new_words(stage, ana):
    await ana.saves_list("elephant - my trunk\nzebra - my stripes")
    await ana.says("elephant\nzebra\ndog")
    assert ("ELEPHANT\n" in last(ana.chat).text, "1 word has no" in last(ana.chat).text) == (
        True,
        True,
    )
