import pytest

from tests.stage import board, boards, bot_messages, labels, last, news


@pytest.fixture
async def playing(stage, ana, group):
    await ana.says("/play", group)
    return stage


async def test_a_double_tap_is_one_guess_with_two_answers(playing, ana, group):
    modified = "Bad Request: message is not modified: specified new message content"
    playing.server.fail("editMessageText", 400, modified, after_effect=True)
    taps = [ana.tap("Z", group), ana.tap("Z", group)]
    await playing.settle()
    assert [news(tap.text) for tap in taps] == ["✗ No Z", "Z was already guessed."]
    assert (len(bot_messages(group)), board(group).attempts) == (1, "5/6")
    assert "✗Z" in labels(last(group))


@pytest.mark.parametrize("status", [0, 500, 502, 404])
async def test_passing_faults_back_off_and_retry(playing, ana, group, status):
    playing.server.fail("editMessageText", status, "Oops", times=4)
    await ana.taps("E", group)
    times = [call.at for call in playing.server.calls if call.method == "editMessageText"]
    assert times == pytest.approx([0, 0.5, 1.5, 3.5, 7.5], abs=0.01)
    assert board(group).word == "E_E_____"


async def test_a_send_whose_answer_is_lost_still_ends_on_the_true_board(playing, ana, group):
    playing.server.fail("sendMessage", 0, after_effect=True)
    await ana.taps("E", group)
    await ana.says("/play", group)
    await ana.taps("L", group)
    assert board(group).word == "ELE_____"


async def test_a_deleted_board_is_posted_again(playing, ana, group):
    ana.tap("E", group)
    playing.server.delete(board(group).message)
    await playing.settle()
    assert [each.word for each in boards(group)] == ["E_E_____"]


@pytest.mark.parametrize("error", ["message can't be edited", "MESSAGE_ID_INVALID"])
async def test_a_board_that_cannot_be_edited_is_posted_again(playing, ana, group, error):
    playing.server.fail("editMessageText", 400, f"Bad Request: {error}")
    await ana.taps("E", group)
    assert board(group).word == "E_E_____"


async def test_an_old_board_that_cannot_be_deleted_is_left(stage, ana):
    await ana.says("/play")
    await stage.skip(days=3)
    await ana.says("e")
    stage.server.delete(board(ana.chat).message)
    await ana.says("l")
    assert [each.word for each in boards(ana.chat)] == ["________", "ELE_____"]


async def test_a_tap_too_old_to_answer_still_counts(playing, ana, group):
    await playing.stop()
    tap = ana.tap("E", group)
    playing.clock.advance(60)
    await playing.start()
    assert (tap.answered.is_set(), board(group).word) == (False, "E_E_____")


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (403, "Forbidden: bot was blocked by the user"),
        (403, "Forbidden: bot can't initiate conversation with a user"),
        (403, "Forbidden: user is deactivated"),
        (403, "Forbidden: bot was kicked from the supergroup chat"),
        (403, "Forbidden: bot is not a member of the group chat"),
        (403, "Forbidden: the group chat was deleted"),
        (400, "Bad Request: not enough rights to send text messages to the chat"),
        (400, "Bad Request: have no write access to the chat"),
        (400, "Bad Request: CHAT_WRITE_FORBIDDEN"),
        (400, "Bad Request: chat not found"),
    ],
)
async def test_a_closed_chat_is_left_alone_until_it_writes(playing, ana, group, status, error):
    playing.server.fail("editMessageText", status, error)
    await ana.guesses("e", group)
    calls = len([call for call in playing.server.calls if call.chat_id == group.id])
    await playing.restart()
    await playing.skip(minutes=31)
    assert len([call for call in playing.server.calls if call.chat_id == group.id]) == calls
    await ana.says("/help", group)
    assert "expired. The word was ELEPHANT" in board(group).text


async def test_removal_is_known_without_an_error(playing, ana, group):
    playing.server.remove_bot(ana.user, group)
    await playing.settle()
    await playing.skip(minutes=31)
    assert not playing.server.refused
    playing.server.add_bot(ana.user, group)
    await playing.settle()
    assert "expired" in board(group).text


@pytest.mark.parametrize("error", ["message thread not found", "TOPIC_CLOSED"])
async def test_a_closed_topic_does_not_silence_the_others(stage, ana, error):
    forum = stage.group(forum=True)
    stage.server.fail("sendMessage", 400, f"Bad Request: {error}")
    await ana.says("/play", forum, thread_id=7)
    await ana.says("/play", forum, thread_id=8)
    assert [message.thread_id for message in bot_messages(forum)] == [8]


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "error",
    [
        "can't parse entities: elephant",
        "message is too long",
        "message text is empty",
        "reply markup is too long",
        "message to be replied not found",
    ],
)
async def test_a_message_refused_for_good_is_logged_and_play_goes_on(
    playing, ana, group, caplog, error
):
    playing.server.fail("editMessageText", 400, f"Bad Request: {error}")
    await ana.guesses("el", group)
    assert [each.word for each in boards(group)] == ["ELE_____"]
    assert error.partition(":")[0] in caplog.text
    assert "elephant" not in caplog.text.lower()
