from tests.stage import Board, bot_messages, labels, news


async def posted(stage, person, chat, query="", choice=0):
    asked = stage.server.inline_query(person.user, chat, query)
    await stage.settle()
    return stage.server.choose(asked, choice)


async def test_a_game_in_a_chat_that_the_bot_is_not_in(stage, ana, bob, group):
    group.bot_is_member = False
    message = await posted(stage, ana, group)
    await ana.taps("Play", on=message)
    assert news(await bob.taps("E", on=message)) == "✓ E ×2"
    await stage.restart()
    for letter in "LPHANT":
        await ana.taps(letter, on=message)
    assert "You all won" in message.text
    assert labels(message) == ["▶ Play again"]
    await bob.taps("Play again", on=message)
    assert Board(message).word == "________"
    assert bot_messages(group) == bot_messages(ana.chat) == []


async def test_the_query_takes_options_and_games_are_separate(unstarted, ana, group):
    await unstarted.start()
    themed = await posted(unstarted, ana, group, "food es ha")
    evil = await posted(unstarted, ana, group, choice=1)
    for message in (themed, evil):
        await ana.taps("Play", on=message)
    assert themed.text.startswith("Food · Español")
    assert Board(evil).attempts == "10/10"


async def test_a_deleted_message_and_made_up_buttons_do_no_harm(stage, ana, group):
    message = await posted(stage, ana, group)
    await ana.taps("Play", on=message)
    stage.server.tap(ana.user, message, "results:chat:all")
    await stage.settle()
    assert Board(message).word == "________"
    stage.server.delete(message)
    await stage.skip(minutes=30)
    assert stage.server.refused == {400: 1}


async def test_each_game_is_in_its_posters_language(stage, ana, group):
    sofia = stage.person("Sofía", "es")
    english, spanish = await posted(stage, ana, group, "es"), await posted(stage, sofia, group)
    await sofia.taps("Play", on=english)
    await ana.taps("Jugar", on=spanish)
    assert ("Attempts left" in english.text, "Intentos" in spanish.text) == (True, True)
    for letter in "ELPHANT":
        await sofia.taps(letter, on=english)
    await sofia.taps("Play again", on=english)
    assert "Attempts left: 6/6" in english.text
