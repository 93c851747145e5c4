import pytest
from playwright.async_api import expect

from scripts.browser import DESKTOP, Pane, open_page

pytestmark = pytest.mark.browser


async def test_a_running_board_follows_the_switch(address):
    async with open_page(address, DESKTOP) as page:
        group = Pane(page, "group")
        await group.say("/play", then="Tap a letter, reply to this board")
        await page.get_by_role("switch").uncheck()
        await group.shows("Tap or type a letter")
        await page.get_by_role("switch").check()
        await group.shows("Tap a letter, reply to this board")
        # One greeting, the command and the board.
        await expect(group.root.locator("article")).to_have_count(3)


async def test_each_flip_tells_the_bot_that_it_is_still_a_member(scene, page):
    server = scene.server
    for flips, on in enumerate((False, True), start=1):
        async with page.expect_response("**/page/privacy"):
            await page.get_by_role("switch").click()
        assert (server.privacy_mode, server.unconfirmed) == (on, flips)
        change = server.last_update["my_chat_member"]
        assert change["chat"]["id"] == scene.group.id
        assert change["old_chat_member"]["status"] == "member"
        assert change["new_chat_member"]["status"] == "member"


async def test_the_switch_goes_back_when_the_server_has_stopped(scene, page):
    await scene.server.stop()
    await page.get_by_role("switch").click()
    await expect(Pane(page, "group").toast).to_contain_text("the sandbox has stopped")
    await expect(page.get_by_role("switch")).to_be_checked()
