import socket

import aiohttp
import pytest
from playwright.async_api import expect

from scripts.browser import DESKTOP, PHONE, Pane, open_page, play_as
from tests.process import run


@pytest.mark.browser
async def test_a_solo_game_and_a_secret_word_game(address):
    async with open_page(address, DESKTOP) as page:
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        group, private = Pane(page, "group"), Pane(page, "private")

        await private.say("/play", then="_ _ _ _")
        await private.tap("I", then="_ I _ I")
        await expect(private.root.get_by_role("status")).to_have_text("✓ I ×2 · _ I _ I · 6/6")
        await expect(private.key("I")).to_contain_class("success")
        await private.say("kiwi", then="You won")
        await expect(private.root.locator("pre")).to_have_count(1)

        await group.say("/secret", then="in private")
        await group.tap("Ana: set the word")
        await private.shows("second line")
        await private.say("owl\n<img src=x> & <b>", then="has started")
        await group.shows("Clue: <img src=x> & <b>")
        await expect(page.locator("img")).to_have_count(0)

        await play_as(page, "Bob")
        await expect(private.root.locator("article")).to_have_count(0)
        await group.say("z")  # privacy mode keeps it from the bot
        await page.get_by_role("switch").uncheck()
        await group.say("o")
        board = group.root.locator("article", has_text="Attempts left")
        await expect(board).to_contain_text("O _ _", timeout=20_000)
        await board.get_by_role("button", name="Reply").click()
        await group.say("owl")
        await expect(board.last).to_contain_text("You all won", timeout=20_000)
        await expect(board.last).to_contain_text("6/6")
        await group.root.get_by_role("button", name="Menu").click()
        await group.root.locator(".choice", has_text="/results").click()
        await group.shows("1 0 Bob")
        assert faults == []


@pytest.mark.browser
async def test_a_phone_and_a_keyboard_are_enough(address):
    async with open_page(address, PHONE) as page:
        private = Pane(page, "private")
        await play_as(page, "Sofía")
        await page.get_by_role("button", name="Private chat").press("Enter")
        await private.root.get_by_role("button", name="Menu").press("Enter")
        await page.keyboard.press("Enter")
        await private.shows("Intentos restantes: 6/6")
        await private.key("K").press("Enter")
        await private.shows("K _ _ _")
        await expect(private.key("K")).to_be_focused()
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


async def test_the_installed_page_answers_only_itself(address):
    async with aiohttp.ClientSession(address) as session:

        async def status(path, method="GET", **options):
            async with session.request(method, path, **options) as response:
                return response.status

        assert await status("/") == await status("/static/main.js") == 200
        assert await status("/", headers={"Host": "elsewhere.example"}) == 403
        for foreign in ({"Origin": "http://elsewhere.example"}, {"Sec-Fetch-Site": "cross-site"}):
            assert await status("/page/feed", headers=foreign) == 403
            assert await status("/page/privacy", "POST", json={"on": 0}, headers=foreign) == 403
        assert await status("/page/say", "POST", data="{") == 400
        assert await status("/page/say", "POST", json={"user": 1, "chat": 1}) == 404


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(tmp_path, "sandbox", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 1
    assert "Address already in use. Choose another with" in result.stderr


@pytest.mark.browser
async def test_inline_games_uploads_and_pictures(address):
    async with open_page(address, DESKTOP) as page:
        group, private = Pane(page, "group"), Pane(page, "private")
        await group.box.fill("@hangman_bot ")
        await group.root.locator(".choice").first.click()
        await group.tap("Play", then="_ _ _ _")

        await private.say("/settings", then="Changes apply")
        await private.tap("Own list: None", then="Choose the list")
        await private.tap("Send a list", then="Send me the list")
        upload = {"name": "week.csv", "mimeType": "text/csv", "buffer": b"owl,Hoots"}
        await private.root.locator("[type=file]").set_input_files(upload)
        await private.shows("Nothing is saved until")
        await private.tap("Save", then="Saved:")
        link = await private.newest.locator(".link", has_text="?start=").inner_text()
        await private.say("/play list", then="3 letters")
        await private.say("owl", then="You won")
        await play_as(page, "Bob")  # A report leaves out the list's owner.
        await private.say(f"/start {link.partition('=')[2]}", then="_ _ _")
        await private.say("owl")
        await expect(private.root.get_by_role("log")).to_contain_text("O W L", timeout=20_000)
        await play_as(page, "Ana")
        await private.say("/report", then="Report on week")
        async with page.expect_download() as download:
            await private.root.get_by_text("week - Report.csv").click()
        assert "Bob,owl,1,0,0" in (await (await download.value).path()).read_text("utf-8")
        await private.say("/results", then="Wins: 1")
        await private.tap("My stats", then="Stats for Ana")
        await expect(private.newest.locator("img")).to_have_js_property("naturalWidth", 720)
