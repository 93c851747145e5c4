import pytest

from tests.stage import board, boards, bot_messages, labels, last, news


async def test_a_solo_win_by_taps_edits_one_board(stage, ana):
    await ana.says("/play")
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("________", "6/6")
    assert labels(last(ana.chat)) == [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "💡 Hint (costs an attempt)"]
    assert news(await ana.taps("E")) == "✓ E ×2"
    assert news(await ana.taps("Z")) == "✗ No Z"
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("E_E_____", "5/6")
    assert labels(last(ana.chat))[4::21] == ["✓E", "✗Z"]
    assert "Z" not in board(ana.chat).text
    for letter in "LPHANT":
        await ana.taps(letter)
    assert len(bot_messages(ana.chat)) == 1
    assert "You won! The word was ELEPHANT.\n\n+13 points" in board(ana.chat).text
    await ana.taps("Play again")
    assert [each.word for each in boards(ana.chat)] == ["ELEPHANT", "________"]


async def test_typed_guesses_keep_one_board_at_the_bottom_and_a_loss_reveals(stage, ana):
    await ana.says("/play")
    for letter in "bcdfgi":
        typed = await ana.says(letter)
        (only,) = boards(ana.chat)
        assert only.message.id > typed.id
    assert (only.word, only.attempts) == ("ELEPHANT", "0/6")
    assert "You lost" in only.text


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("E", "E was already guessed."),
        ("7", "“7” is not in this game's alphabet (English)."),
        ("<", "“<” is not in this game's alphabet"),
        ("what now", "Guess one letter, or the whole word of 8 letters."),
        ("/guess", "Put your guess after the command"),
    ],
)
async def test_a_refused_guess_says_why_and_costs_nothing(stage, ana, text, note):
    await ana.says("/play")
    await ana.says("e")
    await ana.says(text)
    assert note in board(ana.chat).text
    assert board(ana.chat).attempts == "6/6"
    await ana.says("l")
    assert note not in board(ana.chat).text


async def test_phrases(unstarted, ana):
    await unstarted.start(words="ice cream")
    await ana.says("/play")
    assert board(ana.chat).word == "___ _____"
    for text in ("z", "z", "ice dream", "ice dream", "Ice Cream"):
        await ana.says(text)
    assert (board(ana.chat).word, board(ana.chat).attempts) == ("ICE CREAM", "4/6")
    assert "Missed: Z, ICE DREAM" in board(ana.chat).text
    assert "You won" in board(ana.chat).text


async def test_privacy_mode_leaves_buttons_replies_and_the_command(stage, ana, bob, group):
    await ana.says("/play", group)
    assert "reply to this board, or use /guess@hangman_sandbox_bot" in board(group).text
    await bob.says("t", group)  # hidden from the bot
    await ana.taps("E", group)
    assert "Ana found E ×2" in board(group).text
    await bob.says("z", group, reply_to=board(group).message)
    assert "Bob missed Z" in board(group).text
    await stage.wait(5)
    await bob.says("/guess@hangman_sandbox_bot l", group)
    assert (board(group).word, board(group).attempts) == ("ELE_____", "5/6")
    await ana.says("Elephant", group, reply_to=board(group).message)
    assert "Ana (+12): found E ELEPHANT\nBob (+1): found L" in board(group).text


async def test_chatter_gets_silence_and_a_bare_letter_counts(unstarted, ana, bob, group):
    unstarted.server.privacy_mode = False
    await unstarted.start(words="elephant")
    await ana.says("hello", group)
    await ana.says("a", group)
    assert bot_messages(group) == []
    await ana.says("/play", group)
    for talk in ("lunch anyone?", "sandwich", "?", "👍", "/unknown"):
        await bob.says(talk, group)
    assert len(unstarted.sent_to(group)) == 1
    await bob.says("T", group)
    assert (board(group).word, board(group).attempts) == ("_______T", "6/6")


async def test_a_reply_to_another_message_of_the_bot_is_talk(stage, ana, group):
    await ana.says("/play", group)
    await ana.says("/help", group)
    await ana.says("thank you", group, reply_to=last(group))
    assert board(group).attempts == "6/6"


async def test_play_during_a_game_brings_the_board_back(stage, ana):
    await ana.says("/play")
    await ana.says("e")
    asked = await ana.says("/play")
    (only,) = boards(ana.chat)
    assert (only.word, only.message.id) == ("E_E_____", asked.id + 1)


async def test_giving_up_is_a_loss_only_after_a_miss(stage, ana):
    for guess, losses in (("e", 0), ("z", 1)):
        for text in ("/play", guess, "/exit"):
            await ana.says(text)
        assert board(ana.chat).word == "ELEPHANT"
        await ana.says("/results")
        assert f"Wins: 0\nLosses: {losses}" in last(ana.chat).text


async def test_who_may_end_a_group_game(stage, ana, bob, admin, group):
    for ender in (ana, admin):
        await ana.says("/play", group)
        await bob.says("/exit", group)
        assert "Only whoever started" in last(group).text
        await ender.says("/exit", group)
        assert "Game ended" in last(group).text


async def test_an_abandoned_game_is_shown_and_anyone_can_end_it(stage, ana, bob, group):
    await ana.says("/play", group)
    await ana.taps("E", group)
    await stage.skip(minutes=5)
    await bob.says("/play", group)
    assert board(group).word == "E_E_____"
    await bob.says("/exit", group)
    assert board(group).word == "ELEPHANT"


async def test_a_group_game_expires_across_a_restart_and_a_solo_game_waits(stage, ana, group):
    await ana.says("/play")
    await ana.says("/play", group)
    await stage.skip(minutes=20)
    await ana.taps("Z", group)
    await stage.restart()
    await stage.skip(minutes=29)
    assert board(group).word == "________"
    await stage.skip(minutes=1)
    assert "expired. The word was ELEPHANT" in board(group).text
    assert board(ana.chat).word == "________"
    await ana.says("/results", group)
    assert "Nobody has scored" in last(group).text


async def test_a_chat_takes_its_first_players_language(unstarted, ana, group):
    await unstarted.start(words="cañón")
    await unstarted.person("Sofía", "es-MX").says("/play", group)
    await ana.guesses("on", group)
    assert board(group).word == "___ÓN"
    await ana.says("/guess n\u0303", group)
    assert board(group).word == "__ÑÓN"
    assert "Intentos restantes: 6/6" in board(group).text
    await ana.says("/help", group)
    assert "Cómo se juega" in last(group).text


async def test_the_operator_sets_language_and_attempts(unstarted, ana):
    await unstarted.start(language="es", attempts=9)
    await ana.says("/play")
    assert "Intentos restantes: 9/9" in board(ana.chat).text
    assert "Ñ" in labels(last(ana.chat))


@pytest.mark.new_database
async def test_welcome_help_and_menus(stage, ana, group):
    stage.server.add_bot(ana.user, group)
    await ana.says("/start")
    assert [m.text.split()[0] for m in bot_messages(group)] == ["Hello!"]
    for text, answer in (("e", "No game is running"), ("/what", "/help"), ("/help", "/results")):
        await ana.says(text)
        assert answer in last(ana.chat).text
    await ana.taps("Play")
    assert board(ana.chat).word == "________"
    menu = stage.server.commands["all_group_chats", "es"]
    assert {"command": "help", "description": "Cómo se juega"} in menu
    assert stage.server.commands["all_private_chats", ""][0]["command"] == "play"


async def test_options_during_a_game_are_used_or_refused_by_name(unstarted, ana):
    await unstarted.start()
    await ana.says("/play")
    for text, answer in (("/play foo", "no option foo"), ("/play evil hard", "option “hard”")):
        await ana.says(text)
        assert answer in last(ana.chat).text
    for options, heading in (("animals", "Animals"), ("evil", "😈 Evil")):
        await ana.says(f"/play {options}")
        await ana.taps("Give it up and start the new one")
        await ana.says(f"/play {options}")
        assert last(ana.chat).text.startswith(heading)


async def test_every_tap_says_what_it_did(stage, ana):
    for text in ("/play", "elephant"):
        await ana.says(text)
    old = board(ana.chat).message
    assert await ana.taps_behind_more("Review the guesses") == "Review · ELEPHANT"
    assert await ana.taps("Play again") == "Guess the word · 8 letters"
    assert await ana.taps("Play again", on=old) == "See my message below."
    await ana.says("/results")
    assert await ana.taps("Week") == "Your results · Week"


@pytest.mark.parametrize("own_miss", [False, True])
async def test_only_a_quitters_own_miss_is_a_loss_and_others_keep_their_letters(
    stage, ana, bob, group, own_miss
):
    await ana.says("/play", group)
    await ana.guesses("tx" if own_miss else "t", group)
    await bob.guesses("elpz", group)
    await ana.says("/exit", group)
    assert "Bob (+4): found E L P" in last(group).text
    assert ("Ana gave up after spending an attempt" in last(group).text) == own_miss
    await ana.says("/results", group)
    assert last(group).text.splitlines()[2:] == ["1   4 0 0 Bob", "2   0 0 1 Ana"][: 1 + own_miss]


async def test_letters_keep_their_points_when_a_game_expires(stage, ana, group):
    for text in ("/play", "/guess e"):
        await ana.says(text, group)
    await stage.skip(minutes=30)
    await ana.says("/results", group)
    assert last(group).text.endswith("1   2 0 0 Ana")
