import re

import pytest
from playwright.async_api import expect

from scripts.browser import PHONE, Pane, open_page

pytestmark = pytest.mark.browser


async def colour(locator, name):
    return await locator.evaluate("(node, name) => getComputedStyle(node)[name]", name)


def luminance(rgb):
    """As WCAG 2 defines it."""
    channels = (int(n) / 255 for n in re.fullmatch(r"rgb\((\d+), (\d+), (\d+)\)", rgb).groups())
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_everything_in_a_bubble_is_readable(scene, page, scheme):
    await page.emulate_media(color_scheme=scheme)
    quoted = scene.post("Quoted")
    for user in (scene.ana, scene.bob):
        scene.server.say(user, scene.group, "Try /play", reply_to=quoted)
    for whose in (".own", ":not(.own)"):
        bubble = page.locator(f"#group article{whose} .bubble", has_text="Try")
        background = await colour(bubble, "backgroundColor")
        for part in ("bdi", ".link", ".reply", "blockquote", ".text"):
            ink = await colour(bubble.locator(part), "color")
            assert contrast(ink, background) >= 4.5, (whose, part)


async def test_a_mention_is_a_link_that_keeps_its_formatting(scene, page):
    group = Pane(page, "group")
    scene.post(f'🎉 <a href="tg://user?id={scene.bob.id}">dear <b>Bob</b></a>, your turn')
    await expect(group.newest.locator(".text")).to_have_text("🎉 dear Bob, your turn")
    mention = group.newest.get_by_role("button", name="dear Bob")
    await expect(mention.locator("b")).to_have_text("Bob")
    assert await colour(mention, "color") != await colour(group.newest.locator(".text"), "color")
    await mention.click()
    await expect(group.toast).to_have_text("In Telegram, this opens the profile of Bob")


async def test_only_the_bots_own_start_link_opens_the_private_chat(scene):
    async with open_page(scene.server.url, PHONE) as page:
        group, private = Pane(page, "group"), Pane(page, "private")
        ours = {"text": "Ours", "url": "https://t.me/hangman_bot?start=word_7"}
        theirs = {"text": "Theirs", "url": "https://t.me/other_bot?start=x"}
        scene.post("Pick one", [[ours, theirs]])
        await group.tap("Theirs")
        await expect(group.toast).to_have_text(f"In Telegram, this opens {theirs['url']}")
        await group.tap("Ours")
        await private.shows("/start word_7")
        await expect(private.box).to_be_focused()
        assert [message.text for message in scene.ana.chat.messages.values()] == ["/start word_7"]
