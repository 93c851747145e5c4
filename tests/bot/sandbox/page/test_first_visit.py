import pytest
from playwright.async_api import expect

from scripts.browser import SMALL_PHONE, TALL_PHONE, Pane, play_as
from tests.bot.sandbox.page.scene import letters

pytestmark = pytest.mark.browser

BOARD = "Guess<pre> +---+\n |   |\n |\n |\n |\n=====\n\nK _ _ _</pre>\nMisses\nAttempts"
ALPHABET = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ")
IS_CUT = "key => key.scrollWidth > key.clientWidth || key.scrollHeight > key.clientHeight"


def buttons(*labels):
    return [{"text": label, "callback_data": str(index)} for index, label in enumerate(labels)]


async def resize(page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})


async def test_the_page_explains_itself(scene, page):
    group, private = Pane(page, "group"), Pane(page, "private")
    for words in ("imitation of Telegram", "Play as", "only taps, commands and replies"):
        await expect(page.get_by_text(words)).to_be_in_viewport(ratio=1)
    await play_as(page, "Bob")
    await expect(group.box).to_have_attribute("placeholder", "Message as Bob")

    start = private.root.get_by_role("button", name="Start", exact=True)
    await start.press("Enter")
    await private.shows("/start")
    await expect(start).to_be_hidden()
    greeting = scene.content("Hello", [buttons("Begin")])
    scene.server.post(scene.server.draft(scene.server.bot, scene.bob.chat, greeting))
    await expect(private.key("Begin")).to_be_focused()

    await group.say("e", then="Privacy mode kept this from the bot")
    await group.newest.get_by_role("button", name="turn the mode off").click()
    await expect(page.get_by_role("switch")).not_to_be_checked()
    await group.say("zz", then="zz")
    await expect(page.locator(".withheld")).to_have_count(1)


async def test_a_phone_keeps_the_word_and_every_label_in_sight(scene, page):
    group = Pane(page, "group")
    word = group.root.get_by_role("button", name="Go to the board")
    for game, size in enumerate((TALL_PHONE, SMALL_PHONE)):
        await resize(page, size)
        await expect(page.get_by_text("imitation of Telegram")).to_be_in_viewport(ratio=1)
        top = (await group.root.get_by_role("log").bounding_box())["y"]
        assert top <= 115

        board = scene.post(BOARD, letters(game, ALPHABET))
        await group.shows("K _ _ _")
        await expect(word).to_be_hidden()
        for reply in ("one", "two", "three", "four"):
            await group.say(reply, then=reply)
        await expect(word).to_contain_text("K _ _ _")
        await expect(word).to_be_in_viewport(ratio=1)
        await word.click()
        await expect(group.root.locator("pre").last).to_be_in_viewport(ratio=1)
        scene.server.rewrite(board, scene.content("<pre>K I W I</pre>", [buttons("Again")]))

        labels = ("▶ Jugar otra vez", "Cambiar de tema", "Naturwissenschaften", "Más…")
        link = {"text": "Away", "url": "https://example.org/a/path/that/takes/a/second/line"}
        scene.post("Over", [buttons(*labels), buttons("A long hint " * 5), [link]])
        await group.shows("Over")
        await group.tap("Away")
        await expect(word).to_be_hidden()
        await expect(group.toast).to_contain_text("In Telegram")
        toast = await group.toast.bounding_box()
        assert 0 <= toast["y"] <= top - toast["height"] + 1
        for key in await group.newest.locator(".key").all():
            assert not await key.evaluate(IS_CUT)
            await expect(key).to_be_in_viewport(ratio=1)
        assert await page.evaluate("document.documentElement.scrollWidth") == size[0]

    await page.get_by_role("button", name="Options").click()
    await expect(page.get_by_role("switch")).to_be_in_viewport()
    await expect(page.get_by_role("button", name="Skip a day")).to_be_in_viewport(ratio=1)


async def test_focus_text_and_the_open_chat_are_where_one_expects(scene, page):
    group, private = Pane(page, "group"), Pane(page, "private")
    menu = [{"command": name, "description": name} for name in ("one", "two", "three")]
    scene.server.commands["all_chat_administrators", ""] = menu
    await resize(page, SMALL_PHONE)

    scene.post("Hello", [buttons("Begin")])
    await group.key("Begin").press("Enter")
    scene.post("Topics", [buttons(*(f"Topic {row}{n}" for n in "abcd")) for row in range(14)])
    await expect(group.key("Topic 0a")).to_be_focused()
    await expect(group.key("Topic 0a")).to_be_in_viewport(ratio=1)
    await page.keyboard.press("Enter")
    scene.post(BOARD, letters(1))
    await expect(group.key("A")).to_be_focused()
    await expect(group.key("H")).to_be_in_viewport()

    await group.box.fill("half a thought")
    await group.root.get_by_role("button", name="Menu").press("Enter")
    for press, entry in (("ArrowDown", 1), ("End", 2), ("ArrowDown", 0), ("ArrowUp", 2)):
        await page.keyboard.press(press)
        await expect(group.root.locator(".choice").nth(entry)).to_be_focused()
    await page.keyboard.press("Enter")
    await group.shows("/three")
    await expect(group.box).to_have_value("half a thought")
    await group.box.fill("/tw")
    await page.keyboard.press("ArrowDown")
    await page.keyboard.press("Enter")
    await group.shows("/two")
    await expect(group.box).to_have_value("")

    await page.get_by_role("button", name="Private chat").click()
    await page.reload()
    await expect(private.box).to_be_visible()
    await expect(group.box).to_be_hidden()
