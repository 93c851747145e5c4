"""Driving the sandbox's page in headless Chromium, for the screenshot and for tests."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from playwright.async_api import Locator, Page, async_playwright, expect

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
DESKTOP = (1000, 760)
PHONE = (375, 740)
SMALL_PHONE = (360, 640)
TALL_PHONE = (390, 720)


@contextmanager
def sandbox(folder: Path, command: str | None = None, **settings: str) -> Iterator[str]:
    """Run `hangman-bot sandbox` in a folder, and give its address."""
    program = command or Path(sys.executable).with_name("hangman-bot")
    arguments = [program, "sandbox", "--port", "0"]
    with subprocess.Popen(
        arguments, cwd=folder, env=os.environ | settings, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, "the sandbox did not start"
            yield address[0]
        finally:
            process.terminate()


@asynccontextmanager
async def open_page(
    address: str, size: tuple[int, int], *, touch: bool = False
) -> AsyncIterator[Page]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch
        )
        await page.goto(address)
        await expect(page.locator("#group article")).to_have_count(1)
        yield page
        await browser.close()


class Pane:
    """The group or the private chat, as a visitor uses it."""

    def __init__(self, page: Page, name: str) -> None:
        self.root = page.locator(f"#{name}")
        self.box = self.root.get_by_role("textbox")
        self.toast = self.root.get_by_role("status")
        self.marker = self.root.get_by_role("button", name="new message")

    @property
    def newest(self) -> Locator:
        return self.root.locator("article").last

    def key(self, label: str) -> Locator:
        return self.root.locator(".key", has_text=re.compile(rf"^\W*{re.escape(label)}$")).last

    async def say(self, text: str, *, then: str = "") -> None:
        await self.box.fill(text)
        await self.box.press("Enter")
        await self.shows(then)

    async def tap(self, label: str, *, then: str = "") -> None:
        await self.key(label).click()
        await self.shows(then)

    async def shows(self, text: str) -> None:
        await expect(self.newest).to_contain_text(text, timeout=20_000)


async def play_as(page: Page, name: str) -> None:
    await page.get_by_role("radio", name=name).check()
