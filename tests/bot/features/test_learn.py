import re

import pytest

from bot.base.i18n import Translator
from bot.routing.feature import Registry
from bot.routing.routes import Link
from bot.service.registry import FEATURES
from bot.views.courses import lesson_payload
from game.core import glossary
from game.courses import course
from storage import schema
from storage.admin.export import export_courses, export_games
from tests.stage import board, boards, english_on_screen, labels, last, texts


@pytest.fixture
async def stage(unstarted):
    await unstarted.start()
    return unstarted


async def taps_first(person):
    return await person.taps(labels(last(person.chat))[0])


async def starts(person, lesson):
    person.link = f"/start topic_{lesson}"
    await person.says(person.link)
    await taps_first(person)


async def plays_up_to(person, word):
    """It goes round again if that is the last, so that another word follows it."""
    while await person.word() != word or re.search(r"Word (\d+) of \1", board(person.chat).text):
        is_last = await person.word() == word
        await person.solves()
        if is_last:
            await person.says(person.link)
            await taps_first(person)


async def plays_out(stage, person):
    while await stage.rows(schema.running_games):
        await person.solves()


async def cards(stage):
    return {card["concept"]: card for card in await stage.rows(schema.practice_cards)}


async def test_a_lesson_a_restart_and_three_weeks_of_practice_with_no_english(stage):
    olya, t = stage.person("Оля", "ru"), Translator("ru")
    await olya.says("/learn")
    await olya.taps("Немецкий")
    await taps_first(olya)
    assert "🐕 der Hund – собака" in last(olya.chat).text
    seen = english_on_screen(olya.chat, "ru")
    await taps_first(olya)
    assert "Hund" not in texts(olya.chat)
    await olya.solves(3)
    await stage.restart()
    await olya.solves(misses=2)
    await plays_out(stage, olya)
    assert t.plain("progress-known", count=8) in last(olya.chat).text

    sittings = []
    for day in range(1, 22):
        await stage.skip(days=1)
        await olya.says("/practice")
        if await stage.rows(schema.running_games):
            sittings.append(day)
        await plays_out(stage, olya)
    assert sittings == [1, 2, 3, 9, 13]
    await olya.says("/learn")
    await olya.taps(t.plain("button-progress"))
    assert t.plain("progress-row", name="Животные", known=9, total=90) in last(olya.chat).text
    await olya.taps(t.plain("button-picture"))
    assert last(olya.chat).photo.startswith(b"\x89PNG")
    assert seen | english_on_screen(olya.chat, "ru") == set()


async def test_english_on_screen_would_be_found(stage, ana):
    await ana.says("/learn es")
    assert {"Topics", "Have", "know these"} & english_on_screen(ana.chat, "ru")


async def test_it_asks_once_and_changes_no_setting_and_no_score(stage, ana):
    await ana.says("/learn")
    for label in ("French", "B1 · I can get by", "Start"):
        await ana.taps(label)
    await ana.says("/exit")
    await ana.taps("Continue")
    await plays_out(stage, ana)
    await ana.says("/learn es")
    await ana.says("/learn")
    assert last(ana.chat).text.startswith("Spanish · Animals 1 · A1")
    await ana.says("/learn french")
    assert re.match(r"French · \w+ \d+ · B1", last(ana.chat).text)
    assert await stage.rows(schema.scores) == await stage.rows(schema.ratings) == []
    await ana.says("/play")
    assert "Français" not in board(ana.chat).text


async def test_luck_hints_and_passes_are_not_yet_known_whatever_the_settings(stage, ana):
    for setting, value in (("Clues", "Off"), ("Attempts", "10")):
        await ana.sets(setting, value)
    await starts(ana, "es_animals_1")
    await ana.solves(misses=1)
    await ana.solves(misses=2)
    await ana.says("/hint")
    await ana.solves()
    await ana.taps("I don't know")
    await plays_out(stage, ana)
    assert last(ana.chat).text.startswith("You knew 6 of 9.")
    await stage.skip(minutes=1)
    await ana.says("/learn")
    await ana.taps("Practise 3 words")
    assert re.search(r"Clue: \S+ [a-z]+", board(ana.chat).text)
    await plays_out(stage, ana)
    assert all(card["is_known"] for card in (await cards(stage)).values())


@pytest.mark.parametrize(
    ("language", "word", "typed", "remark"),
    [
        ("es", "niño", "nino", "accents"),
        ("es", "niño", "Un Niño.", None),
        ("fr", "eau", "l’eau", None),
        ("de", "käse", "der kaese", "accents"),
        ("de", "pferd", "die Pferd", "article"),
        ("pl", "masło", "maslo", "accents"),
    ],
)
async def test_an_article_and_missing_accents_cost_nothing(
    stage, ana, language, word, typed, remark
):
    lesson = next(x for x in course("A1") if word in [t.word for t in x.terms(language, "en")])
    await starts(ana, f"{language}_{lesson.topic}_{lesson.number}")
    await plays_up_to(ana, word)
    for _ in range(2):  # the second is no guess at the next word
        await ana.says(typed)
    result, following = boards(ana.chat)[-2:]
    assert f"You knew it: {word.upper()}." in result.text
    assert re.findall(r"Mind the (\w+)", result.text) == [remark] * bool(remark)
    assert (following.attempts, "already guessed" in following.text) == ("6/6", True)


async def test_trying_the_lessons_words_in_turn_is_not_knowing_one(stage, ana):
    await starts(ana, "es_animals_1")
    for tries, verdict in ((["oso", "oso"], "You got there"), (["oso", "rinoceronte"], "Not yet")):
        for text in (*tries, await ana.word()):
            await ana.says(text)
        assert verdict in boards(ana.chat)[-2].text


async def test_another_lesson_puts_this_one_aside_and_five_are_the_most(stage, ana):
    for number in range(1, 7):
        await starts(ana, f"es_food_{number}")
    assert (len(await stage.rows(schema.paused_games)), "expired" in texts(ana.chat)) == (4, False)
    assert last(ana.chat).text == "You have 5 lessons unfinished. Finish one first."


async def test_a_word_that_was_lost_in_a_game_too_has_one_card(stage, ana):
    await stage.restart(words="perro")
    for _ in range(2):
        for text in ("/play es", "/exit"):
            await ana.says(text)
        await starts(ana, "es_animals_1")
        await plays_out(stage, ana)
    assert len(await stage.rows(schema.practice_cards)) == 9


async def test_another_word_for_the_same_meaning_costs_nothing(stage):
    ivan = stage.person("Ivan", "en")
    await starts(ivan, "ru_food_4")
    await plays_up_to(ivan, "апельсин")
    await ivan.says("оранжевый")
    assert ("another sense" in board(ivan.chat).text, board(ivan.chat).attempts) == (True, "6/6")


async def test_a_card_hides_the_word_that_practice_is_asking_for(stage, ana):
    await starts(ana, "es_animals_1")
    await plays_out(stage, ana)
    await stage.skip(days=3)
    for text in ("/practice", "/start topic_es_animals_1"):
        await ana.says(text)
    assert (await ana.word() in last(ana.chat).text, last(ana.chat).text.count(" – ")) == (False, 9)


async def test_the_words_are_not_shown_again_while_they_are_asked_for(stage, ana):
    await ana.says("/learn es")
    await starts(ana, "es_animals_1")
    for text in ("/learn", "/learn es", "/learn es animals", "/start topic_es_animals_1"):
        await ana.says(text)
        assert "middle of a lesson" in last(ana.chat).text
    assert "perro" not in texts(ana.chat)


async def test_known_words_are_skipped_once_however_often_it_is_tapped(stage, ana):
    await ana.says("/learn es")
    for _ in range(2):
        ana.tap("I know these")
    await stage.settle()
    assert (last(ana.chat).text[:19], len(await cards(stage))) == ("Spanish · Phrases 1", 9)
    await stage.skip(days=29)
    await ana.says("/practice")
    assert "Nothing is due" in last(ana.chat).text


async def test_one_sitting_comes_before_a_lesson_and_a_pile_before_a_second(stage, ana):
    await ana.says("/learn es")
    for _ in range(6):
        await ana.taps("I know these")
    await stage.skip(days=40)
    firsts = []
    for _ in range(4):
        await ana.says("/learn")
        firsts.append(labels(last(ana.chat))[0])
        await taps_first(ana)
        await plays_out(stage, ana)
    assert [each[2:] for each in firsts] == [
        "Practise 10 words",
        "Start",
        *["Practise 10 words"] * 2,
    ]


async def test_a_pile_too_big_for_one_day_stays_first_with_the_lesson_below(stage, ana):
    await ana.says("/learn es")
    for _ in range(9):
        await ana.taps("I know these")
    await stage.skip(days=40)
    await ana.says("/practice")
    await plays_out(stage, ana)
    assert [each[2:] for each in labels(last(ana.chat))[:2]] == ["Practise 10 words", "Next lesson"]


async def test_a_lesson_is_picked_by_topic_and_shared(stage, ana):
    await ana.says("/learn de")
    for label in ("Topics", "Food"):
        await ana.taps(label)
    await ana.taps(labels(last(ana.chat))[1])
    share = next(key["url"] for row in last(ana.chat).keyboard for key in row if "url" in key)
    assert "start%3Dtopic_de_food_2" in share
    for language, said in (("es", "die Suppe – sopa"), ("de", "/settings")):
        await (friend := stage.person("Sam", language)).says("/start topic_de_food_2")
        assert said in last(friend.chat).text


async def test_a_mended_or_removed_concept_breaks_no_progress(stage, ana, monkeypatch):
    await starts(ana, "es_animals_1")
    await plays_out(stage, ana)
    await stage.skip(days=3)
    await ana.says("/practice")
    await ana.says("/exit")
    mended, removed, *_ = (id_ for id_, card in (await cards(stage)).items() if card["is_known"])
    words = glossary("es")  # as a later release's data would be
    monkeypatch.setitem(words, mended, words[mended]._replace(word="chucho", written="chucho"))
    monkeypatch.delitem(words, removed)
    await ana.taps("Continue")
    await plays_out(stage, ana)
    assert ("CHUCHO" in texts(ana.chat), "You solved 7 of 8" in last(ana.chat).text) == (True, True)
    await stage.skip(days=30)
    await ana.says("/learn")
    assert ("7 words known" in last(ana.chat).text, "8 words are due" in last(ana.chat).text) == (
        True,
        True,
    )


async def test_days_in_a_row_go_by_the_learners_zone(stage, ana):
    await ana.says("/timezone Tokyo")
    await starts(ana, "es_animals_1")
    for moment in ("03 14:00", "03 15:30", "05 14:00", "06 16:00"):
        await stage.skip_to(f"2026-06-{moment}")
        await ana.solves()
        await ana.says("/learn")
        await ana.taps("Progress")
        streak = re.search(r"🔥 (\d)", last(ana.chat).text)[1]
        assert streak == {"03 15:30": "2", "05 14:00": "3"}.get(moment, "1")


async def test_the_reminder_is_opted_into_and_spares_a_day_that_was_studied(stage, ana):
    await starts(ana, "es_animals_1")
    await plays_out(stage, ana)
    for label in ("Remind me", "18:00"):
        await ana.taps(label)
    said = []
    for day in (3, 4, 5):
        await stage.skip_to(f"2026-06-0{day} 18:01")
        said.append(last(ana.chat).text)
    assert said[1:] == ["🔔 Your next lesson is waiting.", "🔔 9 words are due for practice."]
    assert "🔔" not in said[0]
    await ana.taps("Stop reminding me")
    assert [t["name"] for t in await stage.rows(schema.timers)] == []


async def test_export_and_forgetme_cover_it(stage, ana):
    await starts(ana, "es_animals_1")
    await ana.solves()
    await ana.taps("I don't know")
    met = [(row["language"], row["is_known"]) async for row in export_courses(stage.database)]
    assert sorted(met) == [("es", False), ("es", True)]
    assert [game["mode"] async for game in export_games(stage.database)] == ["lesson"] * 2
    await ana.is_forgotten()
    assert str(ana.user.id) not in await stage.everything_stored()


@pytest.mark.parametrize(
    "data", ["learn", "learn:start:es", "learn:lesson:es:x:1", "learn:topic:xx", "pass:1"]
)
async def test_a_forged_button_is_answered(stage, ana, data):
    await ana.says("/learn")
    tap = stage.server.tap(ana.user, last(ana.chat), data)
    await stage.settle()
    assert (bool(tap.text), await stage.rows(schema.running_games)) == (True, [])


def test_no_lessons_link_is_taken_for_another_kind():
    patterns = [route.payload for route in Registry(FEATURES).routes if isinstance(route, Link)]
    links = [lesson_payload("es", lesson.topic, lesson.number) for lesson in course("A1")]
    assert {sum(bool(re.fullmatch(each, link)) for each in patterns) for link in links} == {1}
