from tests.stage import board, boards, labels, last


async def test_private_settings_apply_from_the_next_game(unstarted, ana):
    await unstarted.start()
    await ana.says("/play")
    for name, value in [
        ("Attempts", "8"),
        ("Category", "Food"),
        ("Difficulty", "Easy"),
        ("Strict accents", "On"),
        ("Language", "Español"),
    ]:
        await ana.sets(name, value)
    assert labels(last(ana.chat))[:3:2] == ["Idioma: Español", "Intentos: 8"]
    assert "›" not in str(labels(last(ana.chat)))
    await unstarted.restart()
    await ana.says("/play")
    assert "Attempts left: 6/6" in board(ana.chat).text
    await ana.says("/exit")
    await ana.says("/play")
    assert board(ana.chat).text.startswith("Comida · Fácil")
    assert board(ana.chat).attempts == "8/8"
    assert "Ó" in labels(last(ana.chat))


async def test_the_admin_is_checked_on_each_tap(stage, ana, admin, group):
    await ana.says("/settings", group)
    assert last(group).text == "Only admins can do that here."
    await admin.says("/settings", group)
    for label in ("Rules ›", "Attempts: 6"):
        await admin.taps(label, group)
    assert await ana.taps("3", group) == "Only admins can do that here."
    group.admins.clear()
    assert await admin.taps("3", group) == "Only admins can do that here."
    await ana.says("/play", group)
    assert board(group).attempts == "6/6"


async def test_made_up_values_are_refused(stage, ana):
    await ana.says("/settings")
    data = ["set:attempts:99", "set:language:xx", "set:starters:admins", "set:nope", "set:a:b:c"]
    taps = [stage.server.tap(ana.user, last(ana.chat), each) for each in data]
    await stage.settle()
    assert {tap.text for tap in taps} == {"That button no longer works."}


async def test_who_may_start_and_set_secrets(stage, ana, admin, group):
    await admin.sets("Who starts games", "Admins", group)
    await admin.sets("Who sets secrets", "Admins", group)
    for command in ("/play", "/secret"):
        await ana.says(command, group)
        assert "Only admins" in last(group).text
    await admin.says("/play", group)
    await ana.says("/guess elephant", group)
    assert "Only admins" in await ana.taps("Play again", group)
    await admin.sets("Who sets secrets", "Nobody", group)
    await admin.says("/secret", group)
    assert "turned off" in last(group).text


async def test_typed_letters_and_the_cool_down_can_be_turned_off(stage, ana, admin, group):
    group.bot_is_admin = True
    await admin.sets("Typed letters", "Off", group)
    await admin.sets("Cool-down", "Off", group)
    await ana.says("/play", group)
    await ana.says("z", group)
    await ana.says("z", group, reply_to=board(group).message)
    assert board(group).attempts == "6/6"
    admin.say("/guess e", group)
    ana.say("/guess x", group)
    await ana.says("/guess y", group)
    assert board(group).attempts == "4/6"


async def test_the_bot_plays_only_in_chosen_topics(stage, ana, admin):
    forum = stage.group(admins=[admin], forum=True)
    await admin.sets("Topics", "Only this topic", forum, thread_id=70)
    await admin.sets("Topics", "Add this topic", forum, thread_id=80)
    for topic in (0, 70, 80, 90):
        await ana.says("/play", forum, thread_id=topic)
    assert [each.message.thread_id for each in boards(forum)] == [70, 80]
    assert last(forum).text == "I don't play in this topic."


async def test_a_reset_is_confirmed_first_and_spares_other_chats(stage, admin, group):
    for chat in (group, admin.chat):
        await admin.says("/play", chat)
        await admin.says("/guess elephant", chat)
    await admin.sets("Reset the scoreboard", "Back", group)
    await admin.says("/results", group)
    assert "Dana" in last(group).text
    await admin.sets("Reset the scoreboard", "Yes, erase the scores", group)
    await admin.says("/results", group)
    assert "Nobody has scored" in last(group).text
    await admin.says("/results")
    assert "Wins: 1" in last(admin.chat).text


async def test_a_limit_to_one_topic_lapses_when_topics_are_turned_off(stage, ana, admin):
    forum = stage.group(admins=[admin], forum=True)
    await admin.sets("Topics", "Only this topic", forum, thread_id=70)
    forum.forum = False
    await ana.says("/play", forum)
    assert board(forum).word == "________"
