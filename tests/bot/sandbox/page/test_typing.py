import asyncio

import pytest
from playwright.async_api import expect

from scripts.browser import PHONE, Pane, open_page, play_as

pytestmark = pytest.mark.browser


async def test_each_player_has_their_own_draft_and_reply(scene, page):
    group, private = Pane(page, "group"), Pane(page, "private")
    await group.newest.get_by_role("button", name="Reply").click()
    await group.box.fill("hello")
    await private.box.press_sequentially("lighth")

    await play_as(page, "Bob")
    await private.box.press("ControlOrMeta+z")
    await expect(private.box).to_have_value("")
    await expect(group.box).to_have_value("")
    await group.say("not a reply", then="not a reply")

    await play_as(page, "Ana")
    await expect(private.box).to_have_value("lighth")
    await group.box.press("Enter")
    await group.shows("hello")
    bobs, anas = scene.said()
    assert (bobs.author, bobs.reply_to) == (scene.bob, None)
    assert (anas.author, anas.reply_to.text) == (scene.ana, "Welcome")


async def test_a_reload_keeps_the_player_and_the_text(scene, page):
    group = Pane(page, "group")
    await play_as(page, "Bob")
    await group.box.fill("half a thought")
    await page.reload()
    await expect(page.get_by_role("radio", name="Bob")).to_be_checked()
    await group.box.press("Enter")
    await group.shows("half a thought")
    assert scene.said()[0].author is scene.bob


async def test_a_stopped_server_is_explained_and_loses_no_text(scene, page):
    group = Pane(page, "group")
    await group.newest.get_by_role("button", name="Reply").click()
    await scene.server.stop()
    await group.say("owl\nIt hoots")
    await expect(group.toast).to_have_text("Not sent: the sandbox has stopped.")
    await expect(group.box).to_have_value("owl\nIt hoots")
    await expect(group.root.locator(".replying")).to_contain_text("Welcome")


async def test_text_that_fails_late_goes_back_to_its_writer(page):
    private = Pane(page, "private")
    held = asyncio.Queue()
    await page.route("**/page/say", lambda route: held.put_nowait(route))
    await private.box.fill("owl")
    await private.box.press("Enter")
    await play_as(page, "Bob")
    await (await held.get()).abort()
    await expect(private.toast).to_contain_text("Not sent")
    await expect(private.box).to_have_value("")
    await play_as(page, "Ana")
    await expect(private.box).to_have_value("owl")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
async def test_a_real_keyboard_does_what_the_page_says(scene, touch):
    async with open_page(scene.server.url, PHONE, touch=touch) as page:
        group = Pane(page, "group")
        await expect(group.root.get_by_text("Shift+Enter makes a new line")).to_be_in_viewport()
        await group.box.fill("owl")
        await group.box.press("Shift+Enter")
        await page.keyboard.type("It hoots\n")
        await group.shows("It hoots")
        assert [message.text for message in scene.said()] == ["owl\nIt hoots"]


async def enter_that_names_no_key(page):
    devtools = await page.context.new_cdp_session(page)
    key = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
    await devtools.send("Input.dispatchKeyEvent", key)


async def enter_while_the_page_is_covered(page):
    await page.evaluate("Object.defineProperty(visualViewport, 'height', {value: 400}) && null")
    await page.keyboard.press("Enter")


async def the_new_line_button(page):
    await page.get_by_role("button", name="New line").tap()


@pytest.mark.parametrize(
    "break_line", [enter_that_names_no_key, enter_while_the_page_is_covered, the_new_line_button]
)
async def test_an_on_screen_keyboard_can_make_a_second_line(scene, break_line):
    async with open_page(scene.server.url, PHONE, touch=True) as page:
        group = Pane(page, "group")
        await group.box.fill("owl")
        await break_line(page)
        await page.keyboard.insert_text("It hoots")
        await group.root.get_by_role("button", name="Send", exact=True).tap()
        await group.shows("It hoots")
        assert [message.text for message in scene.said()] == ["owl\nIt hoots"]
