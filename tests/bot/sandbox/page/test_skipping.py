import pytest
from playwright.async_api import expect

from scripts.browser import DESKTOP, Pane, open_page

pytestmark = pytest.mark.browser


async def test_skipping_a_day_plays_out_all_of_it(address):
    async with open_page(address, DESKTOP) as page:
        group = Pane(page, "group")
        await group.say("/autoplay every 1h", then="The next is at")
        before = (await page.locator("time").inner_text())[:3]
        await page.get_by_role("button", name="Skip a day").click()
        await group.shows("auto-play has paused")
        await expect(page.locator("time")).not_to_contain_text(before, timeout=20_000)
        await group.say("/play", then="6/6")
        await page.get_by_role("button", name="Skip an hour").click()
        await group.shows("The game expired")
