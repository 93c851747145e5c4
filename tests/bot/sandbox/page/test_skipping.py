import asyncio
import time

import aiohttp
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
        await expect(page.locator("time")).not_to_contain_text(before, timeout=20_000)
        await expect(page.get_by_role("button", name="Skip a day")).to_be_enabled(timeout=20_000)
        await group.say("/autoplay", then="once a day")
        await group.say("/autoplay off", then="is off")
        await group.say("/play", then="6/6")
        await group.tap("Z", then="5/6")
        await page.get_by_role("button", name="Skip an hour").click()
        await group.shows("The game expired")


async def test_a_skip_shows_that_it_is_busy_and_is_not_doubled(scene, page):
    clock, day = scene.server.clock, page.get_by_role("button", name="Skip a day")
    status = page.locator("#clock").get_by_role("status")
    await day.dblclick(delay=50)
    await expect(day).to_be_enabled()
    assert round((clock.now() - time.time()) / 3600) == 24

    clock.is_busy = lambda: True
    await day.click()
    await expect(status).to_have_text("Skipping…")
    await expect(day).to_be_disabled()
    await expect(day).to_be_focused()
    other_tab = await page.request.post(f"{page.url}page/skip", data={"by": "day"})
    assert other_tab.status == 409
    clock.is_busy = lambda: False
    await expect(status).to_be_empty()
    assert round((clock.now() - time.time()) / 3600) == 48


async def test_a_day_is_quick_and_taps_during_it_are_answered(address):
    async with aiohttp.ClientSession(address) as session, session.ws_connect("/page/feed") as feed:

        async def world_with(count):
            while True:
                world = await feed.receive_json()
                if len(messages := world["chats"][str(world["group"])]["messages"]) >= count:
                    return world, messages

        world, messages = await world_with(1)
        ana = {"user": world["players"][0]["id"], "chat": world["group"]}
        tap = ana | {"message": messages[0]["id"], "data": "unknown"}

        async def post(action, form, after=0):
            await asyncio.sleep(after)
            async with session.post(f"/page/{action}", json=form) as response:
                return response.status

        await post("say", ana | {"text": "/autoplay every 1h"})
        await world_with(3)  # The greeting, the command and its answer.
        began = time.monotonic()
        taps = (post("tap", tap, after) for after in (0, 0, 0.02, 0.04))
        assert await asyncio.gather(*taps, post("skip", {"by": "day"})) == [200] * 5
        assert time.monotonic() - began < 2
