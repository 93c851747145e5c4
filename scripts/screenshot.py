"""Makes docs/sandbox.png. Run it with `make screenshot`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.browser import DESKTOP, Pane, open_page, play_as, sandbox


async def take(address: str) -> None:
    async with open_page(address, DESKTOP) as page:
        group, private = Pane(page, "group"), Pane(page, "private")
        await group.say("/secret", then="in private")
        await group.tap("Ana: set the word")
        await private.shows("second line")
        await private.say("lighthouse\nIt winks at ships", then="has started")
        for name, letter in (("Bob", "E"), ("Sofía", "H"), ("Bob", "R"), ("Sofía", "A")):
            await play_as(page, name)
            await group.tap(letter, then=name)
        await play_as(page, "Ana")
        await page.mouse.move(0, 0)
        await page.screenshot(path=Path(__file__).parents[1] / "docs" / "sandbox.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sandbox(Path(folder)) as address:
        asyncio.run(take(address))
