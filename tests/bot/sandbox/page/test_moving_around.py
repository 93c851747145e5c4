import pytest
from playwright.async_api import expect

from scripts.browser import DESKTOP, Pane, open_page
from tests.bot.sandbox.page.scene import letters

pytestmark = pytest.mark.browser

SCROLL_TO_TOP = """log => new Promise((done) => {
    log.addEventListener("scroll", () => done(), { once: true });
    log.scrollTop = 0;
})"""


async def after_many_games(scene, page):
    for game in range(12):
        scene.post(f"Game {game} /play <pre>{'_ ' * 60}</pre>", letters(game))
    group = Pane(page, "group")
    await group.shows("Game 11")
    return group


async def test_a_marker_leads_to_the_first_message_below_the_fold(scene, page):
    group = await after_many_games(scene, page)
    await expect(group.marker).to_be_hidden()
    await group.root.get_by_role("log").evaluate(SCROLL_TO_TOP)
    scene.server.say(scene.bob, scene.group, "First news")
    await expect(group.marker).to_have_text("↓ 1 new message")
    scene.post("A long one" + "\n." * 60)
    await expect(group.marker).to_have_text("↓ 2 new messages")
    news = group.root.locator("article", has_text="First news")
    await expect(news).not_to_be_in_viewport()

    await group.marker.press("Enter")
    await expect(news).to_be_in_viewport(ratio=1)
    await expect(news.get_by_role("button", name="Reply to")).to_be_focused()
    await expect(group.marker).to_be_hidden()


async def test_the_marker_goes_when_its_message_is_deleted_or_scrolled_to(scene, page):
    group = await after_many_games(scene, page)
    await group.root.get_by_role("log").evaluate(SCROLL_TO_TOP)
    regretted = scene.post("Oops")
    await expect(group.marker).to_be_visible()
    scene.server.delete(regretted)
    await expect(group.marker).to_be_hidden()
    scene.post("News")
    await expect(group.marker).to_be_visible()
    await group.newest.scroll_into_view_if_needed()
    await expect(group.marker).to_be_hidden()


@pytest.mark.parametrize("old_copy_stays", [False, True])
async def test_focus_follows_a_reposted_board(scene, page, old_copy_stays):
    group = Pane(page, "group")
    old = scene.post("Old copy", letters(1))
    await group.key("D").press("ArrowRight")
    scene.post("Chatter" + "\n." * 60)
    scene.post("New copy", letters(1))
    if not old_copy_stays:
        scene.server.delete(old)
    await group.shows("New copy")
    await expect(group.key("E")).to_be_focused()
    await expect(group.key("E")).to_be_in_viewport()

    scene.server.delete(old)
    await expect(group.root.get_by_text("Old copy")).to_have_count(0)
    await expect(group.key("E")).to_be_focused()


async def test_focus_stays_on_its_key_through_edits_and_other_games(scene, page):
    group = Pane(page, "group")
    board = scene.post("Mine", letters(1))
    mine = group.root.locator("article", has_text="Mine")
    await group.key("E").focus()
    scene.post("Another game", letters(2))
    scene.server.rewrite(board, scene.content("Mine, edited", letters(1, ["AB", "EF"])))
    await expect(mine).to_contain_text("edited")
    await expect(mine.get_by_role("button", name="E", exact=True)).to_be_focused()
    scene.server.delete(board)
    await expect(group.key("A")).to_be_focused()


async def test_the_bots_own_repost_keeps_focus_but_never_takes_it(address):
    async with open_page(address, DESKTOP) as page:
        private = Pane(page, "private")
        await private.say("/play", then="_ _ _ _")
        await private.key("W").focus()
        ana = await page.get_by_role("radio", name="Ana").get_attribute("value")
        from_elsewhere = {"user": ana, "chat": ana, "text": "k"}
        await page.request.post(f"{address}page/say", data=from_elsewhere)
        await private.shows("K _ _ _")
        await expect(private.key("W")).to_be_focused()
        await private.say("i", then="K I _ I")
        await expect(private.box).to_be_focused()


async def test_the_box_is_a_few_tabs_away_after_many_games(scene, page):
    group = await after_many_games(scene, page)
    for stop in (
        page.get_by_role("radio", name="Ana"),
        page.get_by_role("button", name="Skip an hour"),
        page.get_by_role("button", name="Skip a day"),
        page.get_by_role("switch"),
        group.key("A"),
        group.root.get_by_role("button", name="Menu"),
        group.box,
    ):
        await page.keyboard.press("Tab")
        await expect(stop).to_be_focused()


async def test_arrow_keys_reach_keys_links_and_older_messages(scene, page):
    group = await after_many_games(scene, page)
    older = group.root.locator("article", has_text="Game 10")
    await group.key("A").focus()
    for press, stop in (
        ("ArrowRight", group.key("B")),
        ("ArrowDown", group.key("E")),
        ("ArrowRight", group.key("F")),
        ("ArrowDown", group.key("H")),
        ("ArrowLeft", group.key("G")),
        ("Home", group.root.get_by_role("button", name="Reply").first),
        ("End", group.key("A")),
        ("ArrowLeft", group.newest.get_by_role("button", name="/play")),
        ("ArrowUp", older.get_by_role("button", name="H", exact=True)),
    ):
        await page.keyboard.press(press)
        await expect(stop).to_be_focused()
        await expect(stop).to_be_in_viewport()
    await expect(group.root.get_by_text("Arrow keys move")).to_be_visible()
    await page.keyboard.press("Tab")
    await expect(group.root.get_by_role("button", name="Menu")).to_be_focused()
