"""What a player sends takes effect in that order, also when Telegram must be asked first."""

import pytest

from tests.stage import board, boards, last, texts


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("play", ["/play", "/PLAY@{bot}"])
async def test_an_admins_play_follows_their_exit(stage, ana, admin, group, play, restart):
    await ana.says("/play", group)
    await ana.says("/guess e", group)
    hold = stage.server.hold("getChatMember")
    admin.say("/exit", group)
    admin.say(play.format(bot=stage.server.bot.username), group)
    await hold.reached.wait()
    if restart:
        await stage.stop()
    hold.release()
    if restart:
        await stage.start()
    await stage.settle()
    assert "Game ended" in texts(group)
    assert set(board(group).word) == {"_"}


async def test_commands_keep_their_order_through_a_restart(stage, admin, group):
    hold = stage.server.hold("getChatMember")
    zones = [f"UTC+{hours}" for hours in range(1, 9)]
    for zone in zones:
        admin.say(f"/timezone {zone}", group)
    await hold.reached.wait()
    await stage.stop()
    hold.release()
    await stage.start()
    await stage.settle()
    await admin.says("/timezone", group)
    assert "Time zone: UTC+08:00" in last(group).text


async def test_a_command_that_is_asked_about_again_is_not_overtaken(stage, admin, group):
    for method in ("getChatMember", "getChatAdministrators"):
        stage.server.fail(method, 502, times=1)
    admin.say("/timezone UTC+1", group)
    await stage.quiet()
    admin.say("/timezone UTC+2", group)
    await stage.quiet()
    await stage.wait(3)
    await stage.settle()
    await admin.says("/timezone", group)
    assert "Time zone: UTC+02:00" in last(group).text


async def test_a_move_does_not_wait_for_its_senders_admin_check(stage, ana, admin, group):
    await ana.says("/play", group)
    hold = stage.server.hold("getChatMember")
    admin.say("/timezone UTC+1", group)
    await hold.reached.wait()
    admin.say("/guess e", group)
    await stage.server.until(lambda: board(group).word == "E_E_____")
    hold.release()
    await stage.settle()
    assert len(boards(group)) == 1
